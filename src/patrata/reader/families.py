"""One entitlement under several records: a state's copy of a national pension, or a scheme listed twice."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from rapidfuzz import fuzz

from patrata.reader.terms import plain_text
from patrata.text.names import fold

_NATIONAL = r"(?:indira gandhi (?:national|rashtriya)|national)"
_NATIONAL_PENSIONS = {
    "nsap-ignoaps": re.compile(rf"{_NATIONAL} (?:old[ -]?age|vr[iu]dd?h\w+) pension|ignoaps"),
    "ignwps": re.compile(rf"{_NATIONAL} (?:widows?|vidha?[vw]a) pension|ignwps"),
    "igndps": re.compile(
        rf"{_NATIONAL} (?:disab\w+|special ability|divyang\w*|viklang\w*|nishakt\w*) pension|igndps"
    ),
    "nfbs": re.compile(r"(?:national|rashtriya) (?:family benefit|pa?rivari?k? (?:labh|sahayata))|nfbs"),
}
_SAME_NAME = 88


class Candidate(NamedTuple):
    id: str
    name: str
    state: str | None
    # A fingerprint of its rules and benefits. Nothing for a scheme whose text is not at hand.
    text: str = ""


def find_families(records: Iterable[Candidate], known: Collection[Candidate]) -> dict[str, str]:
    """Each member's head. A scheme that is already `known` is preferred as the head."""
    ids = {each.id for each in known}
    records = sorted(records, key=lambda each: (each.id.startswith("copy-of"), len(each.id), each.id))
    heads: dict[tuple[str | None, str], list[Candidate]] = {}
    for each in known:
        heads.setdefault((each.state, _folded(each.name)), []).append(each)
    families = {}
    for record in records:
        name = plain_text(record.name)
        national = (
            head for head, pattern in _NATIONAL_PENSIONS.items() if head in ids and pattern.search(name)
        )
        if head := next(national, None) or next(_twins(record, heads), None):
            families[record.id] = head
        else:
            for key in filter(None, (_folded(record.name), record.text)):
                heads.setdefault((record.state, key), []).append(record)
    return families


def _folded(name: str) -> str:
    return fold(re.sub(r"(?i)\b(?:the|scheme|yojana|yojna)\b", "", name))


def _twins(record: Candidate, heads: dict[tuple[str | None, str], list[Candidate]]) -> Iterator[str]:
    yield from (other.id for other in heads.get((record.state, _folded(record.name)), ()))
    for other in heads.get((record.state, record.text), ()):
        # The parts of one programme often share all their text and differ by a word of the name.
        ours, theirs = (set(re.findall(r"\w+", plain_text(each.name))) for each in (record, other))
        if (ours <= theirs or theirs <= ours) and fuzz.ratio(
            record.name.lower(), other.name.lower()
        ) >= _SAME_NAME:
            yield other.id
