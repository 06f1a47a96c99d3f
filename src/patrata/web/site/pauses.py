"""Keeping the interpreter's own pauses short in a process that answers requests."""

import gc
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_SWITCH_SECONDS = 0.0005
# A command collects seldom. Here that would stop every request for a quarter of a second at a time.
_OBJECTS_BETWEEN_COLLECTIONS = 2000
_LONG_COLLECTION = 0.01
_OLDEST = 2
# One large household must not hold up everyone behind it.
_LONGEST_QUEUE = 0.25
_turn = threading.Lock()


class _Freezer:
    """A catalogue is some 400,000 objects, and each full collection would stop every request to walk them."""

    def __init__(self) -> None:
        self._began = 0.0

    def __call__(self, phase: str, collection: dict[str, int]) -> None:
        if phase == "start":
            self._began = time.thread_time()
        elif collection["generation"] == _OLDEST and time.thread_time() - self._began > _LONG_COLLECTION:
            gc.freeze()


def shorten_pauses() -> None:
    """From now on, whatever outlives a long collection is left out of later ones."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.callbacks.append(_Freezer())
    gc.collect()


def free_replaced() -> None:
    """A catalogue has cycles, so one that has been replaced would otherwise stay frozen for good."""
    if gc.get_freeze_count():
        gc.unfreeze()
        gc.collect()


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Screenings finish sooner one after another than side by side.

    NumPy gives up the interpreter's lock hundreds of times in each, and every time must wait to get it back.
    """
    is_alone = _turn.acquire(timeout=_LONGEST_QUEUE)
    try:
        yield
    finally:
        if is_alone:
            _turn.release()
