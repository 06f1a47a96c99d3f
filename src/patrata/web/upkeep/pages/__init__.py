"""The console's pages about upkeep."""
