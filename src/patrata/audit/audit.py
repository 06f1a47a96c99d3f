"""The audit: every condition has evidence, and every clause of the source is accounted for."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any

from patrata.audit.figures import VERIFIED, Verdict, check_amount, check_comparison
from patrata.audit.mutation import Mutant, mutants_of
from patrata.catalogue.benefit import Amount
from patrata.catalogue.cases import failing_cases
from patrata.catalogue.pack import Pack
from patrata.catalogue.references import other_citations
from patrata.catalogue.scheme import Scheme, Source, citations_of
from patrata.evidence.citation import Citation
from patrata.evidence.myscheme import RULE_SECTIONS
from patrata.evidence.snapshot import Passage, Snapshot
from patrata.evidence.store import Snapshots
from patrata.rules.conditions import Comparison, leaves
from patrata.rules.units import Period
from patrata.text.structured import KeyPath

OUTCOMES = ("verified", "found_only", "reported", "no_snapshot")
# What a portal prints where it has nothing to say.
_NO_CONTENT = frozenset(
    {"na", "n/a", "nil", "none", "not applicable", "eligibility", "exclusions", "exclusion"}
)


@dataclass(frozen=True)
class Failure:
    scheme: str
    kind: str
    file: str
    line: int
    reason: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.reason}"


@dataclass
class Audit:
    """Each condition and amount is counted under one of OUTCOMES, or as failed."""

    conditions: Counter[str] = field(default_factory=Counter)
    amounts: Counter[str] = field(default_factory=Counter)
    clauses: int = 0
    failures: list[Failure] = field(default_factory=list)
    # Addresses with no snapshot. What cites them was not checked.
    unchecked: set[str] = field(default_factory=set)

    def as_json(self) -> dict[str, Any]:
        def counts(counter: Counter[str]) -> dict[str, int]:
            return {outcome: counter[outcome] for outcome in (*OUTCOMES, "failed")}

        return {
            "conditions": self.conditions.total(),
            **counts(self.conditions),
            "amounts": {"total": self.amounts.total(), **counts(self.amounts)},
            "clauses": self.clauses,
            "missing_snapshots": sorted(self.unchecked),
            "failures": [asdict(failure) for failure in self.failures],
        }


def audit_packs(
    packs: Iterable[Pack], snapshots: Snapshots, today: date, *, written_only: bool = False
) -> Audit:
    audit = Audit()
    for pack in packs:
        for scheme in pack.schemes.written() if written_only else pack.schemes.values():
            auditor = _Auditor(scheme, pack, snapshots, audit)
            auditor.run()
            auditor.demand_boundary_cases(today)
    return audit


def surviving_mutants(scheme: Scheme, pack: Pack, snapshots: Snapshots, today: date) -> Iterator[Mutant]:
    """The slips that neither the scheme's cases nor its audit would catch."""
    for mutant in mutants_of(scheme):
        if not any(failing_cases(mutant.scheme, pack.vocabulary, today)):
            audit = Audit()
            _Auditor(mutant.scheme, pack, snapshots, audit).run()
            if not audit.failures:
                yield mutant


