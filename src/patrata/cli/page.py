"""Wrapped, lightly styled text for a terminal."""

import shutil
import textwrap

import typer

from patrata.cli.options import safe

_WIDEST, _NARROWEST = 100, 40


def write(
    text: str = "",
    indent: int = 0,
    *,
    mark: str = "",
    bold: bool = False,
    dim: bool = False,
    colour: str | None = None,
) -> None:
    """One paragraph. `mark` hangs to the left of it, and links are never broken."""
    lead = " " * indent + (f"{mark} " if mark else "")
    width = max(_NARROWEST, min(shutil.get_terminal_size((_WIDEST, 24)).columns - 1, _WIDEST))
    wrapped = textwrap.fill(
        safe(text),
        width,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_long_words=False,
        break_on_hyphens=False,
    )
    typer.secho(wrapped, bold=bold or None, dim=dim or None, fg=colour)


def heading(text: str, colour: str | None = None) -> None:
    write()
    write(text, mark="■", bold=True, colour=colour)
