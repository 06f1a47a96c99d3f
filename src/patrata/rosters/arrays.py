"""What is possible for one variable, for many people at once. A single value stands for all of them."""

import math
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from patrata.rules.answers import INFINITY, Interval, Possible
from patrata.rules.facts import Variable, fact_of
from patrata.rules.vocabulary import Vocabulary

Array = NDArray[Any]
Flags = NDArray[np.bool_]


class Masks(NamedTuple):
    """A bit for each option that is still possible."""

    bits: Array

    def meet(self, other: Self) -> "Masks":
        return Masks(self.bits & other.bits)

    def join(self, other: Self) -> "Masks":
        return Masks(self.bits | other.bits)

    def within(self, other: Self) -> Flags:
        return np.asarray(self.bits & other.bits == self.bits)

    def overlaps(self, other: Self) -> Flags:
        return np.asarray(self.bits & other.bits != 0)

    def narrow_at(self, places: Array, other: Self) -> None:
        np.bitwise_and.at(self.bits, places, other.bits)


class Spans(NamedTuple):
    """Closed ranges. An open end is the next float inwards."""

    low: Array
    high: Array

    def meet(self, other: Self) -> "Spans":
        return Spans(np.maximum(self.low, other.low), np.minimum(self.high, other.high))

    def join(self, other: Self) -> "Spans":
        return Spans(np.minimum(self.low, other.low), np.maximum(self.high, other.high))

    def within(self, other: Self) -> Flags:
        return np.asarray((self.low >= other.low) & (self.high <= other.high))

    def overlaps(self, other: Self) -> Flags:
        return np.asarray((self.low <= other.high) & (self.high >= other.low))

    def narrow_at(self, places: Array, other: Self) -> None:
        np.maximum.at(self.low, places, other.low)
        np.minimum.at(self.high, places, other.high)


# Masks or Spans. Those of one variable are always of one kind, which the types cannot say.
Many = Any
Columns = dict[Variable, Many]


def is_empty(many: Many) -> Flags:
    empty: Flags = many.bits == 0 if isinstance(many, Masks) else many.low > many.high
    return np.asarray(empty)


def pick(flags: Flags, these: Many, others: Many) -> Many:
    if isinstance(these, Masks):
        # Many times faster than np.where on bytes.
        return Masks(others.bits ^ (these.bits ^ others.bits) * flags)
    return Spans(*(np.where(flags, a, b) for a, b in zip(these, others, strict=True)))


def take(many: Many, places: Array | slice) -> Many:
    if isinstance(places, slice):
        return type(many)(*(part[places] if np.ndim(part) else part for part in many))
    return type(many)(*(part.take(places) for part in many))


def spread(many: Many, size: int) -> Many:
    return type(many)(*(np.full(size, part, np.asarray(part).dtype) for part in many))


def stack(singles: list[Many]) -> Many:
    return type(singles[0])(*map(np.array, zip(*singles, strict=True)))


class Codec:
    """Between one person's values and arrays."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._options = {
            variable: sorted(domain)
            for variable, domain in vocabulary.domains.items()
            if isinstance(domain, frozenset)
        }
        self._known: dict[tuple[Variable, Possible], Many] = {}
        self.domains: Columns = {
            name: self.encode(name, domain) for name, domain in vocabulary.domains.items()
        }

    def encode(self, variable: Variable, possible: Possible) -> Many:
        if isinstance(possible, Interval):
            ends = (math.nextafter(end, side * INFINITY) if side else float(end) for end, side in possible)
            return Spans(*map(np.float64, ends))  # type: ignore[arg-type]
        if (variable, possible) not in self._known:
            options = self._options[variable]
            bits = sum(1 << n for n, option in enumerate(options) if option in possible)
            self._known[variable, possible] = Masks(np.array(bits, np.min_scalar_type(2 ** len(options) - 1)))
        return self._known[variable, possible]

    def is_known(self, variable: Variable, many: Many) -> Flags:
        unknown: Flags = self.domains[variable].within(many)
        return ~unknown

    def profiles(self, given: Columns, size: int) -> list[dict[str, Any]]:
        """Each person's answers, in the form that single screening takes."""
        profiles: list[dict[str, Any]] = [{} for _ in range(size)]
        for variable, column in given.items():
            many = spread(column, size)
            places = np.flatnonzero(self.is_known(variable, many))
            values = list(zip(*(part[places].tolist() for part in many), strict=True))
            answers = {value: self._answer(variable, value) for value in set(values)}
            fact, option = fact_of(variable), variable.partition(".")[2]
            for place, value in zip(places.tolist(), values, strict=True):
                holder = profiles[place].setdefault(fact, {}) if option else profiles[place]
                holder[option or fact] = answers[value]
        return profiles

    def _answer(self, variable: Variable, value: tuple[Any, ...]) -> object:
        if variable in self._options:
            held = [option for n, option in enumerate(self._options[variable]) if value[0] >> n & 1]
            return held[0] if len(held) == 1 else held
        low, high = (int(end) if end.is_integer() else end for end in value)
        return low if low == high else {"min": low, "max": None if high == INFINITY else high}
