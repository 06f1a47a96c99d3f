"""Options and output that the commands share."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Annotated

import orjson
import typer

from patrata.errors import InputError

PackOption = Annotated[str, typer.Option("--pack", help="A shipped pack's name, or a pack's folder.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
LangOption = Annotated[str, typer.Option("--lang", help="Language code, such as en or hi.")]
AsOfOption = Annotated[
    str | None,
    typer.Option("--as-of", metavar="YYYY-MM-DD", help="Apply the rules in force on this day, not today."),
]
NeedsOption = Annotated[
    list[str] | None,
    typer.Option(
        "--need", help="Put this category first, such as health or business. Give it again for more."
    ),
]
SchemesOption = Annotated[
    list[str] | None, typer.Option("--scheme", help="Only this scheme. Give it again for more.")
]

DEFAULT_PACK = "india"
CHECK_FAILED = 1
BAD_INPUT = 2

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def safe(text: object) -> str:
    """Text from a pack, a source or a profile, without what a terminal would take as a command."""
    return _CONTROL.sub("\ufffd", str(text))


def emit(text: object = "") -> None:
    print(safe(text), flush=True)


def note(text: object) -> None:
    print(safe(text), file=sys.stderr)


def emit_json(data: object) -> None:
    try:
        emit(orjson.dumps(data, option=orjson.OPT_INDENT_2).decode())
    except TypeError:
        # A file name that is not valid Unicode.
        emit(json.dumps(data, indent=2))


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how many are done, and of how many. Only a terminal shows the bar."""
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def read_day(text: str | None, option: str) -> date:
    try:
        return date.fromisoformat(text.strip()) if text else date.today()
    except ValueError:
        raise InputError(f"{option} takes a date as YYYY-MM-DD, such as 2026-04-01, not {text!r}.") from None
