"""A page's text as sentences and table cells, each with the words that introduce it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

import regex

from patrata.upkeep.deadlines.phrasing import ending, spelt
from patrata.upkeep.deadlines.spellings import MONTHS, dates_in

# Every pattern runs within one passage, which keeps the time in step with the page's length.
LONGEST = 600
_LONGEST_LEAD = 200

_HEADING = regex.compile(r"(#{1,6})(?: |$)")
_MARKER = regex.compile(r"(?:[-•·●▪]|\(?(?:\d\d?|[a-z])[.)])(?: |$)")
_SHORTENED = r"jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|dr|dt|dtd|govt|mrs?|ms|no|prof|rs|st|viz|\p{L}"
_SENTENCE_END = regex.compile(
    rf"(?<=[.?!])(?<!\b(?i:{_SHORTENED})\.)(?: |(?<=[\p{{Ll}}\d]{{2}}\.))(?=[\p{{Lu}}\p{{Lo}}])|(?<=।) ?"
    r"|(?<=[ap]\.m\.) (?=\p{Lu}\p{Ll})(?!\w+day|Eastern|Central|Pacific|\w+\.? \d)"
    # Converters run a list's items together.
    r"|(?<=[\d.]) - (?=\p{Lu}[\p{L} ]{2,60}:)"
)
_UNFINISHED = ending(
    r"a|an|and|are|at|be|before|by|for|from|is|of|on|than|the|till|to|until|up ?to|की|के|को|से|बढ़ाकर",
    rf"(?:{'|'.join(MONTHS)})(?: \d\d?,)?|\d(?:st|nd|rd|th)",
)
_OPENS_WITH_MONTH = regex.compile(rf"{spelt(*MONTHS)},? \d{{4}}", regex.I)
_RULE = regex.compile(r"[-|:= ]*")
_FULL_LINE = 55


@dataclass(frozen=True)
class Passage:
    text: str
    # The heading, the line ending in a colon, or the row and column that it stands under.
    lead: str = ""
    # A cell's whole row, which is the evidence.
    row: str = ""
    # From 1 for a main heading. 0 is not a heading.
    level: int = 0
    starts_line: bool = True
    # The sentence before it on the same line.
    previous: str = ""


def passages_in(text: str) -> Iterator[Passage]:
    heading = introduction = ""
    columns: list[str] = []
    for line in _unwrapped(text):
        cells = _cells(line)
        if cells:
            is_header = not any(dates_in(cell[:LONGEST], "DMY") for cell in cells)
            yield from _row(cells, [] if is_header and not columns else columns, introduction or heading)
            columns = cells if is_header and not columns else columns
            continue
        columns = []
        mark = _HEADING.match(line)
        marker = mark or _MARKER.match(line)
        line = line[marker.end() :] if marker else line
        previous = ""
        for sentence in _sentences(line):
            level = len(mark[1]) if mark and not previous else 0
            yield Passage(sentence, introduction or heading, "", level, not previous, previous)
            previous = sentence
        is_label = len(line) <= 60 and not marker and not line.endswith((".", "।"))
        if mark and line:
            heading, introduction = line[:_LONGEST_LEAD], ""
        elif line.endswith((":", "?", ":-")) or (is_label and not dates_in(line, "DMY")):
            introduction = previous[-_LONGEST_LEAD:]
        elif introduction and not marker and not is_label:
            heading = introduction = ""


def _cells(line: str) -> list[str]:
    separator = "\t" if "\t" in line else "|"
    is_row = line.startswith("|") or separator in line.strip("|")
    return (
        [cell.strip() for cell in line.removeprefix("|").removesuffix("|").split(separator)] if is_row else []
    )


def _row(cells: list[str], columns: list[str], heading: str) -> Iterator[Passage]:
    row = " | ".join(filter(None, cells))[:LONGEST]
    labels = [
        cell for cell in cells[:12] if regex.search(r"\p{L}", cell) and not dates_in(cell[:LONGEST], "DMY")
    ]
    label = " ".join(labels[:2])[:_LONGEST_LEAD]
    for cell, column in zip_longest(cells, columns[: len(cells)], fillvalue=""):
        lead = "\n".join((heading, label if cell not in labels[:1] else "", column[:_LONGEST_LEAD]))
        for sentence in _sentences(cell):
            yield Passage(sentence, lead, row, starts_line=False)


def _unwrapped(text: str) -> Iterator[str]:
    """PDFs and plain text break lines in the middle of a sentence."""
    held: list[str] = []
    for line in map(str.strip, text.split("\n")):
        if line and _RULE.fullmatch(line):
            continue
        if held and not (line and _continues(held[-1], line)):
            yield " ".join(held)
            held = []
        if line:
            held.append(line)
    if held:
        yield " ".join(held)


def _continues(last: str, line: str) -> bool:
    if last.startswith(("#", "|")) or line.startswith(("#", "|")) or _MARKER.match(line):
        return False
    if last.endswith((".", ":", "?", "!", "।")):
        return False
    is_label = ":" in line[:40] and not line[0].islower() and not line[0].isdigit()
    is_cut = len(last) >= _FULL_LINE or _UNFINISHED.match(last) or regex.match(r"\d{4}\b[.,]", line)
    is_cut = is_cut or (regex.search(r"\p{L} \d\d?$", last) and _OPENS_WITH_MONTH.match(line))
    return line[0].islower() or (bool(is_cut) and not is_label)


def _sentences(line: str) -> Iterator[str]:
    for sentence in _SENTENCE_END.split(line):
        start = 0
        while len(sentence) - start > LONGEST:
            stop = start + LONGEST
            cuts = (sentence.rfind(mark, start + LONGEST // 2, stop) for mark in ("; ", ". ", " and ", " "))
            stop = next((cut + 1 for cut in cuts if cut > 0), stop)
            yield sentence[start:stop].strip()
            start = stop
        if rest := sentence[start:].strip():
            yield rest
