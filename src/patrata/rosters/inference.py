"""What follows from the answers, for many people at once. It mirrors `rules.inference`."""

from collections.abc import Iterator

import numpy as np

from patrata.rosters.arrays import Codec, Columns, Flags, Many, Spans, is_empty, pick
from patrata.rules.answers import INFINITY
from patrata.rules.facts import Variable
from patrata.rules.formula import Formula, Gate, Test
from patrata.rules.vocabulary import Constraint, Ordering

_EVERYONE = np.array(True)


class Inference:
    def __init__(self, codec: Codec) -> None:
        self._codec = codec
        self._groups = list(self._linked())

    def _linked(self) -> Iterator[tuple[list[Variable], list[Constraint]]]:
        """Variables that constrain one another, with their constraints."""
        on, seen = self._codec.vocabulary.constraints_on, set[Variable]()
        for first in on:
            if first not in seen:
                group = [first]
                for variable in group:
                    group.extend(
                        dict.fromkeys(v for c in on[variable] for v in c.variables if v not in group)
                    )
                seen.update(group)
                yield group, list(dict.fromkeys(c for variable in group for c in on[variable]))

    def settle(self, given: Columns) -> tuple[Columns, Columns, dict[Variable, Flags]]:
        """The answers that can stand, all that follows from them, and who lost which to a contradiction."""
        domains, kept, values, lost = self._codec.domains, dict(given), dict(given), {}
        for variables, constraints in self._groups:
            answered = [variable for variable in variables if variable in given]
            if not answered:
                continue
            run = _Run(self._codec, {name: given.get(name, domains[name]) for name in variables}, constraints)
            if run.contradicted.any():
                for name in answered:
                    lost[name] = run.contradicted & self._codec.is_known(name, given[name])
                    kept[name] = pick(run.contradicted, domains[name], given[name])
                run.values = {
                    name: pick(run.contradicted, domains[name], run.values[name]) for name in variables
                }
            values.update(run.values)
        return kept, values, lost


class _Run:
    def __init__(self, codec: Codec, values: Columns, constraints: list[Constraint]) -> None:
        self._codec, self.values, self.contradicted, self._changed = codec, values, np.array(False), True
        while self._changed:
            self._changed = False
            for constraint in constraints:
                if isinstance(constraint, Ordering):
                    lesser, greater = constraint.variables
                    self._narrow(lesser, Spans(np.array(-INFINITY), values[greater].high), _EVERYONE)
                    self._narrow(greater, Spans(values[lesser].low, np.array(INFINITY)), _EVERYONE)
                else:
                    self._assume(constraint.formula, _EVERYONE)

    def _narrow(self, variable: Variable, allowed: Many, whom: Flags) -> None:
        before = self.values[variable]
        whom = whom & ~before.within(allowed) & ~self.contradicted
        if whom.any():
            self.values[variable], self._changed = pick(whom, before.meet(allowed), before), True
            self.contradicted = self.contradicted | is_empty(self.values[variable])

    def _assume(self, formula: Formula, whom: Flags) -> None:
        if isinstance(formula, Test):
            self._narrow(formula.variable, self._codec.encode(*formula), whom)
        elif isinstance(formula, Gate) and whom.any():
            standing = [self._may_hold(part) for part in formula.parts]
            count = _count(standing)
            self.contradicted = self.contradicted | (whom & (count < formula.need))
            for part, stands in zip(formula.parts, standing, strict=True):
                self._assume(part, whom & stands & (count == formula.need))

    def _may_hold(self, formula: Formula) -> Flags:
        if isinstance(formula, Test):
            possible: Flags = self.values[formula.variable].overlaps(self._codec.encode(*formula))
            return possible
        assert isinstance(formula, Gate)
        return np.asarray(_count([self._may_hold(part) for part in formula.parts]) >= formula.need)


def _count(flags: list[Flags]) -> Many:
    return sum(flags, np.array(0, np.int16))
