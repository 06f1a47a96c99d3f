"""The action plan: what the results add up to, and the documents to gather."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from patrata.catalogue.outcomes import Payment
from patrata.catalogue.pack import DOCUMENTS
from patrata.catalogue.places import in_getting_order
from patrata.catalogue.scheme import Scheme
from patrata.rules.answers import YES
from patrata.rules.formula import STATUSES, Test, truth
from patrata.screening.result import Result, Verdicts

_TO_CONFIRM = STATUSES.index("to_confirm")


@dataclass(frozen=True, eq=False)
class Claim:
    """One benefit of one scheme, for one member."""

    member: int
    result: Result
    payment: Payment


@dataclass(frozen=True)
class Need:
    """One line of the checklist."""

    document: str
    # The schemes that ask for it, or that it would open. None, if only a missing document needs it.
    schemes: tuple[str, ...]
    # False as soon as one member who needs it lacks it. None: not asked.
    held: bool | None
    # Every one of those schemes needs it only in some cases.
    sometimes: bool


@dataclass(frozen=True)
class Plan:
    # Recurring cash from `eligible` schemes that are not closed, with nothing counted twice.
    yearly_total: int
    counted: tuple[Claim, ...]
    # Recurring cash that is ruled out by a scheme that is counted or already received.
    alternatives: tuple[Claim, ...]
    # From eligible schemes too, but no part of the total.
    one_time: tuple[Claim, ...]
    loans: tuple[Claim, ...]
    insurance: tuple[Claim, ...]
    # Each after those that it needs, and otherwise the most asked for first.
    checklist: tuple[Need, ...]
    # Recommended schemes that publish no list of documents, and those whose list may be incomplete.
    unlisted: tuple[str, ...]
    partly_listed: tuple[str, ...]

    @property
    def key_document(self) -> Need | None:
        """The missing document that unlocks the most. With none known to be missing, the most asked for."""
        wanted = [n for n in self.checklist if n.schemes and n.held is not True and not n.sometimes]
        return min(wanted, key=lambda n: (n.held is None, -len(n.schemes), n.document), default=None)


def make_plan(members: Sequence[tuple[Verdicts, Sequence[Result]]]) -> Plan:
    """Each member's verdicts, with their ranked results."""
    eligible = [claim for member, (verdicts, _) in enumerate(members) for claim in _claims(member, verdicts)]
    drawn = [(n, entry.scheme) for n, (verdicts, _) in enumerate(members) for entry in verdicts.received]
    claims = [
        claim
        for claim in eligible
        if not claim.result.would_replace
        and not any(_clashes(claim, member, scheme) for member, scheme in drawn)
    ]
    counted = _best_together([claim for claim in claims if claim.payment.yearly_cash])

    def apart(kind: str, *periods: str) -> tuple[Claim, ...]:
        benefits = ((claim, claim.payment.benefit) for claim in claims)
        chosen = _best_together(
            [c for c, b in benefits if b.kind == kind and (b.period in periods or not periods)]
        )
        largest: dict[tuple[int, str], Claim] = {}
        for claim in chosen:
            largest.setdefault((claim.member, claim.result.id), claim)
        return tuple(largest.values())

    families = {claim.result.scheme.family_id for claim in counted}
    passed_over = (c for c in eligible if c.payment.yearly_cash and c.result.scheme.family_id not in families)
    shown = {(member, result.id) for member, (_, results) in enumerate(members) for result in results}

    # A swap must not send anyone to queue for a certificate.
    active = [r for _, results in members for r in results if r.recommended and not r.would_replace]
    lists = {result.id: result.scheme.documents for result in active}
    return Plan(
        yearly_total=sum(claim.payment.yearly_cash for claim in counted),
        counted=counted,
        alternatives=tuple(claim for claim in passed_over if (claim.member, claim.result.id) in shown),
        one_time=apart("cash", "once"),
        loans=apart("loan"),
        insurance=apart("insurance"),
        checklist=_checklist(active),
        unlisted=tuple(scheme for scheme, listed in lists.items() if not listed),
        partly_listed=tuple(scheme for scheme, listed in lists.items() if listed and not listed.complete),
    )


