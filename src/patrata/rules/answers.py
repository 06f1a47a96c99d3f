"""What an answer leaves possible: some options, or an interval of numbers."""

import math
from typing import NamedTuple

from patrata.text.figures import Number

Bound = Number | float
INFINITY = math.inf


class Interval(NamedTuple):
    """Each end is a point `(number, side)`: side 0 is the number, -1 just below it, +1 just above it.

    Open and closed ends then compare as plain tuples.
    """

    low: tuple[Bound, int] = (-INFINITY, 0)
    high: tuple[Bound, int] = (INFINITY, 0)

    @classmethod
    def closed(cls, low: Bound, high: Bound) -> "Interval":
        return cls((low, 0), (high, 0))

    @property
    def is_exact(self) -> bool:
        return self.low == self.high

    def whole(self) -> "Interval":
        """The same whole numbers, with closed ends."""
        (low, low_side), (high, high_side) = self
        if low != -INFINITY:
            low = math.floor(low) + 1 if low_side else math.ceil(low)
        if high != INFINITY:
            high = math.ceil(high) - 1 if high_side else math.floor(high)
        return Interval.closed(low, high)


Options = frozenset[str | bool]
Possible = Options | Interval

YES: Options = frozenset({True})
NO: Options = frozenset({False})
EITHER: Options = YES | NO


def within(inner: Possible, outer: Possible) -> bool:
    if isinstance(inner, Interval) and isinstance(outer, Interval):
        return outer.low <= inner.low and inner.high <= outer.high
    return isinstance(inner, frozenset) and isinstance(outer, frozenset) and inner <= outer


def overlap(a: Possible, b: Possible) -> Possible | None:
    """What both leave possible, or None if nothing."""
    if isinstance(a, Interval) and isinstance(b, Interval):
        low, high = max(a.low, b.low), min(a.high, b.high)
        return Interval(low, high) if low <= high else None
    if isinstance(a, frozenset) and isinstance(b, frozenset):
        return a & b or None
    return None


def is_exact(possible: Possible) -> bool:
    return possible.is_exact if isinstance(possible, Interval) else len(possible) == 1
