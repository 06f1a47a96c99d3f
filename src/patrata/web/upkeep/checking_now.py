"""Checking one resource on request."""

import logging
import threading
from datetime import timedelta
from typing import Literal

from django.db import connection
from django.utils import timezone

from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme
from patrata.clients.fetching import is_online
from patrata.web.site.private import taking_turns
from patrata.web.site.served import fresh_catalogues
from patrata.web.upkeep import checks, integrations, watching
from patrata.web.upkeep.models import Check
from patrata.web.upkeep.resources import page_of

Answer = Literal["checked", "reused", "under_way", "busy", "offline", "no_page"]

REUSED_FOR = timedelta(hours=6)
# Longer than the slowest browser takes. A check that began before then died with its process.
_LOST_AFTER = timedelta(minutes=10)
# A process has four threads for requests, and slow sites must not hold them all.
_PLACES = threading.BoundedSemaphore(2)
_WAIT_SECONDS = 8


def check_now(pack: Pack, scheme: Scheme, *, reuse: bool = True, wait: bool = True) -> Answer:
    """If the page is slow, the check goes on after this has answered."""
    if not page_of(scheme):
        return "no_page"
    if not is_online():
        return "offline"
    if answer := _without_fetching(checks.check_of(pack, scheme), reuse):
        return answer
    if not _PLACES.acquire(blocking=False):
        return "busy"
    answers: list[Answer] = []
    thread = threading.Thread(target=_check, args=(pack, scheme, reuse, answers), daemon=True)
    thread.start()
    thread.join(_WAIT_SECONDS if wait else 0)
    return answers[0] if answers else "under_way"


def _without_fetching(check: Check, reuse: bool) -> Answer | None:
    now = timezone.now()
    if reuse and check.checked and now - check.checked < REUSED_FOR:
        return "reused"
    return "under_way" if check.begun and now - check.begun < _LOST_AFTER else None


def _check(pack: Pack, scheme: Scheme, reuse: bool, answers: list[Answer]) -> None:
    try:
        answers.append(_claim_and_fetch(pack, scheme, reuse))
    except Exception:
        logging.getLogger("patrata.upkeep").exception("")
        answers.append("busy")
    finally:
        _PLACES.release()
        connection.close()


def _claim_and_fetch(pack: Pack, scheme: Scheme, reuse: bool) -> Answer:
    name, fetcher = pack.manifest.id, integrations.fetcher()
    with taking_turns(f"check {name} {scheme.id}"):
        check = checks.check_of(pack, scheme)
        if answer := _without_fetching(check, reuse):
            return answer
        check.begun = timezone.now()
        check.save()
    ask = checks.ask_about(check.url, [check])
    fetched = fetcher.get(ask.url, etag=ask.etag, modified=ask.modified)
    result = checks.judged(pack, check, fetched, integrations.model())
    pack = fresh_catalogues()[name].pack
    checks.keep(pack, result)
    watching.write(pack)
    # So that the page which they are sent back to already agrees.
    fresh_catalogues()
    return "checked"
