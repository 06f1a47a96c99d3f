"""Stops asking a server that keeps failing, so that callers fall back at once instead of waiting."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from patrata.clients.failures import ModelError, OutageError

FAILURES = 3
PAUSE_SECONDS = 60


class Breaker:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._failures = 0
        self._paused_until: float | None = None
        self._is_probing = False
        # Calls that began before the last pause or reset have no say in what follows it.
        self._period = 0

    @property
    def is_paused(self) -> bool:
        until = self._paused_until
        return until is not None and (self._is_probing or self._clock() < until)

    def reset(self) -> None:
        with self._lock:
            self._begin(None)

    @contextmanager
    def call(self) -> Iterator[bool]:
        """Gives True to the one call that is let through after a pause, to see if the server is back."""
        with self._lock:
            if self.is_paused:
                raise ModelError(
                    "The model is paused after repeated failures. Wait a minute, or test the connection."
                )
            is_probe = self._is_probing = self._paused_until is not None
            period = self._period
        has_failed = False
        try:
            yield is_probe
        except OutageError:
            has_failed = True
            raise
        finally:
            with self._lock:
                if period == self._period:
                    self._failures = self._failures + 1 if has_failed else 0
                    if is_probe or self._failures >= FAILURES:
                        self._begin(self._clock() + PAUSE_SECONDS if has_failed else None)

    def _begin(self, paused_until: float | None) -> None:
        self._paused_until, self._failures, self._is_probing = paused_until, 0, False
        self._period += 1
