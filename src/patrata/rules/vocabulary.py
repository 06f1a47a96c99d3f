"""A pack's facts taken together: how they derive from and constrain one another."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any
from weakref import WeakKeyDictionary

from patrata.errors import NestedError
from patrata.rules.answers import EITHER, INFINITY, NO, YES, Interval, Possible
from patrata.rules.conditions import Comparison, Condition, Confirm, leaves, negate
from patrata.rules.facts import Fact, Variable, fact_of
from patrata.rules.formula import UNSETTLED, Formula, Gate, Test, each_test, every, some
from patrata.rules.shortcuts import shortcut
from patrata.rules.syntax import parse_condition
from patrata.text.names import fold, unknown


@dataclass(frozen=True)
class Requirement:
    """Something true of everybody, such as "not a man, or not pregnant"."""

    formula: Formula

    @cached_property
    def variables(self) -> tuple[Variable, ...]:
        return tuple(dict.fromkeys(test.variable for test in each_test(self.formula)))


@dataclass(frozen=True)
class Ordering:
    """One number never exceeds another."""

    lesser: Variable
    greater: Variable

    @property
    def variables(self) -> tuple[Variable, ...]:
        return self.lesser, self.greater


Constraint = Requirement | Ordering


class Vocabulary:
    """Faults raise NestedError with the path ("facts", name, ...) or ("constraints", index, ...)."""

    def __init__(self, facts: Mapping[str, Fact], constraints: tuple[Any, ...] = ()) -> None:
        self.facts: Mapping[str, Fact] = MappingProxyType(dict(facts))
        self.written = constraints
        self._formulas: WeakKeyDictionary[Condition, Formula] = WeakKeyDictionary()
        self.domains: dict[Variable, Possible] = {
            variable: fact.domain for fact in facts.values() for variable in fact.variables
        }
        self.spellings = {fold(alias): fact.name for fact in facts.values() for alias in fact.aliases}
        self.spellings |= {fold(name): name for name in facts}
        self.shortcuts = {name: shortcut(fact) for name, fact in facts.items() if not fact.derived}
        self._definitions = {
            name: self._parse(fact.derived, "facts", name, "derived")
            for name, fact in facts.items()
            if fact.derived
        }
        for name in facts:
            self._refuse_cycle(name, ())
        self._asked_as = {variable: self.fact(variable) for variable in self.domains} | dict(
            self._stand_in(fact) for fact in facts.values() if fact.derived and fact.screen
        )
        self.places = {name: place for place, name in enumerate(facts)}
        self.expected = {
            name: self.formula(self._parse(fact.expected_if, "facts", name, "expected_if"))
            for name, fact in facts.items()
            if fact.expected_if
        }
        self.constraints: tuple[Constraint, ...] = (
            *self._any_member_constraints(),
            *(self._constraint(raw, index) for index, raw in enumerate(constraints)),
        )
        self.constraints_on: dict[Variable, list[Constraint]] = {}
        for constraint in self.constraints:
            for variable in constraint.variables:
                self.constraints_on.setdefault(variable, []).append(constraint)

    def __reduce__(self) -> tuple[Any, ...]:
        return Vocabulary, (dict(self.facts), self.written)

    def fact(self, variable: Variable) -> Fact:
        return self.facts[fact_of(variable)]

    def asked_as(self, variable: Variable) -> Fact:
        """The fact whose question settles the variable: its own, or a derived one that has a screen."""
        return self._asked_as[variable]

    def _stand_in(self, fact: Fact) -> tuple[Variable, Fact]:
        test = self.statement(fact.name, True)
        if not isinstance(test, Test) or self.domains[test.variable] != EITHER:
            reason = "a derived fact can be on a screen only if it stands for one option of a set"
            raise NestedError(reason, "facts", fact.name, "screen")
        return test.variable, fact

    def formula(self, condition: Condition) -> Formula:
        """The condition's logic, with each derived fact replaced by its definition."""
        if isinstance(condition, Confirm):
            return UNSETTLED
        formula = self._formulas.get(condition)
        if formula is None:
            if isinstance(condition, Comparison):
                formula = self._comparison(condition)
            else:
                formula = Gate(condition.need, tuple(map(self.formula, condition.parts)))
            self._formulas[condition] = formula
        return formula

    def statement(self, name: str, value: bool) -> Formula:
        """That a yes/no fact has this value."""
        if name in self._definitions:
            definition = self._definitions[name]
            return self.formula(definition if value else negate(definition))
        return Test(name, YES if value else NO)

    def _comparison(self, comparison: Comparison) -> Formula:
        fact, operator = comparison.fact, comparison.operator
        if fact.type == "yes_no":
            return self.statement(fact.name, operator == "is")
        if fact.type == "set":
            variables = [f"{fact.name}.{option}" for option in comparison.values]
            if operator == "has":
                return some(*(Test(variable, YES) for variable in variables))
            return every(*(Test(variable, NO) for variable in variables))
        if fact.type == "number":
            return some(*(Test(fact.name, interval) for interval in _intervals(comparison)))
        return Test(fact.name, frozenset(_options(comparison)))

    def _parse(self, raw: object, *path: str | int) -> Condition:
        try:
            condition = parse_condition(raw, self.facts)
        except NestedError as error:
            raise NestedError(str(error), *path, *error.path) from None
        if any(isinstance(leaf, Confirm) for leaf in leaves(condition)):
            raise NestedError("facts relate through comparisons only, not through confirm", *path)
        return condition

    def _refuse_cycle(self, name: str, trail: tuple[str, ...]) -> None:
        if name in trail:
            raise NestedError(f"facts depend on each other: {' > '.join((*trail, name))}", "facts", name)
        for earlier in self.facts[name].after:
            if earlier not in self.facts or self.facts[earlier].derived:
                asked = [other for other, fact in self.facts.items() if not fact.derived]
                raise NestedError(unknown("fact to ask first", earlier, asked), "facts", name, "after")
            self._refuse_cycle(earlier, (*trail, name))
        if name in self._definitions:
            for leaf in leaves(self._definitions[name]):
                assert isinstance(leaf, Comparison)
                self._refuse_cycle(leaf.fact.name, (*trail, name))

    def _any_member_constraints(self) -> Iterator[Constraint]:
        # One way only: the members who were screened may not be the whole household.
        for name, fact in self.facts.items():
            if fact.any_member:
                member = self._parse(fact.any_member, "facts", name, "any_member")
                yield Requirement(some(self.formula(negate(member)), Test(name, YES)))

    def _constraint(self, raw: object, index: int) -> Constraint:
        if not isinstance(raw, dict) or "never_above" not in raw:
            return Requirement(self.formula(self._parse(raw, "constraints", index)))
        pair = [self.facts.get(str(raw.get(key))) for key in ("fact", "never_above")]
        kinds = {(fact.type, fact.unit, fact.per, fact.whole) if fact else None for fact in pair}
        if len(kinds) > 1 or not pair[0] or pair[0].type != "number":
            reason = "fact and never_above name two number facts of one unit and period"
            raise NestedError(reason, "constraints", index)
        return Ordering(raw["fact"], raw["never_above"])


def _intervals(comparison: Comparison) -> list[Interval]:
    limit = comparison.threshold
    below, above = Interval(high=(limit, -1)), Interval(low=(limit, 1))
    intervals = {
        "is": [Interval.closed(limit, limit)],
        "is_not": [below, above],
        "at_least": [Interval.closed(limit, INFINITY)],
        "at_most": [Interval.closed(-INFINITY, limit)],
        "above": [above],
        "below": [below],
    }[comparison.operator]
    return [interval.whole() for interval in intervals] if comparison.fact.whole else intervals


def _options(comparison: Comparison) -> list[str]:
    options = list(comparison.fact.options)
    if comparison.operator in ("is", "is_not"):
        return [name for name in options if (name in comparison.values) == (comparison.operator == "is")]
    rank = options.index(str(comparison.values[0]))
    return {
        "at_least": options[rank:],
        "above": options[rank + 1 :],
        "at_most": options[: rank + 1],
        "below": options[:rank],
    }[comparison.operator]
