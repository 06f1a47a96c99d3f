"""A pack compiled for a stretch of days in which none of its rules, amounts or windows changes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, TypeVar

from patrata.catalogue.outcomes import Payment, payment
from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme, Standing
from patrata.rules.clauses import Clause, clauses_of
from patrata.rules.compiled import CompiledRules
from patrata.rules.conditions import Comparison, Condition, Confirm, Group, comparisons, in_force
from patrata.rules.facts import Variable
from patrata.rules.formula import STATUSES, Formula, Outcomes, Test, Values, each_test, some
from patrata.rules.vocabulary import Vocabulary
from patrata.screening.worth import worth_of

_UNDETERMINED = STATUSES.index("undetermined")

Tool = TypeVar("Tool")


@dataclass(frozen=True, eq=False)
class Entry:
    """One scheme in an edition."""

    index: int
    scheme: Scheme
    rule: Condition
    formula: Formula
    clauses: list[Clause]
    standing: Standing
    vocabulary: Vocabulary
    day: date

    def payments(self, outcomes: Outcomes) -> tuple[Payment, ...]:
        return tuple(
            payment(benefit, self.vocabulary, outcomes, self.day) for benefit in self.scheme.benefits
        )

    @cached_property
    def amount_tests(self) -> tuple[Test, ...]:
        """The tests that decide how much is paid."""
        amounts = (amount for benefit in self.scheme.benefits for amount in benefit.amounts)
        whens = (amount.when for amount in amounts if amount.when and amount.applies_on(self.day))
        return tuple(test for when in whens for test in each_test(self.vocabulary.formula(when)))

    @cached_property
    def worth(self) -> int:
        """To someone of whom nothing is known."""
        return worth_of(self.payments(Outcomes(self.vocabulary.domains)))

    @cached_property
    def preferences(self) -> tuple[Condition, ...]:
        return tuple(filter(None, (in_force(preference, self.day) for preference in self.scheme.prefer)))

    @cached_property
    def usual_routes(self) -> tuple[Formula, ...]:
        """For each requirement that a bare confirm can stand in for, the ordinary ways to meet it."""
        return tuple(self._usual_routes(self.rule))

    def _usual_routes(self, condition: Condition) -> Iterator[Formula]:
        if not isinstance(condition, Group):
            return
        if condition.kind == "all":
            for part in condition.parts:
                yield from self._usual_routes(part)
        elif condition.kind == "any":
            usual = [part for part in condition.parts if not isinstance(part, Confirm)]
            if 0 < len(usual) < len(condition.parts):
                yield some(*map(self.vocabulary.formula, usual))

    @cached_property
    def grant(self) -> Test | None:
        """What holding this gateway makes true."""
        gateway = self.scheme.gateway
        return next(each_test(self.vocabulary.formula(gateway.grants))) if gateway else None

    @cached_property
    def changeable(self) -> tuple[Comparison, ...]:
        return tuple(comparison for comparison in comparisons(self.rule) if comparison.remedy)


class Edition:
    def __init__(self, pack: Pack, day: date) -> None:
        self.pack, self.vocabulary, self.day = pack, pack.vocabulary, day
        self.entries = [self._entry(index, scheme) for index, scheme in enumerate(pack.schemes.values())]
        self.by_id = {entry.scheme.id: entry for entry in self.entries}
        self.rules = CompiledRules([entry.clauses for entry in self.entries])
        self.gateways = [entry for entry in self.entries if entry.scheme.gateway]
        self.families: dict[str, list[Entry]] = {}
        for entry in self.entries:
            self.families.setdefault(entry.scheme.family_id, []).append(entry)
        self.outside = {
            name: frozenset(entry for entry in self.entries if not collection.holds(entry.scheme))
            for name, collection in pack.manifest.collections.items()
        }
        self._listed = [entry.index for entry in self.entries if entry.scheme.tier == "listed"]
        self._tools: dict[object, Any] = {}

    def tool(self, build: Callable[["Edition"], Tool]) -> Tool:
        """Tables for ranking or asking, built when first needed and kept as long as the edition."""
        if build not in self._tools:
            self._tools[build] = build(self)
        tool: Tool = self._tools[build]
        return tool

    def _entry(self, index: int, scheme: Scheme) -> Entry:
        rule = scheme.rule_on(self.day)
        formula = self.vocabulary.formula(rule)
        standing = scheme.standing_on(self.day)
        return Entry(index, scheme, rule, formula, clauses_of(formula), standing, self.vocabulary, self.day)

    def statuses(self, values: Values) -> bytes:
        """One byte a scheme: the index of its status in STATUSES."""
        statuses = self.rules.statuses(values)
        if not self._listed:
            return statuses
        marked = bytearray(statuses)
        for index in self._listed:
            marked[index] = _UNDETERMINED
        return bytes(marked)

    @cached_property
    def testing(self) -> dict[Variable, list[Entry]]:
        """The schemes that test each variable."""
        found: dict[Variable, list[Entry]] = {}
        for entry in self.entries:
            for variable in {test.variable for test in each_test(entry.formula)}:
                found.setdefault(variable, []).append(entry)
        return found
