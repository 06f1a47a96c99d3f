"""Whether a threshold or an amount is what its passages state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from patrata.audit.statements import Statement, is_readable, statements_in
from patrata.evidence.snapshot import Passage
from patrata.rules.conditions import LIMITS, OPPOSITE, Comparison, Operator
from patrata.rules.units import Period, Unit, convert, convert_period, convertible
from patrata.text.figures import Number, plain


@dataclass(frozen=True)
class Verdict:
    kind: Literal["verified", "found_only", "value", "direction"]
    reason: str = ""

    @property
    def failed(self) -> bool:
        return self.kind in ("value", "direction")


VERIFIED = Verdict("verified")


def check_comparison(comparison: Comparison, passages: Sequence[Passage]) -> Verdict:
    fact = comparison.fact
    if comparison.found_only:
        return Verdict("found_only", comparison.found_only)
    if fact.type != "number":
        ranked = comparison.operator in LIMITS
        return Verdict("found_only", "a level, not a figure") if ranked else VERIFIED
    stated = [
        (passage, statement, value)
        for passage in passages
        for statement in statements_in(passage.text)
        if (value := _measure(statement, fact.unit, fact.per, comparison.unit, comparison.per)) is not None
    ]
    # For whole numbers "above 17" is "at least 18", so the neighbours of the threshold count too.
    reach = 1 if fact.whole and comparison.operator in LIMITS else 0
    near = [item for item in stated if -reach <= item[2] - comparison.threshold <= reach]
    readings = [(_direction(comparison, passage, statement), value) for passage, statement, value in near]
    written = OPPOSITE[comparison.operator] if comparison.guard else comparison.operator
    rule = _canonical(written, comparison.threshold, fact.whole)
    if any(direction and _canonical(direction, value, fact.whole) == rule for direction, value in readings):
        return VERIFIED
    directions = [direction for direction, value in readings if value == comparison.threshold]
    if not directions:
        return _absent(comparison.values[0], [statement for _, statement, _ in stated], passages)
    if written not in LIMITS:
        return VERIFIED
    if not any(directions):
        return Verdict("found_only", "the passage gives the figure and no direction that can be read")
    said = " or ".join(dict.fromkeys(direction for direction in directions if direction))
    return Verdict("direction", f"the rule comes to {written} but the passage comes to {said}")


def check_amount(value: int, period: Period | None, passages: Sequence[Passage]) -> Verdict:
    stated = [
        statement
        for passage in passages
        for statement in statements_in(passage.text)
        if statement.unit in ("money", None)
    ]
    same = [statement for statement in stated if _measure(statement, "money", period, None, None) == value]
    if not same:
        return _absent(value, stated, passages)
    if period and not any(statement.period for statement in same):
        return Verdict("found_only", "the passage gives the figure and no period that can be read")
    return VERIFIED


def _measure(
    statement: Statement,
    unit: Unit,
    period: Period | None,
    written_unit: Unit | None,
    written_period: Period | None,
) -> Number | None:
    """The statement in the fact's measure. What the passage leaves unsaid is taken as the rule writes it."""
    source = statement.unit or written_unit or unit
    if not convertible(source, unit):
        return None
    value = convert(statement.value, source, unit)
    return convert_period(value, statement.period or written_period or period, period) if period else value


def _direction(comparison: Comparison, passage: Passage, statement: Statement) -> Operator | None:
    """What the passage requires of someone who is to qualify."""
    if comparison.guard is not None or not statement.direction:
        return statement.direction
    # "Must not earn above X" in a list of exclusions already speaks of those who qualify.
    listed = passage.section == "exclusions" and not statement.obliges
    return OPPOSITE[statement.direction] if statement.bars or listed else statement.direction


def _canonical(operator: Operator, value: Number, whole: bool) -> tuple[Operator, Number]:
    if whole and operator in ("above", "below") and value.denominator == 1:
        return ("at_least", value + 1) if operator == "above" else ("at_most", value - 1)
    return operator, value


def _absent(value: object, stated: list[Statement], passages: Sequence[Passage]) -> Verdict:
    if not stated and not any(is_readable(passage.text) for passage in passages):
        return Verdict("found_only", "no figure can be read in the passage's language")
    figures = ", ".join(dict.fromkeys(map(_described, stated))) or "no such figure"
    written = plain(value) if isinstance(value, Number) else value
    return Verdict("value", f"the rule has {written} but the passage has {figures}")


def _described(statement: Statement) -> str:
    unit = f" {statement.unit}" if statement.unit not in (None, "money") else ""
    period = f" a {statement.period}" if statement.period and not unit else ""
    return f"{plain(statement.value)}{unit}{period}"
