"""Facts: the things a rule can ask about a person or a household."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from patrata.rules.answers import EITHER, INFINITY, Bound, Interval, Possible
from patrata.rules.units import Period, Unit
from patrata.text.figures import exact
from patrata.text.language import TextField
from patrata.text.names import fold

Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=64)]
Share = Annotated[float, Field(gt=0, lt=1)]

# A fact, or one option of a set fact as "occupations.farmer". Each holds one value.
Variable = str


def fact_of(variable: Variable) -> str:
    return variable.partition(".")[0]


class Record(BaseModel):
    """A frozen value read from a pack file. A key that it does not know is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class Option(Record):
    label: TextField
    aliases: tuple[str, ...] = ()
    share: Share | None = None

    @model_validator(mode="before")
    @classmethod
    def _gather_label(cls, raw: Any) -> Any:
        """An option's languages stand beside its other keys: {en: Woman, aliases: [F]}."""
        if not isinstance(raw, dict) or "label" in raw:
            return raw
        own = {key: raw[key] for key in ("aliases", "share") if key in raw}
        return {**own, "label": {key: value for key, value in raw.items() if key not in own}}


class Fact(Record):
    name: Name
    type: Literal["yes_no", "choice", "ordered", "set", "number"]
    scope: Literal["person", "household"]
    question: TextField | None = None
    help: TextField | None = None
    label: TextField | None = None
    aliases: tuple[str, ...] = ()
    # Facts to ask first, because this question makes no sense without them.
    after: tuple[Name, ...] = ()
    # Asked last, when nothing else can settle a result, and plainly optional.
    sensitive: bool = False

    yes: TextField | None = None
    no: TextField | None = None
    screen: Name | None = None
    # Which statement a shared screen offers. The rare one is safer: people overlook boxes.
    tick: Literal["yes", "no"] = "yes"
    derived: dict[str, Any] | None = None
    any_member: dict[str, Any] | None = None

    options: dict[Name, Option] = Field(default_factory=dict)

    unit: Unit = "count"
    per: Period | None = None
    whole: bool = True
    min: float = 0
    max: float | None = None
    # Rises by itself as time passes, as an age does.
    grows: bool = False
    # A second unit to show beside the first.
    also_in: Unit | None = None

    # Rough frequencies. They order questions and results, and never touch a verdict.
    share: Share = 0.5
    # A condition on other facts that makes this one much likelier to count, as farming does land.
    expected_if: dict[str, Any] | None = None
    spread: tuple[tuple[float, float], ...] = ()

    @model_validator(mode="after")
    def _complete(self) -> Self:
        needed = ["yes", "no"] if self.type == "yes_no" else ["label"]
        if self.type in ("choice", "ordered", "set"):
            needed.append("options")
        if not self.derived and not self.screen:
            needed.append("question")
        if lacking := [key for key in needed if not getattr(self, key)]:
            raise ValueError(f"a {self.type} fact needs {' and '.join(lacking)}")
        if self.type != "yes_no" and (self.derived or self.any_member or self.screen):
            raise ValueError("only a yes_no fact can have derived, any_member or screen")
        if self.sensitive and self.screen:
            raise ValueError("a sensitive fact has a question of its own, so that it can be skipped")
        if self.any_member and self.scope != "household":
            raise ValueError("an any_member fact has household scope")
        if self.grows and self.unit not in ("year", "month"):
            raise ValueError("a fact that grows is counted in years or months")
        if self.max is not None and self.max <= self.min:
            raise ValueError("max must be above min")
        values, shares = [point[0] for point in self.spread], [point[1] for point in self.spread]
        if values != sorted(set(values)) or [0, *shares, 1] != sorted([0, *shares, 1]):
            raise ValueError("spread lists [value, share at or below it], both rising, shares from 0 to 1")
        return self

    def __repr__(self) -> str:
        return f"Fact({self.name!r})"

    @cached_property
    def domain(self) -> Possible:
        """Everything that one of its variables can be."""
        if self.type == "number":
            return Interval.closed(exact(self.min), INFINITY if self.max is None else exact(self.max))
        return frozenset(self.options) if self.type in ("choice", "ordered") else EITHER

    @cached_property
    def variables(self) -> tuple[Variable, ...]:
        if self.type == "set":
            return tuple(f"{self.name}.{option}" for option in self.options)
        return () if self.derived else (self.name,)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each folded way to write an option, leading to its name."""
        return {fold(spelling): name for spelling, name in self._spellings()}

    def _spellings(self) -> Iterator[tuple[str, str]]:
        for name, option in self.options.items():
            yield from ((label, name) for _, label in option.label.versions)
        for name, option in self.options.items():
            yield from ((alias, name) for alias in (*option.aliases, name))

    def frequency(self, variable: Variable, possible: Possible) -> float:
        """Roughly what share of people have one of these values. Never zero."""
        if isinstance(possible, Interval):
            (low, low_side), (high, _) = possible
            if low_side:
                below = self.share_up_to(low)
            else:
                below = 0.0 if low <= self.min else self.share_up_to(low - self.whole)
            return max(self.share_up_to(high) - below, 0.001)
        if self.type in ("choice", "ordered"):
            even = 1 / len(self.options)
            return sum(option.share or even for name, option in self.options.items() if name in possible)
        share = self.share
        if self.type == "set":
            share = self.options[variable.partition(".")[2]].share or 0.2
        return (share if True in possible else 0) + (1 - share if False in possible else 0)

    def share_up_to(self, value: Bound) -> float:
        number = float(value)
        if number == INFINITY or (self.max is not None and number >= self.max):
            return 1.0
        points = self.spread or ((self.min, 0.0), (self.max or self.min + 1e6, 1.0))
        index = bisect_right(points, (number, INFINITY))
        if index in (0, len(points)):
            return points[index - 1][1] if index else 0.0
        (left, left_share), (right, right_share) = points[index - 1], points[index]
        return left_share + (right_share - left_share) * (number - left) / (right - left)
