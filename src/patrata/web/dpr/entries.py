"""The parts of a step's form, and the text that each shows for a project."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import Any, Literal

from babel.numbers import format_decimal

from patrata.dpr.fields import Part
from patrata.dpr.labels import state_meant
from patrata.dpr.languages import report_language
from patrata.rules.facts import Fact
from patrata.text.language import Language

UNKNOWN = "?"
# Between the years of a series. A comma may be part of a figure.
BETWEEN = ";"
# The page's script puts a row's number in its place.
NEW_ROW = "ROW"
_MOST_TILES = 5

Kind = Literal["line", "note", "prose", "date", "money", "figure", "list", "tiles", "yes_no", "years"]
Values = dict[str, str]


@dataclass(frozen=True)
class Entry:
    # Its path in the project, such as plan.loan.interest_percent.
    name: str
    label: str
    kind: Kind = "line"
    help: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    # The phone's keyboard for it.
    keys: str = ""
    # Shown only if a project file has set it.
    is_rare: bool = False
    fact: Fact | None = None

    @property
    def path(self) -> tuple[str | int, ...]:
        return tuple(int(part) if part.isdecimal() else part for part in self.name.split("."))

    @property
    def is_in_row(self) -> bool:
        """As plan.assets.2.price is, and the pattern for a new row, plan.assets.ROW.price."""
        return any(part.isdecimal() or part == NEW_ROW for part in self.name.split("."))

    def within(self, row: str) -> "Entry":
        return replace(self, name=f"{row}.{self.name}")


@dataclass(frozen=True)
class Group:
    title: str
    entries: tuple[Entry, ...]
    help: str = ""
    is_folded: bool = False
    # Folded only once something is written in it.
    opens_while_empty: bool = False
    # For a list of rows: its key in the plan, a new row, and the words of the button that adds one.
    rows: str = ""
    blank: Part | None = None
    adding: str = ""

    def row(self, index: int | str) -> tuple[Entry, ...]:
        return tuple(each.within(f"plan.{self.rows}.{index}") for each in self.entries)

    def spread(self, rows: int) -> Iterator[Entry]:
        if not self.rows:
            yield from self.entries
        for index in range(rows):
            yield from self.row(index)


def question(fact: Fact, language: Language) -> Entry:
    say, pick = language.say, language.pick
    kind: Kind = "figure"
    options = {name: pick(option.label) for name, option in fact.options.items()}
    if fact.type == "yes_no":
        kind, options = "yes_no", {"yes": say("Yes"), "no": say("No")}
    elif options:
        kind = "tiles" if len(options) <= _MOST_TILES else "list"
    options[UNKNOWN] = say("Don't know")
    label = pick(fact.question or fact.label or fact.yes)
    return Entry(f"answers.{fact.name}", label, kind, pick(fact.help), options, fact=fact)


def shown(entry: Entry, content: Mapping[str, Any]) -> str:
    """`content` is a project as plain values."""
    value: Any = content
    for part in entry.path:
        try:
            value = value[part]
        except (KeyError, IndexError):
            return ""
    if entry.kind == "money" and value == 0 and entry.is_in_row:
        return ""
    if entry.name == "place.state":
        # A file may spell it in any way. With no option selected, the next save would erase it.
        return state_meant(value)
    return UNKNOWN if entry.fact and value is None else as_text(value)


def as_text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int() | float() | Decimal():
            return format_decimal(value, locale=report_language("en").figures, decimal_quantization=False)
        case date():
            return f"{value:%d/%m/%Y}"
        case tuple() | list():
            return BETWEEN.join(map(as_text, value))
    return str(value)
