"""A rule in words, each condition beside the person's answer, its outcome and its evidence."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from patrata.rules.facts import Variable
from patrata.rules.formula import CONFIRM, FALSE, TRUE, Bounds, Outcomes, combine
from patrata.rules.phrasing import answer_text
from patrata.rules.profile import Profile
from patrata.screening.sheets import Json, Line, Sheets

Outcome = Literal["met", "not_met", "confirm", "unknown"]
_OUTCOMES: dict[Bounds, Outcome] = {
    (TRUE, TRUE): "met",
    (FALSE, FALSE): "not_met",
    (CONFIRM, CONFIRM): "confirm",
}


@dataclass(frozen=True)
class Evidence:
    kind: Literal["official", "reported"]
    # The kind of official source, in words.
    label: str | None
    url: str
    # When the copy was made, or the report appeared.
    date: str | None
    locator: str | None
    # The source's own words, found in its snapshot by fingerprint.
    quote: str | None
    # Whether the passage is in the snapshot. None: there is no snapshot to look in.
    found: bool | None
    # Our words for what a report says.
    note: str | None


@dataclass(frozen=True)
class Reason:
    kind: Literal["comparison", "confirm", "all", "any", "at_least"]
    text: str
    outcome: Outcome
    fact: str | None
    answer: str | None
    evidence: tuple[Evidence, ...]
    parts: tuple["Reason", ...]

    @classmethod
    def of(cls, reason: Json) -> "Reason":
        evidence = tuple(Evidence(**item) for item in reason["evidence"])
        return cls(**{**reason, "evidence": evidence, "parts": tuple(map(cls.of, reason["parts"]))})


class Explainer:
    def __init__(self, sheets: Sheets, profile: Profile, outcomes: Outcomes) -> None:
        self._language, self._vocabulary = sheets.language, sheets.pack.vocabulary
        self._profile, self._outcomes = profile, outcomes
        self._answers: dict[tuple[str, tuple[Variable, ...]], str] = {}

    def reasons(self, lines: Iterable[Line]) -> list[Json]:
        return [self._reason(line)[1] for line in lines]

    def _reason(self, line: Line) -> tuple[Bounds, Json]:
        parts, name, answer = [], None, None
        if line.parts:
            explained = [self._reason(part) for part in line.parts]
            bounds, parts = (
                combine(line.need, [pair[0] for pair in explained]),
                [pair[1] for pair in explained],
            )
        else:
            bounds = self._outcomes.bounds(line.formula)
        if line.comparison:
            fact = line.comparison.fact
            name, key = fact.name, (fact.name, line.variables)
            if key not in self._answers:
                self._answers[key] = answer_text(
                    self._language, fact, line.variables, self._vocabulary, self._profile
                )
            answer = self._answers[key]
        return bounds, {
            "kind": line.kind,
            "text": line.text,
            "outcome": _OUTCOMES.get(bounds, "unknown"),
            "fact": name,
            "answer": answer,
            "evidence": line.evidence,
            "parts": parts,
        }
