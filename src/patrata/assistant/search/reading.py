"""A query, read: what it asks for, where, and by what name."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from patrata.assistant.search.index import Index
from patrata.assistant.search.lexicon import EXACT, GUESSED, RESPELT, Likely
from patrata.assistant.search.meanings import Meaning, Span
from patrata.assistant.search.sounds import typed_words, written

MAX_QUERY = 500
MAX_WORDS = 60
# A place is a filter, so a short one is not guessed at: bahar is not Bihar.
_GUESSED_PLACE, _CLOSE_GUESS = 6, 0.835


class Part(NamedTuple):
    """One word of the query, or the words of one phrase."""

    typed: tuple[str, ...]
    # None if other parts imply it.
    words: tuple[Likely, ...]
    meanings: tuple[Meaning, ...] = ()
    sureness: float = EXACT

    def named(self, kind: str) -> list[str]:
        return [meaning.name for meaning in self.meanings if meaning.kind == kind]

    @property
    def says_something(self) -> bool:
        return not self.meanings or bool(self.named("need"))


@dataclass(frozen=True)
class Reading:
    parts: tuple[Part, ...]

    def named(self, kind: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for part in self.parts for name in part.named(kind)))

    @property
    def place(self) -> str | None:
        """Of several, the last: people say where they came from before where they live."""
        return next((name for part in reversed(self.parts) for name in reversed(part.named("place"))), None)


def read(index: Index, query: str, longest: int = MAX_WORDS) -> Reading:
    typed = [
        part if part != written(word) else word
        for word in typed_words(query)[:longest]
        for part in index.lexicon.parts(written(word))
    ]
    words = [_likely(index, written(word)) for word in typed]
    spans = {span.start: span for span in index.phrases.spans(words)}
    parts, at = [], 0
    while at < len(words):
        span = spans.get(at, Span(at, at + 1, (), EXACT))
        own = tuple(typed[at : span.end])
        meanings = _meanings(index, span, own, is_shouted=query.isupper() and len(typed) > 1)
        parts.append(Part(own, tuple(words[at : span.end]), meanings, span.sureness))
        at = span.end
    return Reading((*parts, *_implied(index, parts)))


def _implied(index: Index, parts: list[Part]) -> Iterator[Part]:
    """Life events: "my husband died" asks what "widow" does."""
    said = {
        name: part
        for part in sorted(parts, key=lambda part: part.sureness)
        for name in (*part.named("need"), *part.named("cue"))
    }
    for name, others in index.combinations:
        if name not in said and all(other in said for other in others):
            sureness = min(said[other].sureness for other in others)
            typed = tuple(word for other in others for word in said[other].typed)
            said[name] = Part(typed, (), (Meaning("need", name),), sureness)
            yield said[name]


def _likely(index: Index, word: str) -> Likely:
    """A common word is taken as it stands: `train` is not a slip for `training`, nor `man` a Hindi word."""
    meanings = index.phrases.meanings.get((word,), ())
    is_filler = any(meaning.kind in ("ignored", "unrelated") for meaning in meanings)
    if is_filler or (word.isascii() and word in index.ordinary and not meanings):
        return {word: EXACT}
    return index.lexicon.likely(word)


def _meanings(index: Index, span: Span, typed: tuple[str, ...], *, is_shouted: bool) -> tuple[Meaning, ...]:
    place = index.abbreviations.get(typed[0]) if len(typed) == 1 else None
    if place and not (is_shouted and span.meanings):
        return (Meaning("place", place),)
    if span.sureness >= EXACT:
        return span.meanings
    meanings = span.meanings
    letters = sum(map(len, typed))
    if len(typed) == 1 and written(typed[0]) in index.lexicon and span.sureness < RESPELT:
        # It is a word of some scheme, and only looks like one of the glossary's.
        return ()
    is_far = span.sureness < RESPELT and (
        letters < _GUESSED_PLACE + (span.sureness <= GUESSED)
        or GUESSED < span.sureness < _CLOSE_GUESS
        or any(meaning.kind != "place" for meaning in meanings)
    )
    if letters <= 3 or is_far:
        meanings = tuple(meaning for meaning in meanings if meaning.kind != "place")
    if span.sureness <= GUESSED and letters < _GUESSED_PLACE:
        # One letter makes order of older.
        return ()
    return tuple(m for m in meanings if m.kind != "unrelated" or span.sureness >= RESPELT)
