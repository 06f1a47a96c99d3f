"""What a field worker needs to know of each person. It comes from the engine that screens one household."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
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
STATUS_WORDS: dict[Status, str] = {
    "eligible": "Appears to qualify",
    "to_confirm": "Points to confirm",
    "needs_info": "Needs more answers",
}


class Match(NamedTuple):
    scheme: str
    status: Status
    benefit: str
    # The regular cash that counts towards totals. A household's benefit counts for one member.
    yearly: int
    # In words, the facts that would settle it.
    missing: str


class Finding(NamedTuple):
    person: Person
    matches: list[Match]
    questions: list[str]
    # Documents that their schemes need: True if held, False if missing, None if not known.
    documents: dict[str, bool | None]


class Screened(NamedTuple):
    person: Person
    screening: Screening
    # The yearly cash that is counted for them, by scheme.
    cash: dict[str, int]


def households_of(persons: Iterable[Person]) -> list[list[Person]]:
    found: dict[object, list[Person]] = {}
    for person in persons:
        found.setdefault(person.household_key or person.number, []).append(person)
    return list(found.values())


def screened(catalogue: Catalogue, members: Sequence[Person], day: date) -> Iterator[Screened]:
    """Members who disagree, or who are too many for one household, are taken singly."""
    try:
        together = [catalogue.screen_household({}, [member.answers for member in members], day)]
    except ProfileError:
        if len(members) == 1:
            raise
        together = [catalogue.screen_household({}, [member.answers], day) for member in members]
    each = ((screening, _cash(home, n)) for home in together for n, screening in enumerate(home.members))
    return (Screened(member, *found) for member, found in zip(members, each, strict=True))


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
            [
                Match(
                    r.id, r.status, benefit_of(r, language, rival), cash.get(r.id, 0), missing_of(r, language)
                )
                for r, rival in leads_of(screening, cash).items()
            ],
            [_asked(question, language) for question in islice(screening.open_questions(), QUESTIONS)],
            {need.document: need.held for need in screening.plan.checklist if not need.sometimes},
        )


def leads_of(screening: Screening, cash: Mapping[str, int]) -> dict[Result, Result | None]:
    """Counted cash first and machine-read schemes last, each with any better one that rules it out."""
    leads: dict[Result, Result | None] = {}
    for result in sorted(screening.leads, key=lambda r: (-cash.get(r.id, 0), r.tier != "encoded")):
        better = (other for other, rival in leads.items() if not rival and other.status == "eligible")
        leads[result] = next(
            (other for other in better if other.entry.digest.rules_out(result.entry.digest)), None
        )
    return leads


def missing_of(result: Result, language: Language) -> str:
    facts = (result.entry.vocabulary.facts[name] for name in result.missing)
    return "; ".join(language.pick(fact.label) or f"{language.pick(fact.yes)}?" for fact in facts)


def benefit_of(result: Result, language: Language, rival: Result | None = None) -> str:
    """Its first benefit with a known amount, or else its first."""
    payment = max(result.payments, key=lambda each: bool(each.amounts), default=None)
    if not payment:
        return ""
    text, amount = benefit_text(payment.benefit, language).rstrip(".।"), amount_text(payment, language)
    if amount and any(each.is_reported for each in payment.amounts):
        amount += " " + language.say("(reported)")
    text = f"{text}: {amount}" if amount else text
    instead = rival and language.say(
        "Only instead of {name}, not as well.", name=language.pick(rival.scheme.name)
    )
    return f"{text}. {instead}" if instead else text


def _asked(question: Question, language: Language) -> str:
    text = language.pick(question.prompt)
    if question.kind != "ticks":
        return text
    return f"{text} {'; '.join(choice.text(language) for choice in question.choices)}"
