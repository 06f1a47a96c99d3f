"""The little that is needed of every scheme at once, so that thousands need not be read whole."""

from datetime import date
from typing import Literal, NamedTuple

from patrata.text.language import Text

Tier = Literal["encoded", "machine_read", "listed"]
TIERS: tuple[Tier, ...] = ("encoded", "machine_read", "listed")


class Digest(NamedTuple):
    id: str
    name: Text
    aliases: tuple[str, ...]
    tier: Tier
    state: str | None
    # Its own category first.
    categories: tuple[str, ...]
    # False if only businesses or institutions can apply.
    is_for_people: bool
    family: str | None
    one_of: tuple[str, ...]
    excludes: tuple[str, ...]
    # The date of its oldest source copy, or nothing.
    copied: str
    conditions: int
    turning_days: tuple[date, ...]

    @property
    def family_id(self) -> str:
        return self.family or self.id

    def rules_out(self, other: "Digest") -> bool:
        """Whether one person cannot draw both."""
        return (
            self.family_id == other.family_id
            or not set(self.one_of).isdisjoint(other.one_of)
            or any(
                not {a.id, a.family_id, *a.one_of}.isdisjoint(b.excludes)
                for a, b in ((self, other), (other, self))
                if b.excludes
            )
        )
