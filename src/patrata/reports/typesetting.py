"""A Typst template and its data, as a PDF."""

import json
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import typst

from patrata.reports.fonts import SCRIPTS, font_folder

_COMPILING = threading.Lock()


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[font_folder()])


def typeset(template: Path, data: Mapping[str, object]) -> bytes:
    """Text goes in as data, so none of it can act as markup."""
    text = json.dumps({**data, "fonts": ["Noto Sans", *(f"Noto Sans {script}" for script in SCRIPTS)]})
    with _COMPILING:
        return typst.compile(
            template, font_paths=_fonts(), ignore_system_fonts=True, sys_inputs={"data": text}
        )
