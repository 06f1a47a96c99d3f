"""One fetch, from the address asked for to the page at the end of its redirects."""

import re
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace

import httpx

from patrata.clients import pages
from patrata.clients.addresses import Guard, host_of
from patrata.clients.failures import FetchError, NoConnectionError, too_slow
from patrata.clients.fetched import Fetched
from patrata.clients.limits import Limits
from patrata.clients.replies import check_size, read_page, read_rules, redirect_of
from patrata.clients.robots import Robots
from patrata.clients.turns import Turns
from patrata.clients.wire import HEADERS, exchange, retry_after

_ACCEPT = "text/html, application/xhtml+xml, application/pdf, text/plain;q=0.9, */*;q=0.1"
_SENDABLE = re.compile(r"[!-~]([ -~]{0,500}[!-~])?")


@dataclass(frozen=True)
class Manners:
    """What all of a fetcher's visits share."""

    limits: Limits
    guard: Guard
    turns: Turns
    robots: Robots
    connector: httpx.BaseTransport | None


class Visit:
    def __init__(self, manners: Manners) -> None:
        self._manners = manners
        self._limits = manners.limits
        self._seconds_left = manners.limits.seconds
        self._cookies = httpx.Cookies()
        self._numbers: dict[tuple[str, bytes], list[str]] = {}
        # The last address that the guard admitted.
        self.reached = ""

    def page(self, url: httpx.URL, etag: str, modified: str) -> Fetched:
        validators = {"If-None-Match": etag, "If-Modified-Since": modified}
        conditions = {name: value for name, value in validators.items() if _SENDABLE.fullmatch(value)}
        seen = set()
        was_refreshed = False
        for _ in range(self._limits.redirects + 1):
            # A site may send a visitor back to the same address with a cookie, and that is no loop.
            step = (url, self._request("GET", url, {}).headers.get("Cookie"))
            if step in seen:
                break
            seen.add(step)
            self.reached = str(url)
            self._resolve(url)
            self._manners.turns.slow_down(url, self._manners.robots.check(url, self._rules))
            self._head(url)
            found = self._get(url, conditions)
            if isinstance(found, str):
                url = self._next(url, found)
                continue
            target = pages.refresh_target(found.body.decode()) if found.kind == "html" else ""
            if not target or (following := self._next(url, target)) == url:
                # Next time the validators would reach the page that refreshes, whose answer says nothing.
                return replace(found, etag="", modified="") if was_refreshed else found
            url, conditions, was_refreshed = following, {}, True
        raise FetchError("failed", "The page redirects in a loop, or too many times.")

    def _head(self, url: httpx.URL) -> None:
        """Stops only for a file that says it is too large or of the wrong kind. GET decides the rest."""
        headers = None
        with suppress(FetchError), self._ask("HEAD", url, {}, share=0.25) as response:
            headers = response.headers if response.status_code == 200 else None
        if headers:
            check_size(headers, pages.declared_kind(headers.get("Content-Type", "")), self._limits)

    def _get(self, url: httpx.URL, conditions: dict[str, str], *, may_retry: bool = True) -> Fetched | str:
        """The page, or where it has moved to."""
        with self._ask("GET", url, conditions) as response:
            wait = _asked_wait(response)
            if not (may_retry and wait is not None and wait <= self._limits.longest_wait):
                return redirect_of(response) or read_page(response, str(url), bool(conditions), self._limits)
        return self._get(url, conditions, may_retry=False)

    def _rules(self, url: httpx.URL) -> str:
        for _ in range(self._limits.redirects + 1):
            with self._ask("GET", url, {}) as response:
                if not (target := redirect_of(response)):
                    return read_rules(response)
            try:
                url = self._next(url, target)
            except FetchError:
                break
        # Redirects that lead nowhere count as having no file.
        return ""

    def _next(self, url: httpx.URL, target: str) -> httpx.URL:
        try:
            return self._manners.guard.admit(str(url.join(target)))
        except (httpx.InvalidURL, ValueError):
            raise FetchError("failed", "The page redirects to an address that is not valid.") from None
        except FetchError as error:
            raise FetchError("refused", f"The page redirects elsewhere. {error.reason}") from None

    def _resolve(self, url: httpx.URL) -> list[str]:
        origin = (url.scheme, url.netloc)
        if origin not in self._numbers:
            with self._timed():
                seconds = min(self._seconds_left, self._limits.connect_seconds)
                self._numbers[origin] = self._manners.guard.resolve(url, seconds)
        return self._numbers[origin]

    def _request(self, method: str, url: httpx.URL, headers: dict[str, str]) -> httpx.Request:
        request = httpx.Request(method, url, headers={**HEADERS, "Accept": _ACCEPT, **headers})
        self._cookies.set_cookie_header(request)
        return request

    @contextmanager
    def _ask(
        self, method: str, url: httpx.URL, headers: dict[str, str], share: float = 1
    ) -> Iterator[httpx.Response]:
        numbers = self._resolve(url)
        request = self._request(method, url, headers)
        with self._manners.turns.take(url), self._timed(), ExitStack() as stack:
            response = self._connect(request, numbers, self._seconds_left * share, stack)
            if (wait := _asked_wait(response)) is not None:
                self._manners.turns.hold(url, wait, response.status_code)
            if method == "GET":
                response.request = request
                self._cookies.extract_cookies(response)
            yield response

    def _connect(
        self, request: httpx.Request, numbers: list[str], seconds: float, stack: ExitStack
    ) -> httpx.Response:
        """Connects to a number that was checked. The name stays in Host, and in the certificate's check."""
        deadline = time.monotonic() + seconds
        failure = too_slow()
        for number in list(numbers):
            pinned = httpx.Request(
                request.method,
                request.url.copy_with(host=number),
                headers=request.headers,
                extensions={"sni_hostname": host_of(request.url)},
            )
            attempt = exchange(
                pinned,
                deadline - time.monotonic(),
                connect=self._limits.connect_seconds,
                read=self._limits.read_seconds,
                connector=self._manners.connector,
            )
            try:
                return stack.enter_context(attempt)
            except NoConnectionError as error:
                failure = error
                # The rest of this visit starts with the others.
                numbers.append(numbers.pop(0))
        raise failure

    @contextmanager
    def _timed(self) -> Iterator[None]:
        if self._seconds_left <= 0:
            raise too_slow()
        start = time.monotonic()
        try:
            yield
        finally:
            self._seconds_left -= time.monotonic() - start


def _asked_wait(response: httpx.Response) -> float | None:
    return retry_after(response.headers) if response.status_code in (429, 503) else None
