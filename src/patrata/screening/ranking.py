"""The order of results. docs/results.md explains it, and engine/ranking.js mirrors it."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cached_property
from itertools import product, starmap
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from patrata.rules.clauses import clauses_of
from patrata.rules.compiled import CompiledRules
from patrata.rules.facts import fact_of
from patrata.rules.formula import STATUSES, Formula, Outcomes, Test
from patrata.screening.edition import Edition, Entry, Mask
from patrata.screening.logic import Logic
from patrata.screening.worth import worth_of

Relevance = Literal["high", "medium", "low"]
Numbers = NDArray[np.int64]

# How many results a person is shown first.
FIRST = 20
# From this `narrow` on, a scheme is for too few people to be put forward unless it is settled.
TOO_NARROW = 2

_POINTS_FOR_A_DOUBT = -3
_HIGH, _MEDIUM = 3, 1
_ELIGIBLE, _TO_CONFIRM, _NEEDS_INFO, _LISTED, _REJECTED = range(len(STATUSES))
# A machine-read scheme must show this much fit, and not by the place alone, to stand beside the encoded ones.
_FITS, _POINTS_FOR_A_NEED = 2, 2
_MOST_FIT = 7
_TELLING = 2
# The merit lost for each rare trait that the scheme is aimed at and the person has not been asked about.
_UNSHOWN = 8
_WORTH_STEPS = (1_000, 5_000, 12_000, 30_000)
# Each machine-read result sets back the next of its category, so that one need does not fill the page.
_SAMENESS = 2
_WORTHS_KEPT = 20_000


class Band(IntEnum):
    QUALIFIES = 0
    FITS = 1
    # Nothing rules it out, and nothing says that it is for this person.
    POSSIBLE = 2
    DOUBTFUL = 3
    LISTED = 4
    CLOSED = 5
    REJECTED = 6


def _band(status: int, is_claimable: bool, is_doubted: bool, fits: bool) -> Band:
    if status in (_REJECTED, _LISTED):
        return Band.REJECTED if status == _REJECTED else Band.LISTED
    if not is_claimable:
        return Band.CLOSED
    if status == _ELIGIBLE:
        return Band.QUALIFIES
    return Band.DOUBTFUL if is_doubted else Band.FITS if fits else Band.POSSIBLE


_BANDS: Numbers = np.array(list(starmap(_band, product(range(len(STATUSES)), *[(False, True)] * 3))))
_SECTIONS: Numbers = np.array([0 if band <= Band.FITS else 2 * band for band in Band])


class Score(NamedTuple):
    """The parts of a result's rank. It is not a probability."""

    # Points for each fact on which the person is among those the scheme aims at.
    matches: tuple[tuple[str, int], ...] = ()
    preferences: int = 0
    # Requirements that the person can meet only through an exception, and aims that are not at them.
    doubts: int = 0
    worth: int = 0

    @property
    def fit(self) -> int:
        return (
            sum(points for _, points in self.matches) + self.preferences + self.doubts * _POINTS_FOR_A_DOUBT
        )

    @property
    def relevance(self) -> Relevance:
        fit = self.fit
        return "high" if fit >= _HIGH else "medium" if fit >= _MEDIUM else "low"


