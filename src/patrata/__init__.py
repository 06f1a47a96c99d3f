"""Patrata."""
