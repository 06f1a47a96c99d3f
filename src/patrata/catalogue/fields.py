"""Field types that several pack records share."""

import re
from datetime import date
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, ValidationInfo

from patrata.evidence.citation import Citation
from patrata.rules.conditions import Condition
from patrata.rules.syntax import parse_cites, parse_condition
from patrata.text.names import shown

# An address copied out of a PDF can hold a control character, and then leads nowhere.
WEB_ADDRESS = r"https?://(?!/)[^\s<>\"\x00-\x1f]+"


def _web_address(url: str) -> str:
    if not re.fullmatch(WEB_ADDRESS, url):
        raise ValueError("a link starts with http:// or https:// and has no spaces or hidden characters")
    return url


def _zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{shown(name)} is not a time zone such as Asia/Kolkata") from None
    return name


def _day(raw: object) -> date:
    try:
        return date.fromisoformat(str(raw))
    except ValueError:
        raise ValueError(f"write the date as YYYY-MM-DD, not {shown(raw)}") from None


def _rough_date(raw: object) -> str:
    if not re.fullmatch(r"\d{4}(-(0[1-9]|1[0-2])(-\d\d)?)?", str(raw)):
        raise ValueError(f"write the date as YYYY-MM-DD, YYYY-MM or YYYY, not {shown(raw)}")
    return _day(raw).isoformat() if len(str(raw)) == 10 else str(raw)


def _citations(raw: object) -> tuple[Citation, ...]:
    return tuple(map(Citation.parse, parse_cites(raw)))


def _requirement(raw: object, info: ValidationInfo) -> Condition:
    return parse_condition(raw, _facts(info))


def _guard(raw: object, info: ValidationInfo) -> Condition:
    return parse_condition(raw, _facts(info), guard=True)


def _facts(info: ValidationInfo) -> Any:
    assert info.context, "conditions are read with a pack's facts as context"
    return info.context["facts"]


Id = Annotated[
    str,
    BeforeValidator(lambda raw: str(raw) if type(raw) is int else raw),
    Field(pattern=r"^[^\s/]+$", max_length=200),
]
Url = Annotated[str, AfterValidator(_web_address)]
Zone = Annotated[str, AfterValidator(_zone)]
Day = Annotated[date, PlainValidator(_day)]
# As exact as the source allows: a day, a month or a year.
RoughDate = Annotated[str, PlainValidator(_rough_date)]
Citations = Annotated[tuple[Citation, ...], PlainValidator(_citations)]
RequirementField = Annotated[Condition, PlainValidator(_requirement)]
GuardField = Annotated[Condition, PlainValidator(_guard)]
