"""A page's dates and notices, with those of other resources set aside."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace

from patrata.errors import InputError
from patrata.text.figures import with_known_digits
from patrata.upkeep.deadlines import cues
from patrata.upkeep.deadlines.naming import Names
from patrata.upkeep.deadlines.notices import INVITATION, closure_in, rolling_in
from patrata.upkeep.deadlines.owners import ANYONE, OURS, owned, owner_of
from patrata.upkeep.deadlines.passages import passages_in
from patrata.upkeep.deadlines.roles import DEADLINES, dated
from patrata.upkeep.deadlines.spellings import dates_in
from patrata.upkeep.deadlines.values import Closure, DateOrder, PageDate, Reading

MAX_TEXT = 500_000
MAX_LINES = MAX_NUMBERS = 20_000
MAX_DATES = 2000

_NUMBER = re.compile(r"\d+")


def _within(most: int, what: str, count: int) -> None:
    if count > most:
        raise InputError(f"The page has more than {most:,} {what}. Use the resource's own page.")


def read_page(text: str, names: Sequence[str], order: DateOrder) -> Reading:
    """`text` is what `patrata.upkeep.pages.text_of` gives."""
    _within(MAX_TEXT, "characters", len(text))
    _within(MAX_LINES, "lines", sum(map(bool, text.splitlines())))
    _within(MAX_NUMBERS, "numbers", len(_NUMBER.findall(text)))
    own, text = Names(names), with_known_digits(unicodedata.normalize("NFC", text))
    dates: list[tuple[str, PageDate]] = []
    closures: list[tuple[str, Closure]] = []
    invitations: list[str] = []
    owners: dict[str, None] = {}
    for owner, passage in owned(list(passages_in(text)), own):
        owners.setdefault(owner)
        found = [*dated(passage, dates_in(passage.text, order), own), rolling_in(passage)]
        dates.extend((owner_of(date.text, passage, owner, own), date) for date in found if date)
        _within(MAX_DATES, "dates", len(dates))
        if closure := closure_in(passage, own.masked(passage.text)):
            closures.append((owner, closure))
        elif owner in (OURS, ANYONE) and INVITATION.search(passage.text) and passage.text[-1] != "?":
            invitations.append(passage.text)
    deciding = {owner for owner, date in dates if date.role in (*DEADLINES, "rolling")}
    deciding = (deciding | {owner for owner, _ in closures}) - {ANYONE}
    kept = {OURS, ANYONE}
    # A page that never gives our name, and dates one subject, may call it something else.
    if OURS not in owners and len(deciding) == 1:
        main = next(owner for owner in owners if owner != ANYONE)
        kept |= {owner for owner in deciding if owner == main or own.share_a_word(owner)}
    ours = [date if owner in kept else _set_aside(date) for owner, date in dates]
    return Reading(
        tuple(dict.fromkeys(_without_superseded(ours))),
        tuple(closure for owner, closure in closures if owner in kept),
        tuple(invitations),
    )


def _set_aside(date: PageDate) -> PageDate:
    role = date.role if date.role in ("last_updated", "event") else "other"
    return replace(date, role=role, is_unexplained=False)


def _without_superseded(dates: list[PageDate]) -> Iterator[PageDate]:
    """A page that announces a new date often keeps the old one further down."""
    finals = (
        date for date in dates if date.role == "final_deadline" and date.day.year and not date.is_fallback
    )
    moved = {date.passage: date.day for date in finals if cues.MOVED.search(date.passage)}
    old = {date.day for date in dates if date.role == "prior_cycle" and date.passage in moved}
    latest = max((str(day) for day in moved.values()), default="")
    is_cut_short = any(cues.SHORTENED.search(passage) for passage in moved)
    for date in dates:
        is_old = date.day in old - set(moved.values()) or (date.day.year and str(date.day) < latest)
        is_old = is_old or (is_cut_short and not date.is_fallback and str(date.day) > latest)
        yield replace(date, role="prior_cycle") if date.role == "final_deadline" and is_old else date
