"""A proxy on loopback for one page load, which puts all that the browser asks for through the guard."""

import re
import selectors
import socket
import socketserver
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from patrata.clients.addresses import Guard, host_of, port_of
from patrata.clients.failures import FetchError
from patrata.clients.limits import Limits
from patrata.text.files import KB, MB

_HEAD_BYTES = 64 * KB
_TRAFFIC_BYTES = 50 * MB
_TICK = 0.05
# Chromium calls its maker even when told to do no background networking.
_CALLS_HOME = re.compile(
    r"(accounts|mtalk|clients\d*|.+\.clients)\.google\.com|.+\.gvt\d\.com"
    r"|(update|clientservices|safebrowsing|content-autofill|optimizationguide-pa)\.googleapis\.com"
)


class _Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, guard: Guard, limits: Limits) -> None:
        super().__init__(("127.0.0.1", 0), _Passage)
        self.guard = guard
        self.limits = limits
        self.is_open = True
        self._carried = 0
        self._lock = threading.Lock()

    def carry(self, size: int) -> bool:
        with self._lock:
            self._carried += size
            return self._carried <= _TRAFFIC_BYTES


class _Passage(socketserver.BaseRequestHandler):
    server: _Proxy
    request: socket.socket

    def handle(self) -> None:
        # A refusal is a closed connection. An error page of ours could be taken for the site's own.
        with suppress(FetchError, OSError, ValueError):
            self.request.settimeout(self.server.limits.read_seconds)
            head, rest = self._head()
            first, *headers = head.split(b"\r\n")
            method, target, _ = first.decode("ascii").split(" ")
            url = self.server.guard.admit(f"https://{target}" if method == "CONNECT" else target)
            if _CALLS_HOME.fullmatch(host_of(url)):
                return
            numbers = self.server.guard.resolve(url, self.server.limits.connect_seconds)
            with self._connect(numbers, port_of(url)) as site:
                if method == "CONNECT":
                    self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                else:
                    # One request a connection, or the browser would send the next site's down this one.
                    kept = [h for h in headers if not h.lower().startswith((b"proxy-", b"connection:"))]
                    line = b"%s %s HTTP/1.1" % (method.encode(), url.raw_path)
                    site.sendall(b"\r\n".join([line, *kept, b"Connection: close", b"", b""]))
                site.sendall(rest)
                self._relay(site)

    def _head(self) -> tuple[bytes, bytes]:
        data = b""
        while b"\r\n\r\n" not in data:
            piece = self.request.recv(_HEAD_BYTES)
            if not piece or len(data) > _HEAD_BYTES:
                raise ConnectionError
            data += piece
        head, _, rest = data.partition(b"\r\n\r\n")
        return head, rest

    def _connect(self, numbers: list[str], port: int) -> socket.socket:
        for number in numbers:
            with suppress(OSError):
                return socket.create_connection((number, port), self.server.limits.connect_seconds)
        raise ConnectionError

    def _relay(self, site: socket.socket) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(site, selectors.EVENT_READ, (site, self.request))
            selector.register(self.request, selectors.EVENT_READ, (self.request, site))
            while self.server.is_open:
                for ready, _ in selector.select(_TICK):
                    source, destination = ready.data
                    piece = source.recv(64 * KB)
                    if not piece or not self.server.carry(len(piece)):
                        return
                    destination.sendall(piece)


@contextmanager
def guarded_proxy(guard: Guard, limits: Limits) -> Iterator[int]:
    """The port that it listens on."""
    with _Proxy(guard, limits) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(_TICK,), daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.is_open = False
            proxy.shutdown()
