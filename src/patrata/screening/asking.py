"""Choosing the next question from the rules that are still undecided."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import TypeVar

from patrata.rules.answers import Interval
from patrata.rules.facts import Fact, Variable
from patrata.rules.formula import STATUSES, Test, each_test, truth
from patrata.rules.profile import Profile
from patrata.rules.vocabulary import Requirement
from patrata.screening.bands import MAX_BANDS, Cut, as_answer, bands_between, best_cuts, cuts_of
from patrata.screening.edition import Edition, Entry
from patrata.screening.gains import Gains, rounded
from patrata.screening.question import Choice, Question

MAX_TICKS = 12
_REASONS = 3
_EXPECTED = {True: 2.5, None: 1.0, False: 0.4}
# Narrowing an earlier answer settles only the schemes with a limit at the cuts that one screen can hold.
_AGAIN = 0.4
_REJECTED = STATUSES.index("not_eligible")

Item = TypeVar("Item", bound=Hashable)


def screen_of(fact: Fact) -> str:
    return f"screen {fact.screen}" if fact.screen else fact.name


def screen_turns(edition: Edition) -> dict[str, int]:
    """The screens that go before the rest (below 0) or after them, whatever their gain.

    The place is first, because it thins out the thresholds and boxes of every later screen.
    """
    manifest, facts = edition.pack.manifest, edition.vocabulary.facts
    first = [*filter(None, [manifest.place]), *manifest.ask_first]
    turns = {fact.name: 1 for fact in facts.values() if fact.sensitive}
    return turns | {screen_of(facts[name]): -1 - n for n, name in enumerate(reversed(first))}


class Asker:
    """The questions open to one person."""

    def __init__(self, edition: Edition, profile: Profile, statuses: bytes, gains: Gains) -> None:
        self._edition, self._vocabulary = edition, edition.vocabulary
        self._profile, self._statuses, self._gains = profile, statuses, gains
        self.turns = edition.tool(screen_turns)
        self._waits: dict[Variable, list[Variable]] = {}
        self._serves: dict[Variable, list[Variable]] = {}
        self._gain = dict(gains.by_variable)
        for name, formula in self._vocabulary.expected.items():
            for variable in self._gain.keys() & self._vocabulary.facts[name].variables:
                self._gain[variable] *= _EXPECTED[truth(formula, profile.values)]
        for variable in self._gain.keys() & profile.given.keys():
            self._gain[variable] *= _AGAIN
        for variable, gain in gains.by_variable.items():
            if not self._vocabulary.fact(variable).after:
                continue
            self._waits[variable] = self._asked_first(variable)
            for earlier in self._waits[variable]:
                if earlier not in gains.by_variable:
                    self._gain[earlier] = self._gain.get(earlier, 0) + gain
                    self._serves.setdefault(earlier, []).append(variable)
        self.screens: dict[str, list[Variable]] = {}
        for variable in self._vocabulary.domains:
            if variable in self._gain:
                self.screens.setdefault(screen_of(self._vocabulary.asked_as(variable)), []).append(variable)

    def _asked_first(self, variable: Variable) -> list[Variable]:
        """Open variables of its `after` facts that a rule needs, or that a constraint ties to it."""
        vocabulary = self._vocabulary
        return [
            other
            for name in vocabulary.fact(variable).after
            for other in vocabulary.facts[name].variables
            if self._profile.can_ask(other)
            and (other in self._gains.by_variable or self._are_tied(variable, other))
        ]

    def _are_tied(self, variable: Variable, other: Variable) -> bool:
        return any(
            isinstance(rule, Requirement)
            and other in rule.variables
            and truth(rule.formula, self._profile.values) is None
            for rule in self._vocabulary.constraints_on.get(variable, ())
        )

    def is_shared(self, screen: str) -> bool:
        return self._vocabulary.fact(self.screens[screen][0]).scope == "household"

    def gain(self, screen: str) -> float:
        return sum(self._gain[variable] for variable in self._foremost(self.screens[screen])[:MAX_TICKS])

    def _foremost(self, variables: list[Variable]) -> list[Variable]:
        if len(variables) == 1:
            return variables
        return sorted(variables, key=lambda variable: -rounded(self._gain[variable]))

    def _at_stake(self, variable: Variable) -> Iterator[Entry]:
        served = self._serves.get(variable, [variable])
        return chain.from_iterable(self._gains.at_stake(other, None) for other in served)

    def in_play(self, screen: str) -> list[Variable]:
        """Those of its variables that can truly change a status. Gains alone can overstate that."""
        mattering = (
            name for name in self._foremost(self.screens.get(screen, [])) if any(self._at_stake(name))
        )
        return list(islice(mattering, MAX_TICKS))

    def must_precede(self, screen: str, variables: list[Variable]) -> str | None:
        earlier = (other for variable in variables for other in self._waits.get(variable, ()))
        screens = (
            screen_of(self._vocabulary.asked_as(other)) for other in earlier if any(self._at_stake(other))
        )
        return next((other for other in screens if other != screen), None)

    def cuts(self, variable: Variable) -> Iterator[Cut]:
        """Thresholds in play, best first, then those that only decide an amount."""
        fact, possible = self._vocabulary.fact(variable), self._profile.values[variable]
        assert isinstance(possible, Interval)
        stakes: dict[Cut, float] = {}
        tests: dict[Cut, list[Test]] = {}
        for test, gain in self._gains.tests(variable).items():
            for cut in cuts_of(test, possible, fact):
                stakes[cut] = stakes.get(cut, 0) + gain
                tests.setdefault(cut, []).append(test)

        def matters(cut: Cut) -> bool:
            return any(any(self._gains.at_stake(variable, test)) for test in tests[cut])

        yield from best_cuts(stakes, possible, fact, matters)
        # Asked only because a constraint lets it answer another fact: cut where that constraint does.
        rules = self._vocabulary.constraints_on[variable] if variable in self._serves else []
        extra = [test for rule in rules if isinstance(rule, Requirement) for test in each_test(rule.formula)]
        for entry in self._edition.with_rates:
            if entry.is_claimable and self._statuses[entry.index] != _REJECTED:
                extra.extend(entry.logic.amount_tests)
        yield from (
            cut for test in extra if test.variable == variable for cut in cuts_of(test, possible, fact)
        )

    def question(self, variables: list[Variable], others: Sequence["Asker"] = ()) -> Question:
        """`others` are the members who share a household question, and whose thresholds count too."""
        pack, fact = self._edition.pack, self._vocabulary.asked_as(variables[0])
        askers = (self, *others)
        waiting = (
            entry.id
            for name in variables
            for asker in askers
            for entry in islice(asker._at_stake(name), _REASONS)
        )
        schemes = tuple(islice(_distinct(waiting), _REASONS))
        wording = pack.manifest.screens[fact.screen] if fact.screen else fact
        assert wording.question
        blank = Question(pack, "choice", wording.question, wording.help, (), {fact.name: None}, schemes)
        if fact.screen or fact.type == "set":
            ordered = (name for name in self._vocabulary.domains if name in variables)
            return blank.with_boxes((self._vocabulary.asked_as(name), name) for name in ordered)
        possible = self._profile.values[fact.name]
        if isinstance(possible, Interval):
            cuts = islice(_distinct(cut for asker in askers for cut in asker.cuts(fact.name)), MAX_BANDS - 1)
            narrowing = fact.name in self._profile.given
            bands = bands_between(cuts, possible, fact)
            choices = tuple(
                Choice(fact, band, {fact.name: as_answer(band, final=narrowing)}) for band in bands
            )
            kept = as_answer(possible, final=True) if narrowing else None
            return replace(blank, kind="bands", choices=choices, dont_know={fact.name: kept})
        if fact.type == "yes_no":
            return replace(
                blank, choices=tuple(Choice(fact, value, {fact.name: value}) for value in (True, False))
            )
        options = {name: option for name, option in fact.options.items() if name in possible}
        return replace(
            blank, choices=tuple(Choice(fact, o.label, {fact.name: name}) for name, o in options.items())
        )


def _distinct(items: Iterable[Item]) -> Iterator[Item]:
    seen = set()
    for item in items:
        if item not in seen:
            seen.add(item)
            yield item


def next_question(askers: Sequence[Asker], *, household: bool = False) -> Question | None:
    return next(questions(askers, household=household), None)


def questions(askers: Sequence[Asker], *, household: bool = False) -> Iterator[Question]:
    """Screens by their gain. A household's screen gains what it does for all the members."""
    gains: dict[tuple[int | None, str], float] = {}
    for member, asker in enumerate(askers):
        for screen in asker.screens:
            key = None if asker.is_shared(screen) else member, screen
            gains[key] = gains.get(key, 0) + asker.gain(screen)
    turns, asked = askers[0].turns, set()
    for whose, screen in sorted(gains, key=lambda key: (turns.get(key[1], 0), -rounded(gains[key]))):
        question = ask_screen(askers, whose, screen)
        if question and (question.member, question.facts) not in asked:
            asked.add((question.member, question.facts))
            yield question if household else replace(question, member=None)


def ask_screen(
    askers: Sequence[Asker], member: int | None, screen: str, trail: tuple[str, ...] = ()
) -> Question | None:
    """This screen or one that must come before it. None if nothing on it can change a status."""
    in_play = {n: asker.in_play(screen) for n, asker in enumerate(askers) if member in (None, n)}
    in_play = {n: variables for n, variables in in_play.items() if variables}
    for n, variables in in_play.items():
        earlier = askers[n].must_precede(screen, variables)
        if earlier and earlier not in trail:
            whose = None if askers[n].is_shared(earlier) else n
            if question := ask_screen(askers, whose, earlier, (*trail, screen)):
                return question
    if not in_play:
        return None
    first, *others = (askers[n] for n in in_play)
    variables = list(islice(_distinct(chain.from_iterable(in_play.values())), MAX_TICKS))
    return replace(first.question(variables, others), member=member)
