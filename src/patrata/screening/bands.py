"""Cutting a number's range into the bands that a question offers."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from patrata.rules.answers import INFINITY, Bound, Interval
from patrata.rules.facts import Fact
from patrata.rules.formula import Test
from patrata.text.figures import exact, plain

MAX_BANDS = 7

# The point at which a band starts.
Cut = tuple[Bound, int]


def cuts_of(test: Test, possible: Interval, fact: Fact) -> Iterator[Cut]:
    """Where the test turns, among the values still possible."""
    assert isinstance(test.allowed, Interval)
    low, (high, side) = test.allowed
    after = (high + 1, 0) if fact.whole else (high, side + 1)
    return (cut for cut in (low, after) if possible.low < cut <= possible.high and cut[0] != INFINITY)


def bands_between(cuts: Iterable[Cut], possible: Interval, fact: Fact) -> list[Interval]:
    starts = [possible.low, *sorted(cuts)]
    bands = [
        Interval(low, (end - 1, 0) if fact.whole else (end, side - 1))
        for low, (end, side) in pairwise(starts)
    ]
    return [*bands, Interval(starts[-1], possible.high)]


def as_answer(band: Interval, *, final: bool) -> object:
    """The band as a profile holds it. A final one is not asked about again."""
    (low, low_side), (high, high_side) = band
    if band.is_exact:
        return plain(exact(low))
    answer: dict[str, object] = {"above" if low_side else "min": plain(exact(low))}
    if high != INFINITY:
        answer["below" if high_side else "max"] = plain(exact(high))
    return {**answer, "final": True} if final else answer
