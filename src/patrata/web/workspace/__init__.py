"""Organisations and their rosters."""
