import os
import socket

import pytest

from patrata.clients.addresses import Guard
from patrata.clients.fetching import Fetcher, Limits
from patrata.clients.turns import Turns
from tests.sites import Site


class Clock:
    """Time that passes only by sleeping, which takes none."""

    def __init__(self):
        self.now = 0.0
        self.sleeps = []

    def __call__(self):
        return self.now

    def sleep(self, seconds):
        self.sleeps.append(seconds)
        self.now += seconds


@pytest.fixture(autouse=True)
def _only_loopback(monkeypatch):
    """Even with the guard broken, these tests reach no other machine and use nobody's settings."""
    real = socket.getaddrinfo

    def look_up(host, *arguments, **options):
        if host != "127.0.0.1":
            pytest.fail(f"{host} is not one of the test's own servers")
        return real(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    for name in list(os.environ):
        if name.startswith(("PATRATA_", "TINYFISH_")) and name not in ("PATRATA_HOME", "PATRATA_CACHE"):
            monkeypatch.delenv(name)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def turn_clock(clock, monkeypatch):
    """Pauses between requests are recorded instead of taken."""
    monkeypatch.setattr(Turns, "_now", lambda _: clock())
    monkeypatch.setattr(Turns, "_sleep", lambda _, seconds: clock.sleep(seconds))
    return clock


@pytest.fixture
def site():
    with Site() as started:
        yield started


@pytest.fixture
def other():
    with Site() as started:
        yield started


@pytest.fixture
def fetcher(site):
    """Makes a fetcher that may reach `site`, and any others that it is given."""

    def make(*others, renderer=None, **limits):
        guard = Guard(frozenset(("127.0.0.1", each.port) for each in (site, *others)), lambda _: [])
        return Fetcher(Limits(**{"pause": 0, **limits}), guard, renderer)

    return make
