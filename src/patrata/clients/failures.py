"""Why a request stopped short. Of these, callers see only ModelError."""

from patrata.clients.fetched import Outcome


class FetchError(Exception):
    def __init__(self, outcome: Outcome, reason: str, status: int | None = None) -> None:
        super().__init__(reason)
        self.outcome: Outcome = outcome
        self.reason = reason
        self.status = status


class NoConnectionError(FetchError):
    """Nothing was sent, so another of the host's addresses can be tried."""


def too_slow() -> FetchError:
    return FetchError("failed", "The server took too long to answer. Try again later.")


def too_large(limit: int) -> FetchError:
    size = f"{limit >> 20} MB" if limit >= 1 << 20 else f"{limit:,} bytes"
    return FetchError("unreadable", f"The reply is larger than the limit of {size}.")


class ModelError(Exception):
    """A model gave no usable answer. The message is safe to show, and never holds the key."""


class OutageError(ModelError):
    """The fault is the server's or the account's, so other requests would meet it too."""

    def __init__(self, message: str, *, may_pass: bool, wait: float | None = None) -> None:
        super().__init__(message)
        self.may_pass = may_pass
        self.wait = wait
