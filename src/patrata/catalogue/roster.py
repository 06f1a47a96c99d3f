"""How field workers' spreadsheets name a pack's facts and answers."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from patrata.errors import ProfileError
from patrata.rules.facts import Name, Record
from patrata.rules.profile import read_profile
from patrata.rules.vocabulary import Vocabulary
from patrata.text.names import unknown
from patrata.text.structured import KeyPath


class RosterWords(Record):
    # More column headings for a fact, or for one option of a set. One that two facts share is ambiguous.
    headings: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    # More ways to fill a fact's cell, each with the answer that it means.
    cells: dict[Name, dict[str, Any]] = Field(default_factory=dict)
    # The columns of the blank roster, by heading.
    template: tuple[str, ...] = ()

    def faults(self, vocabulary: Vocabulary) -> Iterator[tuple[KeyPath, str]]:
        targets = {*vocabulary.facts, *vocabulary.domains}
        for target in self.headings.keys() - targets:
            yield ("headings", target), unknown("fact", target, targets)
        for fact, words in self.cells.items():
            for word, answer in words.items():
                try:
                    read_profile(vocabulary, {fact: answer})
                except ProfileError as error:
                    yield ("cells", fact, word), str(error)
