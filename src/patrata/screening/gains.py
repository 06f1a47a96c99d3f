"""How much benefit the answer to each variable is likely to settle.

An undecided scheme stakes its worth times the rough chance that the person meets it. The stake is shared
among the variables it still needs, so a scheme that is one answer from settled gives all of it to that one.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, groupby
from statistics import median_low
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from patrata.rules.answers import Possible, overlap
from patrata.rules.clauses import mattering_tests
from patrata.rules.facts import Variable
from patrata.rules.formula import STATUSES, UNSETTLED, Outcomes, Test
from patrata.rules.profile import Profile
from patrata.screening.edition import Edition, Entry, Mask
from patrata.screening.ranking import Ranking

Floats = NDArray[np.float64]

# A scheme that waits on a "don't know" cannot be settled in the person's favour. It can still be ruled out.
STALLED = 0.01
# One that must end in a point to confirm may still fail there.
UNCONFIRMED = 0.5
# One that can only replace a scheme already won is worth the difference, and at least this share.
REPLACING = 0.1
# A machine-read scheme is never settled by answers alone, and there are thousands of them.
MACHINE_READ = 0.2
# One that does not meet any need that the person has named.
UNWANTED = 0.2
# A machine-read one that is aimed at other people.
DOUBTED = 0.01
# A machine-read one that is aimed at people like this person.
PROMISING = 6
_ANSWERS_KEPT = 10_000
_SINGLE = Struct("f")
_ELIGIBLE = STATUSES.index("eligible")
_NEEDS_INFO = STATUSES.index("needs_info")


def rounded(gain: float) -> float:
    """Equal gains reached by different sums must tie, so that the pack's order decides between them."""
    single: float = _SINGLE.unpack(_SINGLE.pack(gain))[0]
    return single


def _stake(entry: Entry, usual: int) -> float:
    worth = entry.logic.worth or usual
    if entry.is_machine_read:
        return min(worth, 3 * usual) * MACHINE_READ / (1 + entry.logic.narrow) ** 2
    return float(worth / (1 + entry.logic.narrow) ** 2)


def _marked(owners: NDArray[np.intp], chosen: Mask, size: int) -> Mask:
    """Which of `size` owners have a chosen row."""
    marked = np.zeros(size, dtype=bool)
    marked[owners.compress(chosen)] = True
    return marked


@dataclass(frozen=True)
class Gains:
    by_variable: dict[Variable, float]
    # Of a variable's tests, those in play with the stake on each.
    tests: Callable[[Variable], dict[Test, float]]
    # The schemes whose status this variable, or one test of it, can change. Largest stake first.
    at_stake: Callable[[Variable, Test | None], Iterator[Entry]]


