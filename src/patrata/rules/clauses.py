"""A formula as clauses: it holds when every clause does, and a clause holds when one of its tests does.

The rewriting uses only laws that hold in three-valued logic (distribution and absorption), so clauses and
tree always agree.
"""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache

from patrata.rules.answers import Possible, overlap, within
from patrata.rules.facts import Variable
from patrata.rules.formula import UNSETTLED, Formula, Gate, Outcomes, Test, Unsettled, Values

MAX_CLAUSES = 1000

Clause = frozenset[Test | Unsettled]
Tests = frozenset[Test]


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
    clauses: Iterable[Clause], outcomes: Outcomes, closed: Collection[Variable] = ()
) -> set[Test]:
    """The undecided tests that can still change the status, if the `closed` variables stay unknown."""
    can_fail: list[Tests] = []
    strict: list[Tests] = []
    lenient: list[Tests] = []
    for clause in clauses:
        undecided = []
        for test in clause:
            if isinstance(test, Test) and (outcome := outcomes[test]) is not False:
                if outcome:
                    break
                undecided.append(test)
        else:
            askable = frozenset(
                [test for test in undecided if test.variable not in closed] if closed else undecided
            )
            if UNSETTLED in clause:
                lenient.append(askable)
            elif not undecided:
                return set()
            else:
                strict.append(askable)
                if len(askable) == len(undecided):
                    can_fail.append(askable)
    if len(strict) + len(lenient) == 1:
        return set(*strict, *lenient)
    # Three things can still happen: rejection, coming down to confirm points, and qualifying outright.
    goals = {len(goal): goal for goal in (can_fail, strict, strict + lenient)}.values()
    return {
        test for goal in goals if all(goal) for clause in _essential(goal, outcomes.known) for test in clause
    }


def _essential(clauses: list[Tests], values: Values) -> list[Tests]:
    """The clauses that no other implies: "60 or over" makes "55 or over, or a widow" idle."""
    if len(clauses) < 2:
        return clauses
    standing = {clause: {test.variable for test in clause} for clause in clauses}
    for clause, variables in list(standing.items()):
        for other, others in standing.items():
            if others <= variables and other is not clause and _implies(other, clause, values):
                del standing[clause]
                break
    return list(standing)


def _implies(a: Tests, b: Tests, values: Values) -> bool:
    return a <= b or all(any(_test_implies(x, y, values) for y in b) for x in a)


def _test_implies(a: Test, b: Test, values: Values) -> bool:
    return a.variable == b.variable and _narrower(a, b, values[a.variable])


@lru_cache(maxsize=1 << 14)
def _narrower(a: Test, b: Test, possible: Possible) -> bool:
    passing = overlap(a.allowed, possible)
    return passing is None or within(passing, b.allowed)
