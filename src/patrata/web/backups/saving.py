"""Making a backup. It changes nothing in the database, and the server can go on running."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import Error, connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from patrata.dpr.project_file import MAX_FILE, SUFFIX
from patrata.errors import InputError
from patrata.home import DATABASE, KEY, LAST_BACKUP, data_folder
from patrata.text.files import read_file
from patrata.web.backups import archive, folder, tables
from patrata.web.backups.archive import FILES, PROJECTS, TABLES, Manifest, Table, Writer
from patrata.web.startup import use_django

Tell = Callable[[str], None]

_ABANDONED_AFTER = timedelta(hours=12)


def back_up(path: Path, tell: Tell) -> Manifest:
    home, made = data_folder().resolve(), datetime.now(UTC)
    try:
        _check_target(path, home)
        has_database = _has_database(home)
        _sweep(home, made)
        with TemporaryDirectory(prefix=folder.SCRATCH, dir=home) as scratch, archive.writing(path) as writer:
            # Files first: a start brings an older overlay up to the database, but cannot undo a newer one.
            _add_files(writer, home, Path(scratch))
            migrations, described = _add_database(writer, Path(scratch), tell) if has_database else ((), {})
            manifest = Manifest(
                patrata=version("patrata"),
                made=made,
                migrations=migrations,
                tables=described,
                entries=writer.entries,
            )
            writer.finish(manifest)
        with archive.reading(path) as written:
            written.verify()
        (home / LAST_BACKUP).touch()
    except OSError as error:
        raise _unusable(error) from None
    except (Error, sqlite3.Error) as error:
        cause = str(error).strip().splitlines()[0]
        raise InputError(f"Cannot read the database: {cause}. No backup was made.") from None
    return manifest


def _unusable(error: OSError) -> InputError:
    return InputError(f"Cannot use {error.filename}: {error.strerror}. Check its owner and the free space.")


def _check_target(path: Path, home: Path) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give a file's name, such as {path / 'patrata.backup'}.")
    if path.exists() and not (path.is_file() and (not path.stat().st_size or archive.is_backup(path))):
        raise InputError(f"{path} exists and is not a backup, so it was left alone. Give another name.")
    if not (home / DATABASE).exists() and not any(folder.kept_files(home)):
        raise InputError(f"There is nothing to back up in {home}. Set PATRATA_HOME as the server has it.")


def _has_database(home: Path) -> bool:
    """A scheduler easily lacks the server's settings, and would then save no rows night after night."""
    if os.environ.get("DATABASE_URL", "").strip() or (home / DATABASE).exists():
        return True
    if (home / KEY).exists():
        raise InputError(f"{home} has a key but no database. Set DATABASE_URL as the server has it.")
    return False


def _sweep(home: Path, now: datetime) -> None:
    """A backup that was killed leaves a copy of the database, with people who may since have been erased."""
    for scratch in home.glob(f"{folder.SCRATCH}*"):
        if now - datetime.fromtimestamp(scratch.stat().st_mtime, UTC) > _ABANDONED_AFTER:
            shutil.rmtree(scratch)


def _add_files(writer: Writer, home: Path, scratch: Path) -> None:
    try:
        # Snapshots go last, so that every overlay's sources are among them.
        names = sorted(folder.kept_files(home), key=lambda name: folder.is_sqlite(home / name))
    except OSError as error:
        raise _unusable(error) from None
    for name in names:
        if not archive.is_plain(name):
            raise InputError(f"{home / name} has a name that not every system can restore. Rename it.")
        if folder.is_sqlite(source := home / name):
            folder.copy_sqlite(source, source := scratch / f"{len(writer.entries)}.sqlite3")
        with source.open("rb") as stream:
            writer.add(FILES + name, archive.chunks_of(stream))


def _add_database(
    writer: Writer, scratch: Path, tell: Tell
) -> tuple[tuple[tables.Migration, ...], dict[str, Table]]:
    use_django()
    with _at_one_moment(scratch):
        if not (applied := tuple(sorted(MigrationRecorder(connection).applied_migrations()))):
            raise InputError("The database is empty. Set DATABASE_URL as the server has it.")
        if tables.unknown_among(applied):
            raise InputError("A newer Patrata has used this database. Back it up with that one.")
        models = tables.models_after(applied)
        for name, model in models.items():
            writer.add(f"{TABLES}{name}.jsonl", tables.lines_of(model))
        if projects := models.get("dpr_folder"):
            _add_linked_projects(writer, projects, tell)
        return applied, {name: tables.describe(model) for name, model in models.items()}


@contextmanager
def _at_one_moment(scratch: Path) -> Iterator[None]:
    try:
        if connection.vendor == "sqlite":
            # From a copy, because a long read would hold up each erasure's checkpoint, and so every writer.
            folder.copy_sqlite(Path(connection.settings_dict["NAME"]), scratch / DATABASE)
            connection.close()
            connection.settings_dict["NAME"] = scratch / DATABASE
            yield
        else:
            with transaction.atomic():
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
    finally:
        connection.close()


def _add_linked_projects(writer: Writer, projects: tables.Model, tell: Tell) -> None:
    """Those that `patrata dpr open` edits in place, wherever they are."""
    for key, path in projects._base_manager.exclude(path="").values_list("pk", "path"):
        try:
            content = read_file(Path(path), MAX_FILE)
        except InputError as error:
            tell(f"A project file is left out. {error}")
        else:
            writer.add(f"{PROJECTS}{key}{SUFFIX}", [content])
