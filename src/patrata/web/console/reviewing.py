"""A draft's page: what it changes, whether it passes, whom it affects, and the decision."""

from dataclasses import dataclass
from datetime import date

from django.db import transaction
from django.http import HttpResponse
from django.utils import timezone

from patrata.catalogue.pack import Pack
from patrata.catalogue.trial import record_of, touched_by
from patrata.errors import InputError
from patrata.screening.population import Impact, impact_of
from patrata.web.console import drafts, publishing
from patrata.web.console.access import Desk, StaleError, console, log
from patrata.web.console.assessment import Assessment
from patrata.web.console.contents import title_of
from patrata.web.console.describing import Describer, Row, source_difference
from patrata.web.console.drafts import DraftSnapshots, address_of, changes_in, raw_in, snapshot_in, stored
from patrata.web.console.models import OPEN, Draft, Edit, Role
from patrata.web.console.outline import OUTLINES
from patrata.web.site.private import go, number_in, posted
from patrata.web.site.served import snapshots

# Of the schemes that a draft touches only through a question, since each takes a moment.
_MOST_SAMPLED = 10


@dataclass(frozen=True)
class Change:
    edit: Edit
    title: str
    # Such as "New question".
    what: str
    rows: list[Row]
    # What has been published of the record since the edit began.
    is_overtaken: bool
    meanwhile: list[Row]


@console()
def open_drafts(desk: Desk) -> HttpResponse:
    rows = Draft.objects.filter(pack=desk.pack_id, state__in=OPEN).order_by("-state", "-touched")
    return desk.show("drafts", rows=desk.page_of(rows.prefetch_related("authors")))


@console()
def draft_page(desk: Desk, draft: Draft) -> HttpResponse:
    if desk.request.method == "POST":
        return _decide(desk, draft, posted(desk.request, "do"))
    pack, changes = desk.pack, changes_in(draft)
    found = publishing.assess_draft(draft, pack) if draft.is_open else Assessment()
    stale = list(publishing.overtaken(draft, pack)) if draft.is_open else []
    copies = list(draft.copies.all())
    # An open draft would replace whatever is there now, which need not be what it began from.
    replaced = {
        copy.url: each
        for copy in copies
        if (each := snapshots().get(copy.url) if draft.is_open else snapshot_in(copy.before))
    }
    describer = Describer(pack, changes, DraftSnapshots(draft), replaced)

    def change(edit: Edit) -> Change:
        key, before, after = edit.key, raw_in(edit.before), raw_in(edit.value)
        what = "New" if before is None else "Withdrawn" if after is None else "Changed"
        return Change(
            edit,
            title_of(*key, after or before),
            f"{what} {OUTLINES[key.kind].singular}",
            describer.difference(key, before, after),
            edit in stale,
            describer.difference(key, before, record_of(pack, key)) if edit in stale else [],
        )

    is_author = draft.authors.filter(pk=desk.user.pk).exists()
    return desk.show(
        "draft",
        draft=draft,
        changes=list(map(change, draft.edits.all())),
        copies=[
            (copy, source_difference(replaced.get(copy.url), snapshot_in(copy.snapshot))) for copy in copies
        ],
        found=found,
        # Such as the schemes that a new copy of their source no longer bears out.
        to_mend=list(dict.fromkeys(p.key for p in found.problems if p.key and p.key not in changes)),
        title_of=lambda key: title_of(key.kind, key.name, changes.get(key) or record_of(pack, key)),
        impacts=_impacts(draft, pack, found.trial) if found.trial else {},
        may_publish=_may_publish(desk, draft),
        is_author=is_author,
        may_sign=bool(publishing.signable(draft, desk.user)),
    )


