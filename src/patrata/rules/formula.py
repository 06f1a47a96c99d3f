"""The logic of a condition without its wording, and the five statuses.

Negation is pushed into the tests, so a formula only rises as its tests do. For someone whose every fact is
known it is FALSE, CONFIRM or TRUE. With facts missing it lies between two of these, and that pair of bounds
gives the status. Read as true, false or unknown, this is Kleene's logic.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from patrata.rules.answers import Interval, Possible
from patrata.rules.facts import Variable

Status = Literal["eligible", "to_confirm", "needs_info", "undetermined", "not_eligible"]
STATUSES: tuple[Status, ...] = ("eligible", "to_confirm", "needs_info", "undetermined", "not_eligible")

FALSE: Final = 0
CONFIRM: Final = 1
TRUE: Final = 2

Values = Mapping[Variable, Possible]
# The worst and the best that a formula can still come to.
Bounds = tuple[int, int]
_BOUNDS: dict[bool | None, Bounds] = {True: (TRUE, TRUE), False: (FALSE, FALSE), None: (FALSE, TRUE)}


class Test(NamedTuple):
    """True when the variable's value is one of `allowed`."""

    variable: Variable
    allowed: Possible

    def outcome(self, possible: Possible) -> bool | None:
        allowed = self.allowed
        if isinstance(possible, frozenset) and isinstance(allowed, frozenset):
            return possible <= allowed or (False if possible.isdisjoint(allowed) else None)
        if not isinstance(possible, Interval) or not isinstance(allowed, Interval):
            return False
        if possible.high < allowed.low or allowed.high < possible.low or allowed.high < allowed.low:
            return False
        return (allowed.low <= possible.low and possible.high <= allowed.high) or None


@dataclass(frozen=True)
class Gate:
    """True when `need` of its parts are."""

    need: int
    parts: tuple["Formula", ...]


@dataclass(frozen=True)
class Unsettled:
    """A point that no fact settles."""


Formula = Test | Gate | Unsettled

UNSETTLED: Final = Unsettled()
ALWAYS: Final = Gate(0, ())


def every(*parts: Formula) -> Formula:
    return parts[0] if len(parts) == 1 else Gate(len(parts), parts)


def some(*parts: Formula) -> Formula:
    return parts[0] if len(parts) == 1 else Gate(1, parts)


def each_test(formula: Formula) -> Iterator[Test]:
    if isinstance(formula, Test):
        yield formula
    elif isinstance(formula, Gate):
        for part in formula.parts:
            yield from each_test(part)


class Outcomes(dict[Test, bool | None]):
    """Each test's outcome for one set of values, worked out once. The values must not change meanwhile."""

    def __init__(self, values: Values) -> None:
        self.known = values

    def __missing__(self, test: Test) -> bool | None:
        outcome = self[test] = test.outcome(self.known[test.variable])
        return outcome

    def bounds(self, formula: Formula) -> Bounds:
        if isinstance(formula, Test):
            return _BOUNDS[self[formula]]
        if isinstance(formula, Unsettled):
            return CONFIRM, CONFIRM
        return combine(formula.need, [self.bounds(part) for part in formula.parts])

    def truth(self, formula: Formula) -> bool | None:
        worst, best = self.bounds(formula)
        return True if worst == TRUE else False if best == FALSE else None


def combine(need: int, parts: list[Bounds]) -> Bounds:
    if need <= 0 or need > len(parts):
        return _BOUNDS[need <= 0]
    worst, best = zip(*parts, strict=True)
    if need == 1:
        return max(worst), max(best)
    return sorted(worst)[-need], sorted(best)[-need]


def bounds(formula: Formula, values: Values) -> Bounds:
    return Outcomes(values).bounds(formula)


def truth(formula: Formula, values: Values) -> bool | None:
    if isinstance(formula, Test):
        return formula.outcome(values[formula.variable])
    if isinstance(formula, Unsettled):
        return None
    outcomes = [truth(part, values) for part in formula.parts]
    if outcomes.count(True) >= formula.need:
        return True
    return None if len(outcomes) - outcomes.count(False) >= formula.need else False


def status_between(worst: int, best: int) -> Status:
    if best == FALSE:
        return "not_eligible"
    if worst == best:
        return "eligible" if worst == TRUE else "to_confirm"
    return "needs_info"


def status_of(formula: Formula, values: Values) -> Status:
    return status_between(*bounds(formula, values))
