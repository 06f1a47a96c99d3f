"""Rules checked against their sources."""
