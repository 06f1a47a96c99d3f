"""`patrata dpr activities`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from patrata.cli.dpr.options import read_language
from patrata.cli.options import JsonOption, LangOption, emit, emit_json, note

activities_app = typer.Typer(name="activities", help="Find trades and their NIC codes.", no_args_is_help=True)

_MOST_NOTES = 10


@activities_app.command()
def load(
    file: Annotated[Path, typer.Argument(help="CSV or a workbook, with columns Code and Description.")],
    sheet: Annotated[str | None, typer.Option(help="Default: the sheet with those columns.")] = None,
) -> None:
    """Load a full list of activities, in place of the one loaded before."""
    from patrata.dpr.activities.lists import store
    from patrata.dpr.activities.loading import read_activities

    trades, notes = read_activities(file, sheet)
    store(trades)
    for each in notes[:_MOST_NOTES]:
        note(each)
    emit(f"Activities: {len(trades):,} loaded, {len(notes):,} rows left out.")


@activities_app.command()
def find(
    query: Annotated[list[str], typer.Argument(help="A name in English or Hindi, or a code.")],
    limit: Annotated[int, typer.Option(min=1, max=1000, help="At most this many.")] = 10,
    lang: LangOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Search the common trades and the loaded list."""
    from patrata.dpr.activities import find_activities

    found = find_activities(" ".join(query), read_language(lang), limit)
    if as_json:
        emit_json({"results": [asdict(each) for each in found]})
        return
    for each in found:
        emit(f"{each.nic_code}  {each.name}" + (f" ({each.sector})" if each.sector else ""))
        if each.warning:
            emit(f"       {each.warning}")
    if not found:
        note("Nothing matches. Try another word, or load a full list with `patrata dpr activities load`.")
