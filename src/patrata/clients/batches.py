"""Many fetches at once, shared fairly between hosts."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import NamedTuple

from patrata.clients.addresses import parse
from patrata.clients.failures import FetchError
from patrata.clients.fetched import Fetched
from patrata.clients.limits import Limits
from patrata.clients.turns import site_of

# How far to look past a busy host for other work. These are only addresses; pages are never queued.
READ_AHEAD = 10_000


class Ask(NamedTuple):
    url: str
    etag: str = ""
    modified: str = ""


class _Backlog:
    def __init__(self, asks: Iterable[Ask], per_host: int) -> None:
        self._unread = iter(asks)
        self._per_host = per_host
        self._waiting: dict[str, deque[Ask]] = {}
        self._size = 0
        self._running: Counter[str] = Counter()

    def start(self) -> tuple[str, Ask] | None:
        """Something for a host that has room, so that no thread is spent waiting behind a slow one."""
        site = next((site for site in self._waiting if self._has_room(site)), None)
        if site is None and (site := self._read_on()) is None:
            return None
        queue = self._waiting.pop(site)
        ask = queue.popleft()
        if queue:
            # It goes to the back, so hosts take turns.
            self._waiting[site] = queue
        self._size -= 1
        self._running[site] += 1
        return site, ask

    def finish(self, site: str) -> None:
        self._running -= Counter([site])

    def _has_room(self, site: str) -> bool:
        return self._running[site] < self._per_host

    def _read_on(self) -> str | None:
        while self._size < READ_AHEAD and (ask := next(self._unread, None)) is not None:
            try:
                site = site_of(parse(ask.url))
            except FetchError:
                site = ""
            self._waiting.setdefault(site, deque()).append(ask)
            self._size += 1
            if self._has_room(site):
                return site
        return None


def fetch_all(asks: Iterable[Ask], fetch: Callable[[Ask], Fetched], limits: Limits) -> Iterator[Fetched]:
    """Work starts only when the caller asks for more, so a slow caller never has pages piling up."""
    backlog = _Backlog(asks, limits.per_host)
    running: dict[Future[Fetched], str] = {}
    pool = ThreadPoolExecutor(limits.overall, "fetch")
    try:
        while True:
            while len(running) < limits.overall and (started := backlog.start()):
                running[pool.submit(fetch, started[1])] = started[0]
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                backlog.finish(running.pop(future))
                yield future.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
