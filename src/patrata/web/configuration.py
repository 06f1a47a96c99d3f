"""The operator's settings, from the environment. docs/settings.md lists them."""

import os
import re
import secrets
from hashlib import sha256
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

import dj_database_url

from patrata.errors import InputError
from patrata.home import DATABASE, KEY, data_folder

STATIC_SOURCE = Path(__file__).parent / "static"


def listed(name: str) -> list[str]:
    return [item.strip() for item in os.environ.get(name, "").split(",") if item.strip()]


def whole_number(name: str, default: int) -> int:
    text = os.environ.get(name, "").strip()
    if text and not (text.isascii() and text.isdigit()):
        raise InputError(f"{name} must be a whole number such as {default}, not {text!r}.")
    return int(text) if text else default


def switch(name: str) -> bool:
    text = os.environ.get(name, "").strip()
    if text not in ("", "0", "1"):
        raise InputError(f"{name} must be 1 or 0, not {text!r}.")
    return text == "1"


def trusted_proxies() -> list[IPv4Network | IPv6Network]:
    advice = "PATRATA_TRUSTED_PROXIES must list your own proxies' addresses or networks, such as 10.0.0.0/24"
    try:
        networks = [ip_network(text, strict=False) for text in listed("PATRATA_TRUSTED_PROXIES")]
    except ValueError:
        raise InputError(f"{advice}, separated by commas.") from None
    if any(not network.prefixlen for network in networks):
        raise InputError(f"{advice}. With /0 every visitor could choose their own address.")
    return networks


def metrics_token() -> str:
    token = os.environ.get("PATRATA_METRICS_TOKEN", "").strip()
    if token and not re.fullmatch(r"[!-~]{16,}", token):
        raise InputError("PATRATA_METRICS_TOKEN must be 16 or more letters, digits or signs, with no space.")
    return token


def ollama_url() -> str:
    """Where a visitor's own Ollama would be. Only loopback, so that results cannot leave their computer."""
    usual = "http://127.0.0.1:11434"
    url = os.environ.get("PATRATA_OLLAMA_URL", "").strip().rstrip("/") or usual
    if url != "off" and not re.fullmatch(r"http://(?:127\.0\.0\.1|localhost):[0-9]{1,5}", url):
        raise InputError(f"PATRATA_OLLAMA_URL must be off, or a loopback address such as {usual}.")
    return "" if url == "off" else url


def secret_key() -> str:
    """Made on first use, and readable by its owner alone."""
    folder = data_folder()
    file = folder / KEY
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not file.is_file() or not file.stat().st_size:
            draft = file.with_name(f"secret-key.{os.getpid()}")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(50))
            draft.replace(file)
        return file.read_text().strip()
    except OSError as error:
        raise InputError(
            f"Cannot use the data folder {folder}: {error.strerror}. Set PATRATA_HOME to another."
        ) from None


def database() -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    if not url:
        options = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_folder() / DATABASE,
            "OPTIONS": options,
        }
    try:
        if not url.startswith(("postgres://", "postgresql://")):
            raise ValueError(url)
        parsed = dj_database_url.parse(url, conn_max_age=60, conn_health_checks=True)
    except ValueError:
        # The address may hold a password, so it is not repeated.
        raise InputError(
            "DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME. Unset it for SQLite."
        ) from None
    return {**parsed, "OPTIONS": {"connect_timeout": 3, **parsed.get("OPTIONS", {})}}


def jobs_database() -> str:
    """DBOS keeps its own tables: in a schema of the PostgreSQL database, or in a second SQLite file."""
    url = os.environ.get("DATABASE_URL", "").strip()
    return f"postgresql://{url.partition('://')[2]}" if url else f"sqlite:///{data_folder() / 'jobs.sqlite3'}"


def _address(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    text = os.environ.get(name, "").strip()
    try:
        parts = urlsplit(text)
        if not text or (parts.scheme in schemes and parts.hostname and parts.port != 0 and parts.path in "/"):
            return parts if text else None
    except ValueError:
        pass
    raise InputError(f"{name} must look like {example}.")


def site_address() -> SplitResult:
    return _address("PATRATA_URL", ("http", "https"), "https://HOST") or urlsplit("http://127.0.0.1:8000")


def mail() -> dict[str, Any]:
    """A password is never sent in the clear."""
    server = _address("PATRATA_SMTP_URL", ("smtp", "smtps"), "smtp://USER:PASSWORD@HOST:587")
    if not server:
        return {}
    is_ssl = server.scheme == "smtps"
    return {
        "host": server.hostname,
        "port": server.port or (465 if is_ssl else 587 if server.username else 25),
        "username": unquote(server.username or ""),
        "password": unquote(server.password or ""),
        "use_ssl": is_ssl,
        "use_tls": bool(server.username) and not is_ssl,
        "timeout": 10,
    }


def static_version() -> str:
    """Part of every static address, so that browsers can keep those files for good."""
    files = sorted(file for file in STATIC_SOURCE.rglob("*") if file.is_file())
    return sha256(b"".join(file.name.encode() + file.read_bytes() for file in files)).hexdigest()[:10]
