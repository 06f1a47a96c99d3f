"""Citations, fingerprints and stored copies of sources."""