class _Auditor:
    def __init__(self, scheme: Scheme, pack: Pack, snapshots: Snapshots, audit: Audit) -> None:
        self._scheme, self._pack, self._audit = scheme, pack, audit
        self._snapshots = {name: snapshots.get(source.url) for name, source in scheme.sources.items()}
        self._accounted: dict[str, list[Passage]] = {name: [] for name in scheme.sources}
        self._unread: dict[int, str] = {}

    def run(self) -> None:
        scheme, audit = self._scheme, self._audit
        for at, tree, inherited in scheme.stated_conditions():
            for leaf in leaves(tree):
                citations = citations_of(leaf) or inherited
                audit.conditions[self._judge(leaf, (*at, *leaf.path), citations)] += 1
        for outer, benefit in enumerate(scheme.benefits):
            for inner, amount in enumerate(benefit.amounts):
                path: KeyPath = ("benefits", outer, "amounts", inner)
                period = None if benefit.period == "once" else benefit.period
                audit.amounts[self._judge(amount, path, amount.cite, period)] += 1
        for path, citations in other_citations(scheme):
            if path[0] != "benefits":
                self._passages(path, citations, accounts=path[0] == "set_aside")
        for index, spell in enumerate(scheme.availability):
            if not spell.cite and (spell.status in ("closed", "replaced") or spell.since or spell.until):
                self._fail("no_citation", ("availability", index), "this availability has no cite; add one")
        for name, source in scheme.sources.items():
            snapshot = self._snapshots[name]
            if snapshot is None:
                audit.unchecked.add(source.url)
            elif scheme.tier == "encoded" and not source.supporting:
                self._account(name, source, snapshot)

    def demand_boundary_cases(self, today: date) -> None:
        """A figure that no program could read must be pinned by cases on both sides of it."""
        # Cases for a machine-read scheme would come from the same reading, and so would prove nothing.
        if not self._unread or self._scheme.tier == "machine_read":
            return
        for path, reason in failing_cases(self._scheme, self._pack.vocabulary, today):
            self._fail(
                "case_fails", path, f"a figure here is found only and rests on the cases, but {reason}"
            )
        for mutant in mutants_of(self._scheme):
            why = self._unread.get(id(mutant.target))
            if (
                why
                and mutant.kind != "drop"
                and not any(failing_cases(mutant.scheme, self._pack.vocabulary, today))
            ):
                reason = f"found only ({why}), and no case notices {mutant.change}; add a boundary case"
                self._fail("no_boundary_case", mutant.path, reason)

    def _fail(self, kind: str, path: KeyPath, reason: str) -> None:
        problem = self._pack.schemes.problem(self._scheme.id, path, reason)
        self._audit.failures.append(Failure(self._scheme.id, kind, problem.file, problem.line, reason))

    def _judge(
        self, subject: object, path: KeyPath, citations: tuple[Citation, ...], period: Period | None = None
    ) -> str:
        if not citations:
            self._fail("no_citation", path, "this has no cite; `patrata sources cite` prints one")
            return "failed"
        official = [citation for citation in citations if not citation.is_reported]
        if not official:
            return "reported"
        failures = len(self._audit.failures)
        passages = self._passages(path, official, accounts=True)
        if len(self._audit.failures) > failures:
            return "failed"
        if len(passages) < len(official):
            return "no_snapshot"
        verdict = VERIFIED
        if isinstance(subject, Comparison):
            verdict = check_comparison(subject, passages)
        elif isinstance(subject, Amount):
            unread = subject.found_only
            verdict = (
                Verdict("found_only", unread) if unread else check_amount(subject.value, period, passages)
            )
        if verdict.failed:
            name = subject.fact.name if isinstance(subject, Comparison) else "amount"
            self._fail(verdict.kind, path, f"{name}: {verdict.reason} ({passages[0].locator})")
            return "failed"
        if verdict.kind == "found_only":
            self._unread[id(subject)] = verdict.reason
        return verdict.kind

    def _passages(self, path: KeyPath, citations: Iterable[Citation], *, accounts: bool) -> list[Passage]:
        passages = []
        for citation in citations:
            snapshot = None if citation.is_reported else self._snapshots[citation.source]
            if snapshot is None:
                continue
            if passage := snapshot.find(citation):
                passages.append(passage)
                if accounts:
                    self._accounted[citation.source].append(passage)
            else:
                reason = f"the passage '{citation}' is not in the snapshot of {snapshot.url}; read it again"
                self._fail("passage_missing", path, reason)
        return passages

    def _account(self, name: str, source: Source, snapshot: Snapshot) -> None:
        path = ("sources", name)
        if not source.covers and not dict(snapshot.sections).keys() & set(RULE_SECTIONS):
            reason = (
                "say which clauses hold the eligibility rules with `covers`, or why none do with `supporting`"
            )
            self._fail("unaccounted", path, reason)
        for ends in source.covers:
            first, last = snapshot.find(ends[0]), snapshot.find(ends[-1])
            if first and last and first.start > last.start:
                self._fail("unaccounted", path, "covers gives the last clause before the first; swap them")
        for clause, is_accounted in ruled_clauses(snapshot, source.covers, self._accounted[name]):
            self._audit.clauses += 1
            if not is_accounted:
                cite = Citation(name, clause.locator, clause.fingerprint)
                reason = (
                    f"the clause '{cite}' is not a condition, a confirm or set aside: {clause.text[:120]}"
                )
                self._fail("unaccounted", path, reason)


def ruled_clauses(
    snapshot: Snapshot, covers: Iterable[Sequence[Citation]], cited: Iterable[Passage]
) -> Iterator[tuple[Passage, bool]]:
    """Each clause of the eligibility text, and whether every word of it is cited."""
    ends = ((snapshot.find(each[0]), snapshot.find(each[-1])) for each in covers if each)
    stretches = [snapshot.between(a, b) for a, b in ends if a and b and a.start <= b.start]
    words = {position for passage in cited for position in range(passage.start, passage.end)}
    for clause in snapshot.clauses:
        is_ruled = clause.section in RULE_SECTIONS or any(stretch.holds(clause) for stretch in stretches)
        if is_ruled and clause.text.casefold().strip(" .:") not in _NO_CONTENT:
            yield clause, words.issuperset(range(clause.start, clause.end))
