"""Drift against the portal's other versions, and against copies that differ only in markup.

Exits 1 if a change of wording is missed or a change of markup is flagged.
Usage: drift [N] [--list], where N takes every Nth record for the generated copies.
"""

import gzip
import html
import json
import re
import sys
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count, product
from pathlib import Path
from typing import Any

import patrata
from patrata.catalogue.scheme import Scheme
from patrata.evidence.myscheme import read_record
from patrata.evidence.snapshot import Snapshot
from patrata.upkeep.drift import drift_of

PORTAL = Path(__file__).resolve().parents[2] / "shared" / "sources" / "myscheme"
PARTS = ("eligibility", "exclusions", "benefits")

Json = dict[str, Any]
_MARKER = re.compile(r"^([ \t]*)(?:[-*+]|\d{1,2}\.)[ \t]+", re.M)
_BOLD = re.compile(r"\*\*([^*\n]+)\*\*")
# Case and wrapping must leave tags, entities and the addresses of links as they are.
_MARKUP = re.compile(r"(</?[a-z][^<>]*>|&(?:amp;)*#?\w+;|\]\([^\s]*\))")


def records(name: str) -> list[Json]:
    with gzip.open(PORTAL / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def snapshot(record: Json) -> Snapshot:
    read = read_record(record)
    assert read
    return read


def wording(text: str) -> str:
    """The truth, which shares no code with drift: letters, digits and signs, less tags and list numbers."""
    while (decoded := html.unescape(text)) != text:
        text = decoded
    text = re.sub(r"</?[a-z]+\s*/?>|\]\(http[^)]*\)", "\n", text)
    text = re.sub(r"(?m)^[\s>*#-]*(?:\d{1,2}\\?[.)]\s+)*|(?<=[\w.:)])\s*1\. (?=[A-Z*])", " ", text)
    return "".join(c for c in text.casefold() if unicodedata.category(c)[0] in "LMN" or c in "<>%₹")


def is_reworded(old: Json, new: Json) -> bool:
    """A field that the new capture lacks says nothing."""
    return any(wording(old.get(part) or "") != wording(new[part]) for part in PARTS if new.get(part))


def _in_words(change: Callable[[str], str]) -> Callable[[str], str]:
    return lambda text: "".join(p if n % 2 else change(p) for n, p in enumerate(_MARKUP.split(text)))


def _numbered(template: str) -> Callable[[str], str]:
    def change(text: str) -> str:
        numbers = count()
        return _MARKER.sub(lambda marker: marker[1] + template.format(next(numbers) % 99 + 1), text)

    return change


def _wrapped(text: str) -> str:
    lines = (
        textwrap.wrap(line, 38, break_long_words=False, break_on_hyphens=False) for line in text.split("\n")
    )
    return "\r\n".join("\n".join(pieces) for pieces in lines)


def _as_html(text: str) -> str:
    text = re.sub(
        r"\[([^\[\]]+)\]\((http[^()\s\"<>]+)\)", r'<a href="\2">\1</a>', _BOLD.sub(r"<b>\1</b>", text)
    )
    lines = (re.sub(r"^\s*> (?=\D)", "", line) for line in text.split("\n"))
    return "".join(f"<li>{_MARKER.sub('', s)}</li>" if _MARKER.match(s) else f"<p>{s}</p>" for s in lines)


VARIANTS: dict[str, Callable[[str], str]] = {
    "entities decoded": lambda text: html.unescape(html.unescape(text)),
    "entities added": lambda text: html.escape(text).replace("₹", "&#8377;"),
    "tags": _in_words(lambda text: re.sub(r"\b[a-z]{7}\b", r'<span class="x">\g<0></span>', text)),
    "emphasis removed": lambda text: _BOLD.sub(r"\1", text),
    "emphasis added": _in_words(lambda text: re.sub(r"(?<= )[a-z]{6}(?= )", r"**\g<0>**", text)),
    "bullets": _numbered("* "),
    "numbering": _numbered("{}) "),
    "wrapping": _wrapped,
    "upper case": _in_words(str.upper),
    "lower case": _in_words(str.lower),
    "HTML": _as_html,
}


def _first(pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> Callable[[str], str]:
    """Changes the first match that is outside tags, entities and addresses."""

    def change(text: str) -> str:
        pieces = _MARKUP.split(text)
        for place in range(0, len(pieces), 2):
            pieces[place], done = re.subn(pattern, replacement, pieces[place], count=1)
            if done:
                break
        return "".join(pieces)

    return change


REWORDINGS: dict[str, Callable[[str], str]] = {
    "digit changed": _first(r"(?<=[a-z₹] )\d(?=\d)", lambda digit: str(int(digit[0]) % 9 + 1)),
    "point added": _first(r"(?<=[a-z₹] \d)(?=\d)", "."),
    "not added": _first(r"\b(should|must|will) ", r"\1 not "),
    "or for and": _first(" and ", " or "),
    "word dropped": _first(r" [a-z]{5,} ", " "),
    "clause added": lambda text: f"{text}\n1. The applicant must own a bicycle.",
    "clause dropped": lambda text: re.sub(
        r"(?m)^.*[a-z]{4} [a-z]{4}.*\n(?=[^a-z]*[a-z]{3})", "", text, count=1
    ),
}


def _with(copy: Snapshot, change: Callable[[str], str], parts: Iterable[str]) -> Snapshot:
    return replace(
        copy, sections=tuple((p, change(text) if p in parts else text) for p, text in copy.sections)
    )


def flagged_variants(scheme: Scheme, before: Snapshot, *, with_copy: bool = True) -> Iterator[str]:
    source = source_of(scheme, before)
    for name, change in VARIANTS.items():
        if drift_of(scheme, source, before if with_copy else None, _with(before, change, PARTS)):
            yield name


def rewordings(scheme: Scheme, before: Snapshot) -> Iterator[tuple[str, bool]]:
    """Each small change that can be planted in one part of the record, and whether it is flagged."""
    for (name, change), part in product(REWORDINGS.items(), PARTS):
        after = _with(before, change, [part])
        if is_reworded(dict(before.sections), dict(after.sections)):
            yield f"{name} in {part}", bool(drift_of(scheme, source_of(scheme, before), before, after))


def source_of(scheme: Scheme, copy: Snapshot) -> str:
    return next((name for name, source in scheme.sources.items() if source.url == copy.url), "")


def replay(shelf: Mapping[str, Scheme], corpus: Iterable[Json]) -> Iterator[tuple[str, bool, bool]]:
    """For each other version of a record: its slug, whether it is reworded, and whether it is flagged."""
    written_from = {record["slug"]: record for record in corpus}
    for other in records("other-versions"):
        scheme, old = shelf[other["slug"]], written_from[other["slug"]]
        before, after = snapshot(old), snapshot({"name": old["name"], **other})
        drift = drift_of(scheme, source_of(scheme, before), before, after)
        yield scheme.id, is_reworded(old, other), bool(drift)


def main(arguments: list[str]) -> int:
    shelf, corpus = patrata.load("india").pack.schemes, records("schemes")
    rows = list(replay(shelf, corpus))
    counts = Counter(row[1:] for row in rows)
    print(f"Other versions: {len(rows)}")
    print(f"  Reworded: {counts[True, True]} flagged, {counts[True, False]} missed")
    print(f"  Not reworded: {counts[False, True]} flagged, {counts[False, False]} passed")
    faults = [f"{slug}: {'missed' if truth else 'flagged'}" for slug, truth, flag in rows if truth != flag]
    step = next((int(argument) for argument in arguments if argument.isdecimal()), 1)
    copies = ((shelf[r["slug"]], snapshot(r)) for r in corpus[::step] if r["slug"] in shelf)
    totals, bare = Counter[str](), Counter[str]()
    for scheme, copy in copies:
        if not source_of(scheme, copy):
            continue
        planted = dict(rewordings(scheme, copy))
        missed = [name for name, is_flagged in planted.items() if not is_flagged]
        flagged = list(flagged_variants(scheme, copy))
        # Fingerprints alone cannot always tell a list marker from a figure, so these are held to no target.
        bare.update(flagged_variants(scheme, copy, with_copy=False))
        totals.update(records=1, planted=len(planted), missed=len(missed), flagged=len(flagged))
        faults += (f"{scheme.id}: {name}" for name in missed + flagged)
    print(f"Generated from {totals['records']:,} records")
    print(f"  Planted rewordings: {totals['missed']} of {totals['planted']:,} missed")
    print(f"  Markup variants: {totals['flagged']} of {totals['records'] * len(VARIANTS):,} flagged")
    print(f"  Markup variants with no earlier copy: {bare.total()} flagged", dict(bare))
    for fault in faults if "--list" in arguments else ():
        print(f"    {fault}")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
