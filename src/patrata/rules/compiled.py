"""Every scheme's status at once, from a few operations on big integers.

Each clause of each scheme owns one bit. A scheme's bits stand together, padded with ones to end just below
a guard bit at the top of a byte. For each answer there are two masks: the clauses that it makes true, and
those that it leaves undecided. OR-ing the masks of a profile evaluates all clauses. Adding 1 at the foot of
each scheme then carries into its guard bit exactly when all its clauses are set.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from patrata.rules.answers import Interval, Possible
from patrata.rules.clauses import Clause
from patrata.rules.facts import Variable
from patrata.rules.formula import (
    CONFIRM,
    FALSE,
    STATUSES,
    TRUE,
    UNSETTLED,
    Test,
    Values,
    status_between,
)

# A number can be answered with any band, so the remembered masks are capped.
_REMEMBERED = 512


class Reading(NamedTuple):
    """What one answer does to the tests of its variable."""

    true: int
    undecided: int
    # The same by test: a byte each that is 1 if it is true, and the positions of the undecided ones.
    true_tests: bytes
    open_tests: tuple[int, ...]


class Column:
    """The tests of one variable, and the clauses that each stands in."""

    def __init__(self, masks: dict[Test, int]) -> None:
        self.tests = tuple(masks)
        self._masks = tuple(masks.values())
        ranges = [test.allowed for test in masks if isinstance(test.allowed, Interval)]
        self._lows = sorted({allowed.low for allowed in ranges})
        self._highs = sorted({allowed.high for allowed in ranges})
        self.readings: dict[Hashable, Reading] = {}

    def read(self, possible: Possible) -> Reading:
        key: Hashable = possible
        if isinstance(possible, Interval):
            # Numbers between the same thresholds read alike, so no answer itself is remembered.
            low, high = possible
            key = bisect_right(self._lows, low), bisect_left(self._highs, low)
            if high != low:
                key = key, bisect_right(self._lows, high), bisect_left(self._highs, high)
        reading = self.readings.get(key)
        if reading is None:
            if len(self.readings) >= _REMEMBERED:
                self.readings.clear()
            reading = self.readings[key] = self._evaluate(possible)
        return reading

    def _evaluate(self, possible: Possible) -> Reading:
        outcomes = tuple(test.outcome(possible) for test in self.tests)
        true = undecided = 0
        for mask, outcome in zip(self._masks, outcomes, strict=True):
            if outcome:
                true |= mask
            elif outcome is None:
                undecided |= mask
        open_tests = tuple(position for position, outcome in enumerate(outcomes) if outcome is None)
        return Reading(true, undecided, bytes(map(bool, outcomes)), open_tests)


class CompiledRules:
    def __init__(self, schemes: Sequence[Sequence[Clause]]) -> None:
        positions: dict[Test, list[int]] = {}
        feet, guards, lenient = [], [], []
        padding: list[int] = []
        start = 0
        for clauses in schemes:
            guard = start + len(clauses) // 8 * 8 + 7
            for position, clause in enumerate(clauses, start):
                if UNSETTLED in clause:
                    lenient.append(position)
                for test in clause:
                    if isinstance(test, Test):
                        positions.setdefault(test, []).append(position)
            feet.append(start)
            guards.append(guard)
            padding.extend(range(start + len(clauses), guard))
            start = guard + 1
        self._size = start // 8
        self._feet, self._guards, self._padding, self._lenient = map(
            self._mask, (feet, guards, padding, lenient)
        )
        self._present = self._guards >> 7
        by_variable: dict[Variable, dict[Test, int]] = {}
        for test, places in positions.items():
            by_variable.setdefault(test.variable, {})[test] = self._mask(places)
        self.columns = {variable: Column(masks) for variable, masks in sorted(by_variable.items())}

    def _mask(self, positions: Iterable[int]) -> int:
        bits = bytearray(self._size)
        for position in positions:
            bits[position >> 3] |= 1 << (position & 7)
        return int.from_bytes(bits, "little")

    def statuses(self, values: Values) -> bytes:
        """One byte a scheme: the index of its status in STATUSES."""
        true, undecided = self._padding, 0
        for variable, column in self.columns.items():
            answer = values[variable]
            made_true, left_open, _, _ = (
                type(answer) is frozenset and column.readings.get(answer)
            ) or column.read(answer)
            if made_true:
                true |= made_true
            if left_open:
                undecided |= left_open
        feet, guards, lenient = self._feet, self._guards, self._lenient
        flags = self._present | (true + feet) & guards | (((true | lenient) + feet) & guards) >> 1
        if undecided:
            possible = true | undecided
            flags |= ((possible + feet) & guards) >> 2 | (((possible | lenient) + feet) & guards) >> 3
        return flags.to_bytes(self._size, "little").translate(_DECODE, b"\0")


def _decode(flags: int) -> int:
    """From the top bit down: sure to be true, sure to reach confirm, may be true, may reach confirm."""
    worst = TRUE if flags & 0x80 else CONFIRM if flags & 0x40 else FALSE
    best = TRUE if flags & 0x20 else CONFIRM if flags & 0x10 else FALSE
    return STATUSES.index(status_between(worst, max(worst, best)))


_DECODE = bytes(map(_decode, range(256)))
