"""`patrata import`: whole catalogues from elsewhere."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from patrata.catalogue.loading import load_pack
from patrata.cli.options import BAD_INPUT, DEFAULT_PACK, JsonOption, emit, emit_json, note, progress_bar
from patrata.evidence.store import SnapshotStore
from patrata.screening.cache import load_catalogue

app = typer.Typer(help="Import a catalogue of schemes.", no_args_is_help=True)

_SHOWN = 20


def _some(ids: list[str]) -> str:
    return ", ".join(ids[:_SHOWN]) + (f" and {len(ids) - _SHOWN:,} more." if ids[_SHOWN:] else ".")


@app.command()
def myscheme(
    path: Annotated[
        Path, typer.Argument(help="JSON lines, API responses or a CSV export: a file or a folder.")
    ],
    into: Annotated[
        Path | None,
        typer.Option(
            metavar="PACK", help="Regenerate this pack folder's machine-read files, and store nothing."
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Read myScheme records into the catalogue, and store their text."""
    # The reader's tables take longer to compile than a whole screening takes.
    from patrata.reader.importing import OUTCOMES, import_records, regenerate

    with progress_bar("Reading schemes") as progress:
        if into:
            summary = regenerate(path, load_pack(into.absolute(), overlay=False), progress)
        else:
            pack = load_catalogue(DEFAULT_PACK).pack
            summary = import_records(path, pack, SnapshotStore(), date.today(), progress)
    counts = {outcome: summary.counts[outcome] for outcome in OUTCOMES}
    for reason in summary.refused[:_SHOWN]:
        note(reason)
    if as_json:
        emit_json({**counts, "refused": summary.refused})
    else:
        emit(
            "Schemes: {new:,} new, {changed:,} changed, {unchanged:,} unchanged, {refused:,} refused. "
            "Left as they were: {encoded:,} encoded, {older:,} with a later copy here.".format(
                **counts, refused=len(summary.refused)
            )
        )
        if summary.changed:
            emit(f"Changed: {_some(summary.changed)}")
    if summary.undated:
        note(
            f"Records with no date replaced dated copies that may be newer: {_some(summary.undated)}\n"
            "To undo that, import the dated copies. To prevent it, put the year and month in the file's name."
        )
    if summary.refused:
        more = " --json lists them all." if len(summary.refused) > _SHOWN else ""
        note(f"The rest were imported.{more}")
        raise typer.Exit(BAD_INPUT)
