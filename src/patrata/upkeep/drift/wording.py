"""Whether two copies have the same words, however they are laid out.

Clauses cannot settle that: where they are split, and whether "60." is a list marker or the end of a wrapped
sentence, depend on line breaks and capitals.
"""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from patrata.evidence.fingerprint import fingerprint_tokens, strip_markup, tokens_of
from patrata.evidence.snapshot import Passage, Snapshot

# What the splitter keeps at the start of a line, though it may be a quote mark or an item's number.
_OPENING = regex.compile(r"\s*(?:>(?!=)\s*)*(?:\(?\d{1,2}[.)](?=\p{L}))?")
# What is left of an entity that was escaped more often than fingerprints decode.
_ESCAPES = regex.compile(r"(?<=&(?:amp;)*)#?\w+;")
_JOINT = regex.compile(r"[\p{Ll}\d]\p{Lu}\p{Ll}")


class Word(NamedTuple):
    token: str
    # It may be layout, so the other copy need not have it.
    optional: bool


class Wording:
    """A snapshot's tokens, with the list markers that its clauses leave out."""

    def __init__(self, snapshot: Snapshot) -> None:
        kept = [token for clause in snapshot.clauses for token in tokens_of(clause.text)]
        self.words: list[Word] = []
        # Places where two words seem to have run together, as in "CourseAmount".
        self.joints = 0
        self._places: list[int] = []
        for line in (line for _, text in snapshot.sections for line in strip_markup(text).split("\n")):
            self.joints += len(_JOINT.findall(line))
            opening = len(tokens_of(match[0])) if (match := _OPENING.match(line)) else 0
            escapes = tokens_of(" ".join(_ESCAPES.findall(line))) if "&" in line else []
            for number, token in enumerate(tokens_of(line)):
                is_kept = len(self._places) < len(kept) and token == kept[len(self._places)]
                if is_kept:
                    self._places.append(len(self.words))
                self.words.append(Word(token, not is_kept or number < opening or token in escapes))
        if len(self._places) < len(kept):
            # Splitting cut through a token, so the two readings cannot be lined up. Forgive nothing.
            self.words, self._places = [Word(token, False) for token in kept], list(range(len(kept)))

    def of(self, passage: Passage) -> list[Word]:
        return self.words[self._places[passage.start] : self._places[passage.end - 1] + 1]

    def matches(self, other: "Wording") -> bool:
        if same_words(self.words, other.words):
            return True
        # The portal's records run a table's cells together, where its pages keep them apart.
        return self.joints != other.joints and same_words(self._letters(), other._letters())

    def _letters(self) -> list[Word]:
        return [Word(letter, word.optional) for word in self.words for letter in word.token]

    def holds(self, words: Sequence[Word]) -> bool:
        first = next((place for place, word in enumerate(words) if not word.optional), 0)
        starts = (place for place, word in enumerate(self.words) if word.token == words[first].token)
        return any(_ends(words[first:], self.words, start) for start in starts)

    def has(self, fingerprint: str) -> bool:
        """Whether a passage is there once what looked like its list markers is counted as words."""
        tokens, length = [word.token for word in self.words], int(fingerprint.partition("-")[2])
        runs = (tokens[start : start + length] for start in range(len(tokens) - length + 1))
        return any(fingerprint_tokens(run) == fingerprint for run in runs)


def same_words(ours: Sequence[Word], theirs: Sequence[Word]) -> bool:
    return ours == theirs or len(theirs) in _ends(ours, theirs, 0)


def _ends(ours: Sequence[Word], theirs: Sequence[Word], start: int) -> set[int]:
    """The places in `theirs` that can be reached from `start` by reading all of `ours`."""
    places = _skipping({start}, theirs)
    for word in ours:
        matched = {place + 1 for place in places if place < len(theirs) and theirs[place].token == word.token}
        places = _skipping(matched | places if word.optional else matched, theirs)
        if not places:
            break
    return places


def _skipping(places: set[int], words: Sequence[Word]) -> set[int]:
    reached = set(places)
    for start in places:
        place = start
        while place < len(words) and words[place].optional and place + 1 not in reached:
            place += 1
            reached.add(place)
    return reached
