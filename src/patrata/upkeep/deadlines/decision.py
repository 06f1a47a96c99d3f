"""Valid, stale or unverifiable, from what a page says and the time. Doubt is unverifiable."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import Literal

from patrata.upkeep.deadlines import cues
from patrata.upkeep.deadlines.notices import years_in
from patrata.upkeep.deadlines.values import Closure, Day, PageDate, Reading, Role

# A deadline this long after another belongs to the next year's round.
_NEXT_CYCLE_DAYS = 300


@dataclass(frozen=True)
class Decision:
    status: Literal["valid", "stale", "unverifiable"]
    reason: str
    evidence: str = ""
    # The next deadline, or the last one if all have passed.
    deadline: date | None = None
    # When the last deadline passes.
    closes: datetime | None = None


def decide(reading: Reading, now: datetime, *, has_window: bool = True) -> Decision:
    """A deadline that names no zone is in the zone of `now`, which must have one."""
    finals = _distinct(_with_role(reading, "final_deadline"))
    finals = [final for final in finals if not final.is_fallback] or finals
    dated = sorted((final for final in finals if final.day.year), key=lambda final: _end(final, now))
    ahead = [final for final in dated if _end(final, now) >= now]
    if closed := _by_closure(reading, dated, ahead, now):
        return closed
    for final in finals:
        if not final.date:
            return _unsure(f"The deadline, {final.text}, is not a real date.", final)
    if ahead:
        return _still_ahead(reading, ahead, now)
    yearless = [final for final in finals if not final.day.year]
    early = [d for d in _with_role(reading, "priority_deadline") if d.day.day and d.day.year]
    if early := [deadline for deadline in early if _end(deadline, now) >= now]:
        reason = f"The priority deadline, {early[0].date}, is still ahead."
        if not dated or _end(dated[-1], now) < _end(early[0], now):
            return Decision("valid", reason, early[0].passage)
    if dated:
        return _all_passed(reading, dated[-1], yearless, now, has_window)
    if not has_window:
        return Decision("valid", "It has no application window, and its page is live.")
    if yearless:
        return _unsure(f"The deadline, {yearless[0].text}, has no year.", yearless[0])
    for rolling in _with_role(reading, "rolling"):
        years = years_in(rolling.passage)
        starts = sum(d.passage == rolling.passage and bool(d.day.year) for d in _with_role(reading, "opens"))
        # A round that opens late in one year runs into the next.
        if years and max(last for _, last in years) + bool(starts) < now.year:
            return _unsure("Applications were rolling, but for a year that has passed.", rolling)
        if opening := _next_opening(reading, now):
            return _unsure(f"Applications do not open until {opening.date}.", opening)
        return Decision("valid", "Applications are taken on a rolling basis.", rolling.passage)
    for priority in _with_role(reading, "priority_deadline"):
        return _unsure("The page gives a priority deadline, and no final one.", priority)
    return Decision("unverifiable", "The page gives no deadline.")


def _unsure(reason: str, source: PageDate | Closure) -> Decision:
    return Decision("unverifiable", reason, source.passage)


def _with_role(reading: Reading, role: Role) -> list[PageDate]:
    return [found for found in reading.dates if found.role == role]


def _distinct(finals: list[PageDate]) -> list[PageDate]:
    """A page repeats its deadline with less detail: "in November 2025", "by 1 November", or with no hour."""
    full = {final.day for final in finals if final.day.year and final.day.day}
    vaguer = {day for d in full for day in (Day(d.year, d.month), Day(None, d.month, d.day), Day(d.year))}
    timed = {final.day for final in finals if final.at or final.zone}
    explicit = {final.day for final in finals if final.is_explicit}
    kept = (f for f in finals if f.day not in vaguer and (f.at or f.zone or f.day not in timed))
    return [replace(final, is_explicit=final.day in explicit) for final in kept]


def _end(deadline: PageDate, now: datetime) -> datetime:
    # "11:59 pm" includes the whole of that minute.
    at = deadline.at.replace(second=59) if deadline.at else time.max
    return datetime.combine(deadline.day.last or date.min, at, deadline.zone or now.tzinfo)


def _next_opening(reading: Reading, now: datetime) -> PageDate | None:
    return next((d for d in _with_role(reading, "opens") if d.day.first and d.day.first > now.date()), None)


def _by_closure(
    reading: Reading, dated: list[PageDate], ahead: list[PageDate], now: datetime
) -> Decision | None:
    openings = [opening.day.first for opening in _with_role(reading, "opens") if opening.day.first]
    last = dated[-1].day.last if dated and not ahead else None
    newest = max((first for final in ahead or dated for first, _ in years_in(final.passage)), default=0)
    replaced = {d.passage for d in _with_role(reading, "prior_cycle")} if _is_moved(ahead) else set()
    doubt = None
    for closure in reading.closures:
        is_earlier = closure.is_partial or (closure.cycle is not None and closure.cycle < newest)
        if dated and is_earlier and (closure.is_partial or not _next_opening(reading, now)):
            continue
        # "Closed on 27 January" is history once a later deadline says that it was extended or reopened.
        if closure.passage in replaced:
            continue
        has_reopened = ahead and any(day <= now.date() for day in openings) and closure.cycle is not None
        is_old = closure.cycle is not None and bool(reading.invitations or _with_role(reading, "rolling"))
        if closure.is_doubtful:
            doubt = _unsure("The page may be saying that it is closed.", closure)
        elif closure.is_partial or has_reopened or is_old:
            doubt = _unsure("The page says that one round or part has closed, and may have another.", closure)
        else:
            return Decision("stale", "The page says that it is closed.", closure.passage, last)
    return doubt if not last or reading.invitations else None


def _is_moved(deadlines: list[PageDate]) -> bool:
    return any(cues.MOVED.search(deadline.passage) and not deadline.is_fallback for deadline in deadlines)


def _still_ahead(reading: Reading, ahead: list[PageDate], now: datetime) -> Decision:
    first = ahead[0]
    if not first.day.day and (first.day.first or date.min) <= now.date() and len(ahead) == 1:
        return _unsure(f"The deadline is some time in {first.text}, and may have passed.", first)
    passed = [d for d in _with_role(reading, "final_deadline") if d.day.year and _end(d, now) < now]
    passed = [deadline for deadline in passed if not deadline.is_fallback]
    # How long a scheme lasts says little beside a past date about applying whose role was not understood.
    for found in reading.dates if first.is_fallback else ():
        is_past = found.is_unexplained and found.day.year and _end(found, now) < now
        if is_past and cues.APPLICATION.search(found.passage):
            return _unsure(
                f"The scheme runs on, but {found.date} may have been the last date to apply.", found
            )
    if not any(_follows_on(later, passed) for later in ahead):
        return _unsure(
            "The last date to apply has passed, and a later date may be for something else.", first
        )
    reason = f"The deadline, {first.date}, is still ahead."
    if opening := _next_opening(reading, now):
        reason += f" Applications open on {opening.date}."
    return Decision("valid", reason, first.passage, first.day.last, _end(ahead[-1], now))


def _follows_on(later: PageDate, passed: list[PageDate]) -> bool:
    """Whether a deadline is another chance to apply, and not a later step for those who did."""
    if _is_moved([later]):
        return True
    if not later.is_explicit and any(earlier.is_explicit for earlier in passed):
        return False
    gaps = (((later.day.last or date.min) - (earlier.day.last or date.min)).days for earlier in passed)
    is_in_series = any(later.qualifiers <= earlier.qualifiers for earlier in passed)
    return is_in_series or all(gap >= _NEXT_CYCLE_DAYS for gap in gaps)


def _all_passed(
    reading: Reading, last: PageDate, yearless: list[PageDate], now: datetime, has_window: bool
) -> Decision:
    ended = last.day.last or date.min
    if yearless:
        return _unsure(f"One deadline has passed, and another, {yearless[0].text}, has no year.", yearless[0])
    for opening in _with_role(reading, "opens"):
        if opening.day.first and ended < opening.day.first and (opening.day.last or ended) <= now.date():
            return _unsure("Applications have opened again, with no new deadline.", opening)
    for rolling in _with_role(reading, "rolling"):
        if rolling.is_explicit and rolling.passage != last.passage:
            return _unsure("The deadline has passed, but the page also says that it is always open.", rolling)
    if not has_window and not last.is_explicit:
        return _unsure(f"It has no known window, but the page gives a past date, {last.date}.", last)
    return Decision("stale", f"The deadline, {last.date}, has passed.", last.passage, ended, _end(last, now))
