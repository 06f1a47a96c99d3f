"""The page and the bundles of the interview that runs in the browser."""
