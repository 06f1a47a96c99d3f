"""Reading a pack's folder. Every fault is reported with its file, line and reason."""

import os
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from patrata.catalogue.guide import Guide
from patrata.catalogue.lines import LINES, is_older, overlay_path, read_lines
from patrata.catalogue.pack import DOCUMENTS, FORMAT, Manifest, Pack
from patrata.catalogue.places import Document, Office
from patrata.catalogue.references import (
    faults_in,
    faults_in_collections,
    faults_in_documents,
    faults_in_guide,
)
from patrata.catalogue.roster import RosterWords
from patrata.catalogue.scheme import Scheme
from patrata.catalogue.shelf import Shelf
from patrata.errors import FileError, InputError, NestedError, PackError, Problem
from patrata.rules.facts import Fact
from patrata.rules.vocabulary import Vocabulary
from patrata.text.files import MB, decode, read_file
from patrata.text.names import nearest, unknown
from patrata.text.structured import KeyPath, Parsed, parse_yaml
from patrata.text.translation import read_phrases

MAX_FILE = 1 * MB
MAX_FILES = 50_000
MANIFEST = "pack.yaml"
GUIDE = "guide.yaml"
ROSTER = "roster.yaml"
TRANSLATIONS = "translations"
SHIPPED = Path(__file__).parent.parent / "packs"

Model = TypeVar("Model", bound=BaseModel)


def shipped_packs() -> list[str]:
    return sorted(manifest.parent.name for manifest in SHIPPED.glob(f"*/{MANIFEST}"))


def find_pack(pack: str | os.PathLike[str]) -> Path:
    if isinstance(pack, str) and pack.lower() in shipped_packs():
        return SHIPPED / pack.lower()
    if os.path.isfile(Path(pack) / MANIFEST):  # noqa: PTH113 (Path.is_file raises on an overlong name)
        return Path(pack)
    reason = f"{unknown('pack', str(pack), shipped_packs())} Give a shipped pack or a folder with {MANIFEST}"
    raise PackError(Problem(str(Path(pack) / MANIFEST), 1, reason))


def load_pack(pack: str | os.PathLike[str], only: Collection[str] = (), *, overlay: bool = True) -> Pack:
    """`only` reads just these schemes, so that an author is not stopped by another file's faults."""
    folder = find_pack(pack)
    return _Loader(folder, _overlay(folder) if overlay else []).load(only)


def files_of(folder: Path) -> list[Path]:
    """Everything that loading this pack reads."""
    kinds = (DOCUMENTS, "offices", "facts")
    return [
        folder / MANIFEST,
        *folder.glob(GUIDE),
        *folder.glob(ROSTER),
        *_translations(folder),
        *(path for kind in kinds for path in _files(folder, kind)),
        *_files(folder, "schemes", LINES),
        *_overlay(folder),
    ]


def _translations(folder: Path) -> list[Path]:
    return sorted((folder / TRANSLATIONS).glob("[!.]*.po"))


def _overlay(folder: Path) -> list[Path]:
    """Imports are laid over a shipped pack. A pack in a folder of one's own is taken as it is."""
    path = overlay_path(folder.name)
    return [path] if folder.parent == SHIPPED and path.is_file() else []


def _files(folder: Path, kind: str, *suffixes: str) -> list[Path]:
    """KIND.yaml, and every YAML file under the folder KIND."""
    found = [*folder.glob(f"{kind}.yaml"), *(folder / kind).rglob("*")]
    paths = sorted(p for p in found if p.suffix.lower() in (".yaml", ".yml", *suffixes) and p.name[0] != ".")
    if len(paths) > MAX_FILES:
        raise PackError(Problem(str(folder / kind), 1, f"more than {MAX_FILES:,} files; split the pack"))
    return paths


