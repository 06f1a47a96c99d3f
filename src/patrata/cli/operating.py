"""`patrata worker` and `patrata admin`: running an install."""

import os
import socket
import sys
from contextlib import suppress
from typing import Annotated

import typer

from patrata.cli.options import note
from patrata.text.language import Language

admin_app = typer.Typer(no_args_is_help=True, help="Administrators of the web app.")


def worker(
    name: Annotated[
        str,
        typer.Option(
            help="Its own name. After a crash, a worker of the same name carries on its jobs at once."
        ),
    ] = socket.gethostname(),
    parent: Annotated[int | None, typer.Option(hidden=True)] = None,
    yielding: Annotated[bool, typer.Option(hidden=True)] = True,
) -> None:
    """Run background jobs: screening rosters, alerts, erasure and WhatsApp."""
    from patrata.web.startup import migrate, use_django

    use_django() if parent else migrate()
    from patrata.web.jobs.worker import work
    from patrata.web.processes import give_way

    if yielding:
        give_way()
    if not parent:
        note(f"Worker {name} is running. Ctrl-C stops it.")
    with suppress(KeyboardInterrupt):
        work(name, lambda: parent in (None, os.getppid()))
    # DBOS's threads would keep the process alive. The next worker carries on their jobs.
    sys.stdout.flush()
    os._exit(0)


@admin_app.command()
def create(
    email: Annotated[str, typer.Option(prompt="Email address", help="What they sign in with.")],
) -> None:
    """Make an administrator. The password is asked for, or is the next line of standard input."""
    from patrata.web.startup import migrate

    migrate()
    from patrata.web.accounts.signing import create_user

    if sys.stdin.isatty():
        password = typer.prompt("Password", hide_input=True, confirmation_prompt=True)
    else:
        password = sys.stdin.readline().rstrip("\r\n")
    note(f"{create_user(email, password, Language(), is_administrator=True).email} is an administrator.")
