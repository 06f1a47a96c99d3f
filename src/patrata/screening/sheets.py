"""What a scheme says to everyone, in one language: its text, and its rule in words with the evidence.

It is made once and shared. A person's explanation, and the browser's copy of the text, both start from it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from patrata.catalogue.outcomes import Payment
from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Side, citations_of
from patrata.evidence.citation import Citation
from patrata.evidence.myscheme import RULE_SECTIONS
from patrata.evidence.store import Snapshots, SnapshotStore
from patrata.rules.conditions import Comparison, Condition, Confirm, Group, leaves
from patrata.rules.facts import Variable
from patrata.rules.formula import Formula, each_test
from patrata.rules.phrasing import condition_text
from patrata.screening.edition import Edition, Entry
from patrata.screening.wording import (
    amount_text,
    availability_text,
    dated,
    documents_text,
    fallback_text,
    provenance_text,
    source_label,
    unread_text,
)
from patrata.text.language import FALLBACK, Language

Json = dict[str, Any]

_DESCRIBING = ("benefits", "application", "documents")


@dataclass(frozen=True)
class Line:
    """A condition in words. Groups of one part, and groups inside one of their own kind, are flattened."""

    kind: str
    text: str
    formula: Formula
    comparison: Comparison | None = None
    variables: tuple[Variable, ...] = ()
    evidence: list[Json] = field(default_factory=list)
    parts: tuple["Line", ...] = ()
    need: int = 0


class Sheet:
    def __init__(self, entry: Entry, sheets: "Sheets") -> None:
        self._entry, self._scheme = entry, entry.scheme
        self._pack, self._language, self._snapshots = sheets.pack, sheets.language, sheets.snapshots
        self._evidence: dict[Citation, Json] = {}

    @cached_property
    def requirements(self) -> tuple[Line, ...]:
        """The lines that must all hold."""
        if self._scheme.tier == "listed":
            return ()
        line = self._line(self._entry.rule)
        return line.parts if line.kind == "all" else (line,)

    @cached_property
    def preferences(self) -> tuple[Line, ...]:
        return tuple(map(self._line, self._entry.current(self._scheme.prefer)))

    @cached_property
    def aims(self) -> tuple[Line, ...]:
        return tuple(map(self._line, self._entry.current(self._scheme.aimed_at)))

    def official(self, section: str) -> list[str]:
        """For a scheme with no text of ours, the stored copy's own."""
        urls = (source.url for source in self._scheme.sources.values() if not self._scheme.summary)
        snapshot = next(filter(None, map(self._snapshots.get, urls)), None) if self._snapshots else None
        return [clause.text for clause in snapshot.part(section).clauses] if snapshot else []

    def _unread(self) -> Json:
        """The words of the unread clauses are there only if the stored copy still has them."""
        quotes = [item for item in self.evidence(self._scheme.unread) if item["quote"]]
        return {
            "count": len(self._scheme.unread),
            **{
                section: [item["quote"] for item in quotes if item["locator"].startswith(section)]
                for section in RULE_SECTIONS
            },
        }

    def _side(self, side: Side) -> Json:
        citation, language = side.cite[0], self._language
        if citation.is_reported:
            report = self._scheme.reported[citation.source]
            url, label, when = report.url, language.say("A report"), dated(report.date, language)
        else:
            source = self._scheme.sources[citation.source]
            url, label, when = source.url, source_label(source, language), dated(source.dated, language)
            if source.copied and not source.dated:
                when = language.say("copy of {date}", date=dated(source.copied, language))
        return {"text": language.pick(side.text), "source": f"{label}, {when}", "url": url}

    @cached_property
    def about(self) -> Json:
        scheme, pack, standing = self._scheme, self._pack, self._entry.standing
        language, pick = self._language, self._language.pick
        listed = scheme.documents
        return {
            "name": pick(scheme.name),
            "summary": pick(scheme.summary) or " ".join(self.official("brief")),
            # The language of its own text, and a note where that is not the one asked for.
            "language": language.code if scheme.is_written_in(language.code) else FALLBACK,
            "untranslated": fallback_text(scheme, language),
            "unread": self._unread(),
            "applicants": list(scheme.applicants),
            "category": scheme.category,
            "state": scheme.state,
            "authority": pick(scheme.authority),
            "availability_note": availability_text(standing, scheme.watch, pack, language),
            "replaced_by": standing.spell.by if standing.spell else None,
            "documents": listed
            and {
                "needed": [pick(pack.documents[name].name) for name in listed.needed],
                "sometimes": [pick(pack.documents[name].name) for name in listed.sometimes],
                "complete": listed.complete,
                "reported": any(citation.is_reported for citation in listed.cite),
                "note": documents_text(scheme, language),
            },
            "no_documents": None if listed else documents_text(scheme, language),
            "steps": [pick(step) for step in scheme.steps],
            "offices": [pick(pack.offices[office].name) for office in scheme.offices],
            "links": [
                {"url": link.url, "label": pick(link.label) or language.say("Apply online")}
                for link in scheme.links
            ],
            "sources": [
                {
                    **{key: getattr(s, key) for key in ("url", "title", "copied", "kind", "transcribed")},
                    "label": source_label(s, language),
                }
                for s in scheme.sources.values()
            ],
            "conflicts": [
                {
                    "follow": self._side(conflict.follow),
                    "other": self._side(conflict.other),
                    "why": pick(conflict.why)
                    or language.say("Laws and orders count for more than web pages."),
                }
                for conflict in scheme.conflicts
            ],
            "reported": [
                {"text": pick(r.text), "url": r.url, "date": r.date} for r in scheme.reported.values()
            ],
            "encoded_by": scheme.encoded_by,
            "review": scheme.review and {"by": scheme.review.by, "on": scheme.review.on.isoformat()},
            "provenance": provenance_text(scheme, language),
        }

    @cached_property
    def small_print(self) -> Json:
        """Each amount that is for some people only, and the clauses that are not conditions."""
        language = self._language
        return {
            "rates": [
                {
                    "amount": amount_text(Payment(benefit, (amount,)), language),
                    "for": "; ".join(condition_text(language, leaf) for leaf in leaves(amount.when)),
                }
                for benefit in self._scheme.benefits
                for amount in benefit.amounts
                if amount.when and amount.applies_on(self._entry.day)
            ],
            "official": {section: self.official(section) for section in _DESCRIBING},
            "set_aside": [
                {"reason": a.reason, "evidence": self.evidence(a.cite)} for a in self._scheme.set_aside
            ],
        }

    def _line(self, condition: Condition) -> Line:
        formula, language = self._entry.vocabulary.formula(condition), self._language
        if not isinstance(condition, Group):
            text, evidence = condition_text(language, condition), self.evidence(citations_of(condition))
            if isinstance(condition, Confirm) and not condition.cites and self._scheme.unread:
                text = unread_text(len(self._scheme.unread), language)
            if not isinstance(condition, Comparison):
                return Line("confirm", text, formula, evidence=evidence)
            variables = tuple(dict.fromkeys(test.variable for test in each_test(formula)))
            return Line("comparison", text, formula, condition, variables, evidence)
        parts: list[Line] = []
        for part in map(self._line, condition.parts):
            parts.extend(part.parts if part.kind == condition.kind != "at_least" else [part])
        if len(parts) == 1:
            return parts[0]
        text, need = {
            "all": (language.say("All of these"), len(parts)),
            "any": (language.say("Any one of these"), 1),
            "at_least": (language.say("At least {count} of these", count=condition.count), condition.count),
        }[condition.kind]
        return Line(condition.kind, text, formula, parts=tuple(parts), need=need)

    def evidence(self, citations: Iterable[Citation]) -> list[Json]:
        known = self._evidence
        return [known.get(cited) or known.setdefault(cited, self._look_up(cited)) for cited in citations]

    def _look_up(self, citation: Citation) -> Json:
        """`found` says whether the passage is in the snapshot, and is null if there is none to look in."""
        blank = dict.fromkeys(("kind", "label", "url", "date", "locator", "quote", "found", "note"))
        if citation.is_reported:
            report = self._scheme.reported[citation.source]
            note = self._language.pick(report.text)
            return {**blank, "kind": "reported", "url": report.url, "date": report.date, "note": note}
        source = self._scheme.sources[citation.source]
        evidence = {
            **blank,
            "kind": "official",
            "label": source_label(source, self._language),
            "url": source.url,
            "date": source.copied,
            "locator": citation.locator,
        }
        snapshot = self._snapshots.get(source.url) if self._snapshots else None
        passage = snapshot and (
            snapshot.part(citation.locator.partition("/")[0]).find(citation) or snapshot.find(citation)
        )
        if not snapshot or not passage:
            return {**evidence, "found": snapshot and False}
        copied = snapshot.copied or source.copied
        return {**evidence, "date": copied, "locator": passage.locator, "quote": passage.text, "found": True}


