"""Income ceilings: the household's, a couple's or the person's own."""

import re
from collections.abc import Iterator

from patrata.audit.statements import Statement
from patrata.reader.facts.limits import Limit, limit_term
from patrata.reader.logic import Atom
from patrata.reader.terms import Term, figures_in, words

MENTIONED = words(r"income|salary|salaries|wages?|earn(?:s|ings?)?|emoluments?")
FACTS = ("family_income", "couple_income", "personal_income")

_OTHER_MONEY = words(
    r"loans?|fees?|assets?|propert(?:y|ies)|costs?|turnover|subsidy|premium|investment|deposits?|rent|bills?"
    r"|pension|assistance|stipend|amount|value|grant|tax|worth|expen\w+"
)
_SOURCES = re.compile(r"\([^()]*\)|\b(?:including|excluding|from)\b.*?(?=\b(?:should|must|shall|does|is)\b)")
# The profile has only the whole income.
_A_PART = words(
    r"(?:excluding|other than|not counting|apart from|except) (?:\w+ ){0,3}?(?:income|earnings|salar(?:y"
    r"|ies)|agricultur\w+)"
)
_FAMILY = words(r"famil(?:y|ies)|households?|parents?|parental|guardians?|father|members")
_COUPLE = words(r"spouse|husband|wife|couple")
# Below this, a ceiling with no period stated may well be a month's.
_LEAST_YEARLY = 24_000


def find(text: str) -> Iterator[Term]:
    if not MENTIONED.search(text) or _A_PART.search(text):
        return
    limits: list[Limit] = []
    for figure in figures_in(text):
        # "₹1,20,000 in villages and ₹1,50,000 in towns": the second shares the first one's direction.
        operator = figure.direction or (limits[-1][1].operator if limits else None)
        repeated = any(figure.value == other.value for other, _ in limits)
        if operator in ("at_most", "below") and not repeated and _is_income(text, figure):
            monthly = figure.period == "month" or (not figure.period and figure.value < _LEAST_YEARLY)
            limits.append(
                (figure, Atom(whose(text), operator, figure.value, per="month" if monthly else None))
            )
    yield from limit_term(text, "income", limits)


def whose(text: str) -> str:
    """Unless the words say more it is the person's own, which lets the most people through."""
    if _FAMILY.search(text):
        return "family_income"
    return "couple_income" if _COUPLE.search(text) else "personal_income"


def _is_income(text: str, figure: Statement) -> bool:
    if figure.value < 100 or figure.unit not in ("money", None) or (not figure.unit and figure.value < 3000):
        return False
    before = _SOURCES.sub("", text[: figure.start])
    named = [match.end() for match in MENTIONED.finditer(before)]
    return bool(named) and not _OTHER_MONEY.search(before, named[-1])
