"""Disability, and its percentage."""

import re
from collections.abc import Iterator

from patrata.reader.facts.limits import Limit, limit_term
from patrata.reader.logic import Atom, is_
from patrata.reader.terms import Phrase, Table, Term, figures_in, words

DISABLED = is_("has_disability")
MENTIONED = words(r"disab\w+|handicap\w*|divyang\w*|abled|impair\w+|blind\w*|deformity|pwds?|retard\w+")

_KINDS = (
    r"(?:physical|mental|visual|hearing|speech|locomotor|intellectual|orthopa?edic|permanent|total"
    r"|partial|complete"
    r"|severe|benchmark|multiple|specified|profound)(?:l?ly)?"
)
_WORDS = Table(
    "disability",
    "noun",
    Phrase(
        r"(?:with|ha(?:ve|s|ving)|suffer(?:s|ing|ed)?(?: from)?|sustained)(?: an?"
        rf"| one of the)?(?: {_KINDS}(?: or|/|,)?)* ?"
        r"(?:disabilit(?:y|ies)|impairments?|disablement)",
        DISABLED,
        kind="verb",
    ),
    Phrase(
        r"(?:hold|holding|have|possess|having)(?: an?)?(?: valid)? (?:disability certificate|udid)",
        DISABLED,
        kind="verb",
    ),
    Phrase(
        rf"(?:{_KINDS}[ -])*(?:disabled?|handicapped|impaired|challenged)|(?:differently|specially)[ -]?abled"
        r"|divyang\w*|pwds?|blind|deaf|mentally retarded|viklang|nishakt\w*",
        DISABLED,
    ),
    Phrase(
        r"disabilit(?:y|ies)|special needs|cwsn|hearing aids?|wheel ?chairs?|tricycles?", None, aim=DISABLED
    ),
)
_OR_WITHOUT = re.compile(r"% ?(?:or|/) ?(?!more|above)|less than|below|up ?to|partial")
_OTHER_PERCENT = re.compile(
    r"marks|attendance|reserv|subsid|seats|employ|relax|cost|fund|beneficiaries|slots"
)


def find(text: str) -> Iterator[Term]:
    yield from _WORDS(text)
    if not MENTIONED.search(text) or _OTHER_PERCENT.search(text):
        return
    # A bare "40% disability" is how the minimum is usually written.
    limits: list[Limit] = [
        (figure, Atom("disability_percent", figure.direction or "at_least", figure.value))
        for figure in figures_in(text)
        if figure.unit == "percent"
        and figure.direction in ("at_least", "above", None)
        and 0 < figure.value <= 100
    ]
    if limits and (limits[0][0].direction or not _OR_WITHOUT.search(text)):
        yield from limit_term(text, "percentage", limits)
