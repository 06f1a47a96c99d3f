"""Conditions as a pack states them: with their wording, evidence, dates and remedies."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from patrata.rules.facts import Fact
from patrata.rules.units import Period, Unit, convert, convert_period
from patrata.text.figures import Number
from patrata.text.language import Text

Operator = Literal["is", "is_not", "has", "lacks", "at_least", "at_most", "above", "below"]
OPPOSITE: dict[Operator, Operator] = {
    "is": "is_not",
    "is_not": "is",
    "has": "lacks",
    "lacks": "has",
    "at_least": "below",
    "below": "at_least",
    "at_most": "above",
    "above": "at_most",
}
LIMITS: tuple[Operator, ...] = ("at_least", "at_most", "above", "below")


@dataclass(frozen=True, kw_only=True)
class Remedy:
    """How to come to meet a changeable condition."""

    text: Text
    office: str | None = None


# Two conditions that read alike are still two places in a file, so they compare by identity.
@dataclass(frozen=True, kw_only=True, eq=False)
class _Stated:
    since: date | None = None
    until: date | None = None
    # Where it stands in its file.
    path: tuple[str | int, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False)
class Comparison(_Stated):
    fact: Fact
    operator: Operator
    # Options for choices and sets, True for a yes/no fact, or one number as the source publishes it.
    values: tuple[str | bool | Number, ...]
    unit: Unit | None = None
    per: Period | None = None
    cites: tuple[str, ...] = ()
    remedy: Remedy | None = None
    # Why no program can read the figure from the cited passage.
    found_only: str | None = None
    # Set under `if`, which says whom a rule is for: True if the operator here is the opposite of the one
    # written. The source then states the comparison as written, whatever section it stands in.
    guard: bool | None = None

    @property
    def threshold(self) -> Number:
        """Its number in the fact's own unit and period."""
        value = self.values[0]
        assert not isinstance(value, str)
        value = convert(value, self.unit or self.fact.unit, self.fact.unit)
        return convert_period(value, self.per, self.fact.per) if self.per and self.fact.per else value


@dataclass(frozen=True, kw_only=True, eq=False)
class Confirm(_Stated):
    """A point that the person must check. With neither text nor limit, it is the official page itself."""

    text: Text | None = None
    # The limit that the person is exactly on.
    on_limit: Comparison | None = None
    cites: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False)
class Group(_Stated):
    kind: Literal["all", "any", "at_least"]
    parts: tuple["Condition", ...]
    count: int = 0

    @property
    def need(self) -> int:
        return {"all": len(self.parts), "any": 1, "at_least": self.count}[self.kind]


Condition = Comparison | Confirm | Group
Leaf = Comparison | Confirm

NO_CONDITION = Group(kind="all", parts=())


def walk(condition: Condition) -> Iterator[Condition]:
    yield condition
    if isinstance(condition, Group):
        for part in condition.parts:
            yield from walk(part)


def leaves(condition: Condition) -> Iterator[Leaf]:
    return (node for node in walk(condition) if not isinstance(node, Group))


def comparisons(condition: Condition) -> Iterator[Comparison]:
    return (node for node in walk(condition) if isinstance(node, Comparison))


def negate(condition: Condition) -> Condition:
    if isinstance(condition, Comparison):
        guard = None if condition.guard is None else not condition.guard
        return replace(condition, operator=OPPOSITE[condition.operator], guard=guard)
    if isinstance(condition, Confirm):
        return condition
    parts = tuple(map(negate, condition.parts))
    if condition.kind == "at_least":
        return replace(condition, parts=parts, count=len(parts) - condition.count + 1)
    return replace(condition, parts=parts, kind="any" if condition.kind == "all" else "all")


def substitute(condition: Condition, old: Condition, new: Condition | None) -> Condition | None:
    """The tree with one node replaced, or dropped. A group that loses every part goes too."""
    if condition is old:
        return new
    if not isinstance(condition, Group):
        return condition
    return _with_parts(condition, [substitute(part, old, new) for part in condition.parts])


def in_force(condition: Condition, day: date) -> Condition | None:
    """The tree without the parts that do not apply on that day."""
    if (condition.since and day < condition.since) or (condition.until and day > condition.until):
        return None
    if not isinstance(condition, Group):
        return condition
    return _with_parts(condition, [in_force(part, day) for part in condition.parts])


def _with_parts(group: Group, parts: list[Condition | None]) -> Group | None:
    if all(new is old for new, old in zip(parts, group.parts, strict=True)):
        return group
    kept = tuple(part for part in parts if part)
    return replace(group, parts=kept) if kept else None
