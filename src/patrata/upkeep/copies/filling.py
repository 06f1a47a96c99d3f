"""Filling an install's snapshots from the addresses that its schemes cite."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

from patrata.catalogue.scheme import Scheme
from patrata.clients.fetching import Ask, Fetcher
from patrata.errors import InputError
from patrata.evidence.citation import Citation
from patrata.evidence.snapshot import Snapshot
from patrata.evidence.store import SnapshotStore, update
from patrata.upkeep.copies.reading import snapshot_from
from patrata.upkeep.drift.accounting import cited_in, is_captured, section_of


@dataclass
class Filling:
    stored: list[str] = field(default_factory=list)
    # Those that had a copy, and were not asked for.
    present: list[str] = field(default_factory=list)
    # By address: why it was not stored, and what is amiss with one that was.
    failed: dict[str, str] = field(default_factory=dict)
    warnings: dict[str, str] = field(default_factory=dict)


def fill(
    wanted: Iterable[Scheme],
    others: Iterable[Scheme],
    fetcher: Fetcher,
    store: SnapshotStore,
    today: date,
    *,
    refresh: bool,
    progress: Callable[[int, int], None],
) -> Filling:
    """Each copy is stored as it comes. `others` are not fetched for, but a refresh must suit them too."""
    citing: dict[str, list[tuple[Scheme, str]]] = {}
    for scheme in wanted:
        for name, source in scheme.sources.items():
            citing.setdefault(source.url, []).append((scheme, name))
    for scheme in others:
        for name, source in scheme.sources.items():
            citing.get(source.url, []).append((scheme, name))
    held = set() if refresh else {row.url for row in store.listing()}
    filling = Filling(present=[url for url in citing if url in held])
    asks = [Ask(url) for url in citing if url not in held]
    for done, fetched in enumerate(fetcher.get_many(asks), 1):
        url = fetched.url
        before = store.get(url)
        try:
            copy = snapshot_from(fetched, today)
            missing = _missing_cites(citing[url], before, copy)
        except InputError as error:
            filling.failed[url] = str(error)
        else:
            store.add([copy], today)
            filling.stored.append(url)
            if missing:
                filling.warnings[url] = f"It lacks {_counted(missing)}. `patrata audit` lists them."
        progress(done, len(asks))
    return filling


def _missing_cites(
    citing: Sequence[tuple[Scheme, str]], before: Snapshot | None, copy: Snapshot
) -> list[Citation]:
    """Those that would not be found once the copy is stored. Raises InputError if it must not be."""
    cites = list(dict.fromkeys(cite for scheme, name in citing for cite in cited_in(scheme, name)))
    _, merged = update(before, copy)
    missing = [cite for cite in cites if not merged.find(cite)]
    if lost := [cite for cite in missing if before and before.find(cite)]:
        raise InputError(f"The new copy lacks {_counted(lost)}, so the stored copy was kept.")
    is_transcribed = any(scheme.sources[name].transcribed for scheme, name in citing)
    is_other_form = is_transcribed or not any(is_captured(section_of(cite), copy) for cite in cites)
    if cites and missing == cites and is_other_form:
        raise InputError(
            "The rules cite a data set or a transcription, and not the text at this address. "
            "Load it with `patrata sources add FILE --url ADDRESS`."
        )
    return missing


def _counted(cites: Sequence[Citation]) -> str:
    more = f" and {len(cites) - 1} more" if len(cites) > 1 else ""
    return f"the cited passage '{cites[0]}'{more}"
