"""A record in words, line by line, and what differs between two of them."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple

from patrata.catalogue.overlay import REVIEW, Key, Raw
from patrata.catalogue.pack import Pack
from patrata.catalogue.trial import Changes
from patrata.evidence.snapshot import Snapshot
from patrata.evidence.store import Snapshots
from patrata.text.language import FALLBACK
from patrata.web.console.choices import choices_for, facts_for
from patrata.web.console.citing import passage_for
from patrata.web.console.contents import children, english, listed, mapping, option_text
from patrata.web.console.outline import OUTLINES, Part
from patrata.web.console.plain_words import figures_text

OPERATORS = {
    "is": "is",
    "is_not": "is not",
    "has": "includes",
    "lacks": "does not include",
    "at_least": "is at least",
    "at_most": "is at most",
    "above": "is more than",
    "below": "is less than",
}
_GROUPS = {"all": "All of these", "any": "Any of these", "not": "Not this", "if": "If", "then": "Then"}
_NOTES = {"since": "From", "until": "Until", "found_only": "No program can read the figure"}
_SAID = {"True": "(yes)", "False": "(no)", "None": "(not known)"}
# Keys that no form shows.
_UNSAID = ("id", REVIEW)


class Line(NamedTuple):
    depth: int
    label: str
    text: str = ""


class Row(NamedTuple):
    change: Literal["same", "added", "removed", "skipped"]
    line: Line


def _compared(old: list[Line], new: list[Line]) -> Iterator[Row]:
    for tag, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        yield from (Row("same" if tag == "equal" else "removed", line) for line in old[a:b])
        yield from (Row("added", line) for line in new[c:d] if tag != "equal")


def source_difference(before: Snapshot | None, after: Snapshot | None) -> list[Row]:
    old, new = ([Line(0, "", c.text) for c in each.clauses] if each else [] for each in (before, after))
    return [row for row in _compared(old, new) if row.change != "same"]


class Describer:
    """For the records of one pack, as some changes would leave it."""

    def __init__(self, pack: Pack, changes: Changes, *snapshots: Snapshots) -> None:
        """A passage is looked for in each of `snapshots` in turn, since a new copy may have lost it."""
        self._choices, self._facts = choices_for(pack, changes), facts_for(pack, changes)
        self._snapshots, self._names = snapshots, pack.language().locale.languages
        self._raw: dict[str, Any] = {}

    def lines(self, key: Key, raw: Raw) -> list[Line]:
        self._raw = raw or {}
        if raw and key.kind == "phrases":
            return [Line(0, self._names.get(raw["language"], raw["language"]), str(raw["text"]))]
        lines = list(self._inside(OUTLINES[key.kind].whole, raw, 0))
        if review := mapping(self._raw.get(REVIEW)):
            lines.insert(0, Line(0, "Signed off by", f"{review.get('by')}, {review.get('on')}"))
        return lines

    def difference(self, key: Key, before: Raw, after: Raw) -> list[Row]:
        """Each change comes with the lines that it stands under."""
        rows = list(_compared(self.lines(key, before), self.lines(key, after)))
        kept: list[Row] = []
        depth = 0
        for index, row in reversed(list(enumerate(rows))):
            is_evidence = index and rows[index - 1].change != "same" and row.line.label == "Evidence"
            if row.change != "same" or row.line.depth < depth or is_evidence:
                kept.append(row)
                depth = row.line.depth
            elif kept and kept[-1].change != "skipped":
                kept.append(Row("skipped", row.line))
        return kept[::-1][bool(kept) and kept[-1].change == "skipped" :]

    def _inside(self, part: Part, value: object, depth: int) -> Iterator[Line]:
        for key, child, held in children(part, value):
            if held not in (None, [], {}):
                yield from self._part(child, held, depth, f" {key}" if part.widget == "map" else "")
        if part.widget == "group":
            # Whatever is in a record is shown to its reviewer, whether or not a form offers it.
            known = {*_UNSAID, *(each.key for each in part.parts)}
            for key, held in mapping(value).items():
                if key not in known:
                    yield Line(depth, key.replace("_", " ").capitalize(), str(held))

    def _part(self, part: Part, value: Any, depth: int, name: str) -> Iterator[Line]:
        match part.widget:
            case "text":
                yield from self._text(part.label, value, depth)
            case "cite":
                yield from self._cites(value, depth, part.label)
            case "choice" | "several" | "words":
                offered = self._choices.get(part.choices, {})
                yield Line(depth, part.label, ", ".join(offered.get(str(v), str(v)) for v in listed(value)))
            case "figures":
                yield Line(depth, part.label, figures_text(str(listed(value))))
            case "spread":
                points = (listed(each) for each in listed(value))
                said = (f"{p[1]:.0%} up to {p[0]}" for p in points if len(p) == 2 and isinstance(p[1], float))
                yield Line(depth, "How people answer, roughly", "; ".join(said))
            case "tick":
                yield Line(depth, part.label, "Yes" if value else "No")
            case "answers":
                yield Line(
                    depth, part.label, "; ".join(self._answer(*pair) for pair in mapping(value).items())
                )
            case "condition":
                yield Line(depth, part.label)
                yield from self._condition(mapping(value), depth + 1)
            case "options":
                for key, option in mapping(value).items():
                    yield from self._text(f"Option {key}", option_text(option), depth)
                    for more in ("aliases", "share"):
                        if held := mapping(option).get(more):
                            yield Line(depth + 1, more.capitalize(), ", ".join(map(str, listed(held))))
            case "list" | "map":
                yield from self._inside(part, value, depth)
            case "group":
                yield Line(depth, part.label + name)
                yield from self._inside(part, value, depth + 1)
            case _:
                yield Line(depth, part.label, str(value))

    def _text(self, label: str, value: object, depth: int) -> Iterator[Line]:
        yield Line(depth, label, english(value))
        for code, text in mapping(value).items():
            if code != FALLBACK:
                yield Line(depth + 1, self._names.get(code, code), str(text))

    def _cites(self, value: object, depth: int, label: str = "Evidence") -> Iterator[Line]:
        for cite in map(str, listed(value)):
            passage = next(
                filter(None, (passage_for(self._raw, cite, each) for each in self._snapshots)), None
            )
            yield Line(depth, label, f"“{passage.text}”" if passage else cite)

    def _answer(self, name: str, value: object) -> str:
        fact = self._facts.get(name, {})
        if isinstance(value, bool) and fact:
            return str(fact["yes" if value else "no"])
        if isinstance(value, dict):
            options = dict(fact.get("options", ()))
            value = [f"{options.get(key, key)} {_SAID.get(str(each), each)}" for key, each in value.items()]
        said = "does not know" if value is None else self._values(fact, value, ", ") or "none"
        return f"{fact.get('title', name)}: {said}"

    @staticmethod
    def _values(fact: dict[str, Any], value: object, joint: str) -> str:
        options = dict(fact.get("options", ()))
        return joint.join(options.get(str(each), str(each)) for each in listed(value))

    def _condition(self, raw: dict[str, Any], depth: int) -> Iterator[Line]:
        if "fact" in raw:
            yield Line(depth, "", self._comparison(raw))
            if remedy := mapping(raw.get("remedy")):
                yield from self._text("Remedy", remedy.get("text"), depth + 1)
                yield from (Line(depth + 1, "Office", str(each)) for each in listed(remedy.get("office")))
        elif "reported" in raw:
            yield Line(depth, "Reported", str(raw["reported"]))
            yield from self._condition(mapping(raw.get("when")), depth + 1)
        if "confirm" in raw:
            yield from self._text("To confirm", raw["confirm"], depth + ("reported" in raw))
        for key, label in {**_GROUPS, "of": f"At least {raw.get('at_least')} of these"}.items():
            if key in raw:
                yield Line(depth, label)
                for part in listed(raw[key]):
                    yield from self._condition(mapping(part), depth + 1)
        yield from (Line(depth + 1, label, str(raw[key])) for key, label in _NOTES.items() if key in raw)
        yield from self._cites(raw.get("cite"), depth + 1)

    def _comparison(self, raw: dict[str, Any]) -> str:
        name = str(raw["fact"])
        fact = self._facts.get(name, {})
        if fact.get("type") == "yes_no" and isinstance(raw.get("is"), bool):
            return self._answer(name, raw["is"])
        tests = (
            f"{words} {self._values(fact, raw[k], ' or ')}" for k, words in OPERATORS.items() if k in raw
        )
        unit, per = (str(raw.get(key) or fact.get(key) or "") for key in ("unit", "per"))
        ends = (
            self._choices["units"].get(unit, unit) if unit not in ("count", "money") else "",
            per and f"a {per}",
            "(someone exactly on the limit is told to ask)" if "on_limit" in raw else "",
        )
        return " ".join(filter(None, (fact.get("title", name), " and ".join(tests), *ends)))
