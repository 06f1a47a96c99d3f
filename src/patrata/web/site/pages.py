"""Rendering a page in the visitor's language."""

from functools import cache, partial
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.messages import get_messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import resolve, reverse

from patrata.screening.catalogue import Catalogue
from patrata.screening.wording import benefit_line, dated, documents_line, notice
from patrata.text.language import FALLBACK, Language
from patrata.web.site.exported import exported
from patrata.web.site.middleware import content_policy, language_of
from patrata.web.site.served import catalogue_or_404, languages, pack_for


def site_language(request: HttpRequest, catalogue: Catalogue | None = None) -> Language:
    """The visitor's words, with the numbers and dates of the pack's region."""
    manifest = (catalogue or pack_for(language_of(request))).pack.manifest
    return manifest.wording(language_of(request))


def chosen_pack(request: HttpRequest) -> Catalogue:
    name = request.GET.get("pack")
    return catalogue_or_404(name) if name else pack_for(language_of(request))


def rooted(path: str) -> str:
    """An exported site may lie under a path of its host."""
    return export.base + path if (export := exported()) else path


def localised(lang: str, path: str) -> str:
    path = "/" + path.lstrip("/\\")
    return rooted(path if lang == FALLBACK else f"/{lang}{path}")


def address(lang: str, name: str, *parts: object, **query: Any) -> str:
    wanted = {key: value for key, value in query.items() if value}
    if exported():
        return _file_address(lang, name, parts, **wanted)
    return localised(lang, reverse(name, args=parts)) + (
        f"?{urlencode(wanted, doseq=True)}" if wanted else ""
    )


def _file_address(lang: str, name: str, parts: tuple[object, ...], pack: str = "", category: str = "") -> str:
    """A host of files ignores a query, so the pack goes into the path and the category into the fragment."""
    if name == "browse" and not parts:
        pack = pack or pack_for(lang).pack.manifest.id
    return localised(lang, reverse(name, args=(pack,) if pack else parts)) + (category and f"#{category}")


def static(path: str) -> str:
    return f"{settings.STATIC_URL}patrata/{path}"


@cache
def named(code: str) -> dict[str, str]:
    return {"code": code, "name": Language(code).name}


def page(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    status: int = 200,
    *,
    about: Catalogue | None = None,
) -> HttpResponse:
    """A page that is `about` one pack carries its notice, and offers only its languages."""
    language = site_language(request, about)
    spoken = about.pack.manifest.all_languages if about else languages()
    if export := exported():
        spoken = tuple(code for code in spoken if code in export.languages)
    query = request.META.get("QUERY_STRING", "") if status == 200 else ""
    here = (request.path_info if status == 200 else "/") + (f"?{query}" if query else "")
    shared = {
        "lang": language.code,
        "language": language,
        "say": language.say,
        "count": language.count,
        "pick": language.pick,
        "dated": partial(dated, language=language),
        "benefit_line": partial(benefit_line, language=language),
        "documents_line": partial(documents_line, language=language),
        "url": partial(address, language.code),
        "static": static,
        "export": export,
        # A page cannot forbid its own framing, and a browser complains if it tries.
        "policy": export and content_policy().replace("; frame-ancestors 'none'", ""),
        "notices": partial(get_messages, request),
        "notice": notice(language, about.pack if about else None),
        # For links to the catalogue, which name a pack only if it is not this language's own.
        "other_pack": about.pack.manifest.id if about and about is not pack_for(language.code) else None,
        "default_pack": (about or pack_for(language.code)).pack.manifest.id,
        "has_guide": (about or pack_for(language.code)).pack.guide is not None,
        "is_spoken": language.code in spoken,
        "other_languages": [(named(code), localised(code, here)) for code in spoken if code != language.code],
    }
    return render(request, template, {**shared, **context}, status=status)


def rendered(lang: str, path: str) -> bytes:
    """A public page as a visitor would get it, with no request made."""
    request, route = HttpRequest(), resolve(path)
    request.method, request.META["patrata.language"] = "GET", lang
    request.path = request.path_info = path
    return bytes(route.func(request, *route.args, **route.kwargs).content)
