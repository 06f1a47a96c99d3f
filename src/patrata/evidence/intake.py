"""Snapshots from the files and folders that an operator supplies."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from patrata.errors import InputError
from patrata.evidence.datasets import read_dataset
from patrata.evidence.documents import READERS
from patrata.evidence.exports import JSON_SUFFIXES, json_values, suffix_of, unpacked
from patrata.evidence.myscheme import read_record
from patrata.evidence.snapshot import Snapshot
from patrata.text.files import MB, decode, read_file

MAX_FILE = 50 * MB
MAX_FILES = 20_000
INDEX = "index.jsonl"

_KINDS = "text, Markdown, HTML, XML, PDF or JSON"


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
    files = files_under(path)
    for done, file in enumerate(files, 1):
        try:
            _read(file, _entry(file, index), copied, intake)
        except InputError as error:
            intake.refused.append(str(error))
        if progress:
            progress(done, len(files))
    return intake


def files_under(path: Path) -> list[Path]:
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
    return sorted(files)


def _read(file: Path, entry: dict[str, Any], copied: str, intake: Intake) -> bool:
    name = file.name.lower()
    suffix = suffix_of(file)
    if suffix not in READERS and suffix not in JSON_SUFFIXES:
        intake.skipped.append(f"{file} is not {_KINDS}. Convert it to one of these.")
        return False
    data = unpacked(file, MAX_FILE)
    listed = str(entry.get("copy_date") or entry.get("date") or "")
    listed = listed if re.fullmatch(r"\d{4}-\d\d(-\d\d)?", listed) else ""
    if suffix in JSON_SUFFIXES:
        month = re.search(r"(?<!\d)\d{4}-\d\d(?!\d)", name)
        values = list(_json_values(decode(data, str(file)), file, intake))
        records = list(_records(values, file, intake))
        for record in records:
            intake.offer(
                replace(record, copied=copied or record.copied or listed or (month[0] if month else ""))
            )
        if records:
            return True
        if not entry.get("url"):
            reason = "holds no myScheme record with a slug and eligibility text. For other data, give --url"
            intake.skipped.append(f"{file} {reason}.")
            return False
        snapshot = read_dataset(values)
    else:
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


def _json_values(text: str, file: Path, intake: Intake) -> Iterator[Any]:
    """A bad line is reported and the rest are read."""
    for line, value in json_values(text):
        if isinstance(value, ValueError):
            intake.refused.append(f"{file}:{line}: {value}. Mend or remove that line.")
        else:
            yield value


def _records(values: list[Any], file: Path, intake: Intake) -> Iterator[Snapshot]:
    for value in values:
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
