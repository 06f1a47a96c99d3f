"""`patrata sources`: the stored copies that rules cite."""

from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from patrata.cli.options import (
    BAD_INPUT,
    CHECK_FAILED,
    DEFAULT_PACK,
    JsonOption,
    PackOption,
    SchemesOption,
    emit,
    emit_json,
    note,
    progress_bar,
    read_day,
)
from patrata.errors import InputError
from patrata.evidence.citation import Citation
from patrata.evidence.myscheme import PORTAL
from patrata.evidence.snapshot import Passage, Snapshot
from patrata.evidence.store import SnapshotStore
from patrata.screening.cache import load_catalogue
from patrata.text.names import unknown

app = typer.Typer(help="Load, fetch, list and cite copies of official sources.")

_SHOWN = 20


@app.callback(invoke_without_command=True)
def _default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_sources()


@app.command()
def add(
    path: Annotated[Path, typer.Argument(help="A file, or a folder of them.")],
    url: Annotated[str, typer.Option(help="The address that a single file was copied from.")] = "",
    copied: Annotated[str, typer.Option(metavar="YYYY-MM-DD", help="When it was copied.")] = "",
    as_json: JsonOption = False,
) -> None:
    """Store snapshots from text, Markdown, HTML, XML, PDF or myScheme JSON."""
    # Imported here so that other commands do not wait for the readers of PDF and XML.
    from patrata.evidence.intake import gather

    if url and not url.startswith(("http://", "https://")):
        raise InputError("--url takes the source's web address, starting with http:// or https://.")
    copied = copied and read_day(copied, "--copied").isoformat()
    with progress_bar("Reading sources") as progress:
        intake = gather(path, url=url, copied=copied, progress=progress)
    for reason in intake.refused[:_SHOWN]:
        note(reason)
    if not intake.snapshots:
        raise InputError(f"No source in {path} could be stored. {' '.join(intake.skipped[:3])}".strip())
    store = SnapshotStore()
    changes = store.add(intake.snapshots, date.today())
    counts = {change: changes[change] for change in ("new", "changed", "unchanged", "older")}
    if as_json:
        emit_json({**counts, "skipped": intake.skipped, "refused": intake.refused})
    else:
        emit(f"Snapshots: {', '.join(f'{count:,} {change}' for change, count in counts.items())}.")
        note(f"Stored in {store.path}.")
        if intake.skipped:
            note(f"Skipped {len(intake.skipped)} files with no address, text or known format (see --json).")
    if intake.refused:
        note(f"Refused: {len(intake.refused)}. The rest were stored.")
        raise typer.Exit(BAD_INPUT)


