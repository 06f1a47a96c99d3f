"""What follows from the answers given, and which answers cannot all be true."""

from collections.abc import Iterable

from patrata.rules.answers import Interval, Possible, overlap
from patrata.rules.facts import Variable
from patrata.rules.formula import FALSE, Formula, Gate, Test, bounds, truth
from patrata.rules.vocabulary import Constraint, Ordering, Vocabulary

Known = dict[Variable, Possible]


class ContradictionError(Exception):
    def __init__(self, variables: Iterable[Variable] = ()) -> None:
        super().__init__()
        self.variables = tuple(variables)


def assume(formula: Formula, values: Known) -> list[Variable]:
    """Narrow `values` by what must hold if the formula does, and return the variables that changed."""
    if isinstance(formula, Test):
        left = overlap(values[formula.variable], formula.allowed)
        if left is None:
            raise ContradictionError([formula.variable])
        changed = left != values[formula.variable]
        values[formula.variable] = left
        return [formula.variable] if changed else []
    if not isinstance(formula, Gate):
        return []
    standing = []
    for part in formula.parts:
        if truth(part, values) is not False:
            standing.append(part)
            if len(standing) > formula.need:
                return []
    if len(standing) < formula.need:
        raise ContradictionError
    return [variable for part in standing for variable in assume(part, values)]


def infer(vocabulary: Vocabulary, values: Known, changed: Iterable[Variable]) -> None:
    """Apply the pack's constraints until nothing more follows."""
    on = vocabulary.constraints_on
    # By identity, which is far cheaper to hash than a formula.
    waiting = {id(rule): rule for variable in changed if variable in on for rule in on[variable]}
    while waiting:
        _, constraint = waiting.popitem()
        try:
            narrowed = _apply(constraint, values)
        except ContradictionError:
            raise ContradictionError(constraint.variables) from None
        for variable in narrowed:
            waiting |= {id(rule): rule for rule in on[variable]}


def _apply(constraint: Constraint, values: Known) -> list[Variable]:
    if not isinstance(constraint, Ordering):
        return assume(constraint.formula, values)
    lesser, greater = values[constraint.lesser], values[constraint.greater]
    assert isinstance(lesser, Interval)
    assert isinstance(greater, Interval)
    if lesser.high <= greater.high and lesser.low <= greater.low:
        return []
    return [
        *assume(Test(constraint.lesser, Interval(high=greater.high)), values),
        *assume(Test(constraint.greater, Interval(low=lesser.low)), values),
    ]


def can_hold(vocabulary: Vocabulary, goals: Iterable[Formula], values: Known | None = None) -> bool:
    """Whether anybody meets all the goals, with confirm points going their way."""
    values = dict(vocabulary.domains if values is None else values)
    waiting = list(goals)
    try:
        for goal in waiting:
            infer(vocabulary, values, assume(goal, values))
    except ContradictionError:
        return False
    for position, goal in enumerate(waiting):
        worst, best = bounds(goal, values)
        if best == FALSE:
            return False
        if worst != FALSE:
            continue
        rest = waiting[position + 1 :]
        if not isinstance(goal, Gate):
            return can_hold(vocabulary, [goal, *rest], values)
        if goal.need == len(goal.parts):
            return can_hold(vocabulary, [*goal.parts, *rest], values)
        # One branch for each part that could be the first to hold.
        return any(
            can_hold(vocabulary, [part, Gate(goal.need - 1, goal.parts[index + 1 :]), *rest], values)
            for index, part in enumerate(goal.parts)
        )
    return True
