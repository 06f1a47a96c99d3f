"""A formula as clauses: it holds when every clause does, and a clause holds when one of its tests does.

The rewriting uses only laws that hold in three-valued logic (distribution and absorption), so clauses and
tree always agree.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cache

from patrata.rules.answers import overlap, within
from patrata.rules.facts import Variable
from patrata.rules.formula import UNSETTLED, Formula, Gate, Test, Unsettled, Values

MAX_CLAUSES = 1000

Clause = frozenset[Test | Unsettled]


def clauses_of(formula: Formula) -> list[Clause]:
    if not isinstance(formula, Gate):
        return [frozenset((formula,))]
    parts = [clauses_of(part) for part in formula.parts]
    if formula.need == len(parts):
        return _minimal(clause for part in parts for clause in part)

    @cache
    def at_least(need: int, start: int) -> list[Clause]:
        if need <= 0 or need > len(parts) - start:
            return [] if need <= 0 else [frozenset()]
        # One fewer among the rest in any case, and either this part or enough without it.
        without = at_least(need, start + 1)
        _within_limit(len(parts[start]) * len(without) // 4)
        return _minimal([*at_least(need - 1, start + 1), *(a | b for a in parts[start] for b in without)])

    if formula.need == 1:
        # Any number of plain alternatives is one clause, and needs no recursion.
        plain = [frozenset().union(*(part[0] for part in parts if len(part) == 1))]
        parts = [plain, *(part for part in parts if len(part) != 1)]
    _within_limit(len(parts) * 10)
    return at_least(formula.need, 0)


def _within_limit(count: int) -> None:
    if count > MAX_CLAUSES:
        raise ValueError(
            f"the conditions combine in more than {MAX_CLAUSES} ways; move what the alternatives "
            "share out of them, or split the scheme"
        )


def _minimal(clauses: Iterable[Clause]) -> list[Clause]:
    kept: list[Clause] = []
    for clause in sorted(dict.fromkeys(clauses), key=len):
        if not any(shorter <= clause for shorter in kept):
            kept.append(clause)
            _within_limit(len(kept))
    return kept


def mattering_tests(
    clauses: Iterable[Clause], values: Values, closed: Collection[Variable] = ()
) -> set[Test]:
    """The undecided tests that can still change the status, if the `closed` variables stay unknown."""
    strict: list[frozenset[Test]] = []
    lenient: list[frozenset[Test]] = []
    for clause in clauses:
        outcomes = {test: test.outcome(values[test.variable]) for test in clause if isinstance(test, Test)}
        if not any(outcomes.values()):
            undecided = frozenset(test for test, outcome in outcomes.items() if outcome is None)
            (lenient if UNSETTLED in clause else strict).append(undecided)
    if not all(strict):
        return set()

    def askable(group: list[frozenset[Test]]) -> list[frozenset[Test]]:
        return [frozenset(test for test in clause if test.variable not in closed) for clause in group]

    # Three things can still happen: rejection, coming down to confirm points, and qualifying outright.
    can_fail = [clause for clause, left in zip(strict, askable(strict), strict=True) if clause == left]
    goals = (can_fail, askable(strict), askable(strict + lenient))
    return {test for goal in goals if all(goal) for test in _essential(goal, values)}


def _essential(clauses: list[frozenset[Test]], values: Values) -> Iterator[Test]:
    """Tests of the clauses that no other clause implies: "60 or over" makes "55 or over, or a widow" idle."""

    def implies(a: frozenset[Test], b: frozenset[Test]) -> bool:
        return a <= b or all(any(_test_implies(x, y, values) for y in b) for x in a)

    standing = list(dict.fromkeys(clauses))
    for clause in list(standing):
        if any(other is not clause and implies(other, clause) for other in standing):
            standing.remove(clause)
    return (test for clause in standing for test in clause)


def _test_implies(a: Test, b: Test, values: Values) -> bool:
    if a.variable != b.variable:
        return False
    passing = overlap(a.allowed, values[a.variable])
    return passing is None or within(passing, b.allowed)
