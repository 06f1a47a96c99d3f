"""Finding things in a record by its outline. A draft's record may have any shape, so none is assumed."""

from collections.abc import Iterator
from typing import Any

from patrata.catalogue.overlay import Kind, Raw
from patrata.text.language import FALLBACK
from patrata.text.structured import KeyPath
from patrata.web.console.outline import OUTLINES, Part

_OPTION_KEYS = ("aliases", "share")


def mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def english(text: object) -> str:
    return str(text.get(FALLBACK, "") if isinstance(text, dict) else text or "")


def option_text(option: object) -> Any:
    found = mapping(option)
    return found.get("label") or {key: text for key, text in found.items() if key not in _OPTION_KEYS}


def title_of(kind: Kind, name: str, raw: Raw) -> str:
    keys = ("label", "yes", "question") if kind == "facts" else ("english", "name")
    return next(filter(None, (english(mapping(raw).get(key)) for key in keys)), name)


def children(part: Part, value: object) -> Iterator[tuple[str | int, Part, Any]]:
    if part.widget == "group":
        yield from ((each.key, each, mapping(value).get(each.key)) for each in part.parts)
    elif part.widget in ("list", "map"):
        entries = enumerate(listed(value)) if part.widget == "list" else mapping(value).items()
        yield from ((key, part.parts[0], entry) for key, entry in entries)


def values_under(value: object, wanted: str, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """What each key of this name holds, however deep."""
    for key, part in enumerate(value) if isinstance(value, list) else mapping(value).items():
        if key == wanted:
            yield (*path, key), part
        else:
            yield from values_under(part, wanted, (*path, key))


def texts_in(kind: Kind, raw: Raw) -> Iterator[tuple[KeyPath, Any]]:
    def within(part: Part, value: object, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
        if part.widget == "text" and value:
            yield path, value
        elif part.widget == "options":
            yield from (((*path, name), option_text(option)) for name, option in mapping(value).items())
        elif part.widget == "condition":
            yield from (*values_under(value, "confirm", path), *values_under(value, "text", path))
        for key, child, held in children(part, value):
            yield from within(child, held, (*path, key))

    return within(OUTLINES[kind].whole, raw, ())


def place_of(kind: Kind, raw: Raw, path: KeyPath) -> str:
    """Such as "Benefit 2, Amount 1, Figure"."""
    part, value = OUTLINES[kind].whole, raw
    words: list[str] = []
    for depth, step in enumerate(path):
        if part.widget == "condition":
            numbers = ".".join(str(each + 1) for each in path[depth:] if isinstance(each, int))
            words += [f"number {numbers}"] if numbers else []
        found = next((each for each in children(part, value) if each[0] == step), None)
        if not found:
            break
        if part.widget != "group":
            words[-1] = f"{found[1].label} {step + 1 if isinstance(step, int) else step}"
        else:
            words.append(found[1].label)
        _, part, value = found
    return ", ".join(words)
