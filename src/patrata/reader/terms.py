"""Terms: the stretches of a sentence that name a fact, and the tables of phrasing that find them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from patrata.audit.statements import Statement, statements_in
from patrata.reader.logic import Claim
from patrata.text.figures import standardise

# A noun describes the subject only as what the subject *is*: "a farmer", not "sold to farmers". A trait
# belongs to a whole family and can follow a preposition: "from a BPL family". A verb carries its own link.
Kind = Literal["noun", "trait", "verb"]
_QUOTES = str.maketrans("‘’`´", "''''", '“”"')
_SLASH = re.compile(r" ?/(?!-) ?")


@dataclass(frozen=True)
class Term:
    start: int
    end: int
    # Neighbours of one group are alternatives, whatever joins them: "SC and ST", "widow, divorcee".
    group: str
    kind: Kind
    sure: Claim | None
    # Whom the words point at, even if that is too unsure to reject anyone by.
    aim: Claim | None


class Phrase:
    """One row of a table: a way of saying something, and what it means."""

    def __init__(
        self, pattern: str, sure: Claim | None, *, aim: Claim | None = None, kind: Kind | None = None
    ) -> None:
        self.source = pattern
        self.pattern, self.sure, self.aim, self.kind = words(pattern), sure, aim or sure, kind


class Table:
    """The phrasing of one fact. Where two rows match the same words, the earlier one wins."""

    def __init__(self, group: str, kind: Kind, *rows: Phrase) -> None:
        self._group, self._kind, self._rows = group, kind, rows
        self._any = words("|".join(row.source for row in rows))

    def __call__(self, text: str) -> Iterator[Term]:
        for row in self._rows if self._any.search(text) else ():
            for match in row.pattern.finditer(text):
                yield Term(*match.span(), self._group, row.kind or self._kind, row.sure, row.aim)


def words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{pattern})(?![a-z])")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


@lru_cache(maxsize=2048)
def plain_text(text: str) -> str:
    """Lower case with plain quotes and single spaces: the form that every table is written for."""
    return _SLASH.sub("/", " ".join(standardise(text).translate(_QUOTES).split()))


@lru_cache(maxsize=256)
def figures_in(text: str) -> list[Statement]:
    return statements_in(text) if re.search(r"\d|teen\b|[rftnx]ty\b|lakh|thousand|half", text) else []
