"""Limits on how often one address may ask, and on how much it may send."""

import math
import threading
import time

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from patrata.web.site.errors import error_response
from patrata.web.site.middleware import Handler

_WINDOW = 60


class Allowance:
    """Counts each address within the current minute, then forgets them all."""

    def __init__(self, a_minute: int) -> None:
        self._limit, self._lock = a_minute, threading.Lock()
        self._ends = 0.0
        self._counts: dict[str, int] = {}

    def wait(self, address: str, now: float) -> int:
        """Seconds until the address may ask again. Zero if it may now, or if there is no limit."""
        with self._lock:
            if now >= self._ends:
                self._ends, self._counts = now + _WINDOW, {}
            count = self._counts[address] = self._counts.get(address, 0) + 1
            return math.ceil(self._ends - now) if 0 < self._limit < count else 0


class RequestLimits:
    def __init__(self, handler: Handler) -> None:
        self._handler = handler
        self._requests, self._pdfs = Allowance(settings.REQUESTS_A_MINUTE), Allowance(settings.PDFS_A_MINUTE)

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        allowance = self._pdfs if request.path_info == "/api/v1/report" else self._requests
        if wait := allowance.wait(request.META.get("REMOTE_ADDR", ""), time.monotonic()):
            response = error_response(request, 429)
            response.headers["Retry-After"] = str(wait)
            return response
        length = str(request.META.get("CONTENT_LENGTH") or "0")
        if not length.isdecimal() or len(length) > 12 or int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return error_response(request, 413)
        reply = self._handler(request)
        if reply.status_code == 405:
            allowed, reply = reply.headers.get("Allow", ""), error_response(request, 405)
            reply.headers["Allow"] = allowed
        return reply
