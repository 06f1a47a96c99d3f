"""Membership of a workers' welfare board."""

from patrata.reader.facts.occupation import work
from patrata.reader.logic import both, has, is_
from patrata.reader.terms import Phrase, Table, words

CARD = has("documents", "construction_board_card")
OTHER_BOARD = is_("family_board_member")

_JOINED = (
    r"(?:registered|registration|member(?:ship)?|beneficiary|enrolled)"
    r"(?:(?!\b(?:or|child\w*|family|dependents?)\b).){0,75}?"
)
_BUILDERS = (
    r"(?:building|bhavan|bhawan) (?:and|&|or) (?:other )?construction workers?'?s?'?(?: welfare)?(?: board)?"
    r"|construction workers?'?s?'? (?:welfare )?board|[a-z]{0,3}b&?ocww?b?"
)

BUILDERS = words(rf"{_BUILDERS}|construction")

find = Table(
    "board",
    "verb",
    Phrase(rf"{_JOINED}(?:{_BUILDERS})", both(work("construction_worker"), CARD)),
    Phrase(
        rf"{_JOINED}(?:labou?r (?:welfare )?(?:board|fund)|(?:workers?"
        r"|labou?rers?)'?s?'? welfare (?:fund )?board"
        r"|social security board)",
        OTHER_BOARD,
    ),
    # A worker whose employer pays in may never have heard of the fund.
    Phrase(r"contribut\w+.{0,40}?(?:labou?r )?welfare fund", None, aim=OTHER_BOARD),
)
