"""Rendering a page in the visitor's language."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from patrata.screening.wording import benefit_line, dated, documents_line, notice
from patrata.text.language import FALLBACK, Language
from patrata.web.site.middleware import language_of
from patrata.web.site.served import catalogues, default_pack, languages


def site_language(request: HttpRequest) -> Language:
    manifest = catalogues()[default_pack()].pack.manifest
    return Language(language_of(request), manifest.region, manifest.currency)


def localised(lang: str, path: str) -> str:
    path = "/" + path.lstrip("/\\")
    return path if lang == FALLBACK else f"/{lang}{path}"


def address(lang: str, name: str, *parts: str, **query: Any) -> str:
    wanted = {key: value for key, value in query.items() if value}
    return localised(lang, reverse(name, args=parts)) + (
        f"?{urlencode(wanted, doseq=True)}" if wanted else ""
    )


def static(path: str) -> str:
    return f"{settings.STATIC_URL}patrata/{path}"


def page(request: HttpRequest, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    language = site_language(request)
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
        "notice": notice(language),
        "default_pack": default_pack(),
        "other_languages": [
            (Language(code), localised(code, here)) for code in languages() if code != language.code
        ],
    }
    return render(request, template, {**shared, **context}, status=status)
