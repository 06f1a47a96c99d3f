"""What a scheme gives: its kind from the name, and an amount where the benefits text is plain about one."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from patrata.audit.figures import VERIFIED, check_amount
from patrata.audit.statements import Statement
from patrata.catalogue.benefit import BenefitKind
from patrata.evidence.snapshot import Passage
from patrata.reader.outline import cite_of
from patrata.reader.terms import figures_in, plain_text, words

_KINDS: tuple[tuple[BenefitKind, re.Pattern[str]], ...] = (
    ("cash", words(r"interest (?:subsidy|subvention)|margin money|premium|waiver")),
    ("loan", words(r"loans?|credit|micro ?finance|lending|advance|rin")),
    ("insurance", words(r"insurance|bima|beema|assurance")),
    (
        "cash",
        words(
            r"pensions?|scholarships?|fellowships?|stipends?|allowances?|subsid(?:y|ies)|incentives?"
            r"|awards?|grants?"
            r"|financial|reimbursements?|relief|compensation|ex-? ?gratia|honorarium|cash|prizes?"
            r"|chh?aa?tra?v\w+"
        ),
    ),
    (
        "in_kind",
        words(r"distribution|supply|kits?|minikits?|bicycles?|laptops?|tablets?|uniforms?|books?|machines?"),
    ),
    (
        "service",
        words(r"training|coaching|hostels?|homes?|camps?|centres?|centers?|internships?|schools?|services?"),
    ),
)
# Money that is not given to the person, or that is a rate and no sum.
_NOT_A_BENEFIT = words(
    r"income|turnover|costs?|costing|premium|contribut\w+|deposit\w*|invest\w+|salary|budget|outlay|price"
    r"|fees? of"
    r"|collateral|expenditure|worth|value[ds]?|charges?|penalty|more than|above|exceeding|allocat\w+"
)
_A_RATE = re.compile(
    r"(?:/|per |each |a )(?:\w+ )?(?:day|kg|kilo\w*|quintal|qtl|ton\w*|mt|lit(?:re|er)|met(?:re|er)|ha"
    r"|hectare|acre"
    r"|sq|unit|plant|palm|tree|bird|animal|hour|week|km|piece|bag|kw|hp|semester|quarter|season|trip|case)\b"
)
_A_CEILING = words(r"maximum|max|capped|limit\w*|ceiling|up ?to|subject to|whichever")
_PAID_AGAIN = words(r"pensions?|stipends?|allowances?|honorarium")
_MOST_FIGURES = 12


def read_benefit(name: str, clauses: Sequence[Passage]) -> dict[str, Any]:
    text = " ".join(plain_text(clause.text) for clause in clauses)
    sums = list(_sums(clauses))
    kind = next((kind for kind, pattern in _KINDS if pattern.search(name)), None)
    if kind is None or (kind == "service" and sums and _PAID_AGAIN.search(text)):
        described = next((kind for kind, pattern in _KINDS[1:3] if pattern.search(text[:120])), None)
        kind = described or ("cash" if sums or _KINDS[3][1].search(text) else "service")
    benefit: dict[str, Any] = {"kind": kind}
    periods = {figure.period for figure, _ in sums}
    if len(periods) != 1 or len(sums) > _MOST_FIGURES or kind not in ("cash", "loan", "insurance"):
        return benefit
    figure, clause = max(sums, key=lambda found: found[0].value)
    period = figure.period if kind != "loan" else None
    if (not period and _PAID_AGAIN.search(name)) or check_amount(
        int(figure.value), period, [clause]
    ) != VERIFIED:
        return benefit
    benefit["period"] = period or "once"
    if kind != "cash" or _A_CEILING.search(text) or len({other.value for other, _ in sums}) > 1:
        benefit["up_to"] = True
    return {**benefit, "amounts": [{"value": int(figure.value), "cite": cite_of(clause)}]}


def _sums(clauses: Sequence[Passage]) -> Iterator[tuple[Statement, Passage]]:
    for clause in clauses:
        text, start = plain_text(clause.text), 0
        for figure in figures_in(text) if re.search(r"₹|\brs\b|rupee|inr", text) else ():
            if figure.unit != "money":
                continue
            before, start = text[start : figure.start], figure.end
            # A table that lost its cells runs its figures together.
            glued = re.match(r"\d", text[figure.end :]) and not text[: figure.end].endswith(" ")
            rate = _A_RATE.match(text[figure.end :].lstrip()) or _A_RATE.search(before[-25:])
            sound = figure.value.denominator == 1 and 50 <= figure.value < 10**10
            if sound and not (glued or rate or _NOT_A_BENEFIT.search(before[-45:])):
                yield figure, clause
