"""The order of results: status, then how specifically a scheme fits the person, then its worth."""

from typing import Literal, NamedTuple

from patrata.rules.answers import Interval
from patrata.rules.facts import fact_of
from patrata.rules.formula import STATUSES, Outcomes, Test, each_test
from patrata.screening.edition import Edition, Entry
from patrata.screening.worth import worth_of

Relevance = Literal["high", "medium", "low"]

# Meeting a condition that few people meet says more than meeting one that most do.
_POINTS_UP_TO_SHARE = ((0.1, 3), (0.25, 2), (0.5, 1))
_POINTS_FOR_A_DOUBT = -3
_HIGH, _MEDIUM = 3, 1
_RELEVANCE: tuple[Relevance, ...] = ("high", "medium", "low")
_REJECTED = STATUSES.index("not_eligible")


class Score(NamedTuple):
    """The parts of a result's rank. It is not a probability."""

    # Points for each fact on which the person is among those the scheme aims at.
    matches: tuple[tuple[str, int], ...] = ()
    preferences: int = 0
    # Requirements that the person can meet only through an exception.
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


class Ranker:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self.points = {
            test: self._points(test) for column in edition.rules.columns.values() for test in column.tests
        }
        # Numbered, because hashing a test for every scheme would cost more than all the rest.
        self._numbers = {test: number for number, test in enumerate(self.points)}
        self._targets = [self._targets_of(entry) for entry in edition.entries]

    def _points(self, test: Test) -> int:
        fact = self._edition.vocabulary.fact(test.variable)
        # Being exactly on a limit is rare, but it is not what the scheme aims at.
        if isinstance(test.allowed, Interval) and test.allowed.is_exact:
            return 0
        share = fact.frequency(*test)
        points = next((points for most, points in _POINTS_UP_TO_SHARE if share <= most), 0)
        # Everyone lives somewhere: a small state must not outrank a person's real need.
        return min(points, 1) if fact.name == self._edition.pack.manifest.place else points

    def _targets_of(self, entry: Entry) -> list[tuple[int, str, int]]:
        tests = [test for test in dict.fromkeys(each_test(entry.formula)) if self.points.get(test)]
        tests.sort(key=self.points.__getitem__)
        return [(self._numbers[test], fact_of(test.variable), self.points[test]) for test in tests]

    def scores(self, outcomes: Outcomes, statuses: bytes) -> list[Score]:
        columns, values = self._edition.rules.columns, outcomes.known
        met = b"".join(column.read(values[name]).true_tests for name, column in columns.items())
        rejected = Score()
        return [
            rejected if status == _REJECTED else self._score(entry, outcomes, met)
            for entry, status in zip(self._edition.entries, statuses, strict=True)
        ]

    def _score(self, entry: Entry, outcomes: Outcomes, met: bytes) -> Score:
        matches = {fact: points for test, fact, points in self._targets[entry.index] if met[test]}
        preferences = [outcomes.truth(entry.vocabulary.formula(wish)) for wish in entry.preferences]
        routes = [outcomes.truth(route) for route in entry.usual_routes]
        worth = worth_of(entry.payments(outcomes)) if entry.amount_tests else entry.worth
        return Score(tuple(matches.items()), preferences.count(True), routes.count(False), worth)

    def order(self, statuses: bytes, scores: list[Score], left_out: frozenset[Entry]) -> list[Entry]:
        """One scheme a family, best first. A family is shown under the name that gives the person most."""

        def standing(entry: Entry) -> tuple[int, bool]:
            return statuses[entry.index], not entry.standing.is_claimable

        def within_family(entry: Entry) -> tuple[object, ...]:
            score = scores[entry.index]
            return *standing(entry), score.doubts, -score.worth, entry.scheme.family is not None

        def rank(entry: Entry) -> tuple[object, ...]:
            if statuses[entry.index] == _REJECTED:
                return *standing(entry), entry.index
            score = scores[entry.index]
            return *standing(entry), _RELEVANCE.index(score.relevance), -score.worth, -score.fit, entry.index

        families = list(self._edition.families.values())
        if left_out:
            families = [kept for family in families if (kept := [e for e in family if e not in left_out])]
        shown = [family[0] if len(family) == 1 else min(family, key=within_family) for family in families]
        return sorted(shown, key=rank)
