"""Restoring a backup. It is built aside, and put in place only when all of it has loaded."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db import DataError, Error, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import F

from patrata.dpr.project_file import MAX_FILE, SUFFIX
from patrata.errors import InputError
from patrata.home import DATABASE, data_folder
from patrata.text.files import MB, read_file
from patrata.web.backups import archive, folder, tables
from patrata.web.backups.archive import FILES, PROJECTS, TABLES, Backup, Manifest
from patrata.web.backups.saving import Tell
from patrata.web.startup import use_django

_BAD_ROWS = (DataError, IntegrityError, ValidationError, ValueError, TypeError, OverflowError, RecursionError)


def check(path: Path) -> Manifest:
    with archive.reading(path) as backup:
        backup.verify()
        return backup.manifest


def restore(path: Path, tell: Tell) -> Manifest:
    home = data_folder().resolve()
    try:
        with archive.reading(path) as backup:
            _check_place(backup, home)
            backup.verify()
            with _aside(home) as scratch:
                for name in backup.names(FILES):
                    folder.write_private(scratch / name, backup.chunks(FILES + name))
                with ExitStack() as undoing:
                    with _loaded(backup, scratch, tell):
                        _move(scratch, home, undoing)
                    undoing.pop_all()
            return backup.manifest
    except OSError as error:
        raise InputError(
            f"Cannot restore into {home}: {error.strerror}. Nothing was changed. Check the folder's owner "
            "and free space."
        ) from None
    except Error as error:
        cause = str(error).strip().splitlines()[0]
        raise InputError(f"Cannot use the database: {cause}. Nothing was changed.") from None


def _check_place(backup: Backup, home: Path) -> None:
    if odd := [name for name in backup.names(FILES) if not folder.is_kept(home, name)]:
        raise backup.damaged(f"no backup holds {odd[0][:100]!r}")
    held = [*folder.kept_files(home), *(each.name for each in home.glob("*.sqlite3"))]
    if held:
        raise InputError(
            f"{home} is in use: it holds {held[0]}. Nothing was changed. Move that folder aside, or set "
            "PATRATA_HOME to a new one."
        )
    free = shutil.disk_usage(next(each for each in (home, *home.parents) if each.exists())).free
    if backup.size > free:
        raise InputError(
            f"{backup.path} unpacks to {backup.size // MB:,} MB, and {home} has {free // MB:,} MB free."
        )


@contextmanager
def _aside(home: Path) -> Iterator[Path]:
    """Inside the data folder, which may be a disk of its own."""
    made = [each for each in (home, *home.parents) if not each.exists()]
    try:
        home.mkdir(parents=True, exist_ok=True, mode=0o700)
        for abandoned in home.glob(f"{folder.SCRATCH}*"):
            shutil.rmtree(abandoned)
        with TemporaryDirectory(prefix=folder.SCRATCH, dir=home) as scratch:
            yield Path(scratch)
    except BaseException:
        with suppress(OSError):
            for each in made:
                each.rmdir()
        raise


def _move(source: Path, target: Path, undoing: ExitStack) -> None:
    for path in sorted(source.iterdir()):
        if path.is_dir() and (target / path.name).is_dir():
            _move(path, target / path.name, undoing)
        else:
            undoing.callback(path.rename(target / path.name).rename, path)


@contextmanager
def _loaded(backup: Backup, scratch: Path, tell: Tell) -> Iterator[None]:
    """PostgreSQL commits when the block ends well. SQLite's file is by then among the others."""
    if not backup.manifest.migrations:
        yield
        return
    # So that Django finds the restored key, and makes SQLite's file beside it.
    os.environ["PATRATA_HOME"] = str(scratch)
    use_django()
    if tables.unknown_among(backup.manifest.migrations):
        raise archive.newer(backup.path)
    try:
        if connection.vendor == "sqlite":
            (scratch / DATABASE).touch(mode=0o600)
            _load(backup, tell)
            connection.close()
            yield
        else:
            with transaction.atomic():
                _claim_postgres()
                _load(backup, tell)
                yield
    finally:
        connection.close()


