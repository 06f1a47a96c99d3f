"""The home page, the pages about the site, and what a browser needs to install it."""

from collections import Counter
from contextlib import suppress
from datetime import date

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.models import Count
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from patrata.catalogue.scheme import Scheme
from patrata.reports.fonts import SCRIPTS, font_folder
from patrata.screening.cards import card
from patrata.screening.catalogue import Catalogue
from patrata.screening.edition import Edition
from patrata.screening.sheets import Json
from patrata.web.site.errors import json_response
from patrata.web.site.exported import exported, has_pages
from patrata.web.site.middleware import language_of
from patrata.web.site.models import LoadedScheme
from patrata.web.site.pages import address, chosen_pack, page, rooted, site_language, static
from patrata.web.site.served import catalogues, edition_today, pack_language

_RECENT = 4
FONTS = {f"{script.lower()}.ttf": f"NotoSans{script}[wght].ttf" for script in SCRIPTS}
_COLOUR = "#0b5d56"


def pack_counts(catalogue: Catalogue) -> dict[str, int]:
    return edition_today(catalogue).tool(_counts)


def _counts(edition: Edition) -> dict[str, int]:
    schemes = edition.pack.schemes.digests.values()
    return {
        "schemes": len(schemes),
        "open": sum(entry.is_claimable for entry in edition.entries),
        "national": sum(scheme.state is None for scheme in schemes),
        "states": len({scheme.state for scheme in schemes if scheme.state}),
        "conditions": sum(scheme.conditions for scheme in schemes),
        "encoded": sum(scheme.tier == "encoded" for scheme in schemes),
        "machine_read": sum(scheme.tier == "machine_read" for scheme in schemes),
        "reviewed": sum(scheme.review is not None for scheme in edition.pack.schemes.written()),
    }


def _categories(edition: Edition) -> Counter[str]:
    return Counter(name for entry in edition.entries for name in entry.digest.categories)


def _recent(catalogue: Catalogue, lang: str) -> list[Json]:
    """Last added or changed here; among equals, the last launched."""
    entries = [e for e in edition_today(catalogue).written if e.is_claimable and has_pages(e.digest.state)]
    changed: dict[str, date] = {}
    # The home page leads to the interview, which needs no database, so it must not fail without one.
    with suppress(DatabaseError):
        rows = LoadedScheme.objects.filter(
            pack=catalogue.pack.manifest.id, scheme__in=[e.id for e in entries]
        )
        changed = {} if exported() else dict(rows.values_list("scheme", "changed"))

    def newness(scheme: Scheme) -> tuple[date, date]:
        launched = min((spell.since for spell in scheme.availability if spell.since), default=date.min)
        return changed.get(scheme.id, date.min), launched

    entries.sort(key=lambda entry: newness(entry.scheme), reverse=True)
    return [card(catalogue, entry, lang) for entry in entries[:_RECENT]]


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return home_of(request, chosen_pack(request), is_chosen=bool(request.GET.get("pack")))


def home_of(request: HttpRequest, catalogue: Catalogue, *, is_chosen: bool) -> HttpResponse:
    pack, lang = catalogue.pack, language_of(request)
    context = {
        "manifest": pack.manifest,
        "counts": pack_counts(catalogue),
        "categories": edition_today(catalogue).tool(_categories),
        "recent": _recent(catalogue, lang),
        "others": [
            (other.pack.manifest, address(pack_language(other, lang), "home", pack=name))
            for name, other in catalogues().items()
            if other is not catalogue
        ],
    }
    # The plain home page offers every language, since a language can lead to its own pack.
    return page(request, "home.html", context, about=catalogue if is_chosen else None)


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    packs = []
    for catalogue in catalogues().values():
        copies = [scheme.copied for scheme in catalogue.pack.schemes.digests.values() if scheme.copied]
        span = (min(copies), max(copies)) if copies else None
        packs.append({"manifest": catalogue.pack.manifest, "counts": pack_counts(catalogue), "copies": span})
    return page(request, "about.html", {"packs": packs})


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return page(request, "privacy.html", {"idle_minutes": settings.IDLE_MINUTES})


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    say = site_language(request).say
    advice = say("This page needs a connection. The questions work without one.")
    return page(request, "error.html", {"title": say("You are offline"), "advice": advice})


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    counts = {name: len(catalogue.schemes) for name, catalogue in catalogues().items()}
    try:
        recorded = Counter(dict(LoadedScheme.objects.values_list("pack").annotate(Count("pk"))))
    except DatabaseError:
        recorded, reachable = Counter(), False
    else:
        reachable = True
    well = reachable and all(recorded[name] == count for name, count in counts.items())
    report = {
        "status": "ok" if well else "degraded",
        "database": {"engine": connection.vendor, "ok": reachable},
        "schemes": sum(counts.values()),
        "packs": {name: {"schemes": count, "loaded": recorded[name]} for name, count in counts.items()},
    }
    return json_response(report, 200 if well else 503)


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    language = site_language(request)
    response = json_response(
        {
            "id": rooted("/"),
            "name": language.say("Patrata"),
            "lang": language.code,
            "start_url": address(language.code, "home"),
            "scope": rooted("/"),
            "display": "standalone",
            "theme_color": _COLOUR,
            "background_color": "#fbf7f0",
            "icons": [{"src": static("icon.svg"), "sizes": "any", "type": "image/svg+xml", "purpose": "any"}],
        }
    )
    response.headers["Content-Type"] = "application/manifest+json"
    return response


@require_safe
@cache_control(public=True, max_age=30 * 24 * 3600)
def font(request: HttpRequest, name: str) -> FileResponse:
    """For the few devices that have no font for a script."""
    if name not in FONTS or not (font_folder() / FONTS[name]).is_file():
        raise Http404
    return FileResponse((font_folder() / FONTS[name]).open("rb"), content_type="font/ttf")
