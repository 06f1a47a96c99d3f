"""Dates as they are written in English and Hindi. A year is never supplied."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

import regex

from patrata.upkeep.deadlines.phrasing import ending, spelt
from patrata.upkeep.deadlines.values import DateOrder, Day

MONTHS = (
    "january|jan|जनवरी",
    "february|febuary|feb|फ़रवरी|फ़रबरी",
    "march|mar|मार्च",
    "april|apr|अप्रैल|अप्रेल|एप्रिल",
    "may|मई",
    "june|jun|जून",
    "july|jul|जुलाई|जूलाई",
    "august|aug|अगस्त",
    "september|sept|sep|सितंबर|सितंम्बर",
    "october|oct|अक्टूबर|अक्तूबर|अक्टुबर|अक्तुबर",
    "november|nov|नवंबर",
    "december|dec|दिसंबर",
)
_UNITS = "first second third fourth fifth sixth seventh eighth ninth"
_TEENS = "tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
_ORDINALS = {
    **{word: n for n, word in enumerate(f"{_UNITS} {_TEENS} twentieth".split(), 1)},
    **{f"twenty {word}": n for n, word in enumerate(_UNITS.split(), 21)},
    "thirtieth": 30,
    "thirty first": 31,
    "पहली": 1,
}
_MONTH_NAMES = tuple(regex.compile(spelt(names), regex.I) for names in MONTHS)
_LEAP_YEAR = 2000

_WORDED = "|".join(word.replace(" ", "[ -]") for word in _ORDINALS)
_DAY = rf"(?:\d\d?(?: ?(?:st|nd|rd|th))?|{_WORDED})"
_MONTH = rf"(?P<month>{spelt(*MONTHS)})(?![\p{{L}}\p{{M}}])"
_FULL_YEAR = r"(?:19|20|१९|२०)\d\d"
_YEAR = rf"(?:(?:\.? ?,? ?|[-/]| of | सन् | ?['’] ?)(?P<year>{_FULL_YEAR})|,? ?['’](?P<year>\d\d))(?!\d)"
_NOT_A_TIME = r"(?!\w|[:.,]\d\d(?!\d\d)| ?[ap]\.?m\b| ?%)"
_DASH = r" ?(?:[-–—]|to|through|से) ?"
_SEASON = r"(?:(?:early|late) )?(?:spring|summer|fall|autumn|winter)"
_FORMS = (
    rf"(?P<year>{_FULL_YEAR})(?P<s>[-/.])(?P<number>\d\d?)(?P=s)(?P<day>\d\d?)(?!\d|[-/.]\d)",
    rf"(?P<a>\d\d?) ?(?P<s>[-/.]) ?(?P<b>\d\d?) ?(?P=s) ?(?P<year>{_FULL_YEAR})(?!\d|[/.]\d)",
    r"(?<![\d][-/.])(?P<a>\d\d?)(?P<s>[-/])(?P<b>\d\d?)(?P=s)(?P<year>\d\d)(?!\w|[-/.]\d)",
    # With dots, only padded parts tell 01.04.26 from a clause or a version.
    r"(?<![\d][-/.])(?P<a>\d\d)\.(?P<b>\d\d)\.(?P<year>\d\d)(?!\w|[-/.]\d)",
    rf"(?P<day>\d\d?)(?P<s>[-/]){_MONTH}(?P=s)(?P<year>\d\d)(?!\d)",
    # "Round 1 March 5, 2026" is the fifth.
    rf"(?:(?P<since>{_DAY}){_DASH})?(?P<day>{_DAY})(?: day)?(?: of |[-/ ]|, |\. ?)?{_MONTH}"
    rf"(?!\.? \d\d?(?:st|nd|rd|th)?, ?{_FULL_YEAR})"
    rf"(?:{_YEAR}|,? (?P<year>[23]\d)(?=[.)]?$|\. ))?",
    rf"{_MONTH}\.?[ -]?(?:the )?(?P<day>{_DAY})(?:{_DASH}(?P<until>{_DAY})(?! {spelt(*MONTHS)}\b))?"
    rf"{_NOT_A_TIME}(?:{_YEAR})?",
    rf"{_MONTH}(?:{_YEAR}|(?={_DASH}{spelt(*MONTHS)},? {_FULL_YEAR}))",
    rf"(?<=open(?:s|ing)? (?:again )?in (?:the )?){_SEASON}(?:(?:/| or ){_SEASON})?(?: of)? "
    rf"(?P<year>{_FULL_YEAR})",
    r"(?<=\b(?:by|due|deadline|is|on|until):? )(?P<a>\d\d?)/(?P<b>\d\d?)(?![\w/]| of\b)",
)
_DATE = regex.compile(rf"(?<![\w/₹$]|\d[.,:])(?:{'|'.join(_FORMS)})", regex.I)
_COULD_BE_DATED = regex.compile(rf"\d|{_WORDED}", regex.I)
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?,? ?)"
_HOUR = r"(?:,? ?(?:at )?\(?\d\d?(?:[:.]\d\d)? ?[ap]\.?m\.?(?: [a-z]{1,2}t)?\)?)"
_THROUGH = regex.compile(
    rf"{_HOUR}?,? ?(?:[-–—]|to|through|thru|till|until|up ?to|(?P<and>and)"
    rf"|से(?: लेकर)?(?: दिनांक)?) ?{_WEEKDAY}?",
    regex.I,
)
_BETWEEN = ending(rf"between(?: {_WEEKDAY})?")
# "1 may be renewed" and "the first may" have no month in them.
_NOT_MONTHS = frozenset(["may", "march", "mar"])


@dataclass(frozen=True)
class Written:
    """A date or a range, and where it stands in a passage."""

    start: int
    end: int
    day: Day
    until: "Written | None" = None

    @property
    def stop(self) -> int:
        return self.until.end if self.until else self.end


def dates_in(passage: str, order: DateOrder) -> list[Written]:
    found: list[Written] = []
    for written in _each(passage, order) if _COULD_BE_DATED.search(passage) else ():
        last = found[-1] if found and not found[-1].until and not written.until else None
        link = _THROUGH.fullmatch(passage, last.end, written.start) if last else None
        if last and link and (not link["and"] or _BETWEEN.match(passage[: last.start])):
            found[-1] = replace(last, day=_sharing_year(last.day, written.day), until=written)
        else:
            found.append(written)
    return found


def _sharing_year(first: Day, second: Day) -> Day:
    """In "3 to 7 August 2026" the year is written for both. In "1 December to 5 January 2026" it is not."""
    is_in_order = (first.month or 13, first.day or 0) <= (second.month or 0, second.day or 0)
    return _checked(second.year, first.month, first.day) if not first.year and is_in_order else first


def _each(passage: str, order: DateOrder) -> Iterator[Written]:
    for match in _DATE.finditer(passage):
        if (
            match["month"] in _NOT_MONTHS
            and not match["year"]
            and not regex.search(r"\d(st|nd|rd|th)", match[0])
        ):
            continue
        year = _year(match["year"])
        if match["a"]:
            yield Written(*match.span(), _numeric(year, int(match["a"]), int(match["b"]), order))
            continue
        month = int(match["number"]) if match["number"] else _month(match["month"])
        days = [_checked(year, month, _day(match[part])) for part in ("since", "day", "until") if match[part]]
        until = Written(*match.span(), days[1]) if len(days) > 1 else None
        yield Written(*match.span(), days[0] if days else _checked(year, month, None), until)


def _numeric(year: int | None, first: int, second: int, order: DateOrder) -> Day:
    """The order is the publisher's habit. It gives way only where the other reading is the sole one."""
    day, month = (first, second) if order == "DMY" else (second, first)
    return _checked(year, day, month) if month > 12 else _checked(year, month, day)


def _checked(year: int | None, month: int | None, day: int | None) -> Day:
    try:
        date(year or _LEAP_YEAR, 1 if month is None else month, 1 if day is None else day)
    except ValueError:
        return Day()
    return Day(year, month, day)


def _year(digits: str | None) -> int | None:
    if not digits:
        return None
    year = int(digits)
    # No deadline is set decades ahead, so 58 is a year of birth.
    return year if len(digits) == 4 else year + (2000 if year < 45 else 1900)


def _month(name: str | None) -> int | None:
    return next((n for n, names in enumerate(_MONTH_NAMES, 1) if name and names.fullmatch(name)), None)


def _day(text: str) -> int:
    digits = regex.match(r"\d+", text)
    return int(digits[0]) if digits else _ORDINALS.get(text.casefold().replace("-", " "), 0)