class GainModel:
    """The clauses of an edition as flat arrays, one row for each test in each clause."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        columns = edition.rules.columns
        self._variables = list(columns)
        self._tests = [test for column in columns.values() for test in column.tests]
        numbers = {test: number for number, test in enumerate(self._tests)}
        sizes = [len(column.tests) for column in columns.values()]
        self._test_variable = np.repeat(np.arange(len(sizes)), sizes)
        self._spans = {
            name: slice(end - size, end)
            for name, size, end in zip(columns, sizes, np.cumsum(sizes), strict=True)
        }
        clauses = [(entry.index, clause) for entry in edition.entries for clause in entry.logic.clauses]
        numbered = {
            clause: sorted(numbers[test] for test in clause if isinstance(test, Test))
            for clause in {clause for _, clause in clauses}
        }
        rows = [numbered[clause] for _, clause in clauses]
        self._clause_size = np.array(list(map(len, rows)), dtype=np.intp)
        self._row_test = np.fromiter(chain.from_iterable(rows), np.intp)
        self._clause_scheme = np.array([index for index, _ in clauses], dtype=np.intp)
        self._lenient = np.array([UNSETTLED in clause for _, clause in clauses], dtype=bool)
        self._row_scheme = np.repeat(self._clause_scheme, self._clause_size)
        pairs = self._row_scheme * len(sizes) + self._test_variable[self._row_test]
        distinct, self._row_pair = np.unique(pairs, return_inverse=True)
        self._pair_scheme, self._pair_variable = np.divmod(distinct, max(len(sizes), 1))
        usual = median_low([entry.logic.worth for entry in edition.written if entry.logic.worth] or [1])
        self.worth = np.array([_stake(entry, usual) for entry in edition.entries], dtype=float)
        self._claimable = edition.mask("claimable", lambda entry: entry.is_claimable)
        sets: dict[str, list[Entry]] = {}
        for entry in edition.entries:
            for name in entry.digest.one_of:
                sets.setdefault(name, []).append(entry)
        rivals = [group for group in (*edition.families.values(), *sets.values()) if len(group) > 1]
        self._rival = np.array([entry.index for group in rivals for entry in group], dtype=np.intp)
        self._rival_group = np.repeat(np.arange(len(rivals)), list(map(len, rivals))).astype(np.intp)
        self._by_answer: dict[tuple[Variable, Possible], bytes] = {}

    def _chances(self, profile: Profile) -> tuple[Floats, NDArray[np.bool_]]:
        """Each test's chance of holding (0 or 1 once decided), and whether it can be asked about."""
        answers, kept = ((name, profile.values[name]) for name in self._variables), self._by_answer
        chance = np.frombuffer(b"".join([kept.get(each) or self._chances_of(*each) for each in answers]))
        askable = (chance > 0) & (chance < 1)
        for variable in profile.closed & self._spans.keys():
            askable[self._spans[variable]] = False
        return chance, askable

    def _chances_of(self, variable: Variable, possible: Possible) -> bytes:
        """Of one variable's tests, as the bytes of an array. No number that a person gave is remembered."""
        column = self._edition.rules.columns[variable]
        reading = column.read(possible)
        chance = np.frombuffer(reading.true_tests, dtype=bool).astype(float)
        fact = self._edition.vocabulary.fact(variable)
        everyone = fact.frequency(variable, possible) if reading.open_tests else 1
        for position in reading.open_tests:
            passing = overlap(column.tests[position].allowed, possible)
            assert passing is not None
            chance[position] = min(max(fact.frequency(variable, passing) / everyone, 0.001), 0.999)
        if isinstance(possible, frozenset) or possible == self._edition.vocabulary.domains[variable]:
            if len(self._by_answer) >= _ANSWERS_KEPT:
                self._by_answer.clear()
            self._by_answer[variable, possible] = chance.tobytes()
        return chance.tobytes()

    def _added_worth(self, codes: NDArray[np.uint8]) -> Floats:
        won, beaten = np.where((codes == _ELIGIBLE) & self._claimable, self.worth, 0), np.zeros(len(codes))
        best = np.zeros(len(self._rival))
        np.maximum.at(best, self._rival_group, won[self._rival])
        np.maximum.at(beaten, self._rival, best[self._rival_group])
        added: Floats = np.maximum(self.worth - beaten, self.worth * REPLACING)
        return added

    def weights(self, considered: Mask, ranking: Ranking, wanted: Mask | None) -> Floats:
        """How much each scheme counts. Those that do not count at all have 0."""
        weights = np.where(ranking.doubted, DOUBTED, np.where(ranking.promising, PROMISING, 1.0))
        if wanted is not None:
            weights[~wanted] *= UNWANTED
        weights[~(considered & self._claimable)] = 0
        return weights

    def only(self, entry: Entry) -> Floats:
        weights = np.zeros(len(self.worth))
        weights[entry.index] = 1
        return weights

    def gains(self, profile: Profile, statuses: bytes, weights: Floats) -> Gains:
        schemes = len(self.worth)
        codes = np.frombuffer(statuses, dtype=np.uint8)
        live = (codes == _NEEDS_INFO) & (weights > 0)
        chance, askable = self._chances(profile)
        rows = np.flatnonzero(live[self._row_scheme])
        # Only the clauses of those schemes, numbered afresh.
        kept = np.flatnonzero(live[self._clause_scheme])
        clauses, clause_scheme, lenient = len(kept), self._clause_scheme[kept], self._lenient[kept]
        row_clause, row_test = np.repeat(np.arange(clauses), self._clause_size[kept]), self._row_test[rows]
        row_chance = chance[row_test]

        misses = np.ones(clauses)
        np.multiply.at(misses, row_clause, 1 - row_chance)
        unmet = ~_marked(row_clause, row_chance == 1, clauses)
        row_reach = row_chance * askable[row_test]
        reach = np.bincount(row_clause, row_reach, clauses)
        stuck = unmet & (reach == 0)
        likely = np.ones(schemes)
        np.multiply.at(likely, clause_scheme, np.where(lenient, 1, 1 - misses))
        stalled = _marked(clause_scheme, stuck & ~lenient, schemes)
        # Once one confirm point must stay, escaping another changes no status.
        capped = _marked(clause_scheme, stuck, schemes)
        counts = unmet & ~stuck & ~(lenient & capped[clause_scheme])

        row_need = row_reach * counts[row_clause] / np.where(reach > 0, reach, 1)[row_clause]
        need = np.minimum(np.bincount(self._row_pair[rows], row_need, len(self._pair_scheme)), 1)
        effort = np.bincount(self._pair_scheme, need, schemes)
        discount = np.where(stalled, STALLED, np.where(capped, UNCONFIRMED, 1))
        stake = (
            self._added_worth(codes) * weights * np.maximum(likely, 1e-12) * discount / np.maximum(effort, 1)
        )
        by_variable = np.bincount(self._pair_variable, stake[self._pair_scheme] * need, len(self._variables))
        needed = np.flatnonzero(row_need > 0)
        row_scheme, row_test, row_need = self._row_scheme[rows[needed]], row_test[needed], row_need[needed]
        by_test = np.bincount(row_test, stake[row_scheme] * row_need, len(self._tests))

        def tests(variable: Variable) -> dict[Test, float]:
            span = self._spans.get(variable, slice(0))
            return {
                test: gain
                for test, gain in zip(self._tests[span], by_test[span].tolist(), strict=True)
                if gain
            }

        outcomes = Outcomes(profile.values)

        @cache
        def mattering(index: int) -> set[Test]:
            return mattering_tests(self._edition.entries[index].logic.clauses, outcomes, profile.closed)

        @cache
        def staking(variable: Variable, test: Test | None) -> NDArray[np.intp]:
            span = self._spans.get(variable, slice(0, 0))
            first, last = span.start, span.stop - 1
            if test:
                first = last = first + self._tests[span].index(test)
            found = row_scheme.compress((row_test >= first) & (row_test <= last))
            return found[np.argsort(-stake[found].astype(np.float32), kind="stable")]

        def at_stake(variable: Variable, test: Test | None) -> Iterator[Entry]:
            # A scheme can have several rows, and they stay together.
            for index, _ in groupby(map(int, staking(variable, test))):
                if any(other == test if test else other.variable == variable for other in mattering(index)):
                    yield self._edition.entries[index]

        gained = {
            name: gain for name, gain in zip(self._variables, by_variable.tolist(), strict=True) if gain
        }
        return Gains(gained, tests, at_stake)