def _impacts(draft: Draft, pack: Pack, trial: Pack) -> dict[str, tuple[Impact, Impact]]:
    changes = changes_in(draft)
    own = [key.name for key in changes if key.kind == "schemes"]
    rewritten = {key: raw for key, raw in changes.items() if key.kind == "facts" and record_of(pack, key)}
    others = sorted(touched_by(pack, rewritten) - set(own))[:_MOST_SAMPLED]
    found = {}
    for name in (*own, *others):
        versions = [each for each in (trial.schemes.get(name), pack.schemes.get(name)) if each]
        if any(each.tier != "listed" for each in versions):
            impacts = impact_of(name, pack, trial, date.today())
            if name in own or any(each.gain or each.lose for each in impacts):
                found[f"{versions[0].name} ({name})"] = impacts
    return found


def _may_publish(desk: Desk, draft: Draft) -> bool:
    """An administrator may be an install's only member. What they publish of their own is not signed off."""
    if desk.role == Role.REVIEWER:
        return draft.is_restoring or not draft.authors.filter(pk=desk.user.pk).exists()
    return desk.role == Role.ADMINISTRATOR


def _decide(desk: Desk, draft: Draft, action: str) -> HttpResponse:
    request, revision = desk.request, number_in(posted(desk.request, "revision"))
    match action:
        case "publish":
            desk.needs(Role.REVIEWER)
            if not _may_publish(desk, draft):
                raise InputError("You worked on this draft, so another reviewer must publish it.")
            signed = desk.signature() if posted(request, "sign") else ""
            desk.tell(f"Published as version {publishing.publish(draft, desk.user, revision, signed)}.")
        case "review":
            _move(desk, draft, Draft.State.REVIEW, "Sent for review")
        case "return":
            desk.needs(Role.REVIEWER)
            _move(desk, draft, Draft.State.DRAFT, "Sent back")
        case "discard":
            if not draft.authors.filter(pk=desk.user.pk).exists():
                desk.needs(Role.REVIEWER)
            _move(desk, draft, Draft.State.DISCARDED, "Discarded")
            return go(request, "console-drafts", desk.pack_id)
        case "rollback" if draft.state == Draft.State.PUBLISHED:
            draft = publishing.rollback_of(draft, desk.pack, desk.user)
        case "remove" | "keep":
            _settle(desk, draft, action == "keep")
        case "remove-copy":
            _remove_copy(desk, draft)
    return go(request, "console-draft", draft.pk)


def _move(desk: Desk, draft: Draft, state: Draft.State, done: str) -> None:
    seen = number_in(posted(desk.request, "revision"))
    rows = Draft.objects.filter(pk=draft.pk, state__in=OPEN, revision=seen)
    note = posted(desk.request, "note", 2000) or draft.note
    if not rows.update(state=state, note=note, touched=timezone.now()):
        raise StaleError("This draft has changed since you opened it. Read it again first.")
    log(desk.user, f"{done}: “{draft.title}”", address_of(draft))
    desk.tell(f"{done}.")


@transaction.atomic
def _remove_copy(desk: Desk, draft: Draft) -> None:
    copy = draft.copies.filter(pk=number_in(posted(desk.request, "copy"))).first()
    if not copy or draft.revision != number_in(posted(desk.request, "revision")):
        raise StaleError("This draft has changed since you opened it. Read it again first.")
    drafts.touch(draft, desk.user)
    copy.delete()
    log(desk.user, f"Took the copy of {copy.url} out of “{draft.title}”", address_of(draft))


@transaction.atomic
def _settle(desk: Desk, draft: Draft, is_kept: bool) -> None:
    """Take an edit out of the draft, or have it replace what was published after it began."""
    edit = draft.edits.filter(pk=number_in(posted(desk.request, "edit"))).first()
    if not edit or draft.revision != number_in(posted(desk.request, "revision")):
        raise StaleError("This draft has changed since you opened it. Read it again first.")
    drafts.touch(draft, desk.user)
    if is_kept:
        desk.has_seen_latest()
        draft.edits.filter(pk=edit.pk).update(before=stored(record_of(desk.pack, edit.key)))
    else:
        edit.delete()
    done = "Chose to replace the newer" if is_kept else "Took out"
    log(desk.user, f"{done} {edit.name} in “{draft.title}”", address_of(draft))
