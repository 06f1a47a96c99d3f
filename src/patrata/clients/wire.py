"""One HTTP exchange, cut off at a deadline and at a size."""

import os
import socket
import ssl
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from importlib.metadata import version
from itertools import chain
from typing import Any

import httpx

from patrata.clients.failures import FetchError, NoConnectionError, too_large, too_slow
from patrata.text.files import KB

ROBOT = "Patrata"
USER_AGENT = f"{ROBOT}/{version('patrata')} (checks public benefit pages for changes)"
# With no connection kept, one that was checked for a name is never lent to another.
HEADERS = {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip, deflate", "Connection": "close"}


class _Watch:
    """Hangs up at the deadline. A read timeout alone lets a server send a byte a second for ever."""

    def __init__(self, seconds: float) -> None:
        self.has_expired = False
        self._line: socket.socket | None = None
        self._lock = threading.Lock()
        self._timer = threading.Timer(seconds, self._expire)
        self._timer.daemon = True
        self._timer.start()

    def trace(self, event: str, details: dict[str, Any]) -> None:
        if event == "connection.connect_tcp.complete":
            with self._lock:
                # A copy, because TLS takes the original over.
                self._line = details["return_value"].get_extra_info("socket").dup()
            if self.has_expired:
                self._expire()

    def stop(self) -> None:
        self._timer.cancel()
        with self._lock:
            if self._line:
                self._line.close()

    def _expire(self) -> None:
        with self._lock, suppress(OSError):
            self.has_expired = True
            if self._line:
                self._line.shutdown(socket.SHUT_RDWR)


@contextmanager
def exchange(
    request: httpx.Request,
    seconds: float,
    *,
    connect: float = 10,
    read: float | None = None,
    connector: httpx.BaseTransport | None = None,
) -> Iterator[httpx.Response]:
    """The response, with its body unread. A bare transport follows no redirect and uses no proxy."""
    if seconds <= 0:
        raise too_slow()
    transport = connector or httpx.HTTPTransport(
        verify=_authorities(request.url.scheme == "https", os.environ.get("SSL_CERT_FILE"))
    )
    watch = _Watch(seconds)
    timeout = httpx.Timeout(read or seconds, connect=min(connect, seconds))
    request.extensions = {**request.extensions, "timeout": timeout.as_dict(), "trace": watch.trace}
    try:
        response = transport.handle_request(request)
        try:
            yield response
        finally:
            response.close()
    except (httpx.HTTPError, OSError) as error:
        # The cause is dropped, as it can quote a header that holds a key.
        raise (too_slow() if watch.has_expired else _explain(error)) from None
    except Exception:
        # Whatever the reader made of half a body, the cause was the deadline.
        if not watch.has_expired:
            raise
    finally:
        watch.stop()
        if connector is None:
            transport.close()
    # A body of no stated length seems complete when the line is cut.
    if watch.has_expired:
        raise too_slow()


def chunks(response: httpx.Response, limit: int) -> Iterator[bytes]:
    """The body, unpacked a little at a time, so that a small download cannot fill the memory."""
    packing = response.headers.get("Content-Encoding", "").strip().lower()
    pieces = _capped(response.iter_raw(), limit)
    if packing in ("gzip", "x-gzip", "deflate"):
        return _capped(_unpacked(pieces), limit)
    # Any other single word is a server's slip, such as "utf-8" or "none".
    if packing in ("br", "zstd", "compress") or "," in packing:
        raise FetchError("unreadable", "The reply is compressed in a way that was not asked for.")
    return pieces


def retry_after(headers: httpx.Headers) -> float | None:
    """The seconds that a server asked us to wait."""
    value = headers.get("Retry-After", "").strip()
    try:
        if value[:1].isdigit() and " " not in value:
            return float(value)
        moment = parsedate_to_datetime(value)
        return max(0, (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
    except (ValueError, OverflowError):
        return None


def _capped(pieces: Iterator[bytes], limit: int) -> Iterator[bytes]:
    room = limit
    for piece in pieces:
        yield piece[:room]
        room -= len(piece)
        if room < 0:
            raise too_large(limit)


def _unpacked(pieces: Iterator[bytes]) -> Iterator[bytes]:
    start = b""
    while len(start) < 2 and (more := next(pieces, None)) is not None:
        start += more
    if not start:
        return
    is_gzip = start.startswith(b"\x1f\x8b")
    # Some servers send "deflate" without the zlib header.
    has_header = is_gzip or (start[0] & 15 == 8 and int.from_bytes(start[:2]) % 31 == 0)
    window = 32 + zlib.MAX_WBITS if has_header else -zlib.MAX_WBITS
    unpacker = zlib.decompressobj(window)
    with suppress(zlib.error):
        for piece in chain([start], pieces):
            while piece:
                if unpacker.eof:
                    # Several gzip files may follow one another. Anything else is padding.
                    if not (is_gzip and piece.startswith(b"\x1f")):
                        return
                    unpacker = zlib.decompressobj(window)
                yield unpacker.decompress(piece, 64 * KB)
                piece = unpacker.unused_data if unpacker.eof else unpacker.unconsumed_tail
        yield unpacker.flush()
    if not unpacker.eof:
        raise FetchError("failed", "The reply arrived damaged. Try again later.")


@cache
def _authorities(is_needed: bool, _file: str | None) -> ssl.SSLContext:
    # Loading them is slow. Plain HTTP gets a context that trusts nobody.
    return httpx.create_ssl_context() if is_needed else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _explain(error: Exception) -> FetchError:
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return FetchError("failed", "The server's security certificate is out of date or cannot be trusted.")
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
        return NoConnectionError("failed", "No connection could be made to the server. Try again later.")
    if isinstance(error, httpx.TimeoutException):
        return too_slow()
    return FetchError("failed", "The server broke off, or its reply made no sense. Try again later.")
