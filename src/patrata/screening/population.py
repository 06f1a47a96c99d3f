"""Made-up people, and how many of them a change to a scheme would let in or shut out."""

import random
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from itertools import pairwise

from patrata.catalogue.cases import case_answers
from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme
from patrata.errors import ProfileError
from patrata.rules.answers import INFINITY, Interval, Possible, overlap
from patrata.rules.facts import Fact, Variable
from patrata.rules.formula import Formula, Outcomes, each_test, status_between
from patrata.rules.inference import ContradictionError, Known, infer
from patrata.rules.profile import read_profile
from patrata.rules.vocabulary import Vocabulary

SAMPLE = 1000
_MATCHED = ("eligible", "to_confirm")


@dataclass(frozen=True)
class Impact:
    people: int
    before: int
    gain: int
    lose: int

    @property
    def after(self) -> int:
        return self.before + self.gain - self.lose


def impact_of(name: str, before: Pack, after: Pack, day: date) -> tuple[Impact, Impact]:
    """Among people of the scheme's place, and among people who differ in a few answers from its examples.

    Few of the first qualify for a narrow scheme, so a change to one shows only among the second.
    """
    versions = [(pack.vocabulary, pack.schemes.get(name)) for pack in (before, after)]
    rules = [
        vocabulary.formula(scheme.rule_on(day))
        if scheme and scheme.tier != "listed" and scheme.standing_on(day).is_claimable
        else None
        for vocabulary, scheme in versions
    ]
    tested = {test.variable for rule in rules if rule for test in each_test(rule)}
    vocabulary, scheme = next((v, each) for v, each in reversed(versions) if each)
    rng, place = random.Random(name), after.manifest.place
    resident = _values(vocabulary, {place: scheme.state} if place and scheme.state else {})
    examples = [values for _, each in versions if each for values in _examples(each, vocabulary)]

    def count(starts: list[Known], kept: float) -> Impact:
        outcomes = []
        for _ in range(SAMPLE if starts else 0):
            start = {v: value for v, value in rng.choice(starts).items() if v == place or rng.random() < kept}
            person = _drawn(vocabulary, tested, start, rng)
            outcomes.append(
                [_meets(person, rule, each) for rule, (each, _) in zip(rules, versions, strict=True)]
            )
        gain, lose = outcomes.count([False, True]), outcomes.count([True, False])
        return Impact(len(outcomes), sum(was for was, _ in outcomes), gain, lose)

    return count([resident], 0), count(examples, 0.75)


def _meets(person: Known, rule: Formula | None, vocabulary: Vocabulary) -> bool:
    """An answer is unknown to a version that lacks its fact, or that has it as another kind."""
    if not rule:
        return False
    values = dict(vocabulary.domains)
    for variable in {test.variable for test in each_test(rule)} & person.keys():
        values[variable] = overlap(values[variable], person[variable]) or values[variable]
    return status_between(*Outcomes(values).bounds(rule)) in _MATCHED


def _values(vocabulary: Vocabulary, answers: dict[str, object]) -> Known:
    return dict(read_profile(vocabulary, answers).given)


def _examples(scheme: Scheme, vocabulary: Vocabulary) -> Iterator[Known]:
    for case in scheme.cases:
        with suppress(ProfileError):
            if case.expect in _MATCHED:
                yield _values(vocabulary, case_answers(scheme, case))


def _drawn(vocabulary: Vocabulary, tested: Collection[Variable], start: Known, rng: random.Random) -> Known:
    """Each answer is drawn by the pack's rough frequencies, from what the earlier ones leave possible."""
    values = dict(vocabulary.domains)
    for variable in (*start, *sorted(values.keys() & set(tested) - start.keys())):
        left = overlap(values[variable], start.get(variable, values[variable])) or values[variable]
        tried = {**values, variable: _one_of(vocabulary.fact(variable), variable, left, rng)}
        with suppress(ContradictionError):
            infer(vocabulary, tried, [variable])
            values = tried
    return values


def _one_of(fact: Fact, variable: Variable, possible: Possible, rng: random.Random) -> Possible:
    if not isinstance(possible, Interval):
        options = [frozenset([option]) for option in sorted(possible)]
        return rng.choices(options, [fact.frequency(variable, option) for option in options])[0]
    low, high = float(possible.low[0]), float(possible.high[0])
    if high == INFINITY:
        high = max(low, fact.spread[-1][0] if fact.spread else 1e6) + 1
    edges = [low, *(point for point, _ in fact.spread if low < point < high), high]
    pieces = [(low, low), *pairwise(edges)]
    below = [fact.share_up_to(edge) for edge in edges]
    weights = [
        below[0] if low == fact.min else 0,
        *(b - a + 1e-6 for a, b in pairwise(below)),
    ]
    number = rng.uniform(*rng.choices(pieces, weights)[0])
    figure = round(number) if fact.whole else Fraction(round(number * 100), 100)
    return overlap(possible, Interval.closed(figure, figure)) or possible
