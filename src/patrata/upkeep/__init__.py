"""Keeping the catalogue true: deadlines, liveness, drift and discovery."""
