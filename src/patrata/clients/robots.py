"""What each site's robots.txt permits, as RFC 9309 reads it."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import httpx
from protego import Protego

from patrata.clients.failures import FetchError
from patrata.clients.wire import ROBOT
from patrata.text.files import KB

ROBOTS_BYTES = 500 * KB
_KEPT_SECONDS = 24 * 3600
# Long enough that a dead site's pages do not each wait for a timeout.
_FAILURE_SECONDS = 60
_REMEMBERED = 500


@dataclass
class _Copy:
    rules: Protego | None = None
    failure: str = ""
    expires: float = -math.inf
    lock: threading.Lock = field(default_factory=threading.Lock)


class Robots:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._copies: dict[httpx.URL, _Copy] = {}
        self._lock = threading.Lock()

    def check(self, url: httpx.URL, download: Callable[[httpx.URL], str]) -> float:
        """The crawl delay, if the page may be fetched. `download` gives "" for a site with no rules."""
        address = url.copy_with(raw_path=b"/robots.txt")
        copy = self._copy(address)
        with copy.lock:
            if self._clock() >= copy.expires:
                try:
                    copy.rules = Protego.parse(download(address))
                    copy.expires = self._clock() + _KEPT_SECONDS
                except FetchError as error:
                    # Older rules, if there are any, stay in force.
                    copy.failure = error.reason
                    copy.expires = self._clock() + _FAILURE_SECONDS
            rules = copy.rules
        if rules is None:
            raise FetchError("failed", f"The site's robots.txt could not be read. {copy.failure}")
        if not rules.can_fetch(str(url), ROBOT):
            raise FetchError("refused", "The site's robots.txt forbids fetching this page. Check it by hand.")
        delay = rules.crawl_delay(ROBOT)
        return delay if delay and delay > 0 else 0

    def _copy(self, address: httpx.URL) -> _Copy:
        with self._lock:
            # Put back at the end, so that the first is always the longest unused.
            copy = self._copies.pop(address, _Copy())
            self._copies[address] = copy
            if len(self._copies) > _REMEMBERED:
                del self._copies[next(iter(self._copies))]
            return copy
