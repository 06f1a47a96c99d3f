"""Files of generated schemes, one a line: those a pack ships, and those an install has imported. Format 1."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import orjson

from patrata.errors import FileError, InputError, Problem
from patrata.evidence.snapshot import is_earlier
from patrata.home import data_folder
from patrata.text.files import MB, decode, read_file
from patrata.text.structured import Parsed

FORMAT = 1
LINES = ".jsonl"
MAX_FILE = 200 * MB
MAX_LINE = 1 * MB

Row = dict[str, Any]


def overlay_path(pack: str) -> Path:
    return data_folder() / "overlays" / pack / f"imported{LINES}"


def is_older(row: Row, other: Row) -> bool:
    return is_earlier(copied_on(row), copied_on(other))


def copied_on(row: Row) -> str:
    """The row has not been validated yet."""
    try:
        return str(next(iter(row["sources"].values())).get("copied") or "")
    except (AttributeError, KeyError, StopIteration):
        return ""


def read_lines(path: Path) -> list[Parsed]:
    name = str(path)
    try:
        lines = decode(read_file(path, MAX_FILE), name).split("\n")
    except InputError as error:
        raise FileError(Problem(name, 1, str(error))) from None
    rows, problems = [], []
    for number, line in enumerate(lines, 1):
        try:
            value = orjson.loads(line) if 0 < len(line.strip()) <= MAX_LINE else None
        except orjson.JSONDecodeError:
            value = None
        if isinstance(value, dict) and value.keys() == {"format"}:
            if value["format"] != FORMAT:
                reason = f"this file has format {value['format']} and this Patrata reads format {FORMAT}"
                raise FileError(Problem(name, number, f"{reason}; upgrade Patrata"))
        elif isinstance(value, dict) and isinstance(value.get("id"), str):
            rows.append(Parsed(name, value, {(): number}))
        elif line.strip():
            reason = "each line is one scheme as JSON, with an id and under 1 MB; mend or remove this one"
            problems.append(Problem(name, number, reason))
    if problems:
        raise FileError(*problems[:20])
    return rows


@contextmanager
def replacing(files: Mapping[Path, Iterable[Row]]) -> Iterator[None]:
    """Write these files aside, and put each in place only if the block ends well."""
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}") for path in files}
    try:
        for path, rows in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with drafts[path].open("wb") as stream:
                for row in ({"format": FORMAT}, *sorted(rows, key=lambda row: row["id"])):
                    stream.write(orjson.dumps(row) + b"\n")
                stream.flush()
                os.fsync(stream.fileno())
        yield
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        reason = f"Cannot write {error.filename or next(iter(files))}: {error.strerror}."
        raise InputError(f"{reason} Nothing was changed. Check the folder and its free space.") from None
    finally:
        for draft in drafts.values():
            if draft.is_file():
                draft.unlink()
