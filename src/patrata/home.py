"""The operator's data folder."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("PATRATA_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("patrata", appauthor=False)