def _claims(member: int, verdicts: Verdicts) -> list[Claim]:
    results = (
        Result(verdicts, entry)
        for entry in verdicts.edition.written
        if verdicts.statuses[entry.index] < _TO_CONFIRM
    )
    return [
        Claim(member, result, payment)
        for result in results
        if result.recommended
        for payment in result.payments
    ]


def _clashes(claim: Claim, member: int, other: Scheme) -> bool:
    """Whether this claim falls away when that member draws the other scheme."""
    scheme = claim.result.scheme
    shared = claim.payment.benefit.per == "household"
    return scheme.rules_out(other) and (scheme is not other if member == claim.member else shared)


def _best_together(claims: list[Claim]) -> tuple[Claim, ...]:
    """The most valuable set in which no two claims rule each other out."""
    values = [claim.payment.yearly_cash or claim.payment.highest or 1 for claim in claims]
    rivals = [
        frozenset(
            position
            for position, other in enumerate(claims)
            if _clashes(claim, other.member, other.result.scheme)
            and _clashes(other, claim.member, claim.result.scheme)
        )
        for claim in claims
    ]

    @cache
    def best(left: frozenset[int]) -> tuple[int, tuple[int, ...]]:
        if not left:
            return 0, ()
        # Some best set holds the first claim or one of its rivals.
        first = min(left)
        options = []
        for pick in sorted({first} | (rivals[first] & left)):
            total, rest = best(left - rivals[pick] - {pick})
            options.append((total + values[pick], (pick, *rest)))
        return max(options, key=lambda option: option[0])

    chosen: list[int] = []
    waiting = set(range(len(claims)))
    while waiting:
        linked = [min(waiting)]
        for position in linked:
            linked.extend(rivals[position].difference(linked))
        waiting.difference_update(linked)
        chosen.extend(best(frozenset(linked))[1])
    return tuple(claims[position] for position in sorted(chosen, key=lambda n: (-values[n], n)))


def _checklist(results: list[Result]) -> tuple[Need, ...]:
    wanted: dict[str, list[tuple[Result, str, bool]]] = {}
    for result in results:
        listed = result.scheme.documents
        for document in (*listed.needed, *listed.sometimes) if listed else ():
            wanted.setdefault(document, []).append(
                (result, result.id, bool(listed and document in listed.needed))
            )
        grant = result.entry.logic.grant
        if grant and grant.variable.startswith(f"{DOCUMENTS}."):
            for way in result.unlocks:
                wanted.setdefault(grant.variable.partition(".")[2], []).append((result, way.id, True))
    needs = {
        document: Need(
            document,
            schemes=tuple(dict.fromkeys(scheme for _, scheme, _ in uses)),
            held=_held(document, (result for result, _, _ in uses)),
            sometimes=not any(always for _, _, always in uses),
        )
        for document, uses in wanted.items()
    }
    by_use = sorted(needs, key=lambda name: (needs[name].sometimes, -len(needs[name].schemes), name))
    documents = results[0].verdicts.edition.pack.documents if results else {}
    # What a document needs joins the list only when that document is known to be missing.
    for name in in_getting_order((name for name in by_use if needs[name].held is False), documents):
        needs.setdefault(name, Need(name, (), _held(name, results), sometimes=False))
    return tuple(needs[name] for name in in_getting_order(by_use, documents) if name in needs)


def _held(document: str, results: Iterable[Result]) -> bool | None:
    held = {_holds(result, document) for result in results}
    return False if False in held else None if None in held else True


def _holds(result: Result, document: str) -> bool | None:
    variable, values = f"{DOCUMENTS}.{document}", result.verdicts.profile.values
    return truth(Test(variable, YES), values) if variable in values else None
