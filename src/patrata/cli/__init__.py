"""The `patrata` command."""
