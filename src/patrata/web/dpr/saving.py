"""Saving a step, with whatever its button asks for, unless someone else got there first."""

from dataclasses import dataclass
from datetime import date

from django.http import HttpRequest
from pydantic import ValidationError

from patrata.dpr.activities import find_activities
from patrata.dpr.languages import LANGUAGES
from patrata.dpr.project import SECTIONS, Project, Section, Step
from patrata.dpr.rules import rule_set
from patrata.web.dpr import texts
from patrata.web.dpr.access import Visit, language_for
from patrata.web.dpr.entries import Values
from patrata.web.dpr.outline import Form
from patrata.web.dpr.reading import read, typed_in
from patrata.web.dpr.shelf import keep
from patrata.web.site.private import posted


@dataclass(frozen=True)
class Saved:
    form: Form
    # What the page shows in place of the project's own values.
    typed: Values
    problems: Values
    # The fingerprint of what is stored, which the next save must bring.
    base: str
    is_conflict: bool = False


def as_saved(visit: Visit, step: Step) -> Saved:
    dossier = visit.dossier
    if dossier.is_locked:
        return Saved(Form(dossier.project, step, visit.language), {}, {}, "")
    # A file that was made elsewhere may have no text yet.
    project = texts.freshened(dossier.project) if step in ("text", "review") else dossier.project
    form = Form(project, step, visit.language)
    stored = visit.folder.unread.get(step, {})
    return Saved(form, stored, read(form, stored).problems if stored else {}, form.base(stored))


def save(visit: Visit, step: Step) -> Saved:
    request = visit.request
    action, _, subject = posted(request, "do").partition(":")
    with visit.changing() as now:
        folder, stored, typed = now.folder, as_saved(now, step), typed_in(request.POST)
        lists = request.POST.getlist("lists")
        earlier = {name: text for name, text in stored.typed.items() if name.split(".")[1] not in lists}
        reading = read(stored.form, {**earlier, **typed}, lists, subject if action == "remove" else "")
        changes = Form(reading.project, step, visit.language).base(reading.unread) != stored.base
        if changes and not _follows(request, stored.base, folder.saves.get(step)):
            return Saved(stored.form, typed, reading.problems, stored.base, is_conflict=True)
        project = texts.freshened(_acted(request, reading.project, action, subject, reading.unread))
        unread = reading.unread
        if action in ("rewrite", "use"):
            unread = {name: text for name, text in unread.items() if name != f"sections.{subject}.text"}
        form = Form(project, step, visit.language)
        folder.unread[step] = unread
        folder.saves[step] = [posted(request, "mark", 40), form.base(unread)]
        keep(folder, now.dossier.edited(project))
    visit.folder.unread = folder.unread
    return Saved(form, unread, {name: reading.problems[name] for name in unread}, form.base(unread))


def _follows(request: HttpRequest, base: str, last: list[str] | None) -> bool:
    """The sender has seen what is stored, or stored it and lost the reply."""
    if base in (posted(request, "base"), posted(request, "over")):
        return True
    return bool(last and last[1] == base and last[0] in posted(request, "marks", 4000).split())


def _acted(request: HttpRequest, project: Project, action: str, subject: str, unread: Values) -> Project:
    section = next((name for name in SECTIONS if name == subject), None)
    if action == "own":
        return project.model_copy(update={"illustration": ""})
    if action == "language" and subject in LANGUAGES:
        return project.model_copy(update={"language": subject})
    if action == "pick":
        return _with_activity(request, project, subject)
    if action == "approve":
        names = [section] if subject else SECTIONS
        return texts.approved(project, {n for n in names if n and f"sections.{n}.text" not in unread})
    if action == "rewrite" and section:
        return texts.rewritten(project, section)
    if action == "use" and section:
        try:
            draft = Section(text=request.POST.get(f"draft-{section}", ""), written_by="model")
        except ValidationError:
            return project
        return texts.with_section(project, section, draft)
    return project


def _with_activity(request: HttpRequest, project: Project, place: str) -> Project:
    found = find_activities(posted(request, "found"), language_for(request), rules=project.rules)
    for at, each in enumerate(found):
        if str(at) == place:
            sector = each.sector or project.activity.sector
            named = {"name": each.name[:200], "nic_code": each.nic_code, "sector": sector}
            # What was answered of the earlier trade says nothing of this one.
            asked = rule_set(project.rules).questions(project, "activity", date.today())
            answers = {k: v for k, v in project.answers.items() if all(k != fact.name for fact in asked)}
            answers |= each.answers
            return project.model_copy(
                update={"activity": project.activity.model_copy(update=named), "answers": answers}
            )
    return project
