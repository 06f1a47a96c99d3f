"""Snapshots from the files and folders that an operator supplies."""

import gzip
import json
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from patrata.errors import InputError
from patrata.evidence.documents import READERS
from patrata.evidence.myscheme import read_record
from patrata.evidence.snapshot import Snapshot
from patrata.text.files import MB, decode, read_file, read_stream

MAX_FILE = 50 * MB
MAX_UNPACKED = 300 * MB
MAX_FILES = 20_000
INDEX = "index.jsonl"

_RECORD_SUFFIXES = (".json", ".jsonl", ".ndjson")
_KINDS = "text, Markdown, HTML, XML, PDF or myScheme JSON"


@dataclass
class Intake:
    """The best copy found of each address, and what could not be used."""

    refused: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    _best: dict[str, tuple[tuple[object, ...], Snapshot]] = field(default_factory=dict)

    @property
    def snapshots(self) -> list[Snapshot]:
        return [snapshot for _, snapshot in self._best.values()]

    def offer(self, snapshot: Snapshot, *, derived: bool = False) -> None:
        """A whole record beats a page's text, a later copy an earlier, an original its transcription."""
        names = dict(snapshot.sections)
        rank = ("details" in names, "eligibility" in names, snapshot.copied, not derived, len(names))
        if snapshot.url not in self._best or rank >= self._best[snapshot.url][0]:
            self._best[snapshot.url] = (rank, snapshot)


def gather(
    path: Path, *, url: str = "", copied: str = "", progress: Callable[[int, int], None] | None = None
) -> Intake:
    """Read a file, or every source under a folder. `url` and `copied` describe a single file."""
    intake = Intake()
    index = cache(lambda folder: _read_index(folder, intake))
    if not path.exists():
        raise InputError(f"There is no file or folder {path}. Check the path.")
    if not path.is_dir():
        entry = _entry(path, index)
        if not _read(path, {**entry, "url": url or entry.get("url")}, copied, intake):
            raise InputError((intake.refused or intake.skipped)[0])
        return intake
    if url:
        raise InputError(f"--url describes one file. For a folder, list the addresses in its {INDEX}.")
    files = []
    for file in path.rglob("*"):
        if (
            file.is_file()
            and file.name != INDEX
            and not any(p[0] == "." for p in file.relative_to(path).parts)
        ):
            files.append(file)
        if len(files) > MAX_FILES:
            raise InputError(f"{path} holds more than {MAX_FILES:,} files. Add one of its folders at a time.")
    for done, file in enumerate(sorted(files), 1):
        try:
            _read(file, _entry(file, index), copied, intake)
        except InputError as error:
            intake.refused.append(str(error))
        if progress:
            progress(done, len(files))
    return intake


def _read(file: Path, entry: dict[str, Any], copied: str, intake: Intake) -> bool:
    name = file.name.lower()
    suffix = Path(name.removesuffix(".gz")).suffix
    if suffix not in READERS and suffix not in _RECORD_SUFFIXES:
        intake.skipped.append(f"{file} is not {_KINDS}. Convert it to one of these.")
        return False
    data = _unpack(file) if name.endswith(".gz") else read_file(file, MAX_FILE)
    listed = str(entry.get("copy_date") or entry.get("date") or "")
    listed = listed if re.fullmatch(r"\d{4}-\d\d(-\d\d)?", listed) else ""
    if suffix in _RECORD_SUFFIXES:
        month = re.search(r"(?<!\d)\d{4}-\d\d(?!\d)", name)
        found = False
        for record in _records(decode(data, str(file)), file, intake):
            intake.offer(
                replace(record, copied=copied or record.copied or listed or (month[0] if month else ""))
            )
            found = True
        if not found:
            intake.skipped.append(f"{file} holds no myScheme record with a slug and eligibility text.")
        return found
    snapshot = READERS[suffix](data, str(file))
    url = entry.get("url") or snapshot.url
    if not any(text.strip() for _, text in snapshot.sections):
        intake.skipped.append(f"{file} has no text. If it is a scan, add its OCR text instead.")
        return False
    if not isinstance(url, str):
        raise InputError(f"The url of {file} in {INDEX} is not text. Put it in quotes.")
    if not url:
        intake.skipped.append(f"{file} has no address. Give --url, or list it in an {INDEX} beside it.")
        return False
    title = str(entry.get("title") or snapshot.title or file.name)
    snapshot = replace(snapshot, url=url.strip(), title=title, copied=copied or listed)
    intake.offer(snapshot, derived=entry.get("kind") == "derived" or entry.get("complete") is False)
    return True


def _unpack(file: Path) -> bytes:
    try:
        with gzip.open(file) as stream:
            return read_stream(stream, f"{file}, unpacked,", MAX_UNPACKED)  # type: ignore[arg-type]
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot unpack {file}: {error}. Get a new copy.") from None


def _json_values(text: str, file: Path, intake: Intake) -> Iterator[Any]:
    """One JSON value, or one a line. A bad line is reported and the rest are read."""
    if text.lstrip().startswith("[") or file.name.lower().removesuffix(".gz").endswith(".json"):
        lines = [text]
    else:
        lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        try:
            value = json.loads(line) if line.strip() else []
        except (ValueError, RecursionError) as error:
            where = number + getattr(error, "lineno", 1) - 1
            reason = getattr(error, "msg", "nested too deeply or too long a number")
            intake.refused.append(f"{file}:{where}: not valid JSON ({reason}). Mend or remove that line.")
            continue
        yield from value if isinstance(value, list) else [value]


def _records(text: str, file: Path, intake: Intake) -> Iterator[Snapshot]:
    for value in _json_values(text, file, intake):
        try:
            if record := read_record(value):
                yield record
        except RecursionError:
            intake.refused.append(f"{file}: a record is nested too deeply. Mend or remove it.")


def _read_index(folder: Path, intake: Intake) -> dict[Path, dict[str, Any]]:
    index = folder / INDEX
    if not index.is_file():
        return {}
    entries = _json_values(decode(read_file(index, MAX_FILE), str(index)), index, intake)
    return {
        folder / entry["file"].replace("\\", "/"): entry
        for entry in entries
        if isinstance(entry, dict) and isinstance(entry.get("file"), str)
    }


def _entry(file: Path, index: Callable[[Path], dict[Path, dict[str, Any]]]) -> dict[str, Any]:
    file = file.absolute()
    return next((index(folder)[file] for folder in file.parents[:3] if file in index(folder)), {})
