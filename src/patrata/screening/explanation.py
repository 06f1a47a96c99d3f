"""A rule in words, each condition beside the person's answer, its outcome and its evidence."""

from dataclasses import dataclass
from typing import Literal

from patrata.catalogue.scheme import Scheme, citations_of
from patrata.evidence.citation import Citation
from patrata.evidence.store import Snapshots
from patrata.rules.conditions import Comparison, Condition, Group
from patrata.rules.formula import CONFIRM, FALSE, TRUE, bounds
from patrata.rules.phrasing import answer_text, condition_text
from patrata.rules.profile import Profile
from patrata.rules.vocabulary import Vocabulary
from patrata.text.language import Language

Outcome = Literal["met", "not_met", "confirm", "unknown"]
_OUTCOMES: dict[tuple[int, int], Outcome] = {
    (TRUE, TRUE): "met",
    (FALSE, FALSE): "not_met",
    (CONFIRM, CONFIRM): "confirm",
}


@dataclass(frozen=True)
class Evidence:
    kind: Literal["official", "reported"]
    url: str
    # When the copy was made, or the report appeared.
    date: str | None
    locator: str | None = None
    # The source's own words, found in its snapshot by fingerprint.
    quote: str | None = None
    # Whether the passage is in the snapshot. None: there is no snapshot to look in.
    found: bool | None = None
    # Our words for what a report says.
    note: str | None = None


@dataclass(frozen=True)
class Reason:
    kind: Literal["comparison", "confirm", "all", "any", "at_least"]
    text: str
    outcome: Outcome
    fact: str | None = None
    answer: str | None = None
    evidence: tuple[Evidence, ...] = ()
    parts: tuple["Reason", ...] = ()


@dataclass(frozen=True)
class Explainer:
    scheme: Scheme
    vocabulary: Vocabulary
    profile: Profile
    language: Language
    snapshots: Snapshots | None = None

    def requirements(self, rule: Condition) -> tuple[Reason, ...]:
        """Those that must all hold."""
        reason = self.reason(rule)
        return reason.parts if reason.kind == "all" else (reason,)

    def reason(self, condition: Condition) -> Reason:
        outcome = _OUTCOMES.get(bounds(self.vocabulary.formula(condition), self.profile.values), "unknown")
        if isinstance(condition, Group):
            return self._group(condition, outcome)
        text, evidence = condition_text(self.language, condition), self.evidence(citations_of(condition))
        if not isinstance(condition, Comparison):
            return Reason("confirm", text, outcome, evidence=evidence)
        answer = answer_text(self.language, condition, self.vocabulary, self.profile)
        return Reason("comparison", text, outcome, condition.fact.name, answer, evidence)

    def _group(self, group: Group, outcome: Outcome) -> Reason:
        parts: list[Reason] = []
        for part in map(self.reason, group.parts):
            parts.extend(part.parts if part.kind == group.kind != "at_least" else [part])
        if len(parts) == 1:
            return parts[0]
        language = self.language
        if group.kind == "at_least":
            text = language.say("At least {count} of these", count=language.number(group.count))
        else:
            text = language.say("All of these") if group.kind == "all" else language.say("Any one of these")
        return Reason(group.kind, text, outcome, parts=tuple(parts))

    def evidence(self, citations: tuple[Citation, ...]) -> tuple[Evidence, ...]:
        return tuple(map(self._evidence, citations))

    def _evidence(self, citation: Citation) -> Evidence:
        if citation.is_reported:
            report = self.scheme.reported[citation.source]
            return Evidence("reported", report.url, report.date, note=self.language.pick(report.text))
        source = self.scheme.sources[citation.source]
        snapshot = self.snapshots.get(source.url) if self.snapshots else None
        if snapshot is None:
            return Evidence("official", source.url, source.copied, citation.locator)
        passage = snapshot.find(citation)
        if passage is None:
            return Evidence("official", source.url, source.copied, citation.locator, found=False)
        return Evidence(
            "official", source.url, snapshot.copied or source.copied, passage.locator, passage.text, True
        )
