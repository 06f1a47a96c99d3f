"""Finding schemes from a need or a name, in the words and script that people use. See docs/search.md."""

from patrata.assistant.search.finding import Found, Hit, place_in, search
from patrata.assistant.search.keeping import keep_index
from patrata.assistant.search.reading import MAX_QUERY, MAX_WORDS
from patrata.assistant.search.sounds import sounds_like, words_of

__all__ = [
    "MAX_QUERY",
    "MAX_WORDS",
    "Found",
    "Hit",
    "keep_index",
    "place_in",
    "search",
    "sounds_like",
    "words_of",
]
