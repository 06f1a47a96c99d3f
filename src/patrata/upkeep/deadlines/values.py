"""What is read from a page."""

import calendar
from dataclasses import dataclass
from datetime import date, time, tzinfo
from typing import Literal

DateOrder = Literal["DMY", "MDY"]
Role = Literal[
    "final_deadline", "priority_deadline", "rolling", "opens", "last_updated", "event", "prior_cycle", "other"
]


@dataclass(frozen=True)
class Day:
    """As much of a date as is written. A rolling or impossible date has no part."""

    year: int | None = None
    month: int | None = None
    day: int | None = None

    def __str__(self) -> str:
        if self.year is None:
            return f"--{self.month:02}-{self.day:02}" if self.month and self.day else ""
        return "-".join(f"{part:02}" for part in (self.year, self.month, self.day) if part)

    @property
    def first(self) -> date | None:
        return date(self.year, self.month or 1, self.day or 1) if self.year else None

    @property
    def last(self) -> date | None:
        if not self.year:
            return None
        month = self.month or 12
        return date(self.year, month, self.day or calendar.monthrange(self.year, month)[1])


@dataclass(frozen=True)
class PageDate:
    text: str
    day: Day
    role: Role
    passage: str
    # Its zone is None where the page names none.
    at: time | None = None
    zone: tzinfo | None = None
    # The page ties it to applying in so many words, unlike a bare "deadline".
    is_explicit: bool = False
    # It ends the scheme itself, or is for sending something unnamed, so any other deadline outranks it.
    is_fallback: bool = False
    # The words that may narrow it to something else: "housing" in "housing applications are due".
    qualifiers: frozenset[str] = frozenset()
    # No phrase gave it a role, so a model may.
    is_unexplained: bool = False

    @property
    def date(self) -> str | None:
        """YYYY-MM-DD, YYYY-MM, YYYY, --MM-DD, or None if it is rolling or impossible."""
        return str(self.day) or None


@dataclass(frozen=True)
class Closure:
    """A notice that applications, or the scheme, have closed."""

    passage: str
    # The year in which the cycle that it speaks of starts, if it names one.
    cycle: int | None = None
    # It speaks of an earlier round, or of one part or group.
    is_partial: bool = False
    # It has the words of a notice in no known form, which is enough to withhold "valid".
    is_doubtful: bool = False


@dataclass(frozen=True)
class Reading:
    dates: tuple[PageDate, ...] = ()
    closures: tuple[Closure, ...] = ()
    # Passages that say applications are open now.
    invitations: tuple[str, ...] = ()
