"""Measurements beside peers. docs/figures.md has the method and the current results."""
