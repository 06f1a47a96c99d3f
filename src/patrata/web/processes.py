"""How the server's processes and the workers stand to one another."""

import multiprocessing
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

_NICENESS = 10


def give_way() -> None:
    """Lets the web processes go first. It holds for this thread and for those that it starts."""
    if sys.platform != "win32":
        os.nice(_NICENESS)


def use_only_idle_time() -> None:
    """A request then interrupts it at once. Not for a worker: starved, it would lose its leases."""
    give_way()
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


class Cores:
    """Where there is one web process for each core, each keeps to its own.

    Otherwise Linux, on a virtual machine above all, often runs two on one core while the other does
    background work.
    """

    def __init__(self, processes: int) -> None:
        cores = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
        self._cores = cores if len(cores) == processes else []
        self._owners = multiprocessing.Array("i", len(self._cores))

    def take_one(self) -> None:
        """A free one, or that of a process which has died."""
        with self._owners.get_lock():
            for place, core in enumerate(self._cores):
                if sys.platform == "linux" and not Path(f"/proc/{self._owners[place]}").exists():
                    self._owners[place] = os.getpid()
                    os.sched_setaffinity(0, {core})
                    return


def end_with_the_server() -> None:
    """After a kill -9 of `patrata serve`, its web processes would keep the port from the next one."""

    def watch(server: multiprocessing.process.BaseProcess) -> None:
        server.join()
        os._exit(1)

    if server := multiprocessing.parent_process():
        threading.Thread(target=watch, args=(server,), daemon=True).start()
