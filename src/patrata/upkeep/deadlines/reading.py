"""A page's dates and notices, with those of other resources set aside."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from patrata.errors import InputError
from patrata.upkeep.deadlines import cues
from patrata.upkeep.deadlines.naming import TITLE, Names
from patrata.upkeep.deadlines.notices import INVITATION, closure_in, rolling_in
from patrata.upkeep.deadlines.passages import Passage, passages_in
from patrata.upkeep.deadlines.roles import DEADLINES, dated
from patrata.upkeep.deadlines.spellings import dates_in
from patrata.upkeep.deadlines.values import Closure, DateOrder, PageDate, Reading

MAX_TEXT = 500_000
MAX_DATES = 2000

_OURS, _ANYONE = "=", ""
_BELOW_HEADINGS = 7


def read_page(text: str, names: Sequence[str], order: DateOrder) -> Reading:
    """`text` is what `patrata.upkeep.pages.text_of` gives."""
    if len(text) > MAX_TEXT:
        raise InputError(f"The page has more than {MAX_TEXT:,} characters. Use the resource's own page.")
    own = Names(names)
    dates: list[tuple[str, PageDate]] = []
    closures: list[tuple[str, Closure]] = []
    invitations: list[str] = []
    owners = set()
    for owner, passage in _owned(passages_in(unicodedata.normalize("NFC", text)), own):
        owners.add(owner)
        found = [*dated(passage, dates_in(passage.text, order), own), rolling_in(passage)]
        dates.extend((owner, date) for date in found if date)
        if len(dates) > MAX_DATES:
            raise InputError(f"The page has more than {MAX_DATES:,} dates. Use the resource's own page.")
        if closure := closure_in(passage, own.masked(passage.text)):
            closures.append((owner, closure))
        elif owner in (_OURS, _ANYONE) and INVITATION.search(passage.text) and passage.text[-1] != "?":
            invitations.append(passage.text)
    deciding = {owner for owner, date in dates if date.role in (*DEADLINES, "rolling")}
    # A page that never gives our name, and has one subject, calls it something else.
    kept = {_OURS, _ANYONE, *(deciding if _OURS not in owners and len(owners - {_ANYONE}) == 1 else ())}
    ours = [date if owner in kept else _set_aside(date) for owner, date in dates]
    return Reading(
        tuple(dict.fromkeys(_without_superseded(ours))),
        tuple(closure for owner, closure in closures if owner in kept),
        tuple(invitations),
    )


def _set_aside(date: PageDate) -> PageDate:
    role = date.role if date.role in ("last_updated", "event") else "other"
    return replace(date, role=role, is_unexplained=False)


def _owned(passages: Iterable[Passage], names: Names) -> Iterator[tuple[str, Passage]]:
    """Each passage with the resource that it speaks of: the one it names, or else that of its section."""
    sections: list[tuple[int, str]] = []
    of_line = _ANYONE
    for passage in passages:
        named = _subject(passage.text, names)
        if passage.row:
            named = _subject(passage.lead.partition("\n")[2], names) or named
        title = TITLE.search(passage.text) if passage.starts_line else None
        is_title = title and title.start() == 0 and len(passage.text) - title.end() <= 12
        level = passage.level or (_BELOW_HEADINGS if is_title and passage.text[-1] not in ".।" else 0)
        # A bold line such as "Deadline" belongs to the title before it, whatever their levels.
        if level and (named or level < _BELOW_HEADINGS - 1):
            sections = [section for section in sections if section[0] < level]
            sections += [(level, named)] if named else []
        if passage.starts_line or passage.row:
            of_line = _ANYONE
        if named and (title and title.start() <= 20):
            of_line = named
        yield named or of_line or (sections[-1][1] if sections else _ANYONE), passage


def _subject(text: str, names: Names) -> str:
    return _OURS if names.are_in(text) else names.other_in(text)


def _without_superseded(dates: list[PageDate]) -> Iterator[PageDate]:
    """A page that announces a new date often keeps the old one further down."""
    finals = (date for date in dates if date.role == "final_deadline" and date.day.year)
    moved = {date.passage: date.day for date in finals if cues.MOVED.search(date.passage)}
    old = {date.day for date in dates if date.role == "prior_cycle" and date.passage in moved}
    latest = max((str(day) for day in moved.values()), default="")
    for date in dates:
        is_old = date.day in old - set(moved.values()) or (date.day.year and str(date.day) < latest)
        yield replace(date, role="prior_cycle") if date.role == "final_deadline" and is_old else date
