"""Making an install ready to serve. Every step can be repeated."""

import os
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from wsgiref.types import WSGIApplication

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError

from patrata.errors import InputError
from patrata.web.processes import Cores, end_with_the_server, use_only_idle_time
from patrata.web.site.aside import Door, use_door
from patrata.web.site.counters import Counters, share


def use_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "patrata.web.settings"
    django.setup()


def application(counters: Counters, door: Door | None, cores: Cores, *, for_a_crowd: bool) -> WSGIApplication:
    """Run in each of the server's processes, as it starts."""
    # A forked process has its parent's handler, and so would not stop if told to while it loads.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    share(counters)
    use_door(door)
    end_with_the_server()
    from patrata.web import wsgi
    from patrata.web.warming import warm_up

    warm_up(for_a_crowd=for_a_crowd)
    cores.take_one()
    return wsgi.application


def prepare_aside(*, for_a_crowd: bool) -> None:
    use_django()
    if for_a_crowd:
        from patrata.web.warming import warm_aside

        warm_aside()
        use_only_idle_time()


@contextmanager
def _database() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        cause = str(error).strip().splitlines()[0]
        raise InputError(
            f"Cannot use the database: {cause}. Check DATABASE_URL, or unset it for SQLite."
        ) from None
    finally:
        django.db.connections.close_all()


def migrate() -> None:
    use_django()
    with _database():
        if django.db.connection.vendor == "postgresql":
            # Servers and workers that start together take turns. Closing the connection lets go.
            django.db.connection.cursor().execute("SELECT pg_advisory_lock(hashtext('patrata migrate'))")
        call_command("migrate", interactive=False, verbosity=0)


def prepare() -> dict[str, int]:
    """Make the data folder, migrate and load the packs. Gives each pack's count of schemes."""
    migrate()
    # Models can be imported only once Django is set up.
    from patrata.assistant.search import keep_index
    from patrata.web.console.publishing import write_overlay
    from patrata.web.site.loading import record_pack
    from patrata.web.site.served import catalogues, fresh_catalogues, snapshots
    from patrata.web.upkeep import watching

    with _database():
        for catalogue in catalogues().values():
            write_overlay(catalogue.pack)
        watching.write_all()
        for catalogue in fresh_catalogues().values():
            record_pack(catalogue, snapshots(), date.today())
            keep_index(catalogue.pack)
    # A crash can leave an upload behind, with the numbers that are never to be kept.
    shutil.rmtree(settings.FILE_UPLOAD_TEMP_DIR, ignore_errors=True)
    os.makedirs(settings.FILE_UPLOAD_TEMP_DIR, 0o700, exist_ok=True)  # noqa: PTH103
    done = settings.STATIC_ROOT / ".complete"
    if not done.exists():
        shutil.rmtree(settings.STATIC_ROOT.parent, ignore_errors=True)
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["*.ts"])
        done.touch()
    return {name: len(catalogue.schemes) for name, catalogue in catalogues().items()}
