"""The catalogue as pages that need no JavaScript."""
