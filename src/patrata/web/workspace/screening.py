"""Keeping a roster's results up to date. A person who is marked stale is screened again."""

import logging
from collections.abc import Iterable, Iterator
from datetime import date

from django.db import OperationalError, transaction
from django.db.models import Q

from patrata.errors import InputError
from patrata.rosters import persons
from patrata.rosters.findings import findings_of, households_of
from patrata.screening.catalogue import Catalogue
from patrata.web.answers.kept import keepable_packs
from patrata.web.jobs.models import UNFINISHED, Job, ask_for
from patrata.web.site.private import forget_deleted
from patrata.web.site.served import version_of
from patrata.web.workspace.importing import import_upload
from patrata.web.workspace.models import Match, Need, Person, Roster

ROSTER_JOB = "roster"
_PEOPLE_A_STEP = 40
_FAULT = "The file met a fault on our side, and nobody was added. Tell the site's operator."


def as_row(person: Person, catalogue: Catalogue, day: date) -> persons.Person:
    answers, language = person.answers_on(catalogue, day), person.language
    spoken = language if language in catalogue.pack.manifest.all_languages else ""
    about = person.name, person.number, person.village, person.phone, spoken, person.household, person.home
    return persons.Person(person.pk, answers, *about)


def with_households(roster: Roster, people: Iterable[Person]) -> list[Person]:
    chosen = list(people)
    together = Q(pk__in=[person.pk for person in chosen]) | Q(home__in={p.home for p in chosen if p.home})
    return list(roster.people.filter(together, withdrawn=None).order_by("pk"))


def screen_people(roster: Roster, chosen: Iterable[Person], day: date) -> None:
    """With their households. The slow part holds no lock, so it leaves alone anyone who changed meanwhile."""
    catalogue, people = keepable_packs()[roster.pack], with_households(roster, chosen)
    rows = [as_row(person, catalogue, day) for person in people]
    findings = [each for home in households_of(rows) for each in findings_of(catalogue, home, day)]
    before = {person.pk: (person.answers, person.home, person.born_from) for person in people}
    with transaction.atomic():
        now = Person.objects.select_for_update().filter(pk__in=before, withdrawn=None).order_by("pk")
        same = {p.pk: p for p in now if (p.answers, p.home, p.born_from) == before[p.pk]}
        findings = [finding for finding in findings if finding.person.number in same]
        forget_results(same)
        Match.objects.bulk_create(
            Match(person_id=finding.person.number, **match._asdict())
            for finding in findings
            for match in finding.matches
        )
        Need.objects.bulk_create(
            Need(person_id=finding.person.number, document=document, is_missing=held is False)
            for finding in findings
            for document, held in finding.documents.items()
            if not held
        )
        for finding in findings:
            Person.objects.filter(pk=finding.person.number).update(
                questions=finding.questions, is_stale=False
            )


def forget_results(people: Iterable[int]) -> None:
    for model in (Match, Need):
        model.objects.filter(person__in=list(people)).delete()


def work_on(number: int, day: date) -> bool:
    """One step of a roster's job. True if there may be more to do."""
    with transaction.atomic():
        roster = Roster.objects.select_for_update().filter(pk=number, pack__in=keepable_packs()).first()
        if not roster:
            return False
        catalogue = keepable_packs()[roster.pack]
        if upload := roster.uploads.filter(is_confirmed=True).order_by("pk").first():
            try:
                with transaction.atomic():
                    import_upload(roster, upload, catalogue, day)
            except InputError as error:
                roster.added, roster.updated, roster.notes = 0, 0, [str(error)]
            except OperationalError:
                raise
            except Exception:
                # Trying this file again would hold up the roster for good.
                logging.getLogger("patrata.jobs").exception("")
                roster.added, roster.updated, roster.notes = 0, 0, [_FAULT]
            upload.delete()
            roster.version = roster.version or _version(catalogue, day)
            roster.save()
            forget_deleted()
            return True
    if stale := list(roster.people.filter(is_stale=True, withdrawn=None).order_by("pk")[:_PEOPLE_A_STEP]):
        screen_people(roster, stale, day)
    else:
        Roster.objects.filter(pk=number).update(screened_on=day)
    return bool(stale)


def _version(catalogue: Catalogue, day: date) -> str:
    """People grow older too, so it changes every month."""
    return f"{day:%Y-%m} {version_of(catalogue, day)}"[:64]


@transaction.atomic
def screen_again(roster: Roster, day: date) -> None:
    Roster.objects.filter(pk=roster.pk).update(version=_version(keepable_packs()[roster.pack], day))
    roster.people.update(is_stale=True)
    if not last_job(roster, Job.State.WAITING):
        ask_for(ROSTER_JOB, roster.pk)


def screen_outdated(day: date) -> None:
    for roster in _outdated(day):
        screen_again(roster, day)


def _outdated(day: date) -> Iterator[Roster]:
    for name, catalogue in keepable_packs().items():
        yield from Roster.objects.filter(pack=name).exclude(version=_version(catalogue, day))


def last_job(roster: Roster, *states: str) -> Job | None:
    return Job.objects.filter(kind=ROSTER_JOB, subject=roster.pk, state__in=states or Job.State.values).last()


def progress_of(roster: Roster) -> dict[str, int | bool]:
    people, last = roster.people.filter(withdrawn=None), last_job(roster)
    return {
        "working": bool(last_job(roster, *UNFINISHED)),
        "failed": bool(last and last.state == Job.State.FAILED),
        "done": people.filter(is_stale=False).count(),
        "total": people.count(),
    }
