"""myScheme records from the files in which people hold them: JSON lines, API responses and CSV exports."""

import csv
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from patrata.errors import InputError
from patrata.evidence.myscheme import read_record
from patrata.evidence.snapshot import Snapshot
from patrata.text.files import MB, decode, read_file, read_stream
from patrata.text.names import fold

MAX_FILE = 300 * MB
MAX_RECORD = MB // 2
JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
CSV_SUFFIXES = (".csv", ".tsv", ".txt")

_COLUMNS = {
    fold(spelling): name
    for name, spellings in {
        "slug": "slug",
        "name": "scheme_name name scheme",
        "short_title": "short_title",
        "state": "state states beneficiary_state",
        "level": "level",
        "brief": "brief brief_description",
        "details": "details description",
        "benefits": "benefits",
        "eligibility": "eligibility eligibility_criteria",
        "exclusions": "exclusions",
        "application": "application application_process",
        "documents": "documents documents_required",
        "categories": "scheme_category category categories",
        "ministry": "ministry",
        "department": "department",
        "tags": "tags",
    }.items()
    for spelling in spellings.split()
}
_TITLE_ROWS = 20


@dataclass(frozen=True)
class Entry:
    """One record of a file, or why it could not be read."""

    where: str
    snapshot: Snapshot | None = None
    fault: str = ""


def suffix_of(file: Path) -> str:
    return Path(file.name.lower().removesuffix(".gz")).suffix


def unpacked(file: Path, limit: int) -> bytes:
    if not file.name.lower().endswith(".gz"):
        return read_file(file, limit)
    try:
        with gzip.open(file) as stream:
            return read_stream(stream, f"{file}, unpacked,", MAX_FILE)  # type: ignore[arg-type]
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot unpack {file}: {error}. Get a new copy.") from None


def entries_in(file: Path) -> Iterator[Entry]:
    text = decode(unpacked(file, MAX_FILE), str(file))
    month = re.search(r"(?<!\d)\d{4}-(?:0[1-9]|1[0-2])(?!\d)", file.name)
    is_json = suffix_of(file) in JSON_SUFFIXES or text.lstrip()[:1] in ("{", "[")
    for line, value in json_values(text) if is_json else _csv_rows(text, file):
        entry = _entry(f"{file}:{line}", value)
        if entry.snapshot and month and not entry.snapshot.copied:
            entry = replace(entry, snapshot=replace(entry.snapshot, copied=month[0]))
        yield entry


def _entry(where: str, value: object) -> Entry:
    if isinstance(value, ValueError):
        return Entry(where, fault=f"{value}. Mend or remove that line.")
    try:
        snapshot = read_record(value)
    except RecursionError:
        return Entry(where, fault="the record is nested too deeply. Mend or remove it.")
    if (
        not snapshot
        and isinstance(value, dict)
        and isinstance(data := value.get("data"), dict)
        and "hits" in data
    ):
        return Entry(
            where, fault="a search listing has no eligibility text. Import each scheme's own response."
        )
    if not snapshot:
        return Entry(
            where, fault="not a scheme's record: it needs a slug (no spaces or /) and eligibility text."
        )
    if sum(len(text) for _, text in snapshot.sections) > MAX_RECORD:
        return Entry(
            where, fault=f"the record has more than {MAX_RECORD:,} characters. Check that it is one scheme."
        )
    return Entry(where, snapshot)


def json_values(text: str) -> Iterator[tuple[int, object]]:
    """One JSON value, or one a line, each with its line. What is not JSON comes as a ValueError."""
    whole = _parsed(text, 1)
    lines = text.split("\n")
    first = next((line for line in lines if line.strip()), "")
    # A file of lines fails as a whole at its second value. An indented one has lines that fail alone.
    if isinstance(whole[1], ValueError) and first.strip() not in ("{", "[", "[{"):
        values = (_parsed(line, number) for number, line in enumerate(lines, 1) if line.strip())
    else:
        values = (each for each in [whole] if first)
    for number, value in values:
        yield from ((number, item) for item in (value if isinstance(value, list) else [value]))


def _parsed(text: str, number: int) -> tuple[int, object]:
    try:
        return number, json.loads(text)
    except (ValueError, RecursionError) as error:
        reason = getattr(error, "msg", "nested too deeply or too long a number")
        return number + getattr(error, "lineno", 1) - 1, ValueError(f"not valid JSON ({reason})")


def _csv_rows(text: str, file: Path) -> Iterator[tuple[int, Mapping[str, str] | ValueError]]:
    csv.field_size_limit(MAX_FILE)
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        rows = (row for _, row in zip(range(_TITLE_ROWS), reader, strict=False))
        headers = ([_COLUMNS.get(fold(cell)) for cell in row] for row in rows)
        if columns := next((each for each in headers if {"slug", "eligibility"} <= set(each)), None):
            break
    else:
        raise InputError(f"{file} has no header row with the columns slug and eligibility. Check the file.")
    line = reader.line_num + 1
    for row in reader:
        if any(cell.strip() for cell in row[len(columns) :]):
            yield (
                line,
                ValueError(f"{len(row)} cells under {len(columns)} headings, so a quote mark is missing"),
            )
        elif any(cell.strip() for cell in row):
            yield line, {name: cell.strip() for name, cell in zip(columns, row, strict=False) if name}
        line = reader.line_num + 1
