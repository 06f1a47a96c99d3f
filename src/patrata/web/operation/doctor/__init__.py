"""`patrata doctor`: what is wrong with an install. It contacts no outside host, and changes no data."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from patrata.errors import InputError
from patrata.home import DATABASE, KEY, data_folder
from patrata.web.operation.doctor.findings import Finding
from patrata.web.startup import use_django


def examine() -> Iterator[Finding]:
    from patrata.web.operation.doctor import folder

    yield from (folder.data(), folder.space(), folder.secret_key(), folder.backup())
    try:
        with _no_new_key():
            use_django()
    except InputError as error:
        fix = "Correct that, and run `patrata doctor` again. The other checks wait for it."
        yield Finding("settings", "failure", str(error), fix)
        return
    # Models can be imported only once Django is set up.
    from patrata.web.operation.doctor import content, database, services

    yield services.chosen_settings()
    yield services.address()
    yield (stored := database.tables())
    yield database.worker(has_tables=stored.status == "ok")
    yield from content.packs_and_pdf()
    yield from (services.mail(), services.model(has_tables=stored.status == "ok"), services.whatsapp())


@contextmanager
def _no_new_key() -> Iterator[None]:
    """Loading the settings makes a missing key. That would hide its loss, or stand in a restore's way."""
    if os.access(data_folder() / KEY, os.R_OK) and (data_folder() / KEY).stat().st_size:
        yield
        return
    from django.conf import settings

    home = data_folder()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PATRATA_HOME"] = scratch
        try:
            yield
        finally:
            os.environ["PATRATA_HOME"] = str(home)
    if "sqlite" in (chosen := settings.DATABASES["default"])["ENGINE"]:
        chosen["NAME"] = home / DATABASE
