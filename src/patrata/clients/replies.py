"""What a site's answer amounts to."""

import httpx

from patrata.clients import pages
from patrata.clients.failures import FetchError, too_large
from patrata.clients.fetched import Fetched, Kind
from patrata.clients.limits import Limits
from patrata.clients.robots import ROBOTS_BYTES
from patrata.clients.wire import chunks


def redirect_of(response: httpx.Response) -> str:
    is_redirect = response.status_code in (301, 302, 303, 307, 308)
    return next(iter(response.headers.get_list("Location")), "") if is_redirect else ""


def check_size(headers: httpx.Headers, kind: Kind | None, limits: Limits) -> None:
    length = headers.get("Content-Length", "")
    if length.isdecimal() and float(length) > _room(kind, limits):
        raise too_large(_room(kind, limits))


def read_page(response: httpx.Response, url: str, is_conditional: bool, limits: Limits) -> Fetched:
    status, headers = response.status_code, response.headers
    etag, modified = headers.get("ETag", "")[:500], headers.get("Last-Modified", "")[:100]
    if status == 304 and is_conditional:
        reason = "The page has not changed since it was last fetched."
        return Fetched(url, "unchanged", reason, status, url, etag=etag, modified=modified)
    if status in (404, 410):
        raise FetchError("gone", f"The site says that there is no such page (HTTP {status}).", status)
    if status not in (200, 203):
        raise _turned_away(status)
    content_type = headers.get("Content-Type", "")
    kind, body = _download(response, pages.declared_kind(content_type), limits)
    if kind != "pdf":
        body = pages.text_of(body, content_type, kind).encode(errors="replace")
    return Fetched(url, "ok", "", status, url, kind, body, etag, modified)


def read_rules(response: httpx.Response) -> str:
    """The text of robots.txt. A missing file permits everything, and a failing server nothing."""
    status = response.status_code
    if status == 429 or status >= 500:
        raise _turned_away(status)
    if status >= 300:
        return ""
    body = b""
    for piece in chunks(response, ROBOTS_BYTES + 1):
        body += piece
        if len(body) > ROBOTS_BYTES:
            # Half a rule would be a broader rule.
            body = body.rpartition(b"\n")[0]
            break
    return body.decode("utf-8-sig", "replace")


def _download(response: httpx.Response, declared: Kind | None, limits: Limits) -> tuple[Kind, bytes]:
    check_size(response.headers, declared, limits)
    body = bytearray()
    kind = None
    for piece in chunks(response, max(limits.page_bytes, limits.pdf_bytes)):
        body += piece
        if kind is None and len(body) >= pages.SNIFFED_BYTES:
            kind = pages.kind_of(declared, bytes(body[: pages.SNIFFED_BYTES]))
        if kind and len(body) > _room(kind, limits):
            raise too_large(_room(kind, limits))
    if not body:
        raise FetchError("failed", "The site sent an empty page. Try again later.", response.status_code)
    return kind or pages.kind_of(declared, bytes(body)), bytes(body)


def _room(kind: Kind | None, limits: Limits) -> int:
    return limits.page_bytes if kind in ("html", "text") else limits.pdf_bytes


def _turned_away(status: int) -> FetchError:
    if status in (401, 403, 451):
        reason = f"The site would not let Patrata in (HTTP {status}). Check the page by hand."
    elif status == 429 or status >= 500:
        reason = f"The site is busy or out of order (HTTP {status}). Try again later."
    else:
        reason = f"The site answered with HTTP {status} instead of the page."
    return FetchError("failed", reason, status)
