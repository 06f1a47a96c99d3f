"""What an install lays over a pack: its editors' published changes, and what its verifier has seen."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

import orjson

from patrata.errors import InputError, PackError, Problem
from patrata.home import data_folder
from patrata.text.files import MB, read_file, replacing
from patrata.text.structured import KeyPath, Parsed

FORMAT = 1
SHIPPED = Path(__file__).parent.parent / "packs"
MAX_FILE = 200 * MB
# Keys of a scheme that no editor writes.
WATCH, REVIEW = "watch", "review"

Kind = Literal["schemes", "facts", "documents", "offices", "hubs", "phrases"]
KINDS: tuple[Kind, ...] = get_args(Kind)
# A record as a pack's file would hold it. None: there is no such record.
Raw = dict[str, Any] | None

_LABEL = "console:"


class Key(NamedTuple):
    kind: Kind
    name: str

    @property
    def label(self) -> str:
        """What stands for a file's name in a problem."""
        return f"{_LABEL}{self.kind}/{self.name}"


def key_in(label: str) -> Key | None:
    kind, _, name = label.removeprefix(_LABEL).partition("/")
    return next((Key(each, name) for each in KINDS if each == kind and label.startswith(_LABEL)), None)


def phrase_key(code: str, english: str) -> Key:
    return Key("phrases", f"{code}-{sha256(english.encode()).hexdigest()[:12]}")


class Edit(NamedTuple):
    value: Raw
    # What the pack's files held when this was published.
    base: Raw

    def over(self, original: Raw) -> Raw:
        """An edit outlives an upgrade of its record. A bare sign-off does not: nobody read the new text."""
        is_sign_off = self.value and self.base and without(self.value, REVIEW) == without(self.base, REVIEW)
        return original if is_sign_off and original != self.base else self.value


@dataclass(frozen=True)
class Overlay:
    version: int = 0
    edits: Mapping[Key, Edit] = field(default_factory=dict)
    # By scheme, as `Scheme.watch`.
    watched: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Local:
    """How an overlay came out on a loaded pack."""

    version: int = 0
    # Facts, documents, offices, hubs and corrected phrases as they now stand, in JSON.
    records: Mapping[Key, bytes] = field(default_factory=dict)
    # For each edited record, what the pack's files hold.
    originals: Mapping[Key, Raw] = field(default_factory=dict)
    # Edits whose original has changed since, and those that were left out, each with why.
    conflicts: Mapping[Key, str] = field(default_factory=dict)
    unused: Mapping[Key, Raw] = field(default_factory=dict)


def without(raw: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in raw.items() if key not in keys}


def numbered(label: str, value: Any) -> Parsed:
    """A record that is in no file. Each of its values counts as a line, so a problem can point at one."""
    return Parsed(label, value, {path: line for line, path in enumerate(paths_in(value), 1)})


def paths_in(value: Any, path: KeyPath = ()) -> Iterator[KeyPath]:
    yield path
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from paths_in(part, (*path, key))


def overlay_folder(pack: Path) -> Path:
    """A folder of one's own has an overlay of its own, even if it is a copy of a shipped pack."""
    mark = "" if pack.parent == SHIPPED else f"-{sha256(os.fsencode(pack.resolve())).hexdigest()[:8]}"
    return data_folder() / "overlays" / f"{pack.resolve().name}{mark}"


def overlay_files(pack: Path) -> tuple[Path, Path]:
    folder = overlay_folder(pack)
    return folder / "published.json", folder / "watched.json"


def read_overlay(pack: Path) -> Overlay:
    published, watched = overlay_files(pack)
    data = _read(published)
    try:
        edits = {
            Key(row["kind"], row["name"]): Edit(row["value"], row["base"]) for row in data.get("edits", ())
        }
        return Overlay(int(data.get("version", 0)), edits, dict(_read(watched).get("schemes", {})))
    except (KeyError, TypeError):
        raise _damaged(published) from None


def write_published(pack: Path, version: int, edits: Mapping[Key, Edit]) -> None:
    rows = [{**key._asdict(), **edit._asdict()} for key, edit in edits.items()]
    _write(overlay_files(pack)[0], {"version": version, "edits": rows})


def write_watched(pack: Path, watched: Mapping[str, Mapping[str, Any]]) -> None:
    _write(overlay_files(pack)[1], {"schemes": dict(sorted(watched.items()))} if watched else {})


def _damaged(path: Path) -> PackError:
    reason = "this file is damaged; remove it, and `patrata serve` will write it again from the database"
    return PackError(Problem(str(path), 1, reason))


def _read(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    try:
        data = orjson.loads(read_file(path, MAX_FILE))
    except orjson.JSONDecodeError:
        raise _damaged(path) from None
    if not isinstance(data, dict):
        raise _damaged(path)
    if data.get("format") != FORMAT:
        reason = f"this file has format {data.get('format')} and this Patrata reads format {FORMAT}"
        raise PackError(Problem(str(path), 1, f"{reason}; upgrade Patrata"))
    return data


def _write(path: Path, data: Mapping[str, Any]) -> None:
    """Every process loads the pack again when this file changes, so an unchanged one is left alone."""
    content = orjson.dumps({"format": FORMAT, **data})
    try:
        if path.read_bytes() == content if path.is_file() else not data:
            return
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Check its folder's free space.") from None
    with replacing(path) as stream:
        stream.write(content)
