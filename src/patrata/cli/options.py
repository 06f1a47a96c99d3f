"""Options and output that the commands share."""

import json
import re
import sys
from datetime import date
from typing import Annotated

import typer

from patrata.errors import InputError

PackOption = Annotated[str, typer.Option("--pack", help="A shipped pack's name, or a pack's folder.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
LangOption = Annotated[str, typer.Option("--lang", help="Language code, such as en or hi.")]
AsOfOption = Annotated[
    str | None,
    typer.Option("--as-of", metavar="YYYY-MM-DD", help="Apply the rules in force on this day, not today."),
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
    emit(json.dumps(data, ensure_ascii=False, indent=2))


def read_day(text: str | None, option: str) -> date:
    try:
        return date.fromisoformat(text.strip()) if text else date.today()
    except ValueError:
        raise InputError(f"{option} takes a date as YYYY-MM-DD, such as 2026-04-01, not {text!r}.") from None
