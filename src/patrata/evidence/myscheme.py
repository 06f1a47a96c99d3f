"""Snapshots from myScheme's records: the flat corpus form and the portal's API responses."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from patrata.evidence.snapshot import Snapshot

PORTAL = "https://www.myscheme.gov.in/schemes/"
# The sections in which an encoded scheme must account for every clause.
RULE_SECTIONS = ("eligibility", "exclusions")

_SECTIONS = (
    *("name", "state", "open_date", "close_date", "brief", "details", "benefits"),
    *RULE_SECTIONS,
    *("application", "documents", "definitions", "references"),
    *("short_title", "level", "ministry", "department", "categories", "tags", "target_beneficiaries"),
)
_SLUG = re.compile(r"[^\s/?#]{1,200}")


def read_record(raw: object) -> Snapshot | None:
    """None if this is not a scheme's record."""
    if isinstance(raw, Mapping) and isinstance(raw.get("data"), Mapping):
        raw = raw["data"]
    if not isinstance(raw, Mapping) or not isinstance(raw.get("slug"), str):
        return None
    record = _flatten(raw) if isinstance(raw.get("en"), Mapping) else raw
    slug = raw["slug"].strip()
    if "eligibility" not in record or not _SLUG.fullmatch(slug):
        return None
    sections = tuple((name, _text(record[name])) for name in _SECTIONS if name in record)
    month = re.search(r"\d{4}-(?:0[1-9]|1[0-2])", str(record.get("text_source")))
    return Snapshot(
        PORTAL + slug, _text(record.get("name")).strip(), sections, copied=month[0] if month else ""
    )


def _text(value: object) -> str:
    if isinstance(value, Mapping):
        keys = ("mode", "name", "title", "url", "text")
        return "\n".join(_text(value[key]) for key in keys if value.get(key))
    if isinstance(value, list):
        return "\n".join(map(_text, value))
    return "" if value is None else str(value).encode(errors="replace").decode()


def _at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value


def _items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _flatten(data: Mapping[str, Any]) -> dict[str, Any]:
    body = data["en"]
    basics, content = body.get("basicDetails"), body.get("schemeContent")
    level = _at(basics, "level", "label")
    return {
        "name": _at(basics, "schemeName"),
        "state": _at(basics, "state", "label"),
        "open_date": _at(basics, "schemeOpenDate"),
        "close_date": _at(basics, "schemeCloseDate"),
        "brief": _at(content, "briefDescription"),
        "details": _prose(content, "detailedDescription"),
        "benefits": _prose(content, "benefits"),
        "eligibility": _prose(body.get("eligibilityCriteria"), "eligibilityDescription"),
        "exclusions": _prose(content, "exclusions"),
        "application": [
            {"mode": _at(way, "mode"), "url": _at(way, "url"), "text": _prose(way, "process")}
            for way in _items(body.get("applicationProcess"))
        ],
        "definitions": [
            {"name": _at(term, "name"), "text": _at(term, "definitions_md") or _prose(term, "definition")}
            for term in _items(body.get("schemeDefinitions"))
        ],
        "references": _at(content, "references"),
        "short_title": _at(basics, "schemeShortTitle"),
        "level": "State" if level == "State/ UT" else level,
        "ministry": _at(basics, "nodalMinistryName", "label"),
        "department": _at(basics, "nodalDepartmentName", "label"),
        "categories": [_at(each, "label") for each in _items(_at(basics, "schemeCategory"))],
        "tags": _at(basics, "tags"),
        "target_beneficiaries": [_at(each, "label") for each in _items(_at(basics, "targetBeneficiaries"))],
    }


def _prose(holder: object, key: str) -> str:
    """The Markdown of a field or, where the portal has none, the words of its rich-text tree."""
    markdown = _at(holder, f"{key}_md")
    return markdown if isinstance(markdown, str) and markdown.strip() else "".join(_words(_at(holder, key)))


def _words(node: object) -> Iterator[str]:
    for child in _items(node):
        if isinstance(text := _at(child, "text"), str):
            yield text
        else:
            edge = "" if _at(child, "type") == "link" else "\n"
            yield from (edge, *_words(_at(child, "children")), edge)
