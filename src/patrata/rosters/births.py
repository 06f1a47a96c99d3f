"""Dates of birth as registers write them, and the age that follows."""

import calendar
import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from babel import dates

from patrata.text.figures import standardise
from patrata.text.names import fold

# Where dates are written month first.
MONTH_FIRST_REGIONS = ("US",)

_TIME = re.compile(r"[t ]+\d{1,2}:\d\d.*")
_PARTS = re.compile(r"\d+|[^\d\s./,'-]+")
_SHEET_EPOCH = date(1899, 12, 30)
_HINT = "Write it like 15/08/1960 or 1960-08-15, or give the year alone."


class Birth(NamedTuple):
    """The first and last day that it can be."""

    first: date
    last: date

    def ages_on(self, day: date) -> tuple[int, int]:
        return max(years_between(self.last, day), 0), years_between(self.first, day)


def years_between(start: date, end: date) -> int:
    return end.year - start.year - ((end.month, end.day) < (start.month, start.day))


@cache
def _months() -> dict[str, int]:
    names = (
        dates.get_month_names(width, locale=code)
        for width in ("wide", "abbreviated")
        for code in ("en", "hi")
    )
    return {"sept": 9, "सितम्बर": 9, "अक्टूबर": 10, "नवम्बर": 11, "दिसम्बर": 12} | {
        fold(name): number for each in names for number, name in each.items()
    }


def _parts(text: str) -> list[str]:
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\bof\b|(?<=^\d{4})\.0$|(?<=^\d{5})\.0$", "", standardise(text))
    return _PARTS.findall(_TIME.sub("", text.strip()))


def is_month_first(sample: Iterable[str], *, usually: bool) -> bool:
    """The region's habit, unless the dates show the other one and never this."""
    pairs = [
        (int(parts[0]), int(parts[1]))
        for parts in map(_parts, sample)
        if len(parts) == 3 and all(part.isdecimal() and len(part) < 3 for part in parts[:2])
    ]
    day_first, month_first = any(a > 12 >= b for a, b in pairs), any(b > 12 >= a for a, b in pairs)
    return usually if day_first == month_first else month_first


def read_birth(text: str, today: date, *, month_first: bool) -> Birth:
    try:
        birth = _read(_parts(text[:60]), today, month_first)
    except (ValueError, OverflowError):
        birth = None
    if birth is None:
        raise ValueError(f"This is not a date. {_HINT}")
    if birth.first > today:
        raise ValueError("This date of birth is in the future.")
    return birth


def _read(parts: list[str], today: date, month_first: bool) -> Birth | None:
    if len(parts) == 1 and len(only := parts[0]) == 8:
        year_first = 1900 <= int(only[:4]) <= today.year and int(only[4:6]) <= 12
        parts = [only[:4], only[4:6], only[6:]] if year_first else [only[:2], only[2:4], only[4:]]
    if len(parts) == 1:
        number = int(parts[0])
        if 1900 <= number <= 2100:
            return Birth(date(number, 1, 1), date(number, 12, 31))
        # A spreadsheet counts days. A small number is more likely an age in the wrong column.
        day = _SHEET_EPOCH + timedelta(number)
        return Birth(day, day) if number > 2100 else None
    named = [part for part in parts if not part.isdecimal()]
    figures = [part for part in parts if part.isdecimal()]
    if len(parts) not in (2, 3) or len(named) > 1 or (named and fold(named[0]) not in _months()):
        return None
    year_first = len(figures[0]) == 4
    year = figures.pop(0 if year_first else -1)
    month = _months()[fold(named[0])] if named else int(figures.pop(0 if year_first or month_first else -1))
    if len(year) != 4 and (len(year) != 2 or not figures):
        return None
    full = int(year) if len(year) == 4 else today.year // 100 * 100 + int(year)
    if not figures:
        return Birth(date(full, month, 1), date(full, month, calendar.monthrange(full, month)[1]))
    if len(year) == 2 and (full, month, int(figures[0])) > (today.year, today.month, today.day):
        full -= 100
    return Birth(*[date(full, month, int(figures[0]))] * 2)
