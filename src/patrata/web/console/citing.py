"""A record beside its sources. It works on a record that is not finished, which the audit cannot."""

from collections.abc import Iterator
from typing import Any

from patrata.audit.audit import ruled_clauses
from patrata.evidence.citation import Citation
from patrata.evidence.snapshot import Passage, Snapshot
from patrata.evidence.store import Snapshots
from patrata.web.console.contents import listed, mapping, values_under

MOST_CLAUSES = 1500
# The parts whose cites account for a clause.
_ACCOUNTING = ("when", "prefer", "aimed_at", "benefits", "set_aside")


def _parsed(cite: object) -> Citation | None:
    try:
        return Citation.parse(" ".join(str(cite).split()))
    except ValueError:
        return None


def _source(raw: dict[str, Any], name: str) -> dict[str, Any]:
    return mapping(mapping(raw.get("sources")).get(name))


def snapshot_of(raw: dict[str, Any], name: str, snapshots: Snapshots) -> Snapshot | None:
    return snapshots.get(str(_source(raw, name).get("url")))


def passage_for(raw: dict[str, Any], cite: str, snapshots: Snapshots) -> Passage | None:
    citation = _parsed(cite)
    if not citation or citation.is_reported:
        return None
    snapshot = snapshot_of(raw, citation.source, snapshots)
    return snapshot.find(citation) if snapshot else None


def _cites(value: object) -> Iterator[str]:
    return (str(cite) for _, found in values_under(value, "cite") for cite in listed(found))


def _every_cite(raw: dict[str, Any]) -> set[str]:
    ends = (
        cite for _, covers in values_under(raw, "covers") for each in listed(covers) for cite in listed(each)
    )
    return {*_cites(raw), *map(str, (*ends, *listed(raw.get("unread"))))}


def quotes_in(raw: dict[str, Any], snapshots: Snapshots) -> dict[str, str]:
    return {cite: passage.text for cite in _every_cite(raw) if (passage := passage_for(raw, cite, snapshots))}


def lost_in(raw: dict[str, Any], snapshots: Snapshots) -> list[str]:
    """The cites whose source has a copy that no longer holds their passage."""
    return [
        cite
        for cite in sorted(_every_cite(raw))
        if (citation := _parsed(cite)) and not citation.is_reported
        if (snapshot := snapshot_of(raw, citation.source, snapshots)) and not snapshot.find(citation)
    ]


def clause_marks(raw: dict[str, Any], name: str, snapshots: Snapshots) -> dict[str, str]:
    """By locator: `open` or `done` in the eligibility text, and `cited` outside it."""
    source = _source(raw, name)
    if not (snapshot := snapshot_of(raw, name, snapshots)):
        return {}

    def passages(value: object) -> list[Passage]:
        own = (cite for cite in _cites(value) if cite.startswith(f"{name} "))
        return [passage for cite in own if (passage := passage_for(raw, cite, snapshots))]

    marks = {clause.locator: "cited" for passage in passages(raw) for clause in snapshot.touching(passage)}
    if raw.get("tier") != "listed" and not source.get("supporting"):
        covers = [list(filter(None, map(_parsed, listed(each)))) for each in listed(source.get("covers"))]
        covers = [ends for ends in covers if not any(each.is_reported for each in ends)]
        ruled = ruled_clauses(snapshot, covers, passages([raw.get(part) for part in _ACCOUNTING]))
        marks |= {clause.locator: "done" if is_accounted else "open" for clause, is_accounted in ruled}
        unread = passages({"cite": raw.get("unread")})
        marks |= {clause.locator: "open" for passage in unread for clause in snapshot.touching(passage)}
    return marks


def clauses_to_show(snapshot: Snapshot, marks: dict[str, str], words: str) -> list[Passage]:
    """All of a page. Of an Act, the marked clauses and then as many as fit."""
    wanted = words.casefold().split()
    found = [each for each in snapshot.clauses if all(word in each.text.casefold() for word in wanted)]
    kept = sorted(found, key=lambda clause: clause.locator not in marks)[:MOST_CLAUSES]
    return sorted(kept, key=lambda clause: clause.start)
