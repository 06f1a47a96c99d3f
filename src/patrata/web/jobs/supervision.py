"""The worker that `serve` keeps beside it. As a process of its own, it does not slow the pages."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from patrata.web.jobs.life import GRACE_SECONDS

_RESTART_SECONDS = 5


@contextmanager
def worker_beside(*, yielding: bool) -> Iterator[None]:
    command = [sys.executable, "-m", "patrata", "worker", "--name", "serve", "--parent", str(os.getpid())]
    command.append("--yielding" if yielding else "--no-yielding")
    stopping = threading.Event()

    def keep_running() -> None:
        while not stopping.is_set():
            with subprocess.Popen(command, stdin=subprocess.DEVNULL) as process:
                while process.poll() is None and not stopping.wait(0.5):
                    pass
                process.terminate()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(GRACE_SECONDS + 1)
                process.kill()
            stopping.wait(_RESTART_SECONDS)

    keeper = threading.Thread(target=keep_running)
    keeper.start()
    try:
        yield
    finally:
        stopping.set()
        keeper.join()
