"""The snapshots of an install: one SQLite file in the data folder, format 1."""

import hashlib
import json
import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from patrata.errors import InputError
from patrata.evidence.fingerprint import tokens_of
from patrata.evidence.segments import split_clauses
from patrata.evidence.snapshot import Snapshot, is_earlier
from patrata.home import data_folder

FORMAT = 1

Change = Literal["new", "changed", "unchanged", "older"]

# A replaced copy is kept, so that what a rule was written from can still be read.
_SCHEMA = (
    """CREATE TABLE snapshots (
        url TEXT NOT NULL, digest TEXT NOT NULL, current INTEGER NOT NULL, title TEXT NOT NULL,
        copied TEXT NOT NULL, added TEXT NOT NULL, wrapped INTEGER NOT NULL, sections BLOB NOT NULL,
        PRIMARY KEY (url, digest))""",
    "CREATE UNIQUE INDEX one_current ON snapshots (url) WHERE current",
    f"PRAGMA user_version = {FORMAT}",
)


class Snapshots(Protocol):
    """Whatever gives the current copy of an address: the store, or a plain dict."""

    def get(self, url: str, /) -> Snapshot | None: ...


class Listing(NamedTuple):
    url: str
    title: str
    copied: str
    added: str


class SnapshotStore:
    """Reading never creates the file."""

    def __init__(self, folder: Path | str | None = None) -> None:
        self.path = Path(folder or data_folder()) / "snapshots.sqlite3"
        self._read: dict[str, Snapshot | None] = {}
        # Rises with each `add`, so that what was made from earlier copies can be dropped.
        self.revision = 0

    @contextmanager
    def _open(self, *, write: bool = False) -> Iterator[sqlite3.Connection | None]:
        try:
            if write:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            elif not self.path.is_file():
                yield None
                return
            with closing(sqlite3.connect(self.path, timeout=30, isolation_level=None)) as connection:
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                (version,) = connection.execute("PRAGMA user_version").fetchone()
                if version > FORMAT:
                    raise InputError(f"{self.path} was written by a newer Patrata. Upgrade to read it.")
                if write and not version:
                    for statement in _SCHEMA:
                        connection.execute(statement)
                yield connection if write or version else None
                connection.execute("COMMIT")
        except (OSError, sqlite3.Error, zlib.error) as error:
            raise InputError(
                f"Cannot use the snapshots in {self.path}: {error}. Check the folder and its free space, or "
                "set PATRATA_HOME to another one."
            ) from None

    def get(self, url: str, /) -> Snapshot | None:
        if url not in self._read:
            with self._open() as connection:
                self._read[url] = _current(connection, url) if connection else None
        return self._read[url]

    def listing(self) -> list[Listing]:
        with self._open() as connection:
            query = "SELECT url, title, copied, added FROM snapshots WHERE current ORDER BY url"
            return [Listing(*row) for row in connection.execute(query)] if connection else []

    def add(self, snapshots: Iterable[Snapshot], today: date, *, as_it_is: bool = False) -> Counter[Change]:
        """All or nothing. A copy becomes current unless it is dated before the current one.

        `as_it_is` makes it current whatever its date, with nothing kept from the one before.
        """
        self._read.clear()
        self.revision += 1
        with self._open(write=True) as connection:
            assert connection
            return Counter(_add(connection, snapshot, today, as_it_is) for snapshot in snapshots)


def _current(connection: sqlite3.Connection, url: str) -> Snapshot | None:
    query = "SELECT title, sections, wrapped, copied FROM snapshots WHERE url = ? AND current"
    row = connection.execute(query, (url,)).fetchone()
    if row is None:
        return None
    sections = tuple((name, text) for name, text in json.loads(zlib.decompress(row[1])))
    return Snapshot(url, row[0], sections, bool(row[2]), row[3])


def update(before: Snapshot | None, snapshot: Snapshot) -> tuple[Change, Snapshot]:
    """What adding this copy would store, and how it stands to the current one."""
    if not before:
        return "new", snapshot
    if "eligibility" in dict(snapshot.sections) and "eligibility" in dict(before.sections):
        # Captures of a portal record differ in which fields they hold. One left out is not one withdrawn.
        merged = dict(before.sections)
        for name, text in snapshot.sections:
            # An export that has lost only the line breaks must not replace a copy that has them.
            if name not in merged or (text != merged[name] and _words(text) != _words(merged[name])):
                merged[name] = text
        snapshot = replace(snapshot, title=snapshot.title or before.title, sections=tuple(merged.items()))
    if before.sections == snapshot.sections:
        return "unchanged", replace(snapshot, copied=max(before.copied, snapshot.copied))
    return "older" if is_earlier(snapshot.copied, before.copied) else "changed", snapshot


def _words(text: str) -> list[str]:
    return [token for clause in split_clauses(text, wrapped=False) for token in tokens_of(clause)]


def _add(connection: sqlite3.Connection, snapshot: Snapshot, today: date, as_it_is: bool) -> Change:
    change, snapshot = update(None if as_it_is else _current(connection, snapshot.url), snapshot)
    content = json.dumps(snapshot.sections).encode()
    current = change != "older"
    if current:
        connection.execute("UPDATE snapshots SET current = 0 WHERE url = ?", (snapshot.url,))
    connection.execute(
        """INSERT INTO snapshots VALUES (?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (url, digest) DO UPDATE SET current = excluded.current, copied = excluded.copied""",
        (
            *(snapshot.url, hashlib.sha256(content).hexdigest(), current, snapshot.title),
            *(snapshot.copied, today.isoformat(), snapshot.wrapped, zlib.compress(content)),
        ),
    )
    return change
