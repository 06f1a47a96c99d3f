"""A snapshot from what was fetched."""

from dataclasses import replace
from datetime import date
from urllib.parse import urlsplit

from patrata.clients.fetched import Fetched
from patrata.errors import InputError
from patrata.evidence.documents import READERS
from patrata.evidence.fingerprint import strip_markup
from patrata.evidence.snapshot import Snapshot
from patrata.text.files import decode
from patrata.upkeep.copies.portal import as_markdown, is_portal, sections_of
from patrata.upkeep.pages import obstacle_in, text_of

_SUFFIXES = {"html": ".html", "pdf": ".pdf", "text": ".md"}


def snapshot_from(fetched: Fetched, today: date) -> Snapshot:
    """Raises InputError, with the reason, for anything that must not be taken for the source."""
    url = fetched.url
    if fetched.outcome != "ok":
        raise InputError(fetched.reason or f"No new copy of {url} was sent.")
    if _is_home(fetched.final_url or url) and not _is_home(url):
        raise InputError("The address now leads to the site's home page. Look for the page's new address.")
    # First, because this also refuses markup that would take minutes to parse.
    obstacle = obstacle_in(text_of(fetched.kind, fetched.body))
    if is_portal(url) and fetched.kind != "pdf":
        return _record(fetched, obstacle, today)
    snapshot = READERS[_SUFFIXES[fetched.kind]](fetched.body, url)
    if obstacle and not (fetched.kind == "pdf" and _is_blank(snapshot)):
        raise InputError(obstacle)
    if _is_blank(snapshot):
        raise InputError("It has no text. If it is a scan, add its OCR text with `patrata sources add`.")
    return replace(snapshot, url=url, copied=today.isoformat())


def _is_home(url: str) -> bool:
    address = urlsplit(url)
    return not address.path.strip("/") and not address.query


def _is_blank(snapshot: Snapshot) -> bool:
    return not any(character.isalnum() for _, text in snapshot.sections for character in strip_markup(text))


def _record(fetched: Fetched, obstacle: str, today: date) -> Snapshot:
    url, body = fetched.url, fetched.body
    sections = sections_of(as_markdown(body, url) if fetched.kind == "html" else decode(body, url))
    # Every portal page holds a hidden "something went wrong" dialog, so that counts only without rules.
    if "eligibility" not in sections:
        raise InputError(
            obstacle or "The portal's page has no eligibility section. It may not have finished loading."
        )
    return Snapshot(url, sections.get("name", ""), tuple(sections.items()), copied=today.isoformat())
