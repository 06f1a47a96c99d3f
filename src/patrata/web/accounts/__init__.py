"""Signing in, and what a person keeps under their account."""
