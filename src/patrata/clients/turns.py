"""Whose turn it is: so many requests at once, fewer to one host, and a pause between those."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import httpx

from patrata.clients.addresses import host_of
from patrata.clients.failures import FetchError
from patrata.clients.limits import Limits

_REMEMBERED = 2000


def site_of(url: httpx.URL) -> str:
    """HTTP and HTTPS on their usual ports count as one."""
    return f"{host_of(url)}:{url.port or ''}"


@dataclass
class _Host:
    pause: float
    busy: int = 0
    last_asked: float = -math.inf
    held_until: float = -math.inf
    held_by: int | None = None

    @property
    def ready_at(self) -> float:
        return max(self.last_asked + self.pause, self.held_until)


class Turns:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._hosts: dict[str, _Host] = {}
        self._busy = 0
        self._is_closed = False
        self._change = threading.Condition()

    @contextmanager
    def take(self, url: httpx.URL) -> Iterator[None]:
        with self._change:
            host = self._wait(url)
            host.busy += 1
            self._busy += 1
            host.last_asked = self._now()
        try:
            yield
        finally:
            with self._change:
                host.busy -= 1
                self._busy -= 1
                self._change.notify_all()

    def slow_down(self, url: httpx.URL, crawl_delay: float) -> None:
        with self._change:
            pause = min(crawl_delay, self._limits.longest_crawl_delay)
            self._host(url).pause = max(self._limits.pause, pause)

    def hold(self, url: httpx.URL, seconds: float, status: int) -> None:
        with self._change:
            host = self._host(url)
            until = self._now() + min(seconds, self._limits.longest_retry_after)
            host.held_until, host.held_by = max(host.held_until, until), status

    def close(self) -> None:
        with self._change:
            self._is_closed = True
            self._change.notify_all()

    def _now(self) -> float:
        return time.monotonic()

    def _sleep(self, seconds: float | None) -> None:
        """Until the time is up or another request ends. The lock is free meanwhile."""
        self._change.wait(seconds)

    def _wait(self, url: httpx.URL) -> _Host:
        while not self._is_closed:
            host, now = self._host(url), self._now()
            if host.held_until - now > self._limits.longest_wait:
                reason = "The site asked not to be visited for a while. Try again later."
                raise FetchError("failed", reason, host.held_by)
            if now < host.ready_at:
                self._sleep(host.ready_at - now)
            elif host.busy >= self._limits.per_host or self._busy >= self._limits.overall:
                self._sleep(None)
            else:
                return host
        raise FetchError("failed", "Fetching was stopped before this page's turn.")

    def _host(self, url: httpx.URL) -> _Host:
        site = site_of(url)
        if site not in self._hosts and len(self._hosts) >= _REMEMBERED:
            now = self._now()
            self._hosts = {name: h for name, h in self._hosts.items() if h.busy or h.ready_at > now}
        return self._hosts.setdefault(site, _Host(self._limits.pause))
