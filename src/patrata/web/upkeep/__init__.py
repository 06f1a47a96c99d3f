"""Keeping the catalogue true: the verifier, drift, discovery, and what the public reports."""
