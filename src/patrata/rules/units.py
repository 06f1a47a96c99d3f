"""Units and periods, converted exactly, and the words that name them."""

from fractions import Fraction
from typing import Literal

import regex

from patrata.text.figures import Number, exact

Unit = Literal["money", "year", "month", "day", "hectare", "acre", "cent", "percent", "count"]
Period = Literal["month", "year"]

_ACRE = Fraction("0.40468564224")
# Days stand apart because no whole number of them makes a month.
_SIZES: dict[Unit, tuple[str, Number]] = {
    "money": ("money", 1),
    "year": ("time", 12),
    "month": ("time", 1),
    "day": ("days", 1),
    "hectare": ("area", 1),
    "acre": ("area", _ACRE),
    "cent": ("area", _ACRE / 100),
    "percent": ("percent", 1),
    "count": ("count", 1),
}
TIMES_A_YEAR: dict[Period, int] = {"month": 12, "year": 1}


def _words(pattern: str) -> regex.Pattern[str]:
    return regex.compile(rf"(?<![\p{{L}}\p{{M}}])(?:{pattern})(?![\p{{L}}\p{{M}}])")


UNIT_WORDS: dict[Unit, regex.Pattern[str]] = {
    "money": regex.compile(r"[₹$]|/-|" + _words(r"rs\.?|inr|rupees?|dollars?|रुपये|रुपए|रुपया|रु\.?").pattern),
    "percent": regex.compile(r"%|" + _words(r"per ?cent|प्रतिशत").pattern),
    "year": _words(r"years?|yrs?\.?|y|saal|sal|साल|वर्ष|बरस"),
    "month": _words(r"months?|mahina|mahine|महीने|महीना|माह"),
    "day": _words(r"days?|दिन"),
    "hectare": _words(r"hectares?|hect\.?|ha\.?|हेक्टेयर|हेक्टर|हे\."),
    "acre": _words(r"acres?|एकड़|एकड"),
    "cent": _words(r"cents?|सेंट|डिसमिल"),
}
PERIOD_WORDS: dict[Period, regex.Pattern[str]] = {
    "month": regex.compile(
        r"/\s?(?:month|mo|माह|महीना)\b|"
        + _words(
            r"(?:per|a|every|each)[ -]month|monthly|p\.m\.?|pm(?![ -]?\p{L})|"
            r"मासिक|(?:प्रति|हर) ?(?:माह|महीने|महीना)"
        ).pattern
    ),
    "year": regex.compile(
        r"/\s?(?:year|yr|annum|वर्ष|साल)\b|"
        + _words(
            r"(?:per|a|every|each)[ -](?:year|annum)|yearly|annual(?:ly)?|p\.a\.?|pa(?![ -]?\p{L})|"
            r"सालाना|वार्षिक"
            r"|(?:प्रति|हर) ?(?:वर्ष|साल)"
        ).pattern
    ),
}


def convertible(source: Unit, target: Unit) -> bool:
    return _SIZES[source][0] == _SIZES[target][0]


def convert(value: Number, source: Unit, target: Unit) -> Number:
    if not convertible(source, target):
        raise ValueError(f"a figure in {source} cannot be read as {target}")
    return value if source == target else exact(Fraction(value) * _SIZES[source][1] / _SIZES[target][1])


def convert_period(value: Number, source: Period, target: Period) -> Number:
    return value if source == target else exact(Fraction(value) * TIMES_A_YEAR[source] / TIMES_A_YEAR[target])
