"""Cutting a number's range into the bands that a question offers."""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate, pairwise

from patrata.rules.answers import INFINITY, Bound, Interval
from patrata.rules.facts import Fact
from patrata.rules.formula import Test
from patrata.screening.gains import rounded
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


def best_cuts(
    stakes: Mapping[Cut, float], possible: Interval, fact: Fact, matters: Callable[[Cut], bool]
) -> Iterator[Cut]:
    """Cuts, best first. Each most lowers the stake that a typical person's band still leaves undecided."""
    waiting = sorted(stakes)
    # The share of people below each cut, and last of all everybody.
    shares = [fact.frequency(fact.name, Interval(possible.low, _end_before(cut, fact))) for cut in waiting]
    shares.append(fact.frequency(fact.name, possible))
    running = [0.0, *accumulate(stakes[cut] for cut in waiting)]

    def cost(after: int, before: int) -> float:
        people = shares[before] - (shares[after] if after >= 0 else 0)
        return max(people, 0.001) * (running[before] - running[after + 1])

    made, left = [-1, len(waiting)], list(range(len(waiting)))

    def saving(position: int) -> float:
        slot = bisect_left(made, position)
        after, before = made[slot - 1], made[slot]
        return rounded(cost(after, before) - cost(after, position) - cost(position, before))

    while left:
        for position in sorted(left, key=lambda position: -saving(position)):
            left.remove(position)
            if matters(waiting[position]):
                insort(made, position)
                yield waiting[position]
                break


def _end_before(cut: Cut, fact: Fact) -> Cut:
    return (cut[0] - 1, 0) if fact.whole else (cut[0], cut[1] - 1)


def bands_between(cuts: Iterable[Cut], possible: Interval, fact: Fact) -> list[Interval]:
    starts = [possible.low, *sorted(cuts)]
    bands = [Interval(low, _end_before(cut, fact)) for low, cut in pairwise(starts)]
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
