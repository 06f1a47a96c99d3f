"""JSON and YAML, read within limits and with the line of every value.

The tree is built from the parser's events because PyYAML's own loader cannot stop at a depth, keeps the
last of two equal keys, and reads `no`, `060` and `1:30` as false, 48 and 90.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NoReturn

import yaml

from patrata.errors import FileError, Problem

MAX_DEPTH = 32
MAX_ALIASES = 100
MAX_VALUES = 100_000

KeyPath = tuple[str | int, ...]

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_WHOLE = re.compile(r"[-+]?[0-9]{1,30}")
_DECIMAL = re.compile(r"[-+]?[0-9]{0,30}\.[0-9]{1,30}")
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep; flatten it"


@dataclass(frozen=True)
class Parsed:
    name: str
    value: Any
    lines: dict[KeyPath, int] = field(default_factory=dict)

    def problem(self, path: Sequence[str | int], reason: str) -> Problem:
        """A fault at the line of `path`, or of its nearest parent."""
        known = tuple(path)
        while known and known not in self.lines:
            known = known[:-1]
        return Problem(self.name, self.lines.get(known, 1), reason)


def parse_yaml(text: str, name: str) -> Parsed:
    try:
        return _Builder(text, name).build()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        reason = f"not valid YAML: {error.problem}. Indent with spaces, and quote text that has : , or #"
        # Newer builds of libyaml stop at a depth of their own while looking ahead.
        raise FileError(Problem(name, line, _TOO_DEEP if "depth" in str(error.problem) else reason)) from None
    except (yaml.YAMLError, UnicodeError):
        raise FileError(Problem(name, 1, "holds control characters; save it as plain text")) from None


def parse_json(text: str, name: str) -> Parsed:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in pairs:
            if key in mapping:
                raise FileError(Problem(name, 1, _repeated(key)))
            mapping[key] = value
        return mapping

    try:
        value = json.loads(text, object_pairs_hook=unique, parse_int=_whole)
    except json.JSONDecodeError as error:
        reason = f"not valid JSON: {error.msg} at column {error.colno}"
        raise FileError(Problem(name, error.lineno, reason)) from None
    except RecursionError:
        raise FileError(Problem(name, 1, _TOO_DEEP)) from None
    if re.search(r"\\u[dD][89a-fA-F]", text) and re.search(
        "[\ud800-\udfff]", json.dumps(value, ensure_ascii=False)
    ):
        raise FileError(Problem(name, 1, "holds half of a \\u character pair; write the character itself"))
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        holders = (item for item in level if isinstance(item, (dict, list)))
        level = [child for item in holders for child in (item.values() if isinstance(item, dict) else item)]
        if not level:
            return Parsed(name, value)
    raise FileError(Problem(name, 1, _TOO_DEEP))


def parse_either(text: str, name: str) -> Parsed:
    """JSON or YAML, whichever it is. Text that opens like JSON and is neither gets JSON's error."""
    # Text pasted from a page or a chat brings no-break spaces, a code fence or a comment line with it.
    text = re.sub(r"(?m)^(?:```\w*|//.*)[ \t]*$", "", text.replace("\u00a0", " "))
    if not text.lstrip().startswith(("{", "[")):
        return parse_yaml(text, name)
    try:
        return parse_json(text, name)
    except FileError as json_error:
        # YAML would read a missing value or comma as null or as text, and hide the mistake.
        if re.match(r'\s*[{\[]\s*"', text) and not re.search(r",\s*[}\]]", text):
            raise
        try:
            return parse_yaml(text, name)
        except FileError:
            raise json_error from None


def _whole(digits: str) -> int | float:
    return int(digits) if len(digits) <= 30 else float("inf")


def _repeated(key: str) -> str:
    return f"{key[:60]!r} is given twice; keep one"


class _Builder:
    def __init__(self, text: str, name: str) -> None:
        self._events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self._name = name
        self._lines: dict[KeyPath, int] = {}
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._aliases = 0
        self._values = 0
        self._deepest = 0

    def build(self) -> Parsed:
        values = []
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self._value(next(self._events), ())
                if value is not None:
                    values.append(value)
                if len(values) > 1:
                    self._refuse(event, "holds more than one YAML document; keep one a file")
        return Parsed(self._name, values[0] if values else None, self._lines)

    def _refuse(self, event: Any, reason: str) -> NoReturn:
        raise FileError(Problem(self._name, event.start_mark.line + 1, reason))

    def _count(self, event: Any, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            self._refuse(event, _TOO_DEEP)
        if self._values > MAX_VALUES:
            self._refuse(event, f"holds more than {MAX_VALUES:,} values with aliases expanded; split it")

    def _value(self, event: Any, path: KeyPath) -> Any:
        self._lines.setdefault(path, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, len(path))
        if event.tag:
            self._refuse(event, f"the YAML tag {event.tag} is not allowed; remove it")
        values_before, deepest_before, self._deepest = self._values, self._deepest, 0
        self._count(event, 1, len(path))
        if isinstance(event, yaml.MappingStartEvent):
            value: Any = self._mapping(path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                value.append(self._value(item, (*path, len(value))))
        else:
            value = event.value if event.style else _plain(event.value)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - values_before, self._deepest - len(path))
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        self._aliases += 1
        if self._aliases > MAX_ALIASES:
            self._refuse(event, f"uses more than {MAX_ALIASES} YAML aliases; write the values out")
        if event.anchor not in self._anchors:
            self._refuse(event, f"the alias *{event.anchor} has no finished anchor above it")
        value, size, height = self._anchors[event.anchor]
        self._count(event, size, depth + height)
        return value

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                self._refuse(event, "a key must be plain text")
            key = event.value
            if key in mapping:
                self._refuse(event, _repeated(key))
            self._lines[(*path, key)] = event.start_mark.line + 1  # type: ignore[union-attr]
            mapping[key] = self._value(next(self._events), (*path, key))
        return mapping


def _plain(text: str) -> Any:
    if len(text) <= 5 and text.lower() in _CONSTANTS:
        return _CONSTANTS[text.lower()]
    if _WHOLE.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else text
