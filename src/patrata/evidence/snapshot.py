"""A stored copy of a source, and finding passages in it."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property

from patrata.evidence.citation import Citation
from patrata.evidence.fingerprint import fingerprint_tokens, passage_tokens, token_spans, tokens_of
from patrata.evidence.segments import split_clauses


def is_earlier(copied: str, other: str) -> bool:
    """Of two copies' dates, which may be days or months. An undated copy is taken to be current."""
    return bool(copied) and copied < other[: len(copied)]


@dataclass(frozen=True)
class Passage:
    section: str
    locator: str
    text: str
    fingerprint: str
    # Its tokens among the snapshot's.
    start: int
    end: int

    def holds(self, other: "Passage") -> bool:
        return self.start <= other.start and other.end <= self.end


@dataclass(frozen=True)
class Snapshot:
    url: str
    title: str
    # Named parts as published: a record's fields, or a PDF's pages.
    sections: tuple[tuple[str, str], ...]
    wrapped: bool = False
    # An ISO date, or a year and month. Empty when the copy is undated.
    copied: str = ""

    @cached_property
    def _index(self) -> tuple[list[Passage], list[str]]:
        clauses: list[Passage] = []
        tokens: list[str] = []
        for section, text in self.sections:
            for number, clause in enumerate(split_clauses(text, wrapped=self.wrapped), 1):
                if words := tokens_of(clause):
                    span = len(tokens), len(tokens) + len(words)
                    clauses.append(
                        Passage(section, f"{section}/{number}", clause, fingerprint_tokens(words), *span)
                    )
                    tokens.extend(words)
        return clauses, tokens

    @property
    def clauses(self) -> list[Passage]:
        return self._index[0]

    @cached_property
    def _found(self) -> dict[Citation, Passage | None]:
        return {}

    def part(self, section: str) -> "Snapshot":
        """One section by itself, for when splitting them all would take too long."""
        if section not in self._parts:
            self._parts[section] = replace(self, sections=tuple(s for s in self.sections if s[0] == section))
        return self._parts[section]

    @cached_property
    def _parts(self) -> dict[str, "Snapshot"]:
        return {}

    def find(self, citation: Citation) -> Passage | None:
        """The run of words with this fingerprint. The locator only says where to look first."""
        if citation not in self._found:
            self._found[citation] = self._search(citation)
        return self._found[citation]

    def _search(self, citation: Citation) -> Passage | None:
        clauses, tokens = self._index
        length = int(citation.fingerprint.partition("-")[2])
        section = citation.locator.partition("/")[0]
        nearest = sorted(clauses, key=lambda c: (c.locator != citation.locator, c.section != section))
        for clause in nearest:
            for start in range(clause.start, min(clause.end, len(tokens) - length + 1)):
                if fingerprint_tokens(tokens[start : start + length]) == citation.fingerprint:
                    return self._passage(start, start + length)
        return None

    def occurrences(self, words: str) -> list[Passage]:
        """Every place where these words stand, whatever their markup and wrapping."""
        wanted, tokens = passage_tokens(words), self._index[1]
        starts = (start for start, token in enumerate(tokens) if wanted and token == wanted[0])
        return [
            self._passage(start, start + len(wanted))
            for start in starts
            if tokens[start : start + len(wanted)] == wanted
        ]

    def between(self, first: Passage, last: Passage) -> Passage:
        return self._passage(first.start, last.end)

    def selection(self, first: str, start: int, last: str, end: int) -> Passage | None:
        """The whole words that a selection touches. Each end is a locator and a place in that clause."""
        clauses = {clause.locator: clause for clause in self.clauses}
        if first not in clauses or last not in clauses:
            return None
        left = clauses[first].start + sum(to <= start for _, to in token_spans(clauses[first].text))
        right = clauses[last].start + sum(begin < end for begin, _ in token_spans(clauses[last].text))
        return self._passage(left, right) if left < right else None

    def touching(self, passage: Passage) -> list[Passage]:
        """The clauses that the passage lies in."""
        first = bisect_right(self.clauses, passage.start, key=lambda clause: clause.start) - 1
        last = bisect_right(self.clauses, passage.end - 1, key=lambda clause: clause.start)
        return self.clauses[first:last]

    def _passage(self, start: int, end: int) -> Passage:
        tokens = self._index[1]
        clauses = self.touching(Passage("", "", "", "", start, end))
        pieces = []
        for clause in clauses:
            spans = token_spans(clause.text)
            left = spans[start - clause.start][0] if start > clause.start else 0
            right = spans[end - clause.start - 1][1] if end < clause.end else len(clause.text)
            pieces.append(clause.text[left:right])
        first = clauses[0]
        return Passage(
            first.section, first.locator, " ".join(pieces), fingerprint_tokens(tokens[start:end]), start, end
        )
