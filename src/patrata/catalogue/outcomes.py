"""What one scheme comes to for one person, by walking its conditions."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from patrata.catalogue.benefit import Amount, Benefit
from patrata.catalogue.scheme import Scheme
from patrata.rules.clauses import Clause, mattering_tests
from patrata.rules.conditions import Condition, Confirm, Group, in_force, negate
from patrata.rules.formula import Outcomes
from patrata.rules.inference import can_hold
from patrata.rules.vocabulary import Vocabulary


@dataclass(frozen=True)
class Payment:
    """A benefit with the amounts that may apply to this person. With none, no amount is known."""

    benefit: Benefit
    amounts: tuple[Amount, ...]
    # False if an unanswered fact could leave the person outside all of them.
    assured: bool = True
    # What the official page gives, where a report has since corrected it.
    outdated: tuple[Amount, ...] = ()

    @property
    def lowest(self) -> int:
        return min((amount.value for amount in self.amounts), default=0)

    @property
    def highest(self) -> int:
        return max((amount.value for amount in self.amounts), default=0)

    @property
    def yearly_cash(self) -> int:
        """The recurring cash that the person can count on."""
        benefit = self.benefit
        if benefit.kind != "cash" or benefit.up_to or not self.assured:
            return 0
        return self.lowest * {"month": 12, "year": 1, "once": 0}[benefit.period]


def payment(benefit: Benefit, vocabulary: Vocabulary, outcomes: Outcomes, day: date) -> Payment:
    def candidates(reported: bool) -> tuple[tuple[Amount, ...], bool]:
        found = []
        for amount in benefit.amounts:
            if amount.is_reported == reported and amount.applies_on(day):
                holds = outcomes.truth(vocabulary.formula(amount.when)) if amount.when else True
                if holds is not False:
                    found.append(amount)
                if holds:
                    return tuple(found), True
        return tuple(found), len(found) > 1 and _exhaustive(found, vocabulary, outcomes)

    (reported, settled), (official, assured) = candidates(True), candidates(False)
    if settled:
        return Payment(benefit, reported, outdated=official)
    return Payment(benefit, reported + official, assured)


def _exhaustive(amounts: list[Amount], vocabulary: Vocabulary, outcomes: Outcomes) -> bool:
    outside = [vocabulary.formula(negate(amount.when)) for amount in amounts if amount.when]
    return not can_hold(vocabulary, outside, dict(outcomes.known))


def missing_facts(clauses: Iterable[Clause], vocabulary: Vocabulary, outcomes: Outcomes) -> tuple[str, ...]:
    names = {vocabulary.asked_as(test.variable).name for test in mattering_tests(clauses, outcomes)}
    return tuple(sorted(names, key=vocabulary.places.__getitem__))


def points_to_confirm(condition: Condition, vocabulary: Vocabulary, outcomes: Outcomes) -> Iterator[Confirm]:
    """The confirm points that still count: none on a route that has failed or is not needed."""
    if isinstance(condition, Confirm):
        yield condition
    elif isinstance(condition, Group) and outcomes.truth(vocabulary.formula(condition)) is None:
        for part in condition.parts:
            yield from points_to_confirm(part, vocabulary, outcomes)


def preferences_met(scheme: Scheme, vocabulary: Vocabulary, outcomes: Outcomes, day: date) -> int:
    current = filter(None, (in_force(preference, day) for preference in scheme.prefer))
    return sum(outcomes.truth(vocabulary.formula(preference)) is True for preference in current)
