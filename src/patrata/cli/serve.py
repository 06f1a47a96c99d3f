"""`patrata serve`: the web app."""

import errno
import os
import socket
from contextlib import nullcontext
from functools import partial
from ipaddress import ip_address
from typing import Annotated

import typer

from patrata.cli.options import emit, note
from patrata.errors import InputError
from patrata.home import data_folder

# How long requests in flight may take once the server is told to stop.
_GRACE_SECONDS = 15
_PUBLISHING = ("PATRATA_URL", "PATRATA_HOSTS", "PATRATA_TRUSTED_PROXIES")


def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8000,
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    workers: Annotated[int, typer.Option(min=1, max=64, help="How many processes answer requests.")] = 1,
    jobs: Annotated[
        bool,
        typer.Option(
            envvar="PATRATA_JOBS", help="Run background jobs too, or leave them to `patrata worker`."
        ),
    ] = True,
) -> None:
    """Serve the interview, the catalogue and the API."""
    # Imported here so that the other commands start without the web's libraries.
    from granian.constants import Interfaces
    from granian.log import LogLevels
    from granian.server import Server

    from patrata.web.jobs.supervision import worker_beside
    from patrata.web.processes import Cores
    from patrata.web.site.aside import process_aside
    from patrata.web.site.counters import Counters
    from patrata.web.startup import application, prepare, prepare_aside

    family, address = _free_address(host, port)
    is_published = any(os.environ.get(name, "").strip() for name in _PUBLISHING)
    if not os.environ.get("PATRATA_PERSONAL", "").strip():
        os.environ["PATRATA_PERSONAL"] = str(int(ip_address(address).is_loopback and not is_published))
    if address not in ("0.0.0.0", "::"):
        os.environ.setdefault("PATRATA_HOSTS", f"{host},{address},[{address}]")
    elif not os.environ.get("PATRATA_URL", "").strip().lower().startswith("https:"):
        # Any of the machine's names may be used, and no page is built from the name.
        os.environ.setdefault("PATRATA_HOSTS", "*")
    here = f"http://{f'[{address}]' if family == socket.AF_INET6 else address}:{port}"
    os.environ.setdefault("PATRATA_URL", here)
    counts = prepare()
    note(f"Data folder: {data_folder()}")
    note(f"Schemes: {', '.join(f'{count} in {pack}' for pack, count in counts.items())}. Ctrl-C stops it.")
    emit(f"Patrata is at {here}/")
    server = Server(
        "patrata.web.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        # PDFs, new bundles and webhooks wait much of the time, and must not take every thread.
        blocking_threads=12,
        websockets=False,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=_GRACE_SECONDS,
    )
    # One process leaves a core free for other work, and matters most for how soon it starts.
    is_crowded = workers > 1
    with (
        process_aside(partial(prepare_aside, for_a_crowd=is_crowded)) as door,
        worker_beside(yielding=is_crowded) if jobs else nullcontext(),
    ):
        loader = partial(application, Counters(), door, Cores(workers), for_a_crowd=is_crowded)
        server.serve(target_loader=loader, wrap_loader=False)


def _free_address(host: str, port: int) -> tuple[int, str]:
    """The server shares ports between its workers, so it would join another copy without a word."""
    try:
        family, kind, _, _, place = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.socket(family, kind) as probe:
            if os.name != "nt":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(place)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(f"Port {port} is in use. Stop the other program, or give --port.") from None
        raise InputError(f"Cannot listen on {host}:{port}: {error}. Check --host and --port.") from None
    return family, str(place[0])
