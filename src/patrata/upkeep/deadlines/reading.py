"""A page's dates and notices, with those of other resources set aside."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import regex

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
_LINES_IN_A_CARD = 2


def read_page(text: str, names: Sequence[str], order: DateOrder) -> Reading:
    """`text` is what `patrata.upkeep.pages.text_of` gives."""
    if len(text) > MAX_TEXT:
        raise InputError(f"The page has more than {MAX_TEXT:,} characters. Use the resource's own page.")
    own = Names(names)
    dates: list[tuple[str, PageDate]] = []
    closures: list[tuple[str, Closure]] = []
    invitations: list[str] = []
    owners: dict[str, None] = {}
    for owner, passage in _owned(passages_in(unicodedata.normalize("NFC", text)), own):
        owners.setdefault(owner)
        found = [*dated(passage, dates_in(passage.text, order), own), rolling_in(passage)]
        dates.extend((owner, date) for date in found if date)
        if len(dates) > MAX_DATES:
            raise InputError(f"The page has more than {MAX_DATES:,} dates. Use the resource's own page.")
        if closure := closure_in(passage, own.masked(passage.text)):
            closures.append((owner, closure))
        elif owner in (_OURS, _ANYONE) and INVITATION.search(passage.text) and passage.text[-1] != "?":
            invitations.append(passage.text)
    deciding = {owner for owner, date in dates if date.role in (*DEADLINES, "rolling")}
    deciding = (deciding | {owner for owner, _ in closures}) - {_ANYONE}
    kept = {_OURS, _ANYONE}
    # A page that never gives our name, and dates one subject, may call it something else.
    if _OURS not in owners and len(deciding) == 1:
        main = next(owner for owner in owners if owner != _ANYONE)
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


def _owned(passages: Iterable[Passage], names: Names) -> Iterator[tuple[str, Passage]]:
    """Each passage with the resource that it speaks of: the one it names, or else that of its section."""
    sections: list[tuple[int, str]] = []
    of_line = _ANYONE
    lines_since_title = 0
    for passage in passages:
        named = _subject(passage.text, names)
        if passage.row:
            named = _subject(passage.lead.partition("\n")[2], names) or named
        title = TITLE.search(passage.text) if passage.starts_line else None
        level = _level(passage, title)
        lines_since_title += passage.starts_line
        is_under_ours = bool(sections) and sections[-1][1] == _OURS and sections[-1][0] < level
        if (
            named
            and is_under_ours
            and lines_since_title == 1
            and len(sections) == 1
            and _is_subtitle(passage, names)
        ):
            named = _OURS
        # A bold line such as "Deadline" belongs to the title before it, whatever their levels.
        if level and (named or level < _BELOW_HEADINGS - 1):
            sections = [section for section in sections if section[0] < level]
            sections += [(level, named)] if named else []
            lines_since_title = 0
        elif lines_since_title > _LINES_IN_A_CARD and _is_card(sections):
            sections.pop()
        if passage.starts_line or passage.row:
            of_line = _ANYONE
        if named and title and title.start() <= 20:
            of_line = named
        yield named or of_line or (sections[-1][1] if sections else _ANYONE), passage


def _level(passage: Passage, title: regex.Match[str] | None) -> int:
    """A line that holds little but a resource's name is a heading, marked or not."""
    is_title = title and title.start() == 0 and len(passage.text) - title.end() <= 12
    return passage.level or (_BELOW_HEADINGS if is_title and passage.text[-1] not in ".।" else 0)


def _is_subtitle(passage: Passage, names: Names) -> bool:
    return bool(passage.level) and names.share_a_word(passage.text)


def _is_card(sections: list[tuple[int, str]]) -> bool:
    """An unmarked title inside our own section, which nothing else would end."""
    return len(sections) > 1 and sections[-1][0] == _BELOW_HEADINGS and sections[-2][1] == _OURS


def _subject(text: str, names: Names) -> str:
    return _OURS if names.are_in(text) else names.other_in(text)


def _without_superseded(dates: list[PageDate]) -> Iterator[PageDate]:
    """A page that announces a new date often keeps the old one further down."""
    finals = (
        date for date in dates if date.role == "final_deadline" and date.day.year and not date.is_period
    )
    moved = {date.passage: date.day for date in finals if cues.MOVED.search(date.passage)}
    old = {date.day for date in dates if date.role == "prior_cycle" and date.passage in moved}
    latest = max((str(day) for day in moved.values()), default="")
    for date in dates:
        is_old = date.day in old - set(moved.values()) or (date.day.year and str(date.day) < latest)
        yield replace(date, role="prior_cycle") if date.role == "final_deadline" and is_old else date
