"""What the catalogue and the queue already hold.

A repeat costs an editor a click, and a sibling wrongly taken for one is never seen, so doubt means new.
"""

from collections import Counter
from collections.abc import Iterable

import regex
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from patrata.upkeep.discovery.candidates import Candidate
from patrata.upkeep.discovery.keys import name_key, url_key

_FILLER = frozenset(
    {"the", "of", "for", "to", "and", "in", "under", "scheme", "yojana", "yojna", "program", "programme"}
    | {"योजना", "के", "की", "का", "लिए", "हेतु", "एवं", "और"}
)
_SPELT_OUT = (
    (regex.compile(r"\bpradhan ?mantri\b|\bprime ministers?\b"), "pm"),
    (regex.compile(r"\bmukhya ?mantri\b|\bchief ministers?\b"), "cm"),
    (regex.compile(r"\bscheduled castes?\b"), "sc"),
    (regex.compile(r"\bscheduled tribes?\b"), "st"),
    (regex.compile(r"\b(pre|post|non) (?=\p{L})"), r"\1"),
)
_BRACKETED = regex.compile(r"\(([\p{Lu}][\p{L}-]*\p{Lu})\)")
_HOME = regex.compile(r"[^/?#]*(?:/(?:en|hi|ml|home|en-us|en-in))*")
_LONG_ENOUGH_FOR_A_SLIP = 7
# In initials, such as a welfare board's, one letter tells one state from another.
_INITIALS = regex.compile(r"[^aeiouyh]{4}")


class Known:
    def __init__(self, urls: Iterable[str], names: Iterable[str], *, hubs: Iterable[str] = ()) -> None:
        """`hubs` are addresses that list many schemes, and so stand for none of them."""
        self._hubs = set(map(url_key, hubs))
        self._urls = {url_key(url): url for url in urls}
        self._names: dict[str, str] = {}
        self._run_together: dict[str, str] = {}
        self._sorted: list[str] = []
        self._named_at: dict[str, list[list[str]]] = {}
        for name in names:
            self._add_name(name)

    def add(self, candidate: Candidate) -> None:
        self._urls.setdefault(url_key(candidate.url), candidate.url)
        self._named_at.setdefault(url_key(candidate.url), []).append(_words(candidate.name))
        self._add_name(candidate.name)

    def _add_name(self, name: str) -> None:
        if words := _words(name):
            self._run_together.setdefault("".join(words), name)
            if (key := " ".join(sorted(words))) not in self._names:
                self._names[key] = name
                self._sorted.append(key)

    def duplicate_of(self, candidate: Candidate) -> str:
        """The address or name that it repeats, or nothing."""
        key, words = url_key(candidate.url), _words(candidate.name)
        is_known = key in self._urls and key not in self._hubs and not _HOME.fullmatch(key)
        # One page may describe a scheme and its sibling.
        if is_known and not any(_are_siblings(words, other) for other in self._named_at.get(key, ())):
            return self._urls[key]
        if name := self._run_together.get("".join(words)):
            return name
        near = process.extract(
            " ".join(sorted(words)), self._sorted, scorer=fuzz.ratio, score_cutoff=75, limit=20
        )
        return next((self._names[other] for other, *_ in near if _are_same(words, other.split())), "")


def _words(name: str) -> list[str]:
    """Those that carry its meaning."""
    for short in _BRACKETED.finditer(name):
        letters = iter(name[: short.start()].upper())
        # "(PMAY)" only repeats the name, where "(SC)" or "(URBAN)" adds to it.
        is_initials = all(letter in letters for letter in short[1].upper().replace("-", ""))
        if len(short[1]) > 2 and is_initials and short[1][0] in name.removeprefix("The ")[:1]:
            name = name.replace(short[0], " " * len(short[0]))
    key = name_key(name)
    for pattern, short_form in _SPELT_OUT:
        key = pattern.sub(short_form, key)
    words = (word.removesuffix("s") if len(word) > 3 else word for word in key.split())
    return [word for word in words if word not in _FILLER]


def _sound(word: str) -> str:
    """One spelling for the ways in which an Indian word is put in Latin letters."""
    word = word.replace("ee", "i").replace("oo", "u").replace("w", "v")
    return regex.sub(r"(?<=[bdgkpst])h|(?<=(\p{L}))\1", "", word)


def _is_slip(ours: str, theirs: str) -> bool:
    shortest = min(len(ours), len(theirs))
    if not (ours + theirs).isascii() or not (ours + theirs).isalpha() or ours[0] != theirs[0] or shortest < 5:
        return False
    if _INITIALS.search(ours) and _INITIALS.search(theirs):
        return False
    return _sound(ours) == _sound(theirs) or (
        shortest >= _LONG_ENOUGH_FOR_A_SLIP and OSA.distance(ours, theirs) <= 1
    )


def _unshared(ours: list[str], theirs: list[str]) -> set[str]:
    # Counted, because a part of a scheme is often named by repeating one word of the whole.
    left, others = Counter(ours) - Counter(theirs), Counter(theirs) - Counter(ours)
    return {word for word in left if not any(_is_slip(word, other) for other in others)}


def _are_same(ours: list[str], theirs: list[str]) -> bool:
    return not _unshared(ours, theirs) and not _unshared(theirs, ours)


def _are_siblings(ours: list[str], theirs: list[str]) -> bool:
    """Alike for the most part, and each with a word of its own."""
    own = _unshared(ours, theirs)
    return bool(own and _unshared(theirs, ours)) and len(own) * 2 <= len(ours) and len(ours) > 2
