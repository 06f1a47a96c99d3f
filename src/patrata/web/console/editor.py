"""One record's form, and what it asks of the server while an editor works."""

from dataclasses import asdict
from datetime import date
from typing import Any

import orjson
from django.http import Http404, HttpResponse
from django.urls import reverse

from patrata.catalogue.overlay import Key, Raw, paths_in
from patrata.catalogue.pack import Pack
from patrata.catalogue.trial import Changes
from patrata.errors import InputError
from patrata.evidence.citation import Citation
from patrata.text.structured import MAX_DEPTH
from patrata.web.console import citing, drafts
from patrata.web.console.access import Desk, console
from patrata.web.console.assessment import Remark, assess
from patrata.web.console.choices import choices_for, facts_for
from patrata.web.console.contents import mapping, title_of
from patrata.web.console.describing import OPERATORS
from patrata.web.console.drafts import DraftSnapshots, changes_in, raw_in
from patrata.web.console.models import Draft, Edit
from patrata.web.console.outline import OUTLINES
from patrata.web.console.trying import try_person
from patrata.web.site.errors import json_response
from patrata.web.site.private import go, number_in
from patrata.web.site.served import snapshots


def _sent(desk: Desk) -> dict[str, Any]:
    try:
        sent = orjson.loads(desk.request.body)
        is_deep = any(len(path) > MAX_DEPTH for path in paths_in(sent))
    except orjson.JSONDecodeError:
        sent, is_deep = None, False
    if is_deep:
        raise InputError(f"A record may be nested {MAX_DEPTH} levels deep. Use fewer groups within groups.")
    if not isinstance(sent, dict) or not isinstance(sent.get("value"), dict):
        raise InputError("The form could not be read. Reload the page, and try again.")
    return sent


def _lists(pack: Pack, changes: Changes) -> dict[str, Any]:
    return {"choices": choices_for(pack, changes), "facts": facts_for(pack, changes)}


@console()
def editor(desk: Desk, edit: Edit) -> HttpResponse:
    if desk.request.method == "POST":
        sent = _sent(desk)
        revision = drafts.save(edit, desk.user, sent["value"], number_in(str(sent.get("revision"))))
        return json_response({"revision": revision})
    draft, raw, manifest = edit.draft, raw_in(edit.value), desk.pack.manifest
    if raw is None or not draft.is_open:
        return go(desk.request, "console-draft", draft.pk)
    names = desk.pack.language().locale.languages
    setup = {
        **_lists(desk.pack, changes_in(draft)),
        "kind": edit.kind,
        "value": raw,
        "revision": edit.revision,
        "sections": OUTLINES[edit.key.kind].sections,
        "question": OUTLINES["facts"].whole,
        "operators": OPERATORS,
        "languages": {code: names.get(code, code) for code in dict.fromkeys(("en", *manifest.languages))},
        "addresses": {
            to: reverse(f"console-{to}", args=[draft.pk]) for to in ("draft", "question", "upload")
        },
    }
    return desk.show("editor", setup=orjson.dumps(setup).decode(), edit=edit, title=title_of(*edit.key, raw))


@console()
def check(desk: Desk, edit: Edit) -> HttpResponse:
    """Of the form as it stands, saved or not."""
    sent, key, copies = _sent(desk), edit.key, DraftSnapshots(edit.draft)
    raw, is_scheme = drafts.from_form(edit, sent["value"]), key.kind == "schemes"
    changes = {**changes_in(edit.draft), key: raw}
    found = assess(desk.pack, changes, copies, date.today(), only=[key.name] if is_scheme else [])

    def said(each: Remark) -> dict[str, Any]:
        other = title_of(*each.key, changes.get(each.key)) if each.key and each.key != key else ""
        place = ", ".join(filter(None, (other, each.place)))
        return {"path": () if other else each.path, "place": place, "text": each.text}

    person = found.trial and is_scheme and try_person(found.trial, key.name, mapping(sent.get("answers")))
    return json_response(
        {
            "problems": list(map(said, found.problems)),
            "advice": [said(each) for each in found.advice if each.key == key],
            "conditions": found.audit.conditions if found.trial and is_scheme else None,
            "quotes": {**citing.quotes_in(raw, snapshots()), **citing.quotes_in(raw, copies)},
            "lost": citing.lost_in(raw, copies),
            "marks": {name: citing.clause_marks(raw, name, copies) for name in mapping(raw.get("sources"))},
            "person": asdict(person) if person else None,
            "revision": edit.revision,
            "saved_by": edit.saved_by and edit.saved_by.email,
        }
    )


@console()
def clauses(desk: Desk, edit: Edit) -> HttpResponse:
    sent, copies = _sent(desk), DraftSnapshots(edit.draft)
    name = str(sent.get("source"))
    if not (snapshot := citing.snapshot_of(sent["value"], name, copies)):
        return json_response({"clauses": None})
    marks = citing.clause_marks(sent["value"], name, copies)
    shown = citing.clauses_to_show(snapshot, marks, str(sent.get("words", "")))
    rows = [{"section": each.section, "locator": each.locator, "text": each.text} for each in shown]
    return json_response({"clauses": rows, "total": len(snapshot.clauses), "copied": snapshot.copied})


@console()
def cite(desk: Desk, edit: Edit) -> HttpResponse:
    """The cite of what is selected, and those of its first and last clauses."""
    sent = _sent(desk)
    name, first, last = (str(sent.get(key)) for key in ("source", "first", "last"))
    start, end = (number_in(str(sent.get(key))) for key in ("start", "end"))
    snapshot = citing.snapshot_of(sent["value"], name, DraftSnapshots(edit.draft))
    if not snapshot or not (passage := snapshot.selection(first, start, last, end)):
        raise InputError("Select some words of the source first.")
    around = snapshot.touching(passage)
    own, *ends = (str(Citation(name, p.locator, p.fingerprint)) for p in (passage, around[0], around[-1]))
    return json_response({"cite": own, "text": passage.text, "ends": ends})


@console()
def add_question(desk: Desk, draft: Draft) -> HttpResponse:
    """A fact made on the way, so that a condition can use it at once."""
    if desk.request.method != "POST":
        raise Http404
    raw: Raw = _sent(desk)["value"]
    title = title_of("facts", "question", raw)
    key = Key("facts", drafts.free_name("facts", title, drafts.names_taken(desk.pack, "facts")))
    changes = {**changes_in(draft), key: raw}
    found = assess(desk.pack, changes, DraftSnapshots(draft), date.today(), only=[])
    if faults := [": ".join(filter(None, (p.place, p.text))) for p in found.problems if p.key == key]:
        raise InputError(" ".join(faults))
    drafts.put(draft, desk.pack, desk.user, key, raw)
    return json_response({"name": key.name, **_lists(desk.pack, changes)})
