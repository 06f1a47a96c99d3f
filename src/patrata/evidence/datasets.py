"""Snapshots from a JSON data set, such as a city's list of programmes: one section a record."""

import re
from collections.abc import Iterator
from typing import Any

from patrata.evidence.snapshot import Snapshot

_NAMES = ("name", "title", "program_name", "id")


def read_dataset(values: list[Any]) -> Snapshot:
    """The records are the file's values, or the longest list of them in its one value."""
    if len(values) == 1 and isinstance(values[0], dict):
        lists = (value for value in values[0].values() if isinstance(value, list) and value)
        values = max((each for each in lists if isinstance(each[0], dict)), key=len, default=values)
    sections: dict[str, str] = {}
    for number, record in enumerate(values, 1):
        label = next((record[key] for key in _NAMES if isinstance(record, dict) and record.get(key)), "")
        name = "-".join(re.findall(r"[a-z0-9]+", str(label).lower()))[:60]
        sections[name if name and name not in sections else f"record-{number}"] = "\n".join(_texts(record))
    return Snapshot("", "", tuple(sections.items()))


def _texts(value: Any) -> Iterator[str]:
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict | list):
            waiting.extend(reversed(value.values() if isinstance(value, dict) else value))
        elif value is not None and not isinstance(value, bool):
            yield str(value)
