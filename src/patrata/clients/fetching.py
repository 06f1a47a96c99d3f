"""The one polite client for pages on other people's sites."""

import logging
import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Protocol, Self

import httpx

from patrata.clients import pages
from patrata.clients.addresses import Guard, Resolver, allowed_hosts, host_of, look_up, parse
from patrata.clients.batches import Ask, fetch_all
from patrata.clients.chromium import Chromium
from patrata.clients.failures import FetchError
from patrata.clients.fetched import Fetched, Kind
from patrata.clients.limits import Limits
from patrata.clients.robots import Robots
from patrata.clients.tinyfish import TinyFish
from patrata.clients.turns import Turns
from patrata.clients.visit import Manners, Visit

__all__ = ["Ask", "Fetcher", "Limits", "is_online"]

# Their menus and footers come as HTML, so they do not look empty, but scripts draw everything else.
_ALWAYS_DRAWN = ("myscheme.gov.in",)
_NO_BROWSER = (
    "This page is drawn by JavaScript, and no browser is set up. "
    "Set PATRATA_CHROMIUM=1 to use Chromium on this server, or set TINYFISH_API_KEY."
)

log = logging.getLogger(__name__)


class Renderer(Protocol):
    name: str
    kind: Kind

    def render(self, url: str, guard: Guard, limits: Limits) -> str: ...


def is_online() -> bool:
    """Whether scheduled jobs and public buttons may reach outside hosts. It is for them to check."""
    return os.environ.get("PATRATA_ONLINE", "").strip() == "1"


class Fetcher:
    """Threads may share one, and should: the limits and the copies of robots.txt are its own."""

    def __init__(
        self,
        limits: Limits | None = None,
        guard: Guard | None = None,
        renderer: Renderer | None = None,
        connector: httpx.BaseTransport | None = None,
    ) -> None:
        self.limits = limits or Limits()
        self._manners = Manners(self.limits, guard or Guard(), Turns(self.limits), Robots(), connector)
        self._renderer = renderer

    @classmethod
    def configured(cls, resolver: Resolver = look_up) -> Self:
        """From the environment. A bad setting raises InputError."""
        renderer = Chromium.from_environment() or TinyFish.from_environment()
        return cls(Limits.from_environment(), Guard(allowed_hosts(), resolver), renderer)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Fetches that are waiting for a turn fail. Requests already sent run to their deadline."""
        self._manners.turns.close()

    @property
    def renderer_name(self) -> str:
        return self._renderer.name if self._renderer else ""

    def get(self, url: str, *, etag: str = "", modified: str = "") -> Fetched:
        visit = Visit(self._manners)
        try:
            return replace(self._fetch(visit, Ask(url, etag, modified)), url=url)
        except FetchError as error:
            return Fetched(url, error.outcome, error.reason, error.status, visit.reached)
        except Exception:
            # Several libraries parse what a site sends, and one odd page must not end a run of thousands.
            log.exception("Fetching %r failed unexpectedly", visit.reached)
            reason = "The site's reply could not be understood. The server's log has the details."
            return Fetched(url, "failed", reason, None, visit.reached)

    def get_many(self, requests: Iterable[Ask]) -> Iterator[Fetched]:
        """One result for each request, in the order in which they finish."""
        return fetch_all(
            requests, lambda ask: self.get(ask.url, etag=ask.etag, modified=ask.modified), self.limits
        )

    def _fetch(self, visit: Visit, ask: Ask) -> Fetched:
        url = self._manners.guard.admit(ask.url)
        if _is_always_drawn(url) and not url.path.lower().endswith(".pdf"):
            if self._renderer is None:
                raise FetchError("needs_browser", _NO_BROWSER)
            ask = Ask(ask.url)
        # A browser is sent only where a plain request was permitted and found a page.
        found = visit.page(url, ask.etag, ask.modified)
        if found.outcome == "unchanged":
            return replace(found, etag=found.etag or ask.etag, modified=found.modified or ask.modified)
        final = parse(found.final_url)
        if found.kind != "html" or not (_is_always_drawn(final) or pages.is_shell(found.body.decode())):
            return found
        if self._renderer is None:
            raise FetchError("needs_browser", _NO_BROWSER, found.status)
        with self._manners.turns.take(final):
            text = self._renderer.render(found.final_url, self._manners.guard, self.limits)
        # The shell's validators stay the same when what is drawn in it changes.
        body = text.encode(errors="replace")
        return replace(found, kind=self._renderer.kind, body=body, etag="", modified="")


def _is_always_drawn(url: httpx.URL) -> bool:
    return any(f".{host_of(url)}".endswith(f".{domain}") for domain in _ALWAYS_DRAWN)
