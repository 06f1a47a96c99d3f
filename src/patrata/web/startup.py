"""Making an install ready to serve. Every step can be repeated."""

import os
import shutil
from datetime import date

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError

from patrata.errors import InputError


def use_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "patrata.web.settings"
    django.setup()


def prepare() -> dict[str, int]:
    """Make the data folder, migrate and load the packs. Gives each pack's count of schemes."""
    use_django()
    # Models can be imported only once Django is set up.
    from patrata.web.site.loading import record_pack
    from patrata.web.site.served import catalogues, snapshots

    try:
        call_command("migrate", interactive=False, verbosity=0)
        for catalogue in catalogues().values():
            record_pack(catalogue.pack, snapshots(), date.today())
    except DatabaseError as error:
        cause = str(error).strip().splitlines()[0]
        raise InputError(
            f"Cannot use the database: {cause}. Check DATABASE_URL, or unset it for SQLite."
        ) from None
    finally:
        django.db.connections.close_all()
    done = settings.STATIC_ROOT / ".complete"
    if not done.exists():
        shutil.rmtree(settings.STATIC_ROOT.parent, ignore_errors=True)
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["*.ts"])
        done.touch()
    return {name: len(catalogue.schemes) for name, catalogue in catalogues().items()}
