"""The queue of what discovery has found."""

from dataclasses import fields
from typing import Any

from django.db.models import Count
from django.http import Http404, HttpResponse

from patrata.errors import InputError
from patrata.web.console.access import Desk, console
from patrata.web.console.models import Role
from patrata.web.site.private import go, number_in, posted
from patrata.web.upkeep import deciding
from patrata.web.upkeep.deciding import Listing, ListingError
from patrata.web.upkeep.models import Candidate
from patrata.web.upkeep.pages.lists import again, chosen, paged


def _one(desk: Desk, number: object) -> Candidate:
    if not (found := Candidate.objects.filter(pack=desk.pack_id, pk=number_in(str(number))).first()):
        raise Http404
    return found


def _reject(desk: Desk, found: Candidate) -> None:
    deciding.reject(found, desk.user, posted(desk.request, "reason", deciding.LONGEST["reason"]))
    desk.tell(f"Rejected “{found.name}”. It will not be queued again.")


@console(to_change=Role.REVIEWER)
def candidates(desk: Desk) -> HttpResponse:
    if desk.request.method == "POST":
        _reject(desk, _one(desk, posted(desk.request, "reject")))
        return again(desk)
    rows = Candidate.objects.filter(pack=desk.pack_id)
    state = chosen(desk, "state", Candidate.State.values, Candidate.State.PENDING)
    shown = rows.filter(state=state).select_related("decided_by").order_by("-decided", "pk")
    return desk.show(
        "upkeep/candidates",
        found=paged(desk, shown),
        state=state,
        states=Candidate.State.choices,
        counts=dict(rows.values_list("state").annotate(Count("pk"))),
        has_hubs=any(not hub.paused for hub in desk.pack.hubs.values()),
    )


@console(to_change=Role.REVIEWER)
def candidate(desk: Desk, number: int) -> HttpResponse:
    request, found = desk.request, _one(desk, number)
    categories = [(name, label["en"]) for name, label in desk.pack.manifest.categories.items()]
    listing = Listing(found.name, "", "", found.url, has_window=deciding.seems_to_have_window(found))
    problems: dict[str, str] = {}
    if request.method == "POST" and "reject" in request.POST:
        _reject(desk, found)
        return go(request, "console-candidates", desk.pack_id)
    if request.method == "POST":
        typed: dict[str, Any] = {field.name: posted(request, field.name, 5000) for field in fields(Listing)}
        listing = Listing(**{**typed, "has_window": bool(typed["has_window"])})
        try:
            deciding.approve(found, desk.user, listing)
        except InputError as error:
            # Shown on this page, so that what they wrote is not lost.
            problems[error.field if isinstance(error, ListingError) else ""] = str(error)
        else:
            desk.tell(f"“{listing.name}” is now listed. The verifier will check its page.")
            return go(request, "console-candidates", desk.pack_id)
    return desk.show(
        "upkeep/candidate",
        422 if problems else 200,
        candidate=found,
        listing=listing,
        problems=problems,
        categories=categories,
        places=list(deciding.places_in(desk.pack).items()),
        longest=deciding.LONGEST,
    )