def standing_merit(logic: Logic) -> int:
    """The part of a machine-read scheme's merit that is the same for everyone."""
    return bisect_right(_WORTH_STEPS, logic.worth) - 4 * logic.narrow - min(logic.unread // 4, 2)


class Ranker:
    """Every scheme's targets, preferences, routes and rarities as flat arrays, to score all at once."""

    def __init__(self, edition: Edition) -> None:
        self.edition, entries = edition, edition.entries
        self._numbers: dict[Formula, int] = {}
        self._worths: dict[tuple[object, ...], int] = {}
        self.preferences = self._rows(lambda logic: logic.preferences)
        self.routes = self._rows(lambda logic: logic.usual_routes)
        self.rarities = self._rows(lambda logic: logic.rarities)
        self.minorities = self._rows(lambda logic: logic.minorities)
        self.targets = self._rows(lambda logic: [test for test, _ in logic.targets])
        self.marks = CompiledRules([clauses_of(formula) for formula in self._numbers])
        self.points = _numbers([points for entry in entries for _, points in entry.logic.targets])
        facts = {name: number for number, name in enumerate(edition.vocabulary.facts)}
        of_fact = _numbers([facts[fact_of(f.variable)] if isinstance(f, Test) else 0 for f in self._numbers])
        schemes, marks = self.targets
        pairs, self.pair = np.unique(schemes * len(facts) + of_fact[marks], return_inverse=True)
        self.pair_scheme, pair_fact = np.divmod(pairs, max(len(facts), 1))
        self.pair_is_personal = pair_fact != facts.get(edition.pack.manifest.place or "", -1)
        self.worth = _numbers([entry.logic.worth for entry in entries])
        self.merit = _numbers([standing_merit(entry.logic) for entry in entries])
        self.narrow = _numbers([entry.logic.narrow for entry in entries])
        self.machine = edition.mask("machine", lambda entry: entry.is_machine_read)
        self.claimable = edition.mask("claimable", lambda entry: entry.is_claimable)
        self.is_member = edition.mask("member", lambda entry: entry.digest.family is not None)
        categories = {name: number for number, name in enumerate(edition.pack.manifest.categories)}
        self.category = _numbers([categories[entry.digest.categories[0]] for entry in entries])
        families = [family for family in edition.families.values() if len(family) > 1]
        self.kin = _numbers([entry.index for family in families for entry in family])
        self.kin_family = _numbers([number for number, family in enumerate(families) for _ in family])

    def worth_to(self, entry: Entry, outcomes: Outcomes) -> int:
        """It depends only on the tests in the scheme's amounts, and few of their combinations occur."""
        key = entry.index, *map(outcomes.__getitem__, entry.logic.amount_tests)
        if (worth := self._worths.get(key)) is None:
            if len(self._worths) >= _WORTHS_KEPT:
                self._worths.clear()
            worth = self._worths[key] = worth_of(entry.payments(outcomes))
        return worth

    def _rows(self, formulas: Callable[[Logic], Sequence[Formula]]) -> tuple[Numbers, Numbers]:
        """Each scheme's formulas of one kind: the scheme's index, and the formula's number."""
        lists = [formulas(entry.logic) for entry in self.edition.entries]
        # Equal formulas are mostly one object, and hashing an object's address costs far less.
        distinct = {id(formula): formula for each in lists for formula in each}
        numbers = {key: self._numbers.setdefault(f, len(self._numbers)) for key, f in distinct.items()}
        schemes = np.repeat(np.arange(len(lists)), list(map(len, lists)))
        return schemes, _numbers([numbers[id(formula)] for each in lists for formula in each])


def _numbers(values: Sequence[int]) -> Numbers:
    return np.array(values, dtype=np.int64)


class Ranking:
    """One person's."""

    def __init__(self, ranker: Ranker, outcomes: Outcomes, statuses: bytes, wanted: Mask) -> None:
        self._ranker, self._outcomes, self._wanted = ranker, outcomes, wanted
        self._status = np.frombuffer(statuses, dtype=np.uint8)
        marks = np.frombuffer(ranker.marks.statuses(outcomes.known), dtype=np.uint8)

        def count(rows: tuple[Numbers, Numbers], status: int) -> Numbers:
            return np.bincount(rows[0].compress((marks == status).take(rows[1])), minlength=len(statuses))

        self._preferences, self._doubts = (
            count(ranker.preferences, _ELIGIBLE),
            count(ranker.routes, _REJECTED),
        )
        self._unshown = count(ranker.rarities, _NEEDS_INFO) + count(ranker.rarities, _TO_CONFIRM)
        self._unlikely = count(ranker.minorities, _NEEDS_INFO)
        best = np.zeros(len(ranker.pair_scheme), dtype=np.int64)
        met = np.flatnonzero((marks == _ELIGIBLE).take(ranker.targets[1]))
        np.maximum.at(best, ranker.pair[met], ranker.points[met])
        scoring = np.flatnonzero(best > 0)
        best, schemes = best[scoring], ranker.pair_scheme[scoring]
        personal = best * ranker.pair_is_personal[scoring]
        # The machine-read schemes that are aimed at some small group to which the person belongs.
        self.promising = ranker.machine & (np.bincount(schemes, personal >= _TELLING, len(statuses)) > 0)
        matched, self._personal = (
            np.bincount(schemes, points, len(statuses)).astype(np.int64) for points in (best, personal)
        )
        self._fit = matched + self._preferences + self._doubts * _POINTS_FOR_A_DOUBT
        self._worth = ranker.worth.copy()
        for entry in ranker.edition.with_rates:
            if statuses[entry.index] != _REJECTED:
                self._worth[entry.index] = ranker.worth_to(entry, outcomes)

    @property
    def doubted(self) -> Mask:
        """The machine-read schemes that are aimed at other people."""
        return self._ranker.machine & (self._doubts > 0)

    def score(self, entry: Entry) -> Score:
        at, matches = entry.index, dict[str, int]()
        if self._status[at] == _REJECTED:
            return Score()
        for test, points in entry.logic.targets:
            if self._outcomes[test]:
                fact = fact_of(test.variable)
                matches[fact] = max(points, matches.get(fact, 0))
        return Score(
            tuple(matches.items()), self._preferences.item(at), self._doubts.item(at), self._worth.item(at)
        )

    @cached_property
    def bands(self) -> Numbers:
        ranker, status = self._ranker, self._status
        need = self._wanted * _POINTS_FOR_A_NEED
        personal = self._personal + need > 0
        fits = np.where(
            ranker.machine,
            personal & (self._fit + need >= _FITS),
            (status == _TO_CONFIRM) | personal | (self._unlikely == 0),
        )
        fits &= (self._unshown == 0) & (ranker.narrow < TOO_NARROW)
        kind = ((status * 2 + ranker.claimable) * 2 + (self._doubts > 0)) * 2 + fits
        bands: Numbers = _BANDS.take(kind)
        return bands

    def order(self, considered: Mask, limit: int | None = None) -> Numbers:
        """The indexes of the schemes, best first, one a family."""
        shown, bands = self._one_a_family(considered), self.bands
        is_rejected = self._status == _REJECTED
        live = np.flatnonzero(shown & ~is_rejected)
        # What meets a stated need comes first among the schemes that fit, and first in each later band.
        section = _SECTIONS.take(bands[live]) + ~self._wanted[live]
        if limit and limit < len(live):
            needed = section <= np.bincount(section).cumsum().searchsorted(limit)
            live, section = live.compress(needed), section.compress(needed)
        band, machine = bands[live], self._ranker.machine[live]
        turn = np.zeros(len(live), dtype=np.int64)
        for tier, order in ((~machine, self._by_relevance), (machine, self._by_merit)):
            group = section[tier] * len(Band) + band[tier]
            turn[tier] = _places(group, order(live[tier], group))
        # Among those that fit, the two tiers take turns. Elsewhere the encoded ones lead.
        behind = machine & (band != Band.FITS)
        ranked = live[np.lexsort((machine, turn, behind, band, section))]
        return np.concatenate((ranked, np.flatnonzero(shown & is_rejected)))[:limit]

    def _by_relevance(self, at: Numbers, group: Numbers) -> Numbers:
        fit = self._fit[at]
        relevance = (fit < _HIGH).astype(np.int64) + (fit < _MEDIUM)
        narrow = self._ranker.narrow[at]
        return np.lexsort((-fit, -self._worth[at], self._status[at], relevance, narrow, group))

    def _by_merit(self, at: Numbers, group: Numbers) -> Numbers:
        ranker, worth = self._ranker, self._worth[at]
        merit = 2 * np.minimum(self._fit[at], _MOST_FIT) + ranker.merit[at] - _UNSHOWN * self._unshown[at]
        merit -= self._status[at] == _NEEDS_INFO
        alike = group * len(ranker.edition.pack.manifest.categories) + ranker.category[at]
        merit -= _SAMENESS * _places(alike, np.lexsort((-worth, -merit, alike)))
        return np.lexsort((-worth, -merit, group))

    def _one_a_family(self, considered: Mask) -> Mask:
        """A family is shown under the name that gives the person most, and an encoded one if it can be."""
        ranker, shown = self._ranker, considered.copy()
        present = considered[ranker.kin]
        at, family = ranker.kin[present], ranker.kin_family[present]
        live = self._status[at] != _REJECTED
        order = np.lexsort(
            (
                *(ranker.is_member[at], -self._worth[at] * live, self._doubts[at] * live),
                *(
                    ~ranker.claimable[at],
                    self._status[at],
                    # With no state known, the national name stands for the family.
                    self._unshown[at] * live,
                    ranker.machine[at],
                    np.maximum(self.bands[at], Band.POSSIBLE),
                    family,
                ),
            )
        )
        shown[at[_places(family, order) > 0]] = False
        return shown


def _places(groups: Numbers, order: Numbers) -> Numbers:
    """Each item's place within its group, given an order that keeps each group together, lowest first."""
    in_order = groups[order]
    places = np.empty(len(order), dtype=np.int64)
    places[order] = np.arange(len(order)) - in_order.searchsorted(in_order)
    return places
