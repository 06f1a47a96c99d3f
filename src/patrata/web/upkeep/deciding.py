"""Approving and rejecting candidates, for the console and the API alike."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from django.urls import reverse
from django.utils import timezone
from pydantic import TypeAdapter

from patrata.catalogue.fields import Url
from patrata.catalogue.overlay import Key
from patrata.catalogue.pack import Pack
from patrata.errors import InputError
from patrata.text.names import unknown
from patrata.web.accounts.models import User
from patrata.web.console import drafts, publishing
from patrata.web.console.access import StaleError, log
from patrata.web.site.served import fresh_catalogues
from patrata.web.upkeep import checks
from patrata.web.upkeep.checking_now import check_now
from patrata.web.upkeep.models import Candidate

LONGEST = {"name": 200, "summary": 600, "authority": 200, "url": 2000, "reason": 300}

_IN_ROUNDS = re.compile(r"scholarship|fellowship|\bgrant|\baward|deadline|last date|छात्रवृत्ति|अंतिम तिथि", re.I)


class ListingError(InputError):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True)
class Listing:
    """What a reviewer publishes. The hub's own sentences are not ours to serve, so they write the summary."""

    name: str
    summary: str
    category: str
    url: str
    # Empty: the name of its site.
    authority: str = ""
    state: str = ""
    has_window: bool = True


def seems_to_have_window(candidate: Candidate) -> bool:
    return bool(_IN_ROUNDS.search(f"{candidate.name} {candidate.passage}"))


def places_in(pack: Pack) -> dict[str, str]:
    options = pack.vocabulary.facts[pack.manifest.place].options if pack.manifest.place else {}
    return {name: option.label["en"] for name, option in options.items()}


def _record(listing: Listing, pack: Pack) -> dict[str, object]:
    texts = {field: " ".join(getattr(listing, field).split()) for field in ("name", "summary", "authority")}
    for field, text in (*texts.items(), ("url", listing.url)):
        if len(text) > LONGEST[field] or re.search(r"[\x00-\x1f\ud800-\udfff]", text):
            raise ListingError(
                field, f"The {field} must be plain text of at most {LONGEST[field]} characters."
            )
    if not texts["name"]:
        raise ListingError("name", "Give the scheme's name.")
    if not texts["summary"]:
        raise ListingError("summary", "Write a summary in your own words: what it gives, and to whom.")
    if listing.category not in pack.manifest.categories:
        raise ListingError("category", unknown("category", listing.category, list(pack.manifest.categories)))
    if listing.state and listing.state not in places_in(pack):
        raise ListingError("state", unknown("state", listing.state, list(places_in(pack))))
    try:
        site = urlsplit(TypeAdapter(Url).validate_python(listing.url)).hostname
    except ValueError:
        site = None
    if not site:
        raise ListingError("url", "Give the address of the scheme's own page, starting with https://.")
    return {
        **texts,
        "authority": texts["authority"] or site,
        "tier": "listed",
        "category": listing.category,
        **({"state": listing.state} if listing.state else {}),
        # With no label, it would be called the place to apply.
        "links": [{"url": listing.url, "label": "Its own page"}],
    }


def _decide(candidate: Candidate, user: User, state: Candidate.State, reason: str) -> None:
    """Only if it stands as it did when it was read, so that two reviewers do not both publish it."""
    rows = Candidate.objects.filter(pk=candidate.pk, state=candidate.state)
    is_settled = candidate.state in (Candidate.State.APPROVED, state)
    if is_settled or not rows.update(state=state, reason=reason, decided=timezone.now(), decided_by=user):
        candidate.refresh_from_db()
        raise StaleError(f"“{candidate.name[:100]}” has already been {candidate.state}.")


def approve(candidate: Candidate, user: User, listing: Listing) -> None:
    """Publishes it as a listed resource, and hands it to the verifier."""
    pack = fresh_catalogues()[candidate.pack].pack
    record, row = _record(listing, pack), Candidate.objects.filter(pk=candidate.pk)
    name = drafts.free_name("schemes", listing.name, drafts.names_taken(pack, "schemes"))
    _decide(candidate, user, Candidate.State.APPROVED, "")
    try:
        publishing.publish_now(pack, user, f"List {record['name']}", {Key("schemes", name): record})
    except Exception:
        row.update(**{key: getattr(candidate, key) for key in ("state", "reason", "decided", "decided_by")})
        raise
    row.update(scheme=name)
    candidate.refresh_from_db()
    log(user, f"Approved the candidate “{candidate.name[:200]}” as {name}", _queue_page(candidate))
    pack = fresh_catalogues()[candidate.pack].pack
    check = checks.check_of(pack, pack.schemes[name])
    check.has_window = listing.has_window
    check.save()
    # If this cannot be done now, it is first in the next daily run.
    check_now(pack, pack.schemes[name], wait=False)


def reject(candidate: Candidate, user: User, reason: str) -> None:
    _decide(candidate, user, Candidate.State.REJECTED, checks.storable(reason, LONGEST["reason"]))
    candidate.refresh_from_db()
    log(user, f"Rejected the candidate “{candidate.name[:200]}”", _queue_page(candidate))


def _queue_page(candidate: Candidate) -> str:
    return f"{reverse('console-candidates', args=[candidate.pack])}?state={candidate.state}"
