"""The operator's data folder."""

import os
from pathlib import Path

import platformdirs

# Files in the data folder.
DATABASE, KEY, LAST_BACKUP = "patrata.sqlite3", "secret-key", "last-backup"


def cache_folder() -> Path:
    """For what can be made again. It is no part of the data folder, and so of no backup."""
    chosen = os.environ.get("PATRATA_CACHE")
    return Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("patrata", appauthor=False)


def data_folder() -> Path:
    chosen = os.environ.get("PATRATA_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("patrata", appauthor=False)
