"""A pack's schemes by id. Each is kept as compact JSON, and becomes a Scheme when it is first asked for."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from patrata.catalogue.digest import Digest
from patrata.catalogue.lines import LINES
from patrata.catalogue.overlay import key_in, numbered
from patrata.catalogue.scheme import Scheme
from patrata.errors import InputError, Problem
from patrata.rules.vocabulary import Vocabulary
from patrata.text.files import MB, decode, read_file
from patrata.text.structured import KeyPath, Parsed, parse_yaml


class Stored(NamedTuple):
    json: bytes
    file: str
    line: int


class InOrder(Sequence[Scheme]):
    """The schemes as a list, still read one by one."""

    def __init__(self, shelf: "Shelf") -> None:
        self._shelf, self._ids = shelf, list(shelf)

    def __len__(self) -> int:
        return len(self._ids)

    def __getitem__(self, index: Any) -> Any:
        ids = self._ids[index]
        return [self._shelf[name] for name in ids] if isinstance(index, slice) else self._shelf[ids]


class Shelf(Mapping[str, Scheme]):
    def __init__(self, schemes: Mapping[str, tuple[Scheme, Parsed]], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._read = {name: scheme for name, (scheme, _) in schemes.items()}
        self.digests: dict[str, Digest] = {name: scheme.digest for name, scheme in self._read.items()}
        self.records = {
            name: Stored(orjson.dumps(file.value, default=str), file.name, file.lines.get((), 1))
            for name, (_, file) in schemes.items()
        }

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_read": {}}

    def __getitem__(self, name: str) -> Scheme:
        if name not in self._read:
            raw, context = orjson.loads(self.records[name].json), {"facts": self._vocabulary.facts}
            # Two threads may both get here. Both must end with the same object.
            self._read.setdefault(name, Scheme.model_validate(raw, context=context))
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return name in self.records

    def __iter__(self) -> Iterator[str]:
        return iter(self.records)

    def __len__(self) -> int:
        return len(self.records)

    def written(self) -> list[Scheme]:
        """Those that an editor wrote, and the reader did not."""
        return [self[name] for name, digest in self.digests.items() if digest.tier != "machine_read"]

    def problem(self, name: str, path: KeyPath, reason: str) -> Problem:
        """A fault in a scheme, at its line."""
        json, file, line = self.records[name]
        if key_in(file):
            return numbered(file, orjson.loads(json)).problem(path, reason)
        if file.lower().endswith(LINES):
            return Problem(file, line, f"{name}: {reason}")
        try:
            return parse_yaml(decode(read_file(Path(file), MB), file), file).problem(path, reason)
        except InputError:
            return Problem(file, line, reason)
