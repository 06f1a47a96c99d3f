"""What has changed in a source since a scheme was written from it."""

import hashlib
from dataclasses import dataclass
from typing import Any

from patrata.upkeep.drift.pairing import word_changes


@dataclass(frozen=True)
class Clause:
    cite: str
    text: str


@dataclass(frozen=True)
class Gone:
    """A cited passage that is no longer there."""

    cite: str
    # Empty when there is no earlier copy to read it in.
    text: str = ""
    # What seems to have taken its place.
    now: tuple[Clause, ...] = ()


@dataclass(frozen=True)
class Drift:
    scheme: str
    source: str
    gone: tuple[Gone, ...] = ()
    added: tuple[Clause, ...] = ()
    # Clauses of the parts that matter, other than those in `gone`.
    removed: tuple[Clause, ...] = ()
    # Old and new text. The new is empty for a removed clause that nothing replaced.
    pairs: tuple[tuple[str, str], ...] = ()
    # The first and last cite of each `covers` stretch in the new copy. None if it is unchanged, or lost.
    covers: tuple[tuple[str, str] | None, ...] = ()
    # The earlier copy's sections that the new capture leaves out.
    uncaptured: tuple[tuple[str, str], ...] = ()

    @property
    def key(self) -> str:
        """Made from fingerprints and not locators, so that one change has one key wherever it stands."""
        parts = (self.gone, self.added, self.removed)
        prints = (" ".join(sorted(each.cite.rpartition(" ")[2] for each in part)) for part in parts)
        return hashlib.sha256("\n".join((self.scheme, self.source, *prints)).encode()).hexdigest()[:32]

    def as_json(self) -> dict[str, Any]:
        return {
            "gone": [{"cite": gone.cite, "text": gone.text} for gone in self.gone],
            "added": [{"cite": clause.cite, "text": clause.text} for clause in self.added],
            "pairs": [
                {"old": old, "new": new, "words": [list(run) for run in word_changes(old, new)]}
                for old, new in self.pairs
            ],
        }
