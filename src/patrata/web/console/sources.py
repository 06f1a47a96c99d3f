"""The copies of official sources that rules are checked against, and adding one to a draft."""

from dataclasses import replace
from datetime import date
from pathlib import PurePath

import orjson
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from pydantic import TypeAdapter, ValidationError

from patrata.catalogue.fields import Url
from patrata.clients.fetching import Fetcher, is_online
from patrata.errors import InputError
from patrata.evidence.documents import READERS
from patrata.evidence.snapshot import Snapshot
from patrata.screening.catalogue import Catalogue
from patrata.upkeep.copies import snapshot_from
from patrata.web.console import drafts
from patrata.web.console.access import Desk, console, log
from patrata.web.console.citing import MOST_CLAUSES
from patrata.web.console.models import Draft
from patrata.web.site.errors import json_response
from patrata.web.site.private import go, posted
from patrata.web.site.served import snapshots, while_served

_LONGEST_URL = 2000


@while_served(4)
def _users_by_url(catalogue: Catalogue) -> dict[str, list[str]]:
    users: dict[str, list[str]] = {}
    for name, stored in catalogue.pack.schemes.records.items():
        for each in orjson.loads(stored.json).get("sources", {}).values():
            users.setdefault(each["url"], []).append(name)
    return users


@console()
def listing(desk: Desk) -> HttpResponse:
    copied = {row.url: row.copied or "undated" for row in snapshots().listing()}
    digests, only_lacking = desk.pack.schemes.digests, bool(desk.request.GET.get("lacking"))
    rows = [
        (url, [str(digests[name].name) for name in names], copied.get(url))
        for url, names in sorted(_users_by_url(desk.catalogue).items())
        if not (only_lacking and url in copied)
    ]
    found = [row for row in rows if desk.is_sought(row[0], *row[1])]
    return desk.show("sources", rows=desk.page_of(found), only_lacking=only_lacking)


@console()
def source(desk: Desk) -> HttpResponse:
    url = desk.request.GET.get("url", "")
    if not (names := _users_by_url(desk.catalogue).get(url)):
        raise Http404
    if desk.request.method == "POST":
        snapshot, origin = _copy_of(desk.request, url)
        with transaction.atomic():
            draft = drafts.start(desk.pack, desk.user, f"A new copy of {url}", {})
            drafts.keep_copy(draft, snapshot, origin)
        return go(desk.request, "console-draft", draft.pk)
    users = [desk.pack.schemes.digests[name] for name in names]
    return desk.show("source", address=url, users=users, copy=snapshots().get(url), most=MOST_CLAUSES)


@console()
def upload(desk: Desk, draft: Draft) -> HttpResponse:
    """From a scheme's form. With neither text nor file, a copy that is already here will do."""
    if desk.request.method != "POST":
        raise Http404
    try:
        url = TypeAdapter(Url).validate_python(posted(desk.request, "url", _LONGEST_URL))
    except ValidationError:
        raise InputError("Give the source's web address, starting with https:// or http://.") from None
    is_given = desk.request.FILES.get("file") or posted(desk.request, "text")
    if is_given or not (snapshot := drafts.DraftSnapshots(draft).get(url)):
        snapshot, origin = _copy_of(desk.request, url)
        with transaction.atomic():
            drafts.touch(draft, desk.user)
            drafts.keep_copy(draft, snapshot, origin)
            log(desk.user, f"Added a copy of {url} to “{draft.title}”", drafts.address_of(draft))
    return json_response({"url": url, "copied": snapshot.copied})


def _copy_of(request: HttpRequest, url: str) -> tuple[Snapshot, str]:
    today, text = date.today(), request.POST.get("text", "").strip()
    if file := request.FILES.get("file"):
        name = file.name or ""
        if not (reader := READERS.get(PurePath(name).suffix.lower())):
            raise InputError(f"{name[:80]} is not a PDF, a saved web page or a text file. Save it as one.")
        snapshot = reader(file.read(), name)
    elif text:
        # Text copied from a page has a line for each paragraph, and is not wrapped as a file may be.
        snapshot = Snapshot(url, "", (("text", text),))
    elif is_online():
        with Fetcher.configured() as fetcher:
            return snapshot_from(fetcher.get(url), today), "fetched"
    else:
        raise InputError("This server does not fetch from other sites. Paste the text, or choose a file.")
    if not snapshot.clauses:
        raise InputError("That has no text. If it is a scan, paste its text instead.")
    return replace(snapshot, url=url, copied=today.isoformat()), "uploaded"
