"""Following a `covers` stretch into a new copy, and telling a rule at its edge from the page around it."""

from collections.abc import Iterable, Sequence

import regex

from patrata.evidence.citation import Citation
from patrata.evidence.fingerprint import tokens_of
from patrata.evidence.snapshot import Passage, Snapshot
from patrata.upkeep.drift.pairing import clipped, paired

_FURNITURE = regex.compile(
    r"\blast\s+(?:updated?|modified|reviewed)|^\W*(?:page\s+)?(?:updated|modified|reviewed|published|posted)\b"
    r"|\bvisitors?\b\D{0,20}\d|\d\W*(?:visitors?|visits|hits|views)\W*$|\b(?:hits|views|visits)\s*:|©|\bcopyright\b"
    r"|\brights reserved|\b(?:designed|developed|hosted|maintained|powered|owned)\b.{0,30}\bby\b.{0,80}"
    r"\b(?:nic|informatics|c-?dit|keltron)\b|\b(?:site|website|portal|content|page)s?\b.{0,30}"
    r"\b(?:designed|developed|hosted|maintained|owned|updated|viewed|helpful)\b|\bskip to\b|\bcookies\b"
    r"|\b(?:follow|contact) us\b|^\W*page \d+|अंतिम\s+(?:अद्यतन|अपडेट|संशोधन)|आगंतुक|सर्वाधिकार",
    regex.I,
)
_RULE = regex.compile(
    r"\b(?:must|should|shall|eligible|ineligible|only|not|except|unless|required?|aged?|income|years|above"
    r"|below|rs)\b|[₹$]|पात्र|चाहिए|नहीं|[.;।]\W*$",
    regex.I,
)
_MOST_AT_AN_EDGE = 20


def stretch_in(snapshot: Snapshot, ends: Sequence[Citation]) -> Passage | None:
    first, last = (snapshot.find(ends[0]), snapshot.find(ends[-1])) if ends else (None, None)
    return snapshot.between(first, last) if first and last and first.start <= last.start else None


def clauses_in(snapshot: Snapshot, stretch: Passage) -> list[Passage]:
    """Cut to the stretch, since another layout may join its ends to their neighbours."""
    return [
        clause
        if stretch.holds(clause)
        else clipped(snapshot, max(clause.start, stretch.start), min(clause.end, stretch.end))
        for clause in snapshot.touching(stretch)
    ]


def followed(old: Sequence[Passage], before: Snapshot, after: Snapshot) -> Passage | None:
    """For a stretch that has lost an end: from the first to the last of its clauses, reworded or not."""
    found = {clause: after.occurrences(clause.text) for clause in old}
    lost = [clause for clause in old if not found[clause]]
    places = [each[0] for each in found.values() if len(each) == 1]
    places += paired(lost, fresh(before, after)).values()
    if not places:
        return None
    return clipped(after, min(place.start for place in places), max(place.end for place in places))


def fresh(before: Snapshot, after: Snapshot) -> list[Passage]:
    known = {clause.fingerprint for clause in before.clauses}
    return [clause for clause in after.clauses if clause.fingerprint not in known]


def at_edges(stretch: Passage, before: Snapshot, after: Snapshot) -> list[Passage]:
    """New rules that adjoin the stretch, such as one more item of its list."""
    earlier = [clause for clause in after.clauses if clause.start < stretch.start]
    later = [clause for clause in after.clauses if clause.end > stretch.end]

    def outwards(clauses: Iterable[Passage]) -> list[Passage]:
        new = []
        for clause in clauses:
            outside = clause
            if clause.start < stretch.start < clause.end:
                outside = clipped(after, clause.start, stretch.start)
            elif clause.start < stretch.end < clause.end:
                outside = clipped(after, stretch.end, clause.end)
            if not _reads_as_a_rule(outside.text) or before.occurrences(clause.text):
                break
            new.append(clause)
        return new

    return [*reversed(outwards(earlier[::-1][:_MOST_AT_AN_EDGE])), *outwards(later[:_MOST_AT_AN_EDGE])]


def _reads_as_a_rule(text: str) -> bool:
    if _FURNITURE.search(text):
        return False
    # A menu is a few words, or many with capitals.
    words = [word for word in text.split() if word[0].isalpha()]
    is_prose = len(tokens_of(text)) >= 5 and sum(not word[0].isupper() for word in words) * 2 > len(words)
    return is_prose or bool(_RULE.search(text))
