"""What one change, or the passing of time, would do for someone who is rejected today."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from patrata.rules.answers import INFINITY, Interval, overlap
from patrata.rules.conditions import Comparison, comparisons
from patrata.rules.facts import Fact
from patrata.rules.formula import STATUSES, Formula, Gate, Status, Test, Values, each_test, status_of, truth
from patrata.rules.inference import Known
from patrata.rules.units import convert
from patrata.screening.edition import Edition, Entry
from patrata.text.figures import Number, exact

_REJECTED = STATUSES.index("not_eligible")
_TO_CONFIRM = STATUSES.index("to_confirm")


@dataclass(frozen=True)
class Wait:
    """Until a growing fact reaches a value. An answer given as a band makes the wait a range."""

    fact: Fact
    reach: Number
    least_months: int
    most_months: int


@dataclass(frozen=True)
class NearMiss:
    id: str
    would_be: Status
    # The changeable condition to meet, with its remedy. None if waiting is enough.
    change: Comparison | None = None
    # The scheme through which to meet it.
    gateway: str | None = None
    wait: Wait | None = None

    @property
    def distance(self) -> tuple[int, int]:
        return self.wait.least_months if self.wait else 0, STATUSES.index(self.would_be)


class Prospects:
    def __init__(self, edition: Edition, values: Values, statuses: bytes) -> None:
        self._edition, self._values, self._statuses = edition, values, statuses
        facts = edition.vocabulary.facts
        clocks = {
            gateway.scheme.gateway.clock: gateway for gateway in edition.gateways if gateway.scheme.gateway
        }
        self._ages = [fact for name, fact in facts.items() if fact.grows and name not in clocks]
        # A clock runs only for someone who has joined.
        self._running = [facts[name] for name, gateway in clocks.items() if name and self.holds(gateway)]
        self._open_gateways = [
            gateway
            for gateway in edition.gateways
            if statuses[gateway.index] != _REJECTED
            and gateway.is_claimable
            and not self.holds(gateway)
            and all(truth(route, values) is not False for route in gateway.logic.usual_routes)
        ]

    def holds(self, gateway: Entry) -> bool:
        return gateway.logic.grant is not None and truth(gateway.logic.grant, self._values) is True

    def candidates(self) -> list[Entry]:
        """Rejected encoded schemes that survive once all that can change is left open, to spare the rest."""
        edition, values = self._edition, dict(self._values)
        rejected = [entry for entry in edition.written if self._statuses[entry.index] == _REJECTED]
        tests = [test for entry in rejected for test in entry.logic.changeable_tests]
        tests += [gateway.logic.grant for gateway in self._open_gateways if gateway.logic.grant]
        loose = {test.variable for test in tests}
        values |= {variable: edition.vocabulary.domains[variable] for variable in loose}
        for name, fact in edition.vocabulary.facts.items():
            if fact.grows and name not in loose:
                values[name] = Interval(_interval(values, fact).low, (INFINITY, 0))
        loosened = edition.statuses(values)
        return [entry for entry in rejected if loosened[entry.index] != _REJECTED]

    def near_miss(self, entry: Entry) -> NearMiss | None:
        if self._statuses[entry.index] != _REJECTED or not entry.is_claimable:
            return None
        return min(self._ways(entry), key=lambda way: way.distance, default=None)

    def unlocked_by(self, gateway: Entry) -> list[NearMiss]:
        """What someone who lacks this gateway, or may lack it, could claim with it."""
        if gateway not in self._open_gateways or not gateway.logic.grant:
            return []
        entries = self._edition.testing.get(gateway.logic.grant.variable, [])
        assert gateway.scheme.gateway
        opened, clock = self._meeting(gateway.logic.grant), gateway.scheme.gateway.clock
        then = self._edition.statuses(opened | ({clock: Interval()} if clock else {}))
        hopeful = (e for e in entries if e is not gateway and e.is_claimable and then[e.index] != _REJECTED)
        ways = (
            self._through(gateway, entry) for entry in hopeful if self._statuses[entry.index] > _TO_CONFIRM
        )
        return sorted(filter(None, ways), key=lambda way: way.distance)

    def _ways(self, entry: Entry) -> Iterator[NearMiss]:
        for gateway in self._open_gateways:
            if gateway is not entry and (way := self._through(gateway, entry)):
                yield way
        for leaf in entry.changeable:
            formula = entry.vocabulary.formula(leaf)
            if truth(formula, self._values) is False:
                status = status_of(entry.formula, self._meeting(formula))
                if status != "not_eligible":
                    yield NearMiss(entry.id, status, change=leaf)
        for fact in (*self._ages, *self._running):
            if way := self._waiting(entry, fact, dict(self._values)):
                yield way

    def _through(self, gateway: Entry, entry: Entry) -> NearMiss | None:
        assert gateway.logic.grant
        assert gateway.scheme.gateway
        values, formula = self._meeting(gateway.logic.grant), entry.vocabulary.formula
        opened = (leaf for leaf in comparisons(entry.rule) if not truth(formula(leaf), self._values))
        change = next((leaf for leaf in opened if truth(formula(leaf), values)), None)
        if change is None:
            return None
        clock = gateway.scheme.gateway.clock
        if clock:
            values[clock] = Interval.closed(0, 0)
        status = status_of(entry.formula, values)
        way = None if status == "not_eligible" else NearMiss(entry.id, status)
        if clock and not way:
            way = self._waiting(entry, entry.vocabulary.facts[clock], values)
        return way and replace(way, change=change, gateway=gateway.id)

    def _meeting(self, formula: Formula, values: Known | None = None) -> Known:
        """The person's values, changed just enough to meet the formula."""
        values = dict(self._values) if values is None else values
        if isinstance(formula, Test):
            met = overlap(self._edition.vocabulary.domains[formula.variable], formula.allowed)
            values[formula.variable] = met or values[formula.variable]
        elif isinstance(formula, Gate):
            for part in formula.parts:
                if not truth(formula, values) and not truth(part, values):
                    self._meeting(part, values)
        return values

    def _waiting(self, entry: Entry, fact: Fact, values: Known) -> NearMiss | None:
        now = _interval(values, fact)
        ranges = (test.allowed for test in each_test(entry.formula) if test.variable == fact.name)
        starts = {
            allowed.low for allowed in ranges if isinstance(allowed, Interval) and allowed.low > now.high
        }
        for start in sorted(starts):
            least, most = (
                math.ceil(convert(exact(start[0] - end), fact.unit, "month"))
                for end, _ in (now.high, now.low)
            )
            later = {**values, fact.name: Interval(start, start)}
            # The person ages during the wait, and may pass an upper limit.
            for age in self._ages:
                if age is not fact:
                    (low, _), (high, _) = _interval(values, age)
                    passed = math.floor(convert(least, "month", age.unit))
                    later[age.name] = Interval.closed(low + passed, high + passed)
            status = status_of(entry.formula, later)
            if status != "not_eligible":
                return NearMiss(entry.id, status, wait=Wait(fact, exact(start[0]), least, most))
        return None


def _interval(values: Values, fact: Fact) -> Interval:
    possible = values[fact.name]
    assert isinstance(possible, Interval)
    return possible
