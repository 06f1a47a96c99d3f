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


class Door(NamedTuple):
    """A socket in a folder of this user's alone, or a named pipe, and the key that both ends prove."""

    address: Any
    key: bytes


_door: list[Door] = []


@contextmanager
def process_aside(prepare: Callable[[], None]) -> Iterator[Door]:
    ours, theirs = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.Process(target=_work, args=(prepare, theirs), daemon=True)
    process.start()
    theirs.close()
    try:
        with ours:
            door: Door = ours.recv()
        yield door
    finally:
        process.terminate()
        process.join()


def _work(prepare: Callable[[], None], parent: Connection) -> None:
    # Ctrl-C reaches this process too, but requests in flight still need it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    end_with_the_server()
    key = secrets.token_bytes(32)
    with suppress(KeyboardInterrupt), Listener(backlog=_WAITING, authkey=key) as listener:
        with parent:
            parent.send(Door(listener.address, key))
        prepare()
        while True:
            with suppress(OSError, EOFError, multiprocessing.AuthenticationError):
                threading.Thread(target=_answer, args=(listener.accept(),), daemon=True).start()


def _answer(caller: Connection) -> None:
    # After any fault the caller does the work itself, and so meets the fault where it is logged.
    with suppress(Exception), caller:
        function, arguments, named = caller.recv()
        caller.send(function(*arguments, **named))


def use_door(door: Door) -> None:
    _door[:] = [door]


def run_aside(
    function: Callable[Arguments, Value], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Value:
    """In that process. In this one if there is none, or it has died."""
    for door in _door:
        with suppress(OSError, EOFError), Client(door.address, authkey=door.key) as connection:
            connection.send((function, arguments, named))
            value: Value = connection.recv()
            return value
    return function(*arguments, **named)
