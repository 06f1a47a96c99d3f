"""What `packs check` looks for in a pack that loads."""

from collections.abc import Iterator
from datetime import date

from patrata.catalogue.cases import failing_cases
from patrata.catalogue.pack import Pack
from patrata.catalogue.references import Fault
from patrata.catalogue.scheme import Scheme
from patrata.catalogue.texts import translation_problems
from patrata.errors import Problem
from patrata.rules.conditions import Condition, Group, comparisons, in_force
from patrata.rules.formula import Formula
from patrata.rules.inference import can_hold
from patrata.rules.vocabulary import Vocabulary
from patrata.text.structured import KeyPath


def check_pack(pack: Pack, today: date) -> list[Problem]:
    problems = list(translation_problems(pack))
    for scheme in pack.schemes.values():
        problems.extend(
            pack.schemes.problem(scheme.id, *fault) for fault in check_scheme(scheme, pack, today)
        )
    return list(dict.fromkeys(problems))


def check_scheme(scheme: Scheme, pack: Pack, today: date) -> Iterator[Fault]:
    yield from failing_cases(scheme, pack.vocabulary, today)
    yield from _unmeetable(scheme, pack.vocabulary)
    yield from _incomplete(scheme, pack)
    yield from _unexplained(scheme)


def _unmeetable(scheme: Scheme, vocabulary: Vocabulary) -> Iterator[Fault]:
    for day in (date.min, *scheme.turning_days()):
        rule = in_force(scheme.when, day)
        if rule:
            yield from _dead_parts(rule, [], vocabulary, ("when",))
        context = [vocabulary.formula(rule)] if rule else []
        if can_hold(vocabulary, context):
            for at, condition, _ in list(scheme.stated_conditions())[1:]:
                yield from _dead_parts(condition, context, vocabulary, at)


def _dead_parts(
    condition: Condition, context: list[Formula], vocabulary: Vocabulary, at: KeyPath
) -> Iterator[Fault]:
    """The condition if nobody meets it alongside its context, or else each such part of it."""
    if not can_hold(vocabulary, [vocabulary.formula(condition), *context]):
        yield (*at, *condition.path), "nobody can meet this together with the scheme's other conditions"
    elif isinstance(condition, Group):
        for part in condition.parts:
            required = condition.parts if condition.need == len(condition.parts) else ()
            beside = [vocabulary.formula(other) for other in required if other is not part]
            yield from _dead_parts(part, [*beside, *context], vocabulary, at)


def _unexplained(scheme: Scheme) -> Iterator[Fault]:
    for index, conflict in enumerate(scheme.conflicts):
        if not conflict.why and not scheme.outweighs(conflict.follow.cite[0], conflict.other.cite[0]):
            yield ("conflicts", index), "the followed source is not of a weightier kind; add `why`"


def _incomplete(scheme: Scheme, pack: Pack) -> Iterator[Fault]:
    if scheme.tier != "encoded":
        return
    for key in ("benefits", "steps", "cases"):
        if not getattr(scheme, key):
            yield (), f"an encoded scheme needs {key}"
    if scheme.unread:
        yield ("unread",), "account for all that each of these clauses says, then take it off this list"
    if not scheme.sources and not scheme.reported:
        yield (), "an encoded scheme needs a source"
    if scheme.state and pack.manifest.place not in {leaf.fact.name for leaf in comparisons(scheme.when)}:
        reason = f"it is a {scheme.state} scheme and no condition tests {pack.manifest.place}"
        yield ("state",), f"{reason}; add one, beside a confirm if outsiders may qualify"
