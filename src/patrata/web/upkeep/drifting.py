"""The weekly comparison of sources with the rules that were written from them."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from patrata.catalogue.overlay import Key, Raw
from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme
from patrata.catalogue.trial import record_of
from patrata.clients.fetched import Fetched
from patrata.clients.fetching import Ask
from patrata.errors import InputError
from patrata.evidence.snapshot import Snapshot
from patrata.evidence.store import SnapshotStore
from patrata.upkeep.copies import snapshot_from
from patrata.upkeep.drift import Drift, drift_of
from patrata.upkeep.pages import obstacle_in, text_of
from patrata.upkeep.proposals import propose
from patrata.web.console import drafts
from patrata.web.console.models import Draft
from patrata.web.site.private import taking_turns
from patrata.web.upkeep import watching
from patrata.web.upkeep.models import DriftItem, Run
from patrata.web.upkeep.work import Reading, keep_alive

State = DriftItem.State


def _watched(scheme: Scheme) -> dict[str, str]:
    """Its sources' addresses by name. A transcription never had the words of the file at its address."""
    sources = {} if scheme.tier == "listed" else scheme.sources
    return {name: source.url for name, source in sources.items() if not source.transcribed}


def _drifts(pack: Pack, subjects: Sequence[str], after: Snapshot) -> list[Drift]:
    # A store of its own, because the shared one would keep thousands of copies in memory.
    before = SnapshotStore().get(after.url)
    return [
        drift
        for scheme in (pack.schemes[name] for name in subjects if name in pack.schemes)
        for source, url in _watched(scheme).items()
        if url == after.url and (drift := drift_of(scheme, source, before, after))
    ]


class Drifting:
    def plan(self, pack: Pack) -> Iterable[tuple[str, str]]:
        schemes = sorted(pack.schemes.values(), key=lambda scheme: scheme.tier != "encoded")
        return [(url, scheme.id) for scheme in schemes for url in dict.fromkeys(_watched(scheme).values())]

    def ask(self, pack: Pack, url: str, subjects: Sequence[str]) -> Ask:
        return Ask(url)

    def read(self, pack: Pack, subjects: Sequence[str], fetched: Fetched) -> Reading:
        try:
            after = snapshot_from(fetched, date.today())
        except InputError as error:
            is_page = fetched.outcome == "ok" and fetched.kind != "pdf"
            return Reading(
                None, str(error), is_page and bool(obstacle_in(text_of(fetched.kind, fetched.body)))
            )
        copy = drafts.stored(asdict(after)) if _drifts(pack, subjects, after) else "null"
        return Reading({"url": fetched.url, "subjects": subjects, "copy": copy})

    def apply(self, pack: Pack, results: Sequence[Mapping[str, Any]]) -> Counter[str]:
        counts = Counter[str]()
        for result in results:
            # Compared again, since an editor may have published while the other pages were fetched.
            after = drafts.snapshot_in(result["copy"])
            found = _drifts(pack, result["subjects"], after) if after else []
            counts["changed" if found else "unchanged"] += 1
            counts["flagged"] += _queue(pack, result["url"], found, after)
            if after:
                keep_alive(Run.Kind.DRIFT)
        return counts


def _queue(pack: Pack, url: str, found: Sequence[Drift], after: Snapshot | None) -> int:
    """One draft for the page: its new copy cannot be published until every scheme that cites it fits."""
    name = pack.manifest.id
    changes, notes = _proposed(pack, found, after) if after else ({}, {})
    with taking_turns(f"drift {name}"):
        items = DriftItem.objects.filter(pack=name, url=url)
        old_drafts = list(items.filter(state=State.OPEN).values_list("draft", flat=True))
        past = items.filter(state=State.OPEN).exclude(key__in=[drift.key for drift in found])
        past.filter(scheme__in=[drift.scheme for drift in found]).update(state=State.OVERTAKEN)
        past.update(state=State.REVERTED)
        states = dict(items.values_list("key", "state"))
        new = [drift for drift in found if states.get(drift.key) not in (State.OPEN, State.DISMISSED)]
        for drift in new:
            values = {"scheme": drift.scheme, "url": url, "found": date.today(), "diff": drift.as_json()}
            values |= {"notes": notes[drift.key], "state": State.OPEN}
            DriftItem.objects.update_or_create(pack=name, key=drift.key, defaults=values)
        if new and after:
            more = f" and {len(changes) - 1} more" if len(changes) > 1 else ""
            title = f"Follow the changed page of {pack.schemes[new[0].scheme].name['en'][:120]}{more}"
            note = "\n".join(dict.fromkeys(line for lines in notes.values() for line in lines))
            draft = drafts.start(pack, None, title, changes, note=note, fetched=[after])
            items.filter(state=State.OPEN).update(draft=draft)
        _discard_idle(old_drafts)
    return len(new)


def _proposed(
    pack: Pack, found: Sequence[Drift], after: Snapshot
) -> tuple[dict[Key, Raw], dict[str, list[str]]]:
    changes: dict[Key, Raw] = {}
    notes: dict[str, list[str]] = {}
    for drift in found:
        key = Key("schemes", drift.scheme)
        raw = changes.get(key) or record_of(pack, key) or {}
        try:
            changes[key], notes[drift.key] = propose(raw, drift.source, drift, after, pack=pack)
        except Exception:
            # The warning matters more than the proposal, and the other pages are waiting behind this one.
            logging.getLogger("patrata.upkeep").exception("")
            changes[key], notes[drift.key] = raw, ["No change could be proposed. Make it by hand."]
    return changes, notes


def _discard_idle(numbers: Iterable[int | None]) -> None:
    """Proposals that nothing waits on, unless a person has worked on them."""
    waiting = DriftItem.objects.filter(state=State.OPEN, draft__isnull=False).values("draft")
    idle = Draft.objects.filter(pk__in=list(filter(None, numbers)), state=Draft.State.DRAFT, authors=None)
    idle.exclude(pk__in=waiting).update(state=Draft.State.DISCARDED)


def dismiss(pack: Pack, items: QuerySet[DriftItem]) -> int:
    """The warning goes, and the same change is not raised again. Gives how many were still open."""
    with transaction.atomic():
        waiting = items.filter(state=State.OPEN)
        proposals = list(waiting.values_list("draft", flat=True))
        dismissed = waiting.update(state=State.DISMISSED)
        _discard_idle(proposals)
    watching.write(pack)
    return dismissed
