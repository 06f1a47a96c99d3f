"""Finding a published record, reading it, and starting to change it."""

from typing import Any

from django.http import Http404, HttpResponse

from patrata.catalogue.overlay import KINDS, REVIEW, Key, Kind, Raw, without
from patrata.catalogue.trial import record_of, records_of
from patrata.errors import InputError
from patrata.web.console import drafts, publishing
from patrata.web.console.access import Desk, console
from patrata.web.console.choices import TIERS
from patrata.web.console.contents import english, title_of
from patrata.web.console.describing import Describer
from patrata.web.console.models import OPEN, Draft, Edit, Role
from patrata.web.console.outline import OUTLINES
from patrata.web.site.private import go, number_in, posted
from patrata.web.site.served import snapshots


def _kind(name: str) -> Kind:
    kind = next((kind for kind in KINDS if kind == name and kind != "phrases"), None)
    if not kind:
        raise Http404
    return kind


def blank(kind: Kind, title: str) -> dict[str, Any]:
    if kind == "facts":
        return {"type": "yes_no", "scope": "person", "question": {"en": title}}
    if kind == "schemes":
        return {"name": {"en": title}, "encoded_by": "person", "when": {"all": []}}
    return {"name": title if kind == "hubs" else {"en": title}}


@console()
def listing(desk: Desk, kind: str) -> HttpResponse:
    known, request, pack = _kind(kind), desk.request, desk.pack
    if request.method == "POST":
        if not (title := posted(request, "title")):
            raise InputError(f"Say what the new {OUTLINES[known].singular} is called.")
        key = Key(known, drafts.free_name(known, title, drafts.names_taken(pack, known)))
        return _open(desk, key, blank(known, title), f"Add {title}")
    tier = request.GET.get("tier", "")
    if known == "schemes":
        digests = (each for each in pack.schemes.digests.values() if tier in ("", each.tier))
        rows = [(str(each.name), each.id, TIERS[each.tier].partition(":")[0]) for each in digests]
    else:
        rows = [
            (title_of(known, name, raw), name, english(raw and (raw.get("question") or raw.get("url"))))
            for name, raw in records_of(pack, known, {}).items()
        ]
    found = sorted((row for row in rows if desk.is_sought(*row)), key=lambda row: row[0].casefold())
    edited = {key.name for key in pack.local.originals if key.kind == known}
    context: dict[str, Any] = {
        "kind": known,
        "outline": OUTLINES[known],
        "tier": tier,
        "tiers": TIERS,
        "edited": edited,
    }
    return desk.show("records", rows=desk.page_of(found), **context)


@console()
def record(desk: Desk, kind: str, name: str) -> HttpResponse:
    key, pack = Key(_kind(kind), name), desk.pack
    if (raw := record_of(pack, key)) is None:
        raise Http404
    title = title_of(*key, raw)
    match posted(desk.request, "do"):
        case "edit":
            return _open(desk, key, raw, f"Change {title}")
        case "promote" if raw.get("tier") == "machine_read":
            promoted = {**without(raw, "tier"), "encoded_by": "person"}
            return _open(desk, key, {"when": {"all": []}, **promoted}, f"Encode {title}")
        case "withdraw":
            return _open(desk, key, None, f"Withdraw {title}")
        case "sign":
            desk.needs(Role.REVIEWER)
            desk.has_seen_latest()
            publishing.sign_off(pack, desk.user, key, desk.signature())
            desk.tell("Your sign-off is published.")
            return go(desk.request, "console-record", desk.pack_id, *key)
    is_unsigned = kind == "schemes" and raw.get("tier", "encoded") == "encoded" and REVIEW not in raw
    return desk.show(
        "record",
        key=key,
        title=title,
        raw=raw,
        outline=OUTLINES[key.kind],
        lines=Describer(pack, {}, snapshots()).lines(key, raw),
        under_way=Edit.objects.filter(draft__pack=desk.pack_id, draft__state__in=OPEN, **key._asdict()),
        versions=publishing.history(desk.pack_id, key)[:20],
        is_unsigned=is_unsigned,
        is_own=is_unsigned and publishing.has_hand_in(desk.user, desk.pack_id, key),
    )


def _open(desk: Desk, key: Key, raw: Raw, title: str) -> HttpResponse:
    """In the draft that the form names, or else in a new one."""
    number = number_in(posted(desk.request, "draft"))
    if draft := Draft.objects.filter(pk=number, pack=desk.pack_id).first():
        edit = draft.edits.filter(**key._asdict()).first() or drafts.put(
            draft, desk.pack, desk.user, key, raw
        )
    else:
        edit = drafts.start(desk.pack, desk.user, title, {key: raw}).edits.get()
    if edit.value == "null":
        return go(desk.request, "console-draft", edit.draft_id)
    return go(desk.request, "console-edit", edit.pk)
