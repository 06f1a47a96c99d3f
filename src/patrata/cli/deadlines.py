"""`patrata deadlines`: the dates on a saved page, and whether they leave a resource open."""

import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from zoneinfo import ZoneInfo

import typer

from patrata.cli.options import JsonOption, emit, emit_json
from patrata.errors import InputError
from patrata.text.files import MB, decode, read_file, read_stream

if TYPE_CHECKING:
    from patrata.upkeep.deadlines import DateOrder

MAX_FILE = 10 * MB

_ORDERS: dict[str, "DateOrder"] = {"DMY": "DMY", "MDY": "MDY"}
_USUAL_ZONES = {"DMY": "Asia/Kolkata", "MDY": "America/New_York"}


def deadlines(
    file: Annotated[str, typer.Argument(help="Text, Markdown, HTML or PDF, or - for standard input.")],
    name: Annotated[str, typer.Option(help="The resource's name, for a page that lists several.")] = "",
    as_of: Annotated[
        str,
        typer.Option(
            metavar="WHEN", help="A date, or a date and time: 2026-04-01T17:30+05:30. Default: now."
        ),
    ] = "",
    date_order: Annotated[
        str,
        typer.Option(metavar="DMY|MDY", help="How to read 03/04/2026. Needed if the page has such a date."),
    ] = "",
    zone: Annotated[
        str, typer.Option(help="For deadlines that name none. Default: India for DMY, New York for MDY.")
    ] = "",
    no_window: Annotated[
        bool, typer.Option("--no-window", help="It takes applications at any time, as a pension does.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Find a page's dates, and say whether applications are open."""
    # Imported here so that other commands do not wait for the patterns to compile.
    from patrata.upkeep.deadlines import read_page
    from patrata.upkeep.deadlines.saved import judge_saved

    order = _ORDERS.get(date_order.strip().upper() or "DMY")
    if order is None:
        raise InputError(f"--date-order takes DMY or MDY, not {date_order!r}.")
    now = _moment(as_of.strip(), _zone(zone or _USUAL_ZONES[order]))
    text = _text(file)
    reading, decision = judge_saved(text, name, order, now, has_window=not no_window)
    if not date_order and reading.dates:
        month_first = {(found.text, found.day) for found in read_page(text, [name], "MDY").dates}
        if unclear := next((d for d in reading.dates if (d.text, d.day) not in month_first), None):
            raise InputError(
                f"{unclear.text} could be day first or month first. Give --date-order DMY or MDY."
            )
    if as_json:
        emit_json(
            {
                "status": decision.status,
                "deadline": decision.deadline and decision.deadline.isoformat(),
                "reason": decision.reason,
                "evidence": decision.evidence,
                "dates": [
                    {"text": found.text, "date": found.date, "role": found.role, "passage": found.passage}
                    for found in reading.dates
                ],
            }
        )
        return
    emit(f"{decision.status.capitalize()}. {decision.reason}")
    if decision.evidence:
        emit(f'  "{decision.evidence}"')
    if reading.dates:
        emit()
    for day, role, words in dict.fromkeys((found.date, found.role, found.text) for found in reading.dates):
        emit(f"{day or '':10}  {role.replace('_', ' '):17}  {words}")


def _text(file: str) -> str:
    from patrata.upkeep.pages import kind_of, text_of

    source = "Standard input" if file == "-" else file
    data = read_stream(sys.stdin.buffer, source, MAX_FILE) if file == "-" else read_file(Path(file), MAX_FILE)
    kind = kind_of(data, source)
    return text_of(kind, data if kind == "pdf" else decode(data, source).encode(errors="replace"))


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise InputError(f"--zone takes a time zone such as Asia/Kolkata, not {name!r}.") from None


def _moment(text: str, zone: ZoneInfo) -> datetime:
    """A date alone is the start of that day, so a deadline on it is still ahead."""
    try:
        moment = datetime.fromisoformat(text) if text else datetime.now(zone)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
    except (ValueError, OverflowError):
        raise InputError(
            f"--as-of takes a date or time such as 2026-04-01 or 2026-04-01T17:30+05:30, not {text!r}."
        ) from None
