"""Splitting a source's text into clauses: list items and sentences."""

from collections.abc import Iterator

import regex

from patrata.evidence.fingerprint import LIST_MARKER, strip_markup

_ABBREVIATIONS = (
    "approx|art|cl|co|deptt?|distt?|dr|etc|govt|hon|i\\.?e|e\\.?g|ltd|max|min|mr|mrs|ms|nos?|para|prof|pvt|rs|"
    "sec|sh|shri|smt|sq|sr|st|std|viz|vs|yrs?"
)
_SENTENCE_END = regex.compile(
    rf"(?<=[.?!]['\")]?)(?<!(?:^|[^\p{{L}}])(?:(?i:{_ABBREVIATIONS})|\p{{L}})\.)\s+(?=\p{{Lu}}|[\p{{Lo}}])|(?<=।)\s+"
)
# The portal often loses the line break before the next "1." of a list.
_GLUED_ITEM = regex.compile(
    r"(?<=[\p{L}\p{M}]{2}[.:]|[\p{Ll})]|/-\.?)(?<!\b(?i:rs|no)\.)(?: {3})?1\. (?=\p{Lu})"
)
_CLOSED_LINE = regex.compile(r"(?:[.:;।?!-]|\b(?:and|or))['\")]?$")


def split_clauses(text: str, *, wrapped: bool) -> list[str]:
    """`wrapped` says that a line can end in the middle of a sentence, as in a PDF."""
    plain = strip_markup(text)
    blocks = _unwrap(plain) if wrapped else map(_without_marker, _GLUED_ITEM.sub("\n", plain).split("\n"))
    sentences = (sentence for block in blocks for sentence in _SENTENCE_END.split(" ".join(block.split())))
    return [sentence for sentence in sentences if any(character.isalnum() for character in sentence)]


def _without_marker(line: str) -> str:
    while marker := LIST_MARKER.match(line):
        line = line[marker.end() :]
    return line


def _unwrap(plain: str) -> Iterator[str]:
    block: list[str] = []
    number = 0
    for line in map(str.strip, plain.split("\n")):
        marker = LIST_MARKER.match(line)
        digits = regex.match(r"\(?(\d+)", line) if marker else None
        # "aged 18 to" / "60. The ..." is a wrapped figure, not item sixty.
        if digits and block and not _CLOSED_LINE.search(block[-1]) and int(digits[1]) not in (1, number + 1):
            marker = None
        elif digits:
            number = int(digits[1])
        if block and (marker or not line or line.startswith("[")):
            yield " ".join(block)
            block = []
        if rest := (_without_marker(line) if marker else line):
            block.append(rest)
    yield " ".join(block)