@app.command()
def fetch(
    pack: PackOption = DEFAULT_PACK,
    schemes: SchemesOption = None,
    everything: Annotated[bool, typer.Option("--all", help="Machine-read schemes' sources too.")] = False,
    refresh: Annotated[
        bool,
        typer.Option(help="Fetch stored sources again. One that has lost a cited passage is not replaced."),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Fetch the sources that have no snapshot yet. Needs PATRATA_ONLINE=1."""
    # Imported here so that other commands do not wait for the HTTP client and the reader.
    from patrata.clients.fetching import Fetcher, is_online
    from patrata.upkeep.copies.filling import fill

    if not is_online():
        raise InputError("This command reaches other people's sites. Set PATRATA_ONLINE=1 to allow that.")
    shelf = load_catalogue(pack).pack.schemes
    for name in schemes or ():
        if name not in shelf:
            raise InputError(unknown("scheme", name, list(shelf)))
    written, store = shelf.written(), SnapshotStore()
    wanted = [shelf[name] for name in schemes] if schemes else shelf.values() if everything else written
    with Fetcher.configured() as fetcher, progress_bar("Fetching sources") as progress:
        others = shelf.values() if refresh else ()
        filling = fill(wanted, others, fetcher, store, date.today(), refresh=refresh, progress=progress)
    if as_json:
        emit_json(asdict(filling))
    else:
        _note_by_reason("Failed", filling.failed)
        _note_by_reason("Stored", filling.warnings)
        counts = len(filling.stored), len(filling.failed), len(filling.present)
        emit("Sources: {:,} stored, {:,} failed, {:,} already here.".format(*counts))
    if filling.failed:
        raise typer.Exit(CHECK_FAILED)


def _note_by_reason(outcome: str, reasons: dict[str, str]) -> None:
    """Thousands of addresses may share one reason, such as a missing browser."""
    urls: dict[str, list[str]] = {}
    for url, reason in sorted(reasons.items()):
        urls.setdefault(reason, []).append(url)
    for reason, (first, *rest) in list(urls.items())[:_SHOWN]:
        note(f"{outcome}: {first}{f' and {len(rest):,} more' if rest else ''}: {reason}")
    if len(urls) > _SHOWN:
        note(f"There are {len(urls) - _SHOWN:,} more reasons (see --json).")


@app.command("list")
def list_sources(
    containing: Annotated[str, typer.Argument(help="Only addresses or titles with this text.")] = "",
    as_json: JsonOption = False,
) -> None:
    """List the stored snapshots."""
    rows = [
        row
        for row in SnapshotStore().listing()
        if containing.casefold() in f"{row.url} {row.title}".casefold()
    ]
    if as_json:
        emit_json({"sources": [row._asdict() for row in rows]})
        return
    for row in rows:
        emit(f"{row.copied or 'undated':10}  {row.url}  {row.title}")
    if not rows:
        note("No snapshots. Load some with `patrata sources add PATH`.")


@app.command()
def cite(
    source: Annotated[str, typer.Argument(help="A myScheme slug, an address, or a part of one.")],
    words: Annotated[
        str, typer.Argument(help="Words of the passage, a section, a locator, or a run: eligibility/2..5")
    ] = "",
    name: Annotated[str, typer.Option("--as", help="The source's name in the scheme's file.")] = "portal",
    exact: Annotated[bool, typer.Option(help="Cite just these words, not their whole clause.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Print the cite for a passage, or for every clause of a source."""
    snapshot = _snapshot(SnapshotStore(), source)
    passages = _passages(snapshot, words, exact)
    if not passages:
        raise InputError(
            f"{words!r} is not in {snapshot.url}. Try fewer words, or leave them out to see all."
        )
    cites = [
        (str(Citation(name, passage.locator, passage.fingerprint)), passage.text) for passage in passages
    ]
    if as_json:
        listed = [{"cite": cite, "text": text} for cite, text in cites]
        emit_json({"url": snapshot.url, "copied": snapshot.copied or None, "passages": listed})
        return
    note(f"{snapshot.url} (copied: {snapshot.copied or 'undated'})")
    for cite, text in cites:
        emit(f'"{cite}"  {text}')


def _snapshot(store: SnapshotStore, source: str) -> Snapshot:
    if snapshot := store.get(source) or store.get(PORTAL + source):
        return snapshot
    wanted = source.casefold()
    urls = [row.url for row in store.listing() if wanted in f"{row.url} {row.title}".casefold()]
    if len(urls) == 1 and (snapshot := store.get(urls[0])):
        return snapshot
    if urls:
        raise InputError(f"{len(urls)} snapshots match {source!r}. Give one address: {', '.join(urls[:5])}")
    raise InputError(f"No snapshot matches {source!r}. Load it with `patrata sources add PATH`.")


def _passages(snapshot: Snapshot, words: str, exact: bool) -> list[Passage]:
    if not words:
        return snapshot.clauses
    by_locator = {clause.locator: clause for clause in snapshot.clauses}
    first, _, last = words.partition("..")
    if first in by_locator:
        start = by_locator[first]
        end = by_locator.get(last) or by_locator.get(f"{start.section}/{last}") if last else start
        return [snapshot.between(start, end)] if end and end.start >= start.start else []
    if section := [clause for clause in snapshot.clauses if clause.section == words]:
        return section
    found = snapshot.occurrences(words)
    if exact:
        return found
    around = (snapshot.touching(passage) for passage in found)
    return list(dict.fromkeys(snapshot.between(clauses[0], clauses[-1]) for clauses in around))
