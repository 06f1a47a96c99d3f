"""Where the Noto Sans fonts are."""

import os
from importlib.util import find_spec
from pathlib import Path

# As Noto names them. Latin is in Noto Sans itself.
SCRIPTS = (
    "Devanagari",
    "Bengali",
    "Gujarati",
    "Gurmukhi",
    "Kannada",
    "Malayalam",
    "Oriya",
    "Tamil",
    "Telugu",
)


def font_folder() -> Path:
    """PATRATA_FONTS, or the font package's folder. None of that package's code is run."""
    if chosen := os.environ.get("PATRATA_FONTS"):
        return Path(chosen).expanduser()
    package = find_spec("manimgx_fonts")
    assert package, "manimgx-fonts is a dependency"
    return Path(str(package.origin)).parent
