"""How long, how much and how often the fetcher may ask."""

import math
import os
from dataclasses import dataclass
from typing import Self

from patrata.errors import InputError
from patrata.text.files import MB


@dataclass(frozen=True)
class Limits:
    # For one fetch, with its robots.txt and redirects. Waiting for a turn at a host is not counted.
    seconds: float = 30
    connect_seconds: float = 10
    read_seconds: float = 20
    chromium_seconds: float = 45
    tinyfish_seconds: float = 300
    page_bytes: int = 5 * MB
    pdf_bytes: int = 25 * MB
    redirects: int = 10
    overall: int = 8
    per_host: int = 2
    # Between the starts of two requests to one host.
    pause: float = 1
    longest_crawl_delay: float = 10
    # A shorter Retry-After is waited for. A longer one fails the host's pages until it is over.
    longest_wait: float = 10
    longest_retry_after: float = 3600

    @classmethod
    def from_environment(cls) -> Self:
        return cls(
            seconds=_seconds("PATRATA_FETCH_SECONDS", cls.seconds, least=0.01),
            pause=_seconds("PATRATA_FETCH_PAUSE", cls.pause, least=0),
        )


def _seconds(name: str, default: float, *, least: float) -> float:
    try:
        value = float(os.environ.get(name, "").strip() or default)
    except ValueError:
        value = math.nan
    if not least <= value <= 3600:
        raise InputError(f"{name} must be a number of seconds from {least:g} to 3600, such as {default:g}.")
    return value
