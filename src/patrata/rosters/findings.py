"""What a field worker needs to know of each person. It comes from the engine that screens one household."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple

from patrata.errors import ProfileError
from patrata.rosters.persons import Person
from patrata.rules.formula import Status
from patrata.screening.catalogue import Catalogue
from patrata.screening.question import Question
from patrata.screening.result import Result
from patrata.screening.screening import HouseholdScreening, Screening
from patrata.screening.wording import amount_text, benefit_text
from patrata.text.language import Language

QUESTIONS = 3


class Match(NamedTuple):
    scheme: str
    status: Status
    benefit: str
    # The regular cash that counts towards totals. A household's benefit counts for one member.
    yearly: int


class Finding(NamedTuple):
    person: Person
    matches: list[Match]
    questions: list[str]
    # Documents that their schemes need: True if held, False if missing, None if not known.
    documents: dict[str, bool | None]


def households_of(persons: Iterable[Person]) -> list[list[Person]]:
    found: dict[object, list[Person]] = {}
    for person in persons:
        found.setdefault(person.household_key or person.number, []).append(person)
    return list(found.values())


def screened(
    catalogue: Catalogue, members: Sequence[Person], day: date
) -> Iterator[tuple[Person, Screening, dict[str, int]]]:
    """Each member with the yearly cash counted for them, by scheme. Members who disagree are taken singly."""
    try:
        together = [catalogue.screen_household({}, [member.answers for member in members], day)]
    except ProfileError:
        if len(members) == 1:
            raise
        together = [catalogue.screen_household({}, [member.answers], day) for member in members]
    each = ((screening, _cash(home, n)) for home in together for n, screening in enumerate(home.members))
    return ((member, *found) for member, found in zip(members, each, strict=True))


def _cash(home: HouseholdScreening, member: int) -> dict[str, int]:
    cash: dict[str, int] = {}
    plan = home.plan if len(home.members) > 1 else home.members[0].plan
    for claim in plan.counted:
        if claim.member == member:
            cash[claim.result.id] = cash.get(claim.result.id, 0) + claim.payment.yearly_cash
    return cash


def findings_of(catalogue: Catalogue, members: Sequence[Person], day: date) -> Iterator[Finding]:
    language = catalogue.pack.language()
    for person, screening, cash in screened(catalogue, members, day):
        yield Finding(
            person,
            [Match(r.id, r.status, benefit_of(r, language), cash.get(r.id, 0)) for r in screening.shortlist],
            [_asked(question, language) for question in islice(screening.open_questions(), QUESTIONS)],
            {need.document: need.held for need in screening.plan.checklist if not need.sometimes},
        )


def benefit_of(result: Result, language: Language) -> str:
    """Its first benefit with a known amount, or else its first."""
    payment = max(result.payments, key=lambda each: bool(each.amounts), default=None)
    if not payment:
        return ""
    text, amount = benefit_text(payment.benefit, language).rstrip(".।"), amount_text(payment, language)
    if amount and any(each.is_reported for each in payment.amounts):
        amount += " " + language.say("(reported)")
    return f"{text}: {amount}" if amount else text


def _asked(question: Question, language: Language) -> str:
    text = language.pick(question.prompt)
    if question.kind != "ticks":
        return text
    return f"{text} {'; '.join(choice.text(language) for choice in question.choices)}"
