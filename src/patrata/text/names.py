"""Matching a name as someone typed it."""

import unicodedata
from collections.abc import Iterable, Mapping

import regex

_NOT_WORD = regex.compile(r"[^\p{L}\p{M}\p{N}]+")
_LONGEST = 200


def fold(name: str) -> str:
    """One spelling for "Tamil Nadu", "tamil_nadu" and "TAMILNADU"."""
    name = unicodedata.normalize("NFKC", name[:_LONGEST]).casefold().replace("&", "and")
    # Typists drop the nukta and write candrabindu as anusvara.
    return _NOT_WORD.sub("", name).replace("\u093c", "").replace("\u0901", "\u0902")


def shown(value: object) -> str:
    """A value as an error message quotes it: short, and with control characters escaped."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "a huge number"
    if isinstance(value, Mapping | list | tuple | set | frozenset):
        return "a mapping" if isinstance(value, Mapping) else "a list"
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def nearest(typed: object, names: Iterable[str] | Mapping[str, str]) -> str | None:
    """The closest name. A mapping leads from each accepted spelling to its name."""
    spellings = names if isinstance(names, Mapping) else {fold(name): name for name in names}
    wanted = fold(typed if isinstance(typed, str) else shown(typed))

    # Needed only for a mistake, so it is not loaded at every start.
    from rapidfuzz import fuzz, process

    def closeness(a: str, b: str, **_: object) -> float:
        # Abbreviations are part of every longer word, so a part counts only from four letters.
        part = fuzz.partial_ratio(a, b) * 0.8 if min(len(a), len(b)) >= 4 else 0
        whole = fuzz.ratio(a, b)
        return max(whole, part) + whole / 100

    match = process.extractOne(wanted, list(spellings), scorer=closeness)
    return spellings[match[0]] if match else None


def unknown(kind: str, typed: object, names: Iterable[str] | Mapping[str, str]) -> str:
    """The message for a name that matches nothing."""
    closest = nearest(typed, names)
    hint = f" The nearest is {closest!r}." if closest else ""
    return f"Unknown {kind} {shown(typed)}.{hint}"
