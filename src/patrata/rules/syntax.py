"""Conditions from the mappings in a pack file. docs/packs.md describes the syntax."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal, get_args

from patrata.errors import NestedError
from patrata.rules.conditions import (
    LIMITS,
    OPPOSITE,
    Comparison,
    Condition,
    Confirm,
    Group,
    Operator,
    Remedy,
    negate,
)
from patrata.rules.facts import Fact
from patrata.rules.units import Period, Unit, convertible
from patrata.text.figures import Number, exact
from patrata.text.language import Text
from patrata.text.names import shown, unknown

REPORTED = "reported"

_DATES = {"since", "until"}
# The key that marks each form, and the other keys it may have. Earlier forms win.
_FORMS: dict[str, set[str]] = {
    "fact": {*OPPOSITE, "unit", "per", "cite", "remedy", "found_only", "on_limit"},
    REPORTED: {"when", "confirm"},
    "confirm": {"cite"},
    "all": {"cite"},
    "any": {"cite"},
    "not": {"cite"},
    "at_least": {"of", "cite"},
    "if": {"then", "cite"},
}
_OPERATORS: dict[str, tuple[Operator, ...]] = {
    "yes_no": ("is",),
    "choice": ("is", "is_not"),
    "ordered": ("is", "is_not", *LIMITS),
    "set": ("has", "lacks"),
    "number": ("is", "is_not", *LIMITS),
}


@dataclass(frozen=True)
class _Place:
    """Where the parser stands, and what it inherits there."""

    facts: Mapping[str, Fact]
    path: tuple[str | int, ...] = ()
    cites: tuple[str, ...] = ()
    parent: str = "all"
    guard: bool = False
    in_report: bool = False

    def at(self, *steps: str | int, **changes: Any) -> "_Place":
        return replace(self, path=(*self.path, *steps), **changes)

    def fault(self, reason: str, *steps: str | int) -> NestedError:
        return NestedError(reason, *self.path, *steps)


def parse_condition(
    raw: object, facts: Mapping[str, Fact], *, guard: bool = False, cites: tuple[str, ...] = ()
) -> Condition:
    """`guard` marks a condition that says whom something is for, as an amount's does."""
    return _condition(raw, _Place(facts, cites=cites, guard=guard, parent="if" if guard else "all"))


def parse_cites(raw: object) -> tuple[str, ...]:
    cites = raw if isinstance(raw, list | tuple) else [raw]
    if not all(isinstance(cite, str) for cite in cites):
        raise ValueError("a cite is text, or a list of them, as `patrata sources cite` prints it")
    return tuple(" ".join(str(cite).split()) for cite in cites)


def _condition(raw: object, place: _Place) -> Condition:
    if not isinstance(raw, dict) or not raw:
        raise place.fault("a condition is a mapping such as {fact: age, at_least: 60, cite: ...}")
    form = next((key for key in _FORMS if key in raw), None)
    if form is None:
        raise place.fault(unknown("kind of condition", next(iter(raw)), _FORMS))
    allowed = {form, *_FORMS[form], *_DATES}
    for key in raw:
        if key not in allowed:
            raise place.fault(unknown(f"key beside {form}:", key, sorted(allowed)), key)
    if "cite" in raw:
        place = replace(place, cites=_cites(raw["cite"], place))
    if form == "fact":
        condition = _comparisons(raw, place)
    elif form == "confirm":
        condition = Confirm(text=_text(raw, "confirm", place), cites=place.cites, path=place.path)
    elif form == REPORTED:
        condition = _reported(raw, place)
    else:
        condition = _group(form, raw, place)
    return _dated(condition, raw, place)


def _cites(raw: object, place: _Place) -> tuple[str, ...]:
    try:
        return parse_cites(raw)
    except ValueError as error:
        raise place.fault(str(error), "cite") from None


def _text(raw: dict[str, Any], key: str, place: _Place) -> Text:
    try:
        return Text.parse(raw.get(key))
    except ValueError as error:
        raise place.fault(f"{key}: {error}", key) from None


def _dated(condition: Condition, raw: dict[str, Any], place: _Place) -> Condition:
    days: dict[str, Any] = {}
    for key in _DATES & raw.keys():
        try:
            days[key] = date.fromisoformat(str(raw[key]))
        except ValueError:
            raise place.fault(f"{key}: write the date as YYYY-MM-DD, not {shown(raw[key])}", key) from None
    if not days:
        return condition
    if days.get("since", date.min) > days.get("until", date.max):
        raise place.fault("since is later than until", "since")
    if place.parent == "at_least":
        raise place.fault("date the whole at_least group, not one of its parts")
    if condition.since or condition.until:
        condition = Group(kind="all", parts=(condition,), path=place.path)
    return replace(condition, **days)


