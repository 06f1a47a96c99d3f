"""Which clauses differ between two copies, and which new one took the place of an old one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from rapidfuzz.distance import Indel

from patrata.evidence.fingerprint import tokens_of
from patrata.evidence.snapshot import Passage, Snapshot

_ALIKE = 0.5
# Nearly every rule has these, so sharing them does not make two rules one.
_FILLER = frozenset(
    {"a", "an", "the", "of", "to", "in", "for", "and", "or", "be", "is", "are", "have", "has"}
    | {"should", "must", "shall", "will", "applicant", "applicants", "beneficiary", "scheme"}
)


def clipped(snapshot: Snapshot, start: int, end: int) -> Passage:
    """The passage of these tokens."""
    span = Passage("", "", "", "", start, end)
    return snapshot.between(span, span)


def differing(old: Sequence[Passage], new: Sequence[Passage]) -> tuple[list[Passage], list[Passage]]:
    """The clauses removed and added. Those that are only split in other places are neither."""
    removed, added = list[Passage](), list[Passage]()
    matcher = SequenceMatcher(None, [c.fingerprint for c in old], [c.fingerprint for c in new], False)
    for _, left, right, start, end in matcher.get_opcodes():
        if _tokens(old[left:right]) != _tokens(new[start:end]):
            removed += old[left:right]
            added += new[start:end]
    return removed, added


def _tokens(clauses: Sequence[Passage]) -> list[str]:
    return [token for clause in clauses for token in tokens_of(clause.text)]


def _gist(clause: Passage) -> list[str]:
    return ["0" if token[-1].isdigit() else token for token in _tokens([clause]) if token not in _FILLER]


def paired(old: Sequence[Passage], new: Sequence[Passage]) -> dict[Passage, Passage]:
    """Each old clause's rewording, the most alike first. No clause is used twice."""
    gists = {clause: _gist(clause) for clause in (*old, *new)}
    scored = [
        (likeness, Indel.normalized_similarity(ours.text, theirs.text), ours, theirs)
        for ours in old
        for theirs in new
        if (likeness := Indel.normalized_similarity(gists[ours], gists[theirs])) >= _ALIKE
    ]
    pairs: dict[Passage, Passage] = {}
    for *_, ours, theirs in sorted(scored, key=lambda score: score[:2], reverse=True):
        if ours not in pairs and theirs not in pairs.values():
            pairs[ours] = theirs
    return pairs


def counterpart(passage: Passage, old: Passage, new: Passage) -> Passage | None:
    """The span in `new` of as much of the passage as lay in `old`. It has no text yet: see `clipped`."""
    if passage.holds(old):
        return new
    first, last = passage.start - old.start, passage.end - old.start
    places: list[int] = []
    matcher = SequenceMatcher(None, tokens_of(old.text), tokens_of(new.text), False)
    for kind, left, right, start, end in matcher.get_opcodes():
        if kind == "equal":
            places += (start + place - left for place in range(max(left, first), min(right, last)))
        elif left < last and first < right:
            places += range(start, end)
    return replace(new, start=new.start + places[0], end=new.start + places[-1] + 1) if places else None


def word_changes(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Runs of words, each marked same, old or new. Case and punctuation make no difference."""
    ours, theirs = old.split(), new.split()
    keys = ([tuple(tokens_of(word)) for word in words] for words in (ours, theirs))
    for kind, left, right, start, end in SequenceMatcher(None, next(keys), next(keys), False).get_opcodes():
        if kind != "equal" and left < right:
            yield "old", " ".join(ours[left:right])
        if start < end:
            yield "same" if kind == "equal" else "new", " ".join(theirs[start:end])