class Sheets:
    def __init__(self, pack: Pack, language: Language, snapshots: Snapshots | None) -> None:
        self.pack, self.language, self.snapshots = pack, language, snapshots
        self._sheets: dict[int, Sheet] = {}

    def __getitem__(self, entry: Entry) -> Sheet:
        # There are thousands of these, each seldom read. Kept in every language they would fill memory.
        if entry.is_machine_read and entry.digest.state:
            return Sheet(entry, self)
        return self._sheets.get(entry.index) or self._sheets.setdefault(entry.index, Sheet(entry, self))


class _Shelf:
    """An edition's sheets: for each language, those with no quotes and those from the store last used."""

    def __init__(self, edition: Edition) -> None:
        self.kept: dict[tuple[str, bool], tuple[int, Sheets]] = {}


def sheets_for(edition: Edition, lang: str, snapshots: Snapshots | None) -> Sheets:
    language = edition.pack.language(lang)
    fresh = Sheets(edition.pack, language, snapshots)
    if snapshots is not None and not isinstance(snapshots, SnapshotStore):
        return fresh
    kept, key = edition.tool(_Shelf).kept, (language.code, snapshots is None)
    revision = snapshots.revision if snapshots else 0
    if key not in kept or kept[key][0] != revision or kept[key][1].snapshots is not snapshots:
        kept[key] = revision, fresh
    return kept[key][1]
