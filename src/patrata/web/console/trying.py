"""What one made-up person would be told of a scheme that is being edited."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from patrata.catalogue.pack import Pack
from patrata.errors import ProfileError
from patrata.rules.conditions import Condition, Group
from patrata.rules.formula import Outcomes, status_between
from patrata.rules.phrasing import condition_text
from patrata.rules.profile import read_profile


@dataclass(frozen=True)
class Tried:
    status: str = ""
    # Each condition's depth, status and words.
    reasons: list[tuple[int, str, str]] = field(default_factory=list)
    problem: str = ""


def try_person(pack: Pack, name: str, answers: Mapping[str, object]) -> Tried:
    scheme, vocabulary, language = pack.schemes[name], pack.vocabulary, pack.language()
    if scheme.tier == "listed":
        return Tried("undetermined")
    try:
        outcomes = Outcomes(read_profile(vocabulary, answers).values)
    except ProfileError as error:
        return Tried(problem=str(error))

    def reasons(condition: Condition, depth: int) -> list[tuple[int, str, str]]:
        status = status_between(*outcomes.bounds(vocabulary.formula(condition)))
        if not isinstance(condition, Group):
            return [(depth, status, condition_text(language, condition))]
        words = {"all": "All", "any": "Any"}.get(condition.kind, f"At least {condition.need}")
        inside = (reason for part in condition.parts for reason in reasons(part, depth + 1))
        return [(depth, status, f"{words} of these"), *inside]

    found = reasons(scheme.rule_on(date.today()), 0)
    return Tried(found[0][1], found)