class _Loader:
    def __init__(self, folder: Path, overlay: list[Path]) -> None:
        self._folder, self._overlay = folder, overlay
        self._problems: list[Problem] = []
        self._phrasebook: dict[str, dict[str, str]] = {}
        self._origins: dict[tuple[str, str], Parsed] = {}

    def load(self, only: Collection[str]) -> Pack:
        self._read_translations()
        manifest = self._manifest()
        documents = self._records(DOCUMENTS, Document)
        for name, reason in () if self._problems else faults_in_documents(documents):
            self._fault(self._origins[DOCUMENTS, name], (DOCUMENTS, name, "needs"), reason)
        offices, guide = self._records("offices", Office), self._guide()
        self._stop_if_broken()
        assert manifest
        vocabulary = self._vocabulary(manifest, documents)
        found, ids = self._scheme_files(only)
        for wanted in only:
            if wanted not in ids:
                raise InputError(unknown("scheme", wanted, ids))
        schemes: dict[str, tuple[Scheme, Parsed]] = {}
        for name, file in sorted(found.items()):
            scheme = self._validate(Scheme, file, (), file.value, facts=vocabulary.facts)
            if scheme and scheme.id != name:
                self._fault(file, ("id",), f"the id {scheme.id!r} must be the file's name, {name!r}")
            elif scheme:
                schemes[name] = scheme, file
        shelf, words = Shelf(schemes, vocabulary), self._roster_words(vocabulary)
        pack = Pack(self._folder, manifest, vocabulary, documents, offices, shelf, guide, words)
        for scheme, file in schemes.values():
            for where, reason in faults_in(scheme, pack, ids):
                self._fault(file, where, reason)
        for reason in faults_in_collections(pack, ids):
            self._problems.append(Problem(str(self._folder / MANIFEST), 1, reason))
        self._stop_if_broken()
        return pack

    def _read_translations(self) -> None:
        for path in _translations(self._folder):
            try:
                self._phrasebook[path.stem] = read_phrases(path)
            except FileError as error:
                self._problems.extend(error.problems)
            except InputError as error:
                self._problems.append(Problem(str(path), 1, str(error)))

    def _guide(self) -> Guide | None:
        file = self._parse(self._folder / GUIDE) if (self._folder / GUIDE).exists() else None
        if not file or not (guide := self._validate(Guide, file, (), file.value)):
            return None
        for where, reason in faults_in_guide(guide):
            self._fault(file, where, reason)
        return guide

    def _roster_words(self, vocabulary: Vocabulary) -> RosterWords:
        file = self._parse(self._folder / ROSTER) if (self._folder / ROSTER).exists() else None
        if not file or not (words := self._validate(RosterWords, file, (), file.value)):
            return RosterWords()
        for where, reason in words.faults(vocabulary):
            self._fault(file, where, reason)
        return words

    def _scheme_files(self, only: Collection[str]) -> tuple[dict[str, Parsed], set[str]]:
        """The schemes asked for, and every id. A YAML file beats a line, and a later copy an earlier."""
        paths = _files(self._folder, "schemes", LINES)
        found: dict[str, Parsed] = {}
        for path in (path for path in paths if path.suffix.lower() == LINES):
            for row in self._rows(path):
                self._keep_one(found, row.value["id"], row)
        for row in (row for path in self._overlay for row in self._rows(path)):
            before = found.get(row.value["id"])
            if not before or not is_older(row.value, before.value):
                found[row.value["id"]] = row
        own: dict[str, Parsed] = {}
        written = [path for path in paths if path.suffix.lower() != LINES]
        for path in written:
            found.pop(path.stem, None)
            if (not only or path.stem in only) and (file := self._parse(path)):
                self._keep_one(own, path.stem, file)
        ids = {*found, *(path.stem for path in written)}
        return {name: file for name, file in (found | own).items() if not only or name in only}, ids

    def _keep_one(self, found: dict[str, Parsed], name: str, file: Parsed) -> None:
        if found.setdefault(name, file) is not file:
            self._fault(file, ("id",), f"{found[name].name} has the same id; keep one")

    def _rows(self, path: Path) -> list[Parsed]:
        try:
            return read_lines(path)
        except FileError as error:
            self._problems.extend(error.problems)
            return []

    def _fault(self, file: Parsed, path: KeyPath, reason: str) -> None:
        self._problems.append(file.problem(path, reason))

    def _stop_if_broken(self) -> None:
        if self._problems:
            raise PackError(*dict.fromkeys(self._problems))

    def _parse(self, path: Path) -> Parsed | None:
        try:
            file = parse_yaml(decode(read_file(path, MAX_FILE), str(path)), str(path))
        except FileError as error:
            self._problems.extend(error.problems)
        except InputError as error:
            self._problems.append(Problem(str(path), 1, str(error)))
        else:
            if isinstance(file.value, dict):
                return file
            self._fault(file, (), "the file is empty or is not a mapping of `key: value` lines")
        return None

    def _validate(
        self, model: type[Model], file: Parsed, at: KeyPath, raw: Any, **context: Any
    ) -> Model | None:
        try:
            return model.model_validate(raw, context=context or {"phrasebook": self._phrasebook})
        except ValidationError as error:
            for detail in error.errors():
                path, reason = _explain(detail, model)
                self._fault(file, (*at, *path), reason)
            return None

    def _manifest(self) -> Manifest | None:
        file = self._parse(self._folder / MANIFEST)
        if file and type(version := file.value.get("format")) is int and version > FORMAT:
            reason = f"this pack has format {version} and this Patrata reads format {FORMAT}; upgrade Patrata"
            raise PackError(file.problem(("format",), reason))
        return self._validate(Manifest, file, (), file.value) if file else None

    def _entries(self, kind: str, *others: str) -> Iterator[tuple[Parsed, str | None, Any]]:
        """Each named entry under the key `kind`. Each file comes once more at its end, with no name."""
        for file in filter(None, map(self._parse, _files(self._folder, kind))):
            for key in file.value.keys() - {kind, *others}:
                self._fault(file, (key,), unknown("key", key, (kind, *others)))
            entries = file.value.get(kind) or {}
            if not isinstance(entries, dict):
                self._fault(file, (kind,), f"{kind}: maps each name to its definition")
                continue
            for name, raw in entries.items():
                if (first := self._origins.setdefault((kind, name), file)) is not file:
                    self._fault(file, (kind, name), f"{name!r} is already defined in {first.name}")
                yield file, name, raw
            yield file, None, None

    def _records(self, kind: str, model: type[Model]) -> dict[str, Model]:
        return {
            name: record
            for file, name, raw in self._entries(kind)
            if name and (record := self._validate(model, file, (kind, name), raw))
        }

    def _vocabulary(self, manifest: Manifest, documents: Mapping[str, Document]) -> Vocabulary:
        facts: dict[str, Fact] = {}
        constraints: list[Any] = []
        origins: dict[KeyPath, tuple[Parsed, KeyPath]] = {}
        for file, name, raw in self._entries("facts", "constraints"):
            if name is None:
                listed = file.value.get("constraints") or []
                for index, constraint in enumerate(listed if isinstance(listed, list) else [listed]):
                    origins["constraints", len(constraints)] = file, ("constraints", index)
                    constraints.append(constraint)
                continue
            origins["facts", name] = file, ("facts", name)
            if isinstance(raw, dict):
                raw = {**raw, "name": name}
                if name == DOCUMENTS:
                    raw.setdefault("options", {key: item.as_option() for key, item in documents.items()})
            if fact := self._validate(Fact, file, ("facts", name), raw):
                facts[name] = fact
        self._check_manifest(manifest, facts, origins)
        self._stop_if_broken()
        try:
            return Vocabulary(facts, tuple(constraints))
        except NestedError as error:
            file, at = origins[error.path[:2]]
            raise PackError(file.problem((*at, *error.path[2:]), str(error))) from None

    def _check_manifest(
        self, manifest: Manifest, facts: Mapping[str, Fact], origins: Mapping[KeyPath, tuple[Parsed, KeyPath]]
    ) -> None:
        scopes: dict[str, str] = {}
        for fact in facts.values():
            file, at = origins["facts", fact.name]
            if fact.screen and fact.screen not in manifest.screens:
                self._fault(file, (*at, "screen"), unknown("screen", fact.screen, manifest.screens.keys()))
            elif fact.screen and scopes.setdefault(fact.screen, fact.scope) != fact.scope:
                self._fault(file, (*at, "screen"), "person and household facts cannot share a screen")
        wanted = [(manifest.place, "choice"), *((name, "yes_no") for name in manifest.already_drawn.values())]
        wanted += [(name, "") for name in manifest.ask_first]
        for name, kind in wanted if not self._problems else ():
            fitting = [fact.name for fact in facts.values() if kind in (fact.type, "")]
            if name and name not in fitting:
                reason = unknown(f"{kind} fact".strip(), name, fitting)
                self._problems.append(Problem(str(self._folder / MANIFEST), 1, reason))


def _explain(detail: ErrorDetails, model: type[BaseModel]) -> tuple[KeyPath, str]:
    """Pydantic's account of a fault, in an editor's words."""
    path = tuple(detail["loc"])
    key = ".".join(map(str, path))
    cause = detail.get("ctx", {}).get("error")
    if isinstance(cause, NestedError):
        return (*path, *cause.path), str(cause)
    if detail["type"] == "missing":
        return path, f"{key} is missing; add it"
    if detail["type"] == "extra_forbidden":
        closest = nearest(path[-1], model.model_fields.keys()) if len(path) == 1 else None
        return path, f"{key} is not a key here; " + (
            f"the nearest is {closest!r}" if closest else "check its name"
        )
    reason = str(cause or detail["msg"]).replace("a valid tuple", "a list").replace("Tuple", "The list")
    return path, f"{key}: {reason}" if key else reason
