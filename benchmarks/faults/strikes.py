"""The faults. Each returns once its cause has gone, having restarted only what it killed."""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from benchmarks.cluster import Cluster
from tests.web.harness import is_listening
from tests.web.office import eventually

# Longer than a job's retries, and than a lease on a conversation.
OUTAGE_SECONDS = 35
_DISK_MB = 64


class NoDiskError(Exception):
    pass


@contextmanager
def small_disk(folder: Path) -> Iterator[None]:
    """A tmpfs, so that no real disk is ever filled."""
    folder.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", f"size={_DISK_MB}m,mode=700", "tmpfs", folder]
    if (done := subprocess.run(command, capture_output=True, text=True)).returncode:
        raise NoDiskError(f"it must be allowed to mount a tmpfs. {done.stderr.strip()}")
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def kill_workers(cluster: Cluster) -> None:
    for worker in cluster.workers:
        worker.kill()
        worker.wait()
    cluster.start_workers()


def kill_server(cluster: Cluster) -> None:
    """Only the process that was started, as an operator would. Its children are its own affair."""
    cluster.server.kill()
    cluster.server.wait()
    # They take a moment to follow it, and an answer from one of them would pass for the new server's.
    eventually(lambda: not is_listening(cluster.port))
    cluster.start_server()


def restart_postgres(cluster: Cluster) -> None:
    cluster.stop_database()
    time.sleep(OUTAGE_SECONDS)
    cluster.start_database()


def fill_disk(cluster: Cluster) -> None:
    """It takes whatever room is freed meanwhile, too."""
    if not cluster.home.is_mount():
        raise NoDiskError("the data folder is not on a disk of its own.")
    filler, ends = cluster.home / "filler", time.monotonic() + OUTAGE_SECONDS
    with filler.open("wb", buffering=0) as stream:
        while time.monotonic() < ends:
            with suppress(OSError):
                while stream.tell() < _DISK_MB << 20:
                    stream.write(bytes(1 << 20))
            time.sleep(0.01)
    filler.unlink()


class Fault(NamedTuple):
    title: str
    strike: Callable[[Cluster], None]
    on_postgres: bool = True


FAULTS = {
    "workers": Fault("kill -9 of both workers and the import", kill_workers),
    "server": Fault("kill -9 of the server and the import", kill_server),
    "server-sqlite": Fault("kill -9 of the server and the import, on SQLite", kill_server, on_postgres=False),
    "postgres": Fault(f"PostgreSQL stopped as in a crash, for {OUTAGE_SECONDS} s", restart_postgres),
    "disk": Fault(f"the data folder's disk full for {OUTAGE_SECONDS} s", fill_disk),
    "disk-sqlite": Fault(f"the disk full for {OUTAGE_SECONDS} s, on SQLite", fill_disk, on_postgres=False),
}
