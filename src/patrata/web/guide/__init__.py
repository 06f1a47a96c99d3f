"""The guide for a claim that was refused or stopped, and its letters."""
