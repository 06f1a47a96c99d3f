"""Who may open which project. Every view of one finds it here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase

from patrata.dpr.dossier import Dossier
from patrata.dpr.languages import LANGUAGES, report_language
from patrata.errors import InputError
from patrata.text.language import Language
from patrata.web.accounts.models import User
from patrata.web.dpr.models import Folder
from patrata.web.dpr.personal import is_personal
from patrata.web.dpr.shelf import dossier_in
from patrata.web.site.errors import json_response
from patrata.web.site.middleware import language_of
from patrata.web.site.pages import localised, named, page
from patrata.web.site.private import View, private, taking_turns
from patrata.web.site.served import languages
from patrata.web.workspace.models import Access, Membership, Role


def language_for(request: HttpRequest) -> Language:
    return report_language(language_of(request))


def user_of(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def is_script(request: HttpRequest) -> bool:
    """The page's own code is asking, and wants no page back."""
    return request.headers.get("Accept") == "application/json"


def folders_for(request: HttpRequest) -> QuerySet[Folder]:
    allowed = Q(owner=None, organisation=None) if is_personal(request) else Q(pk__in=[])
    if user := user_of(request):
        joined = Membership.objects.filter(user=user).values("organisation")
        allowed |= Q(owner=user) | Q(organisation__in=joined)
    return Folder.objects.filter(allowed).defer("content")


def show(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    here = request.path_info + (f"?{request.GET.urlencode()}" if request.GET else "")
    others = [code for code in LANGUAGES if code != language_of(request) and code in languages()]
    language = language_for(request)
    shared = {"other_languages": [(named(code), localised(code, here)) for code in others]}
    return page(request, f"dpr/{template}.html", {**shared, "language": language, **context}, status)


def refusal(request: HttpRequest, status: int, title: str, advice: str, **context: Any) -> HttpResponse:
    if is_script(request):
        return json_response({"refused": f"{title}. {advice}"}, status)
    return show(request, "refusal", status, title=title, advice=advice, **context)


@dataclass(frozen=True)
class Visit:
    request: HttpRequest
    folder: Folder
    can_edit: bool

    @property
    def language(self) -> Language:
        return language_for(self.request)

    @cached_property
    def dossier(self) -> Dossier:
        return dossier_in(self.folder)

    @contextmanager
    def changing(self) -> Iterator["Visit"]:
        """The project as it is now, which nobody else can change until this ends."""
        with taking_turns(f"project {self.folder.pk}"):
            if not (folder := Folder.objects.select_for_update().filter(pk=self.folder.pk).first()):
                raise Http404
            yield Visit(self.request, folder, self.can_edit)

    def log(self, action: str) -> None:
        if organisation := self.folder.organisation:
            Access.objects.create(organisation=organisation, user=user_of(self.request), action=action)

    def show(self, template: str, status: int = 200, **context: Any) -> HttpResponse:
        return show(self.request, template, status, folder=self.folder, can_edit=self.can_edit, **context)


def report_page(view: View) -> View:
    """Private, and in English for a visitor of any language but Hindi."""

    @wraps(view)
    def spoken(request: HttpRequest, /, **parts: Any) -> HttpResponseBase:
        if language_of(request) not in LANGUAGES:
            request.META.pop("patrata.language")
        return view(request, **parts)

    return private(spoken)


def keepers_only(view: Callable[..., HttpResponseBase]) -> View:
    """The view gets a Visit. To anyone else the project does not exist."""

    @wraps(view)
    def checked(request: HttpRequest, /, project: UUID, **parts: Any) -> HttpResponseBase:
        say, user = language_for(request).say, user_of(request)
        if not (folder := folders_for(request).filter(pk=project).first()):
            advice = say("It may have been deleted. If it is in your account, sign in to open it.")
            return refusal(request, 404, say("This project is not here"), advice, can_sign_in=not user)
        workers = Membership.objects.filter(organisation=folder.organisation, role__gte=Role.WORKER)
        can_edit = not folder.organisation or workers.filter(user=user).exists()
        if request.method == "POST" and not can_edit:
            advice = say("Ask an owner of the organisation to make you a worker.")
            return refusal(request, 403, say("You can read this project, but not change it"), advice)
        try:
            return view(Visit(request, folder, can_edit), **parts)
        except InputError as error:
            title = say("That could not be done, and nothing was changed")
            return refusal(request, 422, title, str(error), folder=folder)

    return report_page(checked)
