"""Which addresses may be asked for: the public web, and whatever else the operator has named."""

import ipaddress
import os
import re
import socket
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass

import httpx

from patrata.clients.failures import FetchError
from patrata.errors import InputError

Resolver = Callable[[str], Sequence[str]]
# A host, and a port or None for any.
Allowed = frozenset[tuple[str, int | None]]

_PORTS = {"http": 80, "https": 443}
_NAME = re.compile(r"(?:[a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}")
# Resolvers and browsers read such a last label as part of a number: 0x7f.1 is the loopback address.
_NUMERIC = re.compile(r"[0-9]+|0x[0-9a-f]*")
# IPv4-mapped and NAT64 addresses lie outside this range.
_GLOBAL_UNICAST = ipaddress.ip_network("2000::/3")
# Python's own table differs from one release to the next on these.
_SPECIAL = tuple(
    ipaddress.ip_network(network)
    for network in (
        "168.63.129.16/32",  # Azure's platform address
        "192.0.0.0/24",  # protocol assignments
        "192.88.99.0/24",  # 6to4 relays
        "2001::/23",  # protocol assignments, with Teredo
        "2002::/16",  # 6to4
        "3fff::/20",  # documentation
    )
)


def is_public(address: str) -> bool:
    try:
        number = ipaddress.ip_address(address)
    except ValueError:
        return False
    if number.version == 6 and (number not in _GLOBAL_UNICAST or "%" in address):
        return False
    return number.is_global and not number.is_multicast and not any(number in net for net in _SPECIAL)


def host_of(url: httpx.URL) -> str:
    return url.raw_host.decode("ascii").lower().removesuffix(".")


def port_of(url: httpx.URL) -> int:
    return _PORTS[url.scheme] if url.port is None else url.port


def parse(address: str) -> httpx.URL:
    """A well-formed web address, wherever it leads, without its fragment."""
    try:
        url = httpx.URL(address.strip().partition("#")[0])
        # Reading `host` is what finds a broken international name.
        host = url.host and host_of(url)
    except (httpx.InvalidURL, ValueError):
        raise FetchError("refused", "This is not a valid web address. Check how it is written.") from None
    if url.scheme not in _PORTS:
        raise FetchError("refused", "Only addresses that start with http:// or https:// are fetched.")
    if url.userinfo:
        raise FetchError("refused", "The address holds a user name or password. Remove it.")
    if not (_is_number(host) or _is_name(host)) or not 0 < port_of(url) < 65536:
        raise FetchError("refused", "The address has no valid host name and port. Check how it is written.")
    return url


def admit(address: str, allowed: Allowed = frozenset()) -> httpx.URL:
    """The address, if nothing in its spelling rules it out. A name has still to be resolved."""
    url = parse(address)
    host = host_of(url)
    is_local = not is_public(host) if _is_number(host) else host.rpartition(".")[2] == "localhost"
    if is_local and not _is_allowed(url, allowed):
        raise _private(host)
    return url


def allowed_hosts() -> Allowed:
    hosts = set()
    for entry in os.environ.get("PATRATA_FETCH_ALLOW", "").replace(",", " ").split():
        try:
            host = "" if set(entry) & set("/?#") else host_of(parse(f"http://{entry}"))
        except FetchError:
            host = ""
        if not host:
            raise InputError("PATRATA_FETCH_ALLOW must list HOST or HOST:PORT entries, separated by commas.")
        port = re.search(r":([0-9]+)$", entry)
        hosts.add((host, int(port[1]) if port else None))
    return frozenset(hosts)


def look_up(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


@dataclass(frozen=True)
class Guard:
    allowed: Allowed = frozenset()
    resolver: Resolver = look_up

    def admit(self, address: str) -> httpx.URL:
        return admit(address, self.allowed)

    def resolve(self, url: httpx.URL, seconds: float) -> list[str]:
        """Where to connect. Use these numbers: asked again, the name could lead somewhere else."""
        host = host_of(url)
        found = [host] if _is_number(host) else self._look_up(host, seconds)
        if not found:
            raise FetchError("failed", f"The name {host} could not be found. Check it, or try again later.")
        if not _is_allowed(url, self.allowed) and not all(map(is_public, found)):
            raise _private(host)
        # Many servers have no IPv6 route, so IPv4 goes first.
        numbers = list(dict.fromkeys(found))
        return [n for n in numbers if ":" not in n][:2] + [n for n in numbers if ":" in n][:2]

    def _look_up(self, host: str, seconds: float) -> Sequence[str]:
        answer: Future[Sequence[str]] = Future()

        def ask() -> None:
            try:
                answer.set_result(self.resolver(host))
            except (OSError, ValueError):
                answer.set_result(())

        # The system's resolver takes no timeout, so it is left to finish by itself.
        threading.Thread(target=ask, daemon=True).start()
        try:
            return answer.result(seconds)
        except TimeoutError:
            return ()


def _is_number(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def _is_name(host: str) -> bool:
    return len(host) < 254 and bool(_NAME.fullmatch(host)) and not _NUMERIC.fullmatch(host.split(".")[-1])


def _is_allowed(url: httpx.URL, allowed: Allowed) -> bool:
    return not allowed.isdisjoint({(host_of(url), None), (host_of(url), port_of(url))})


def _private(host: str) -> FetchError:
    return FetchError(
        "refused",
        f"{host} is a private or reserved address. If it is your own site, add it to PATRATA_FETCH_ALLOW.",
    )
