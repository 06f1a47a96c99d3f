"""Reading many records at once, on every core. A few are read in this process."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from hashlib import sha256
from typing import NamedTuple

from pydantic import ValidationError

from patrata.catalogue.lines import Row
from patrata.catalogue.pack import Pack
from patrata.catalogue.references import faults_in
from patrata.catalogue.scheme import Scheme
from patrata.errors import InputError
from patrata.evidence.fingerprint import passage_tokens
from patrata.evidence.snapshot import Snapshot
from patrata.reader.record import read_scheme

_WORTH_STARTING = 300
_MOST_WORKERS = 8

# A record, and the state in which its scheme is known to be.
Job = tuple[Snapshot, str | None]
_pack: list[Pack] = []


class Read(NamedTuple):
    row: Row
    # Equal for two records with the same rules and benefits.
    text: str


def read_all(jobs: Sequence[Job], pack: Pack) -> Generator[Read | str, None, None]:
    """In order. A record that cannot be read gives the reason."""
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    if len(jobs) < _WORTH_STARTING or workers < 2:
        yield from (_read(job, pack) for job in jobs)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start, (pack,))
    try:
        yield from pool.map(_work, jobs, chunksize=25)
    finally:
        pool.shutdown(cancel_futures=True)


def _start(pack: Pack) -> None:
    """The parent answers Ctrl-C, and a worker must not outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _pack.append(pack)

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _work(job: Job) -> Read | str:
    return _read(job, _pack[0])


def _read(job: Job, pack: Pack) -> Read | str:
    snapshot, state = job
    try:
        row = read_scheme(snapshot, pack, state)
        scheme = Scheme.model_validate(row, context={"facts": pack.vocabulary.facts})
    except ValidationError as error:
        return f"its {error.errors()[0]['loc'][0]} cannot be used ({error.errors()[0]['msg']}). Correct it."
    except InputError as error:
        return str(error)
    for _, reason in faults_in(scheme, pack, ()):
        return reason
    words = passage_tokens(
        " ".join(text for name, text in snapshot.sections if name in ("eligibility", "benefits"))
    )
    return Read(row, sha256(" ".join(words).encode()).hexdigest())
