"""The time of day and the zone written beside a date."""

from datetime import time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

import regex

from patrata.upkeep.deadlines.phrasing import spelt

# People write EST all year round and mean the clock on the wall.
ZONES = {
    r"E[SD]?T|eastern(?: standard| daylight)?(?: time)?": "America/New_York",
    r"C[SD]?T|central(?: standard| daylight)? time": "America/Chicago",
    r"M[SD]?T|mountain(?: standard| daylight)? time": "America/Denver",
    r"P[SD]?T|pacific(?: standard| daylight)?(?: time)?": "America/Los_Angeles",
    r"IST|india(?:n)?(?: standard)? time|भारतीय (?:मानक )?समय(?:ानुसार)?": "Asia/Kolkata",
    r"CES?T": "Europe/Paris",
    r"BST|UK time": "Europe/London",
    r"AoE|anywhere on earth": "Etc/GMT+12",
    r"UTC|GMT": "UTC",
}
_OFFSET = r" ?(?P<sign>[-+−]) ?(?P<hours>0?\d|1[0-4])(?::?(?P<minutes>[0-5]\d))?"
_ZONE = rf"(?P<zone>{spelt(*ZONES)})(?:{_OFFSET})?(?!\w)"
_TIME = (
    r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?::\d\d)?)? ?(?P<half>[ap])\.? ?m\b\.?"
    r"|(?:12(?::00)? )?(?:(?P<noon>noon|midday)|midnight|मध्यरात्रि)"
    rf"|(?:(?P<part>{spelt('सुबह|प्रातः|पूर्वाह्न|दोपहर|अपराह्न|शाम|सायं(?:काल)?|रात(?:्रि)?')}) )?"
    r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? बजे"
    r"|(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d)?(?: ?(?:hrs|hours)\.?)?|(?P<hour>\d\d)\.?"
    r"(?P<minute>\d\d) ?(?:hrs|hours)"
)
_LINK = r"(?:[ ,(@|–—-]|\b(?:at|by|on|of|till|until|up ?to|before|no later than|को|की|\w{3,6}day)\b){0,8}"
_MOMENT = rf"(?:(?:{_TIME})(?:[ ,(]{{0,2}}{_ZONE}\)?)?|{_ZONE})"
_AFTER = regex.compile(rf"(?:T|{_LINK}){_MOMENT}", regex.I)
_BEFORE = regex.compile(rf"(?<![\w:.]){_MOMENT}{_LINK}$", regex.I)
_MORNING = regex.compile("सुबह|प्रातः|पूर्वाह्न")
_REACH = 60

CLOCK = regex.compile(rf"(?<![\w:]){_MOMENT}", regex.I)


def clock_beside(before: str, after: str) -> tuple[time | None, tzinfo | None]:
    match = _AFTER.match(after) or _BEFORE.search(before[-_REACH:])
    return (_time(match), _zone(match)) if match else (None, None)


def _time(match: regex.Match[str]) -> time | None:
    """None is the end of the day, which is what "midnight" means in a deadline."""
    if not match["hour"]:
        return time(12) if match["noon"] else None
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    if match["half"] and hour <= 12:
        hour = hour % 12 + (12 if match["half"].lower() == "p" else 0)
    elif match["part"] and match["part"].startswith("रात") and hour == 12:
        return None
    elif match["part"] and hour < 12 and not _MORNING.match(match["part"]):
        hour += 12
    return time(hour, minute) if hour < 24 and minute < 60 and (hour or minute) else None


def _zone(match: regex.Match[str]) -> tzinfo | None:
    for spellings, name in ZONES.items():
        if match["zone"] and regex.fullmatch(spelt(spellings), match["zone"], regex.I):
            if name == "UTC" and match["sign"]:
                offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
                return timezone(offset if match["sign"] == "+" else -offset)
            return ZoneInfo(name)
    return None