def _claim_postgres() -> None:
    with connection.cursor() as cursor:
        # A server that starts meanwhile waits for this before it migrates.
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('patrata migrate'))")
        cursor.execute("SELECT to_regclass('django_migrations') IS NULL AND to_regnamespace('dbos') IS NULL")
        if not cursor.fetchone()[0]:
            raise InputError(
                "The database at DATABASE_URL is in use. Nothing was changed. Make a new, empty one, and "
                "restore before Patrata first starts on it."
            )


def _load(backup: Backup, tell: Tell) -> None:
    """Migrate to where the backup was made, load it, and migrate on."""
    manifest = backup.manifest
    models = tables.models_after(manifest.migrations)
    expected = {name: sorted(tables.fields_of(model)) for name, model in models.items()}
    if expected != {name: sorted(table.columns) for name, table in manifest.tables.items()}:
        raise backup.damaged("its tables are not those of its migrations")
    _migrate_to(manifest.migrations)
    with transaction.atomic():
        for name, table in manifest.tables.items():
            with _naming(backup, f"a row of {name} does not fit this database"):
                if mended := tables.load(models[name], table, backup.lines(f"{TABLES}{name}.jsonl")):
                    tell(f"PostgreSQL cannot hold a NUL. It became U+FFFD in {mended} of {name}'s rows.")
            if models[name]._base_manager.count() != table.rows:
                raise backup.damaged(f"rows of {name} are missing")
        with _naming(backup, "a row refers to another that is missing"):
            connection.check_constraints()
    _migrate_to(MigrationExecutor(connection).loader.graph.leaf_nodes())
    # Nothing is left to apply, but the command also adds new models' permissions.
    call_command("migrate", interactive=False, verbosity=0)
    _resume_jobs()
    _relink_projects(backup, tell)


def _migrate_to(migrations: Iterable[tables.Migration]) -> None:
    executor = MigrationExecutor(connection, progress_callback=_settle_constraints)
    graph = executor.loader.graph
    order = dict.fromkeys(key for leaf in graph.leaf_nodes() for key in graph.forwards_plan(leaf))
    wanted = {key for target in migrations for key in graph.forwards_plan(target)}
    wanted -= executor.loader.applied_migrations.keys()
    executor.migrate(None, plan=[(graph.nodes[key], False) for key in order if key in wanted])


def _settle_constraints(action: str, *_: object) -> None:
    """Here migrations share a transaction. This does what a commit would: check, then defer again."""
    if action == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()


@contextmanager
def _naming(backup: Backup, reason: str) -> Iterator[None]:
    """The database's own message could quote a person's answers."""
    try:
        yield
    except InputError:
        raise
    except _BAD_ROWS:
        raise backup.damaged(reason) from None


def _resume_jobs() -> None:
    """No worker here has begun them. Each step can be repeated, so they go on from the restored rows."""
    from patrata.web.jobs.models import Job

    Job.objects.filter(state=Job.State.STARTED).update(state=Job.State.WAITING, attempt=F("attempt") + 1)


def _relink_projects(backup: Backup, tell: Tell) -> None:
    """Nothing is written outside the data folder: a file that is gone or changed goes into the database."""
    from patrata.web.dpr.models import Folder

    for key, path in list(Folder.objects.exclude(path="").values_list("pk", "path")):
        if not (entry := backup.manifest.entries.get(name := f"{PROJECTS}{key}{SUFFIX}")):
            continue
        if entry.size > MAX_FILE:
            raise backup.damaged(f"{name} is too large for a project")
        content = b"".join(backup.chunks(name))
        with suppress(InputError):
            if Path(path).is_file() and read_file(Path(path), MAX_FILE) == content:
                continue
        Folder.objects.filter(pk=key).update(path="", content=content)
        tell(f"{path} is gone or has changed, so the backup's copy is now kept in the database.")
