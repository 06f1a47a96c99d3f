"""An install on loopback whose server, workers and PostgreSQL can each be stopped and started."""

import os
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import psycopg

from tests.postgres import Postgres, find_programs
from tests.web.harness import environment, free_port

WEB_PROCESSES = WORKERS = 2
# Every visitor has the same address here. The limits are raised, not lifted, so requests are still counted.
_LIMITS = {f"PATRATA_{name}_A_MINUTE": "1000000" for name in ("REQUESTS", "PDFS", "CHATS", "SIGN_INS")}


class Cluster:
    """On SQLite there is one worker, which the server keeps beside it."""

    def __init__(self, folder: Path, postgres: Postgres | None, settings: dict[str, str]) -> None:
        self.home, self.log, self.port = folder / "home", folder / "log", free_port()
        self.url, self.postgres = f"http://127.0.0.1:{self.port}", postgres
        database = {"DATABASE_URL": postgres.url} if postgres else {"PATRATA_JOBS": "1"}
        self.environment = environment(self.home, **_LIMITS, **database, **settings)
        self.workers: list[subprocess.Popen] = []
        self._started: list[subprocess.Popen] = []
        self._database = ExitStack()

    def start(self, *arguments: str) -> subprocess.Popen:
        with self.log.open("a") as log:
            command = [sys.executable, "-m", "patrata", *arguments]
            pipes = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            # Not a session of its own: Linux shares the processors between sessions whatever their priority.
            self._started.append(subprocess.Popen(command, env=self.environment, process_group=0, **pipes))
        return self._started[-1]

    def start_server(self) -> None:
        self.server = self.start("serve", "--port", str(self.port), "--workers", str(WEB_PROCESSES))
        for _ in range(3000):
            if self.server.poll() is not None:
                break
            with suppress(OSError):
                with suppress(HTTPError):
                    urlopen(f"{self.url}/health", timeout=60).close()
                return
            time.sleep(0.1)
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()[-2000:]}")

    def start_workers(self) -> None:
        if self.postgres:
            self.workers = [self.start("worker", "--name", f"worker{n}") for n in range(WORKERS)]

    def start_database(self) -> None:
        if self.postgres:
            self._database.enter_context(self.postgres.running(stop="immediate"))

    def stop_database(self) -> None:
        self._database.close()

    def query(self, sql: str) -> list[tuple]:
        if self.postgres:
            connection = psycopg.connect(self.postgres.url)
        else:
            connection = sqlite3.connect(self.home / "patrata.sqlite3", timeout=20)
        with closing(connection):
            return connection.execute(sql).fetchall()

    def stop(self) -> None:
        """Each process leads a group of its own, which holds its children."""
        while self._started:
            process = self._started.pop()
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        self.stop_database()


@contextmanager
def cluster_in(folder: Path, settings: dict[str, str], *, on_postgres: bool = True) -> Iterator[Cluster]:
    """Only its database is running."""
    if on_postgres and not find_programs():
        sys.exit("PostgreSQL's initdb is not installed.")
    # So that a run that is told to stop still stops its servers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory() as data:
        cluster = Cluster(folder, Postgres(find_programs(), Path(data)) if on_postgres else None, settings)
        try:
            cluster.start_database()
            yield cluster
        finally:
            cluster.stop()
