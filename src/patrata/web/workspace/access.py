"""Who may open what. Every view of an organisation's data finds its subject here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404

from patrata.screening.catalogue import Catalogue
from patrata.web.accounts.models import User
from patrata.web.answers.kept import keepable_packs
from patrata.web.site.pages import page
from patrata.web.site.private import View, in_english, signed_in
from patrata.web.workspace.models import Access, Membership, Organisation, Person, Role, Roster, Upload

_KINDS: dict[str, tuple[Any, str]] = {
    "organisation": (Organisation, "members__user"),
    "roster": (Roster, "organisation__members__user"),
    "upload": (Upload, "roster__organisation__members__user"),
    "person": (Person, "roster__organisation__members__user"),
}


@dataclass(frozen=True)
class Visit:
    request: HttpRequest
    member: Membership
    roster: Roster | None

    def log(self, action: str, person: Person | None = None) -> None:
        member, numbers = (
            self.member,
            {"roster": self.roster and self.roster.pk, "person": person and person.pk},
        )
        Access.objects.create(organisation=member.organisation, user=member.user, action=action, **numbers)

    def show(self, template: str, status: int = 200, **context: Any) -> HttpResponse:
        shared = {
            "organisation": self.member.organisation,
            "roster": self.roster,
            "can_work": self.member.role >= Role.WORKER,
            "is_owner": self.member.role == Role.OWNER,
        }
        return show(self.request, template, status, **shared, **context)


def show(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    return page(request, f"workspace/{template}.html", {**context, "other_languages": []}, status)


def members_only(to_see: Role, to_change: Role = Role.WORKER) -> Callable[[Callable[..., Any]], View]:
    """The view gets a Visit and the route's subject. To an outsider the subject does not exist."""

    def decorate(view: Callable[..., HttpResponseBase]) -> View:
        @wraps(view)
        def checked(request: HttpRequest, user: User, /, **parts: Any) -> HttpResponseBase:
            kind = next(name for name in parts if name in _KINDS)
            model, path = _KINDS[kind]
            subject = get_object_or_404(model.objects.filter(**{path: user}), pk=parts.pop(kind))
            roster = None if kind == "organisation" else subject if kind == "roster" else subject.roster
            member = Membership.objects.get(
                user=user, organisation=roster.organisation if roster else subject
            )
            needed = max(to_see, to_change) if request.method == "POST" else to_see
            if member.role < needed:
                advice = f"This needs the role of {needed.label.lower()}. Ask an owner of the organisation."
                return page(request, "error.html", {"title": "Not allowed", "advice": advice}, 403)
            return view(Visit(request, member, roster), subject, **parts)

        return signed_in(in_english(checked))

    return decorate


def catalogue_of(roster: Roster) -> Catalogue:
    if roster.pack not in keepable_packs():
        raise Http404
    return keepable_packs()[roster.pack]


def active(roster: Roster) -> QuerySet[Person]:
    return roster.people.filter(withdrawn=None)
