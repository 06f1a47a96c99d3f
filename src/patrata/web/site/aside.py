"""A process beside the server's, for work that would hold up their other requests."""

import multiprocessing
import secrets
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Client, Connection, Listener
from typing import Any, NamedTuple, ParamSpec, TypeVar

from patrata.web.processes import end_with_the_server

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

_WAITING = 1024
# Other programs can starve that process, and every thread that waits for it is lost to other requests.
_PATIENCE = 10


class Door(NamedTuple):
    """A socket in a folder of this user's alone, or a named pipe, and the key that a caller sends first."""

    address: Any
    key: bytes


_door: Door | None = None


@contextmanager
def process_aside(prepare: Callable[[], None]) -> Iterator[Door | None]:
    """None if it cannot listen, as when the folder for temporary files is full or has too long a path."""
    ours, theirs = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.Process(target=_work, args=(prepare, theirs), daemon=True)
    process.start()
    theirs.close()
    try:
        door = None
        with ours, suppress(EOFError):
            door = ours.recv()
        yield door
    finally:
        process.terminate()
        process.join(2)
        process.kill()


def _work(prepare: Callable[[], None], parent: Connection) -> None:
    # Ctrl-C reaches this process too, but requests in flight still need it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    end_with_the_server()
    key = secrets.token_bytes(32)
    with suppress(KeyboardInterrupt, OSError), Listener(backlog=_WAITING) as listener:
        with parent:
            parent.send(Door(listener.address, key))
        prepare()
        while True:
            threading.Thread(target=_answer, args=(listener.accept(), key), daemon=True).start()


def _answer(caller: Connection, key: bytes) -> None:
    # After any fault the caller does the work itself, and so meets the fault where it is logged.
    with suppress(Exception), caller:
        if secrets.compare_digest(caller.recv_bytes(len(key)), key):
            function, arguments, named = caller.recv()
            caller.send(function(*arguments, **named))


def use_door(door: Door | None) -> None:
    global _door
    _door = door


def run_aside(
    function: Callable[Arguments, Value], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Value:
    """In that process. In this one if there is none, or it gives no answer, so the work may be done twice."""
    if _door:
        with suppress(OSError, EOFError), Client(_door.address) as connection:
            connection.send_bytes(_door.key)
            connection.send((function, arguments, named))
            if connection.poll(_PATIENCE):
                value: Value = connection.recv()
                return value
    return function(*arguments, **named)
