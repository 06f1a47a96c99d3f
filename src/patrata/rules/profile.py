"""A person's answers, checked, with everything that follows from them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from patrata.errors import ProfileError
from patrata.rules.answers import NO, YES, Possible, is_exact, overlap
from patrata.rules.facts import Fact, Variable, fact_of
from patrata.rules.formula import Formula, each_test, truth
from patrata.rules.inference import ContradictionError, Known, assume, infer
from patrata.rules.typed import is_not_known, read_members, read_number, read_option, read_yes_no
from patrata.rules.vocabulary import Vocabulary
from patrata.text.names import fold, shown, unknown


@dataclass(frozen=True)
class Profile:
    # What is still possible, for every variable of the pack.
    values: Known
    # What the person said, before anything was inferred.
    given: Known = field(default_factory=dict)
    # Variables that are not asked again: the person does not know, or knows no more exactly.
    closed: set[Variable] = field(default_factory=set)

    def can_ask(self, variable: Variable) -> bool:
        return variable not in self.closed and not is_exact(self.values[variable])


def read_profile(vocabulary: Vocabulary, raw: object) -> Profile:
    return read_household(vocabulary, {}, [raw])[0]


def read_household(vocabulary: Vocabulary, shared: object, members: Sequence[object]) -> list[Profile]:
    """One profile a member. Household facts hold for all of them, whoever gave them."""
    common = _Reader(vocabulary, shared, household_only=True) if shared != {} else None
    readers = []
    for position, member in enumerate(members):
        try:
            readers.append(_Reader(vocabulary, member))
        except ProfileError as error:
            error.member = position
            if len(members) > 1:
                error.args = (f"Member {position + 1}: {error}",)
            raise
    if common or len(readers) > 1:
        _pool(vocabulary, [common, *readers] if common else readers)
    return [reader.profile for reader in readers]


def _pool(vocabulary: Vocabulary, readers: list["_Reader"]) -> None:
    shared = [variable for variable in vocabulary.domains if vocabulary.fact(variable).scope == "household"]
    profiles = [reader.profile for reader in readers]
    for variable in shared:
        answered = [profile.given[variable] for profile in profiles if variable in profile.given]
        closed = any(variable in profile.closed for profile in profiles)
        for profile in profiles:
            if answered:
                profile.given[variable] = _agreed(variable, answered)
            if closed:
                profile.closed.add(variable)
    # What one member's answers imply for the household can imply more for another.
    while differing := [name for name in shared if len({profile.values[name] for profile in profiles}) > 1]:
        agreed = {name: _agreed(name, [profile.values[name] for profile in profiles]) for name in differing}
        for reader in readers:
            reader.profile.values.update(agreed)
            reader.infer(differing)


def _agreed(variable: Variable, answers: list[Possible]) -> Possible:
    agreed: Possible | None = answers[0]
    for answer in answers[1:]:
        agreed = agreed and overlap(agreed, answer)
    if agreed is None:
        name = fact_of(variable)
        raise ProfileError(
            f"{name} is one fact for the whole household, and the answers given or implied for its members "
            "contradict each other. Correct one of them.",
            name,
        )
    return agreed


class _Reader:
    def __init__(self, vocabulary: Vocabulary, raw: object, *, household_only: bool = False) -> None:
        if not isinstance(raw, Mapping):
            raise ProfileError(f'A profile maps facts to answers, like {{"age": 60}}. This is {shown(raw)}.')
        self._vocabulary = vocabulary
        self.profile = Profile(dict(vocabulary.domains))
        self._derived: list[tuple[str, Formula]] = []
        self._respelt: set[str] = set()
        given, shortcuts = self.profile.given, {} if household_only else vocabulary.shortcuts
        for key, answer in raw.items():
            if key in shortcuts and (known := shortcuts[key](answer)):
                given.update(known)
                continue
            fact = vocabulary.facts.get(key) or self._misspelt(key, raw)
            if household_only and fact.scope != "household":
                message = f"{fact.name} is a fact about one person. Give it for a member."
                raise ProfileError(message, fact.name)
            try:
                self._read(fact, answer)
            except ValueError as error:
                raise ProfileError(f"{fact.name}: {error}", fact.name) from None
        self.profile.values.update(self.profile.given)
        self.infer(self.profile.given)
        for name, statement in self._derived:
            self._assume_derived(name, statement)

    def infer(self, changed: Iterable[Variable]) -> None:
        try:
            infer(self._vocabulary, self.profile.values, changed)
        except ContradictionError as error:
            raise self._contradiction(error.variables) from None

    def _misspelt(self, key: object, raw: Mapping[object, object]) -> Fact:
        name = self._vocabulary.spellings.get(fold(key)) if isinstance(key, str) else None
        if name is None:
            raise ProfileError(unknown("fact", key, self._vocabulary.spellings), str(key)[:60])
        if name in raw or name in self._respelt:
            raise ProfileError(f"{name} is given twice, once as {shown(key)}. Keep one.", name)
        self._respelt.add(name)
        return self._vocabulary.facts[name]

    def _read(self, fact: Fact, raw: object) -> None:
        given, closed = self.profile.given, self.profile.closed
        if is_not_known(raw):
            closed.update(fact.variables)
            if fact.derived:
                closed.update(
                    test.variable for test in each_test(self._vocabulary.statement(fact.name, True))
                )
        elif fact.derived:
            self._derived.append((fact.name, self._vocabulary.statement(fact.name, read_yes_no(raw))))
        elif fact.type == "yes_no":
            given[fact.name] = YES if read_yes_no(raw) else NO
        elif fact.type == "number":
            given[fact.name], final = read_number(fact, raw)
            if final:
                closed.add(fact.name)
        elif fact.type == "set":
            for option, held in read_members(fact, raw).items():
                if held is None:
                    closed.add(f"{fact.name}.{option}")
                else:
                    given[f"{fact.name}.{option}"] = YES if held else NO
        else:
            options = raw if isinstance(raw, list | tuple) and raw else [raw]
            given[fact.name] = frozenset(read_option(fact, option) for option in options)

    def _assume_derived(self, name: str, statement: Formula) -> None:
        values = self.profile.values
        sources = [test.variable for test in each_test(statement)]
        try:
            narrowed = assume(statement, values)
        except ContradictionError:
            raise self._contradiction([name, *sources]) from None
        self.profile.given.update({variable: values[variable] for variable in narrowed})
        self.infer(narrowed)
        if not truth(statement, values):
            names = " or ".join(dict.fromkeys(map(fact_of, sources)))
            raise ProfileError(f"{name} is worked out from other facts. Answer {names} instead.", name)

    def _contradiction(self, variables: Sequence[Variable]) -> ProfileError:
        """Name the answers behind it, following constraints back from facts that were only inferred."""
        vocabulary, profile = self._vocabulary, self.profile
        trail = list(variables)
        for variable in trail:
            if variable in vocabulary.domains and variable not in profile.given:
                linked = (v for rule in vocabulary.constraints_on.get(variable, ()) for v in rule.variables)
                trail.extend(other for other in dict.fromkeys(linked) if other not in trail)
        answered = [v for v in trail if v in profile.given or v not in vocabulary.domains]
        names = list(dict.fromkeys(map(fact_of, answered if len(answered) > 1 else variables)))
        return ProfileError(
            f"The answers for {' and '.join(names)} contradict each other. Correct one of them.", names[0]
        )
