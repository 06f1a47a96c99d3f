"""Which files of the data folder a backup holds: all but those named here."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from patrata.home import LAST_BACKUP, cache_folder
from patrata.web.backups.archive import is_backup

SCRATCH = ".backup-work-"

_LEFT_OUT = re.compile(
    "|".join(
        (
            # Made again at each start, and uploads that are still arriving.
            r"(static|incoming|lost\+found)(/.*)?",
            # The database goes in as rows, and the jobs' own is made again from those.
            r"(patrata|jobs)\.sqlite3",
            r".*\.sqlite3-(wal|shm|journal)",
            r"[^/]*\.lock(-journal)?",
            LAST_BACKUP,
            # Files that are being written.
            r"(.*/)?\.[^/]*\.(part|\d+)",
            r"secret-key\.\d+",
            re.escape(SCRATCH) + ".*",
        )
    ),
    re.IGNORECASE | re.DOTALL,
)


def is_kept(home: Path, name: str) -> bool:
    cache = cache_folder().resolve()
    if home.is_relative_to(cache):
        is_cached = home == cache and name.endswith((".pickle", ".index"))
    else:
        is_cached = (home / name).is_relative_to(cache)
    return not (is_cached or _LEFT_OUT.fullmatch(name))


def kept_files(home: Path) -> Iterator[str]:
    """By their paths in the folder. Links are followed, and earlier backups are left out."""

    def within(folder: Path, above: tuple[Path, ...]) -> Iterator[str]:
        for path in sorted(folder.iterdir()):
            if not is_kept(home, name := path.relative_to(home).as_posix()):
                continue
            if path.is_dir() and path.resolve() not in above:
                yield from within(path, (*above, path.resolve()))
            elif path.is_file() and not is_backup(path):
                yield name

    return within(home, (home,)) if home.is_dir() else iter(())


def is_sqlite(path: Path) -> bool:
    with path.open("rb") as stream:
        return stream.read(16) == b"SQLite format 3\0"


def copy_sqlite(source: Path, target: Path) -> None:
    """As it stood at one moment, whoever is writing to it."""
    with closing(sqlite3.connect(source, timeout=60)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)


def write_private(path: Path, chunks: Iterator[bytes]) -> None:
    for folder in reversed(path.parents):
        if not folder.is_dir():
            folder.mkdir(mode=0o700)
    path.touch(mode=0o600, exist_ok=False)
    with path.open("wb") as stream:
        stream.writelines(chunks)
        stream.flush()
        os.fsync(stream.fileno())
