"""Drift against the portal's other versions, and against copies that differ only in markup.

Exits 1 if a change of wording is missed or a change of markup is flagged. Usage: drift [--list]
"""

import gzip
import html
import json
import re
import sys
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import count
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


def records(name: str) -> dict[str, Json]:
    with gzip.open(PORTAL / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return {record["slug"]: record for record in map(json.loads, lines)}


def snapshot(record: Json) -> Snapshot:
    read = read_record(record)
    assert read
    return read


def wording(text: str) -> str:
    """The truth, which shares no code with drift: letters, digits and signs, less tags and list numbers."""
    while (decoded := html.unescape(text)) != text:
        text = decoded
    text = re.sub(r"</?[a-z]+\s*/?>|\]\(http[^)]*\)", "\n", text)
    text = re.sub(r"(?m)^[\s>*#-]*(?:\d{1,2}\\?\.\s+)*|(?<=[\w.:)])\s*1\. (?=[A-Z*])", " ", text)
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


def flagged_variants(scheme: Scheme, before: Snapshot, *, with_copy: bool = True) -> Iterator[str]:
    for name, change in VARIANTS.items():
        sections = tuple((part, change(text) if part in PARTS else text) for part, text in before.sections)
        if drift_of(
            scheme,
            source_of(scheme, before),
            before if with_copy else None,
            replace(before, sections=sections),
        ):
            yield name


def source_of(scheme: Scheme, copy: Snapshot) -> str:
    return next((name for name, source in scheme.sources.items() if source.url == copy.url), "")


def replay(pairs: Iterable[tuple[Scheme, Json, Json]]) -> Iterator[tuple[str, bool, bool]]:
    """For each scheme, with the record it was written from and another: whether reworded, and flagged."""
    for scheme, old, other in pairs:
        before, new = snapshot(old), {"name": old["name"], **other}
        yield (
            scheme.id,
            is_reworded(old, new),
            bool(drift_of(scheme, source_of(scheme, before), before, snapshot(new))),
        )


def main(arguments: list[str]) -> int:
    shelf, corpus = patrata.load("india").pack.schemes, records("schemes")
    corpus = {slug: r for slug, r in corpus.items() if slug in shelf and source_of(shelf[slug], snapshot(r))}
    others = records("other-versions")
    rows = list(replay((shelf[slug], corpus[slug], other) for slug, other in others.items()))
    counts = Counter(row[1:] for row in rows)
    print(f"Other versions: {len(rows)}")
    print(f"  Reworded: {counts[True, True]} flagged, {counts[True, False]} missed")
    print(f"  Not reworded: {counts[False, True]} flagged, {counts[False, False]} passed")
    faults = [f"{slug}: {'missed' if truth else 'flagged'}" for slug, truth, flag in rows if truth != flag]
    for with_copy in (True, False):
        flagged = [
            (slug, name)
            for slug, record in corpus.items()
            for name in flagged_variants(shelf[slug], snapshot(record), with_copy=with_copy)
        ]
        title = f"{len(VARIANTS)} markup variants of {len(corpus):,} records, {'with' if with_copy else 'without'}"
        print(f"{title} the earlier copy: {len(flagged)} flagged", dict(Counter(name for _, name in flagged)))
        # Fingerprints alone cannot always tell a list marker from a figure, so those are held to no target.
        faults += (f"{slug}: {name}" for slug, name in flagged if with_copy)
    for fault in faults if "--list" in arguments else ():
        print(f"    {fault}")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
