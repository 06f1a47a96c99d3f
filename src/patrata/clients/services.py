"""What the operator's own services have in common: an address, a key to keep, and errors in JSON."""

import json
import re
from typing import Any
from urllib.parse import quote

import httpx

from patrata.clients.addresses import parse
from patrata.clients.failures import FetchError
from patrata.errors import InputError


def check_base(address: str, name: str, example: str) -> None:
    try:
        parse(address)
        is_plain = not re.search(r"[?#\s]", address)
    except FetchError:
        is_plain = False
    if not is_plain:
        # The value is left out, in case a key was pasted in its place.
        raise InputError(f"{name} must be a web address such as {example}, with no password or query.")


def check_key(key: str, name: str) -> None:
    if not re.fullmatch(r"[!-~]{0,4096}", key):
        raise InputError(f"{name} has a space or an unusual character in it. Copy it again.")


def json_object(data: bytes | str) -> dict[str, Any]:
    """Empty for anything that is not a JSON object."""
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def join(base: str, path: str) -> httpx.URL:
    return httpx.URL(f"{base.rstrip('/')}/{path}")


def complaint(error: object, key: str) -> str:
    """A service's own account of an error, on one short line and without the key or any part of it."""
    message = error.get("message") if isinstance(error, dict) else error
    if not isinstance(message, str):
        return ""
    words = "".join(c for c in message[:10_000] if c.isprintable() or c.isspace()).split()
    # Some services echo only the ends of a key, or escape it.
    forms = (key.lower(), quote(key, safe="").lower()) if key else ()
    parts = {form[start : start + 4] for form in forms for start in range(max(1, len(form) - 3))}
    return " ".join("[key]" if any(p in word.lower() for p in parts) else word for word in words[:60])[:300]