def _group(form: str, raw: dict[str, Any], place: _Place) -> Condition:
    # Under these, `any` and `all` swap or stop counting, so a report could come to decide alone.
    in_report = place.in_report or form in ("not", "at_least")
    if form == "not":
        return negate(_condition(raw["not"], place.at("not", parent=form, in_report=in_report)))
    if form == "if":
        guard = _condition(raw["if"], place.at("if", parent=form, guard=True, in_report=True))
        then = _condition(raw.get("then"), place.at("then", parent="all"))
        if then.since or then.until or guard.since or guard.until:
            raise place.fault("date the whole if/then, not one half of it")
        return Group(kind="any", parts=(negate(guard), then), path=place.path)
    key = "of" if form == "at_least" else form
    if not isinstance(raw.get(key), list) or not raw[key]:
        raise place.fault(f"{key}: needs a list of one or more conditions", key)
    parts = tuple(
        _condition(part, place.at(key, index, parent=form, in_report=in_report))
        for index, part in enumerate(raw[key])
    )
    if form != "at_least":
        return Group(kind="all" if form == "all" else "any", parts=parts, path=place.path)
    count = raw["at_least"]
    if type(count) is not int or not 1 <= count <= len(parts):
        raise place.fault(f"at_least: needs a whole number from 1 to {len(parts)}", "at_least")
    return Group(kind="at_least", parts=parts, count=count, path=place.path)


def _reported(raw: dict[str, Any], place: _Place) -> Condition:
    """A second-hand condition is paired with a confirm, so that alone it neither rejects nor qualifies.

    Under `any` it opens a route that ends in the confirm. Under `all`, failing it leads to the confirm.
    """
    if place.in_report or place.parent not in ("all", "any"):
        raise place.fault("a reported condition stands under all or any, and not within not, if or at_least")
    cites = (f"{REPORTED} {raw[REPORTED]}",)
    claim = _condition(raw.get("when"), place.at("when", cites=cites, in_report=True))
    confirm = Confirm(text=_text(raw, "confirm", place), cites=cites, path=place.path)
    kind: Literal["all", "any"] = "all" if place.parent == "any" else "any"
    return Group(kind=kind, parts=(claim, confirm), path=place.path)


def _comparisons(raw: dict[str, Any], place: _Place) -> Condition:
    fact = place.facts.get(raw["fact"]) if isinstance(raw["fact"], str) else None
    if fact is None:
        raise place.fault(unknown("fact", raw["fact"], place.facts.keys()), "fact")
    if (
        not place.in_report
        and not place.guard
        and any(cite.startswith(f"{REPORTED} ") for cite in place.cites)
    ):
        raise place.fault("a report cannot decide alone: write {reported: ID, when: ..., confirm: ...}")
    operators = [operator for operator in OPPOSITE if operator in raw]
    usable = _OPERATORS[fact.type]
    if not operators or not set(operators) <= set(usable):
        raise place.fault(f"{fact.name} is a {fact.type} fact: compare it with {', '.join(usable)}")
    if "on_limit" in raw and (raw["on_limit"] != "confirm" or not {"above", "below"} & set(operators)):
        raise place.fault("the only use of on_limit is `on_limit: confirm` beside above or below", "on_limit")
    parts = [_on_limit(_comparison(fact, operator, raw, place), raw) for operator in operators]
    return parts[0] if len(parts) == 1 else Group(kind="all", parts=tuple(parts), path=place.path)


def _on_limit(comparison: Comparison, raw: dict[str, Any]) -> Condition:
    """Offices read "above 60" both ways, so someone who is exactly 60 is told to ask."""
    if "on_limit" not in raw or comparison.operator not in ("above", "below"):
        return comparison
    path = comparison.path
    equal = replace(comparison, operator="is", remedy=None)
    exactly = Group(
        kind="all", parts=(equal, Confirm(on_limit=equal, cites=equal.cites, path=path)), path=path
    )
    return Group(kind="any", parts=(comparison, exactly), path=path)


def _comparison(fact: Fact, operator: Operator, raw: dict[str, Any], place: _Place) -> Comparison:
    value = raw[operator]
    values: tuple[str | bool | Number, ...]
    if fact.type == "yes_no":
        if not isinstance(value, bool):
            raise place.fault(f"{fact.name} is true or false, not {shown(value)}", operator)
        operator, values = ("is" if value else "is_not"), (True,)
    elif fact.type == "number":
        if isinstance(value, bool) or not isinstance(value, int | float) or not math.isfinite(value):
            raise place.fault(
                f"{operator}: needs a plain number such as 250000, not {shown(value)}", operator
            )
        values = (exact(value),)
    else:
        values = tuple(value) if isinstance(value, list) and operator not in LIMITS else (value,)
        for option in values or (None,):
            if not isinstance(option, str) or option not in fact.options:
                raise place.fault(unknown(fact.name, option, fact.options.keys()), operator)
    unit, per = raw.get("unit"), raw.get("per")
    if unit is not None and not (unit in get_args(Unit) and convertible(unit, fact.unit)):
        raise place.fault(f"{fact.name} is counted in {fact.unit}, not {shown(unit)}", "unit")
    if per is not None and not (per in get_args(Period) and fact.per):
        raise place.fault("per: is month or year, for a fact that has a period", "per")
    return Comparison(
        fact=fact,
        operator=operator,
        values=values,
        unit=unit,
        per=per,
        cites=place.cites,
        remedy=_remedy(raw["remedy"], place.at("remedy")) if "remedy" in raw else None,
        found_only=str(raw["found_only"]) if raw.get("found_only") else None,
        guard=False if place.guard else None,
        path=place.path,
    )


def _remedy(raw: object, place: _Place) -> Remedy:
    if not isinstance(raw, dict) or not raw.keys() <= {"text", "office"}:
        raise place.fault("a remedy is {text: {en: ...}, office: ID}")
    return Remedy(text=_text(raw, "text", place), office=str(raw["office"]) if "office" in raw else None)
