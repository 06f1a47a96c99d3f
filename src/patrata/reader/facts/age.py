"""Age limits."""

import re
from collections.abc import Iterator
from dataclasses import replace

from patrata.audit.statements import Statement
from patrata.reader.facts.limits import Limit, limit_term
from patrata.reader.logic import Atom, is_
from patrata.reader.terms import Phrase, Table, Term, figures_in, words

MENTIONED = words(r"age[ds]?|years? old")

_MAY_HOLD_AN_AGE = words(r"age[ds]?|years?|yrs?|old")
_NAMED_BEFORE = re.compile(r"\bage[ds]?\b(?! pension)")
_AGE_IS_THE_SUBJECT = re.compile(
    r"(?:the )?age (?:limit )?of (?:the |an? )?[\w/]+ (?:should|must|shall) [a-z ]{2,30}"
)
_NAMED_AFTER = re.compile(r"\b(?:of age|old)\b|^[^\d,.;]{0,28}\b(?:age|older)\b")
_AFTER_BE = re.compile(
    r"\b(?:be|is|are|persons?|people|wom[ae]n|child(?:ren)?|girls?|boys?|youths?|citizens?|widows?"
    r"|applicants?)"
    r"(?: (?:not|an?|of|the|between|above|below|over|under|at ?least|minimum|maximum|more|less|than|up ?to"
    r"|within|from|in|either))* $"
)
_SPAN_OF_TIME = re.compile(
    r"\b(?:for|last|past|period|since|by|relax\w*|experience|service|resid\w+|tenure|duration)\b"
    r"(?: (?:an?|of|the|at ?least|minimum|maximum|more|than|up ?to|period|continuous))* $"
)
_NO_AGE_AFTER = re.compile(
    r"(?:st|nd|rd|th)\b|[./]\d|-\d+-\d|\s*(?:of |in )?(?:\w+ )?(?:experience|service|relax|residen|marks"
    r"|standing"
    r"|jan|feb|mar(?:ch)?\b|apr|may|jun|jul|aug|sep|oct|nov|dec)"
)
_ALSO = re.compile(r"(?:(?:for|in) [^\d]{1,40})?(?:and|,) [^\d]{0,45}|[^\d]{0,20}(?:(?:and|,) |\()")
_CONTINUES = re.compile(r"[\s,(]*(?:-|(?:to|and|or|but|&)\b[^\d]{0,45})")

_STAGES = Table(
    "stage",
    "noun",
    Phrase(r"old[ -]age (?:pension\w*|homes?)", None, aim=is_("is_elderly")),
    Phrase(r"senior citizens?|elderly|old[ -]age|aged (?:persons?|people)", None, aim=is_("is_elderly")),
    Phrase(r"youths?|yuva|young|adolescents?|interns?|internships?|apprentice\w*", None, aim=is_("is_young")),
)


def find(text: str) -> Iterator[Term]:
    yield from _STAGES(text)
    limits: list[Limit] = []
    figures = figures_in(text) if _MAY_HOLD_AN_AGE.search(text) else []
    for figure, following in zip(figures, [*figures[1:], None], strict=False):
        if limits and not figure.direction and _ALSO.fullmatch(text, limits[-1][0].end, figure.start):
            # "21 for men and 18 for women": the second is a limit of the same kind.
            figure = replace(figure, direction=limits[-1][0].direction)
        if _is_age(text, figure, following, limits):
            assert figure.direction
            limits.append((figure, Atom("age", figure.direction, figure.value)))
    yield from limit_term(text, "age", limits)


def _is_age(text: str, figure: Statement, following: Statement | None, earlier: list[Limit]) -> bool:
    # Ages are completed years, so a limit in months or half years cannot be tested.
    if figure.unit not in ("year", None) or figure.value.denominator > 1 or not 0 < figure.value <= 100:
        return False
    before = text[: figure.start]
    if not figure.direction or re.search(r"[./]$|(?:class|std|standard)\W*$", before):
        return False
    if figure.direction in ("above", "at_least") and re.search(r"between \d+\D*$", before):
        return False
    end = (
        following.end if following and _CONTINUES.fullmatch(text, figure.end, following.start) else figure.end
    )
    if _NO_AGE_AFTER.match(text, figure.end) and not _NAMED_AFTER.search(text[figure.start : figure.end]):
        return False
    if _NAMED_AFTER.search(text[figure.start : end]):
        return True
    if earlier and "relax" in before[-30:] and figure.value > earlier[-1][0].value:
        return True
    if _SPAN_OF_TIME.search(before):
        return False
    if _NAMED_AFTER.search(re.split(r",| after | from ", text[end:])[0][:30]):
        return True
    if earlier and _CONTINUES.fullmatch(text, earlier[-1][0].end, figure.start):
        return True
    if _AGE_IS_THE_SUBJECT.fullmatch(before):
        return True
    in_years = "year" in text[figure.start : end] or "yr" in text[figure.start : end]
    return bool(
        _NAMED_BEFORE.search(before[-110 if in_years else -35 :]) or (in_years and _AFTER_BE.search(before))
    )
