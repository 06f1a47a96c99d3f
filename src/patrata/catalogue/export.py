"""A pack's files with an install's published edits written into them."""

import io
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import orjson
import yaml

from patrata.catalogue.lines import LINES, read_lines
from patrata.catalogue.overlay import Key, Raw
from patrata.catalogue.pack import Pack
from patrata.catalogue.records import MAX_FILE, NAMED, TRANSLATIONS, files_in, files_of, local_files
from patrata.catalogue.trial import record_of
from patrata.errors import InputError
from patrata.text.files import decode, read_file
from patrata.text.structured import parse_yaml
from patrata.text.translation import corrected

# Where records that the pack did not have are put.
_ADDED = "added"


class _Dumper(yaml.SafeDumper):
    """The reader of packs takes more for a number than PyYAML does, such as 089, and less, such as 1e-05."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        is_plain = data[:1].isalpha() and data.lower() not in ("true", "false", "null") and data.isprintable()
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=None if is_plain else '"')

    def represent_float(self, data: float) -> yaml.ScalarNode:
        return self.represent_scalar(
            "tag:yaml.org,2002:float", f"{data:.12f}".rstrip("0") + "0" * data.is_integer()
        )


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(float, _Dumper.represent_float)


def _yaml(value: Any) -> bytes:
    text = io.StringIO()
    yaml.dump(value, text, _Dumper, allow_unicode=True, sort_keys=False, width=120, default_flow_style=None)
    return text.getvalue().encode()


def exported(pack: Pack) -> dict[str, bytes]:
    """By path in the pack. A file that an edit touches is written again, and loses its comments."""
    folder = pack.folder
    edits = {
        key: raw
        for key, original in pack.local.originals.items()
        if key not in pack.local.unused and (raw := record_of(pack, key)) != original
    }
    local = local_files(folder)
    files: dict[Path, bytes | None] = {
        path: path.read_bytes() for path in files_of(folder) if path not in local
    }
    files |= {**dict(_schemes(folder, edits)), **dict(_named(folder, edits)), **dict(_phrases(pack, edits))}
    return {path.relative_to(folder).as_posix(): data for path, data in files.items() if data is not None}


def write_pack(pack: Pack, folder: Path) -> None:
    try:
        if folder.exists() and any(folder.iterdir()):
            raise InputError(f"{folder} is not empty. Give a new folder, so that nothing is overwritten.")
        for name, data in exported(pack).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise InputError(f"Cannot write {folder}: {error.strerror}. Give another folder.") from None


def _schemes(folder: Path, edits: Mapping[Key, Raw]) -> Iterator[tuple[Path, bytes | None]]:
    changed = {key.name: raw for key, raw in edits.items() if key.kind == "schemes"}
    paths = files_in(folder, "schemes", LINES)
    homes = {path.stem: path for path in paths if path.suffix.lower() != LINES}
    for name, raw in changed.items():
        yield homes.get(name, folder / "schemes" / _ADDED / f"{name}.yaml"), _yaml(raw) if raw else None
    for path in (path for path in paths if path.suffix.lower() == LINES):
        if gone := {row.lines[()] for row in read_lines(path) if row.value["id"] in changed}:
            lines = enumerate(decode(path.read_bytes(), str(path)).split("\n"), 1)
            yield path, "\n".join(line for number, line in lines if number not in gone).encode()


def _named(folder: Path, edits: Mapping[Key, Raw]) -> Iterator[tuple[Path, bytes]]:
    for kind in NAMED:
        left = {key.name: raw for key, raw in edits.items() if key.kind == kind}
        added = folder / kind / f"{_ADDED}.yaml"
        for path in sorted({*files_in(folder, kind), added}, key=lambda path: path == added) if left else ():
            text = decode(read_file(path, MAX_FILE), str(path)) if path.is_file() else "{}"
            content = orjson.loads(orjson.dumps(parse_yaml(text, str(path)).value))
            entries = content.get(kind) or {}
            if here := {name: left.pop(name) for name in list(left) if name in entries or path == added}:
                entries = {name: raw for name, raw in (entries | here).items() if raw is not None}
                yield path, _yaml({**content, kind: entries})


def _phrases(pack: Pack, edits: Mapping[Key, Raw]) -> Iterator[tuple[Path, bytes]]:
    books: dict[str, dict[str, str]] = {}
    for key, raw in edits.items():
        if key.kind == "phrases" and (phrase := raw or pack.local.originals[key]):
            books.setdefault(phrase["language"], {})[phrase["english"]] = raw["text"] if raw else ""
    for code, phrases in books.items():
        path = pack.folder / TRANSLATIONS / f"{code}.po"
        yield path, corrected(path, code, phrases)
