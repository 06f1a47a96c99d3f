"""Starting and changing drafts. Nothing here touches what is served."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import asdict
from typing import Any

import orjson
from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from patrata.catalogue.overlay import REVIEW, WATCH, Key, Kind, Raw, without
from patrata.catalogue.pack import Pack
from patrata.catalogue.trial import Changes, record_of
from patrata.errors import InputError
from patrata.evidence.snapshot import Snapshot
from patrata.evidence.store import update
from patrata.web.accounts.models import User
from patrata.web.console.access import StaleError, log
from patrata.web.console.models import OPEN, Copy, Draft, Edit
from patrata.web.site.served import snapshots

MAX_EDITS = 500


def stored(value: Any) -> str:
    return orjson.dumps(value).decode()


def raw_in(text: str) -> Raw:
    raw: Raw = orjson.loads(text)
    return raw


def address_of(draft: Draft) -> str:
    return reverse("console-draft", args=[draft.pk])


def changes_in(draft: Draft) -> dict[Key, Raw]:
    return {edit.key: raw_in(edit.value) for edit in draft.edits.all()}


def free_name(kind: Kind, title: str, taken: Collection[str]) -> str:
    """An id made from what an editor calls a thing."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    joint = "-" if kind == "schemes" else "_"
    stem = joint.join(re.findall(r"[a-z0-9]+", plain))[:50].rstrip(joint)
    stem = stem if stem[:1].isalpha() else f"new{joint}{stem}".rstrip(joint)
    names = (stem if number == 1 else f"{stem}{joint}{number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)


def names_taken(pack: Pack, kind: Kind) -> set[str]:
    """Open drafts count, so that two editors do not give one name to two things."""
    drafted = Edit.objects.filter(draft__pack=pack.manifest.id, draft__state__in=OPEN, kind=kind)
    live = pack.schemes if kind == "schemes" else [k.name for k in pack.local.records if k.kind == kind]
    withdrawn = (key.name for key in pack.local.originals if key.kind == kind)
    return {*live, *withdrawn, *drafted.values_list("name", flat=True)}


@transaction.atomic
def start(
    pack: Pack,
    user: User | None,
    title: str,
    changes: Changes,
    *,
    note: str = "",
    fetched: Iterable[Snapshot] = (),
    is_restoring: bool = False,
) -> Draft:
    draft = Draft.objects.create(
        pack=pack.manifest.id, title=title[:200], note=note, is_restoring=is_restoring
    )
    for key, raw in changes.items():
        value = raw if is_restoring else unsigned(key, raw)
        draft.edits.create(
            **key._asdict(), value=stored(value), before=stored(record_of(pack, key)), saved_by=user
        )
    for snapshot in fetched:
        keep_copy(draft, snapshot, "fetched")
    if user:
        draft.authors.add(user)
    log(user, f"Started the draft “{draft.title}”", address_of(draft))
    return draft


def unsigned(key: Key, raw: Raw) -> Raw:
    """A sign-off is for the text that was read, and only publishing gives one."""
    return (
        {**without(raw, REVIEW, WATCH), "id": key.name} if raw is not None and key.kind == "schemes" else raw
    )


def from_form(edit: Edit, raw: dict[str, Any]) -> dict[str, Any]:
    """Without what no editor sets. Which phrase a translation is of is one such thing."""
    if edit.kind == "phrases":
        if not (phrase := raw_in(edit.value)):
            raise InputError("This translation is being withdrawn, so it has no form.")
        return {**phrase, "text": raw.get("text", "")}
    return unsigned(edit.key, raw) or {}


def touch(draft: Draft, user: User) -> None:
    """Inside a transaction, before any change. A changed draft needs reviewing again."""
    changes = {"state": Draft.State.DRAFT, "is_restoring": False, "touched": timezone.now()}
    if not Draft.objects.filter(pk=draft.pk, state__in=OPEN).update(revision=F("revision") + 1, **changes):
        raise StaleError("This draft has been published or discarded, so it cannot change. Start a new one.")
    draft.authors.add(user)


@transaction.atomic
def put(draft: Draft, pack: Pack, user: User, key: Key, raw: Raw) -> Edit:
    """Add a record to a draft, or replace the draft's version of it."""
    touch(draft, user)
    if draft.edits.count() >= MAX_EDITS:
        raise InputError(f"A draft may hold {MAX_EDITS} records. Publish this one and start another.")
    edit, _ = draft.edits.get_or_create(**key._asdict(), defaults={"before": stored(record_of(pack, key))})
    edit.value, edit.saved_by, edit.revision = stored(unsigned(key, raw)), user, edit.revision + 1
    edit.save()
    log(user, f"Put {key.name} in “{draft.title}”", address_of(draft))
    return edit


@transaction.atomic
def save(edit: Edit, user: User, raw: dict[str, Any], revision: int) -> int:
    """`revision` is the one that the editor had before them. Gives the next."""
    touch(edit.draft, user)
    value, rows = stored(from_form(edit, raw)), Edit.objects.filter(pk=edit.pk)
    if not rows.filter(revision=revision).update(value=value, revision=revision + 1, saved_by=user):
        other = rows.values_list("saved_by__email", flat=True).first()
        who = "You, in another tab," if other == user.email else other or "Someone else"
        raise StaleError(f"{who} saved this after you opened it, so your changes were not saved.")
    log(user, f"Saved {edit.name} in “{edit.draft.title}”", address_of(edit.draft))
    return revision + 1


def keep_copy(draft: Draft, snapshot: Snapshot, origin: str) -> None:
    before = snapshots().get(snapshot.url)
    whole = snapshot if origin == "restored" else update(before, snapshot)[1]
    values = {
        "origin": origin,
        "snapshot": stored(asdict(whole)),
        "before": stored(before and asdict(before)),
    }
    Copy.objects.update_or_create(draft=draft, url=snapshot.url, defaults=values)


def snapshot_in(text: str) -> Snapshot | None:
    raw = orjson.loads(text)
    return raw and Snapshot(**{**raw, "sections": tuple(map(tuple, raw["sections"]))})


class DraftSnapshots:
    """The install's snapshots as they would be once the draft is published."""

    def __init__(self, draft: Draft) -> None:
        self.own = {copy.url: each for copy in draft.copies.all() if (each := snapshot_in(copy.snapshot))}
        self._store = snapshots()

    def get(self, url: str, /) -> Snapshot | None:
        return self.own.get(url) or self._store.get(url)
