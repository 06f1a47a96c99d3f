"""What the whole site shares: the served packs, languages, limits, errors, and the home page."""
