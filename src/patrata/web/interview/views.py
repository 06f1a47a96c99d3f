"""The interview's page, its bundles, and the worker that keeps them for use offline."""

import gzip
from datetime import date
from functools import cache
from hashlib import sha256

import orjson
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, patch_vary_headers
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from patrata.screening.wording import notice
from patrata.text.language import FALLBACK, Language
from patrata.text.messages import messages_in, needed_in
from patrata.text.translation import Message
from patrata.web.configuration import STATIC_SOURCE
from patrata.web.interview.bundles import ANYWHERE, CORE
from patrata.web.interview.local_model import allowing_ollama
from patrata.web.interview.packing import packed
from patrata.web.site.exported import exported, has_pages
from patrata.web.site.middleware import language_of
from patrata.web.site.pages import address, page, rooted, site_language, static
from patrata.web.site.served import catalogue_or_404, catalogues, pack_language, snapshots, versions_on

_SOURCE = STATIC_SOURCE / "patrata"


@cache
def _files(*patterns: str) -> list[str]:
    return [
        static(file.relative_to(_SOURCE).as_posix()) for p in patterns for file in sorted(_SOURCE.glob(p))
    ]


@cache
def _browser_needs() -> list[Message]:
    return sorted(needed_in(FALLBACK, messages_in(_SOURCE)), key=str)


@cache
def browser_messages(language: Language) -> dict[str, str]:
    """The translations that the browser's code uses, apart from the project report's."""
    translated = {}
    for message in _browser_needs():
        if isinstance(message, str):
            translated[message] = language.translate(message)
        else:
            one, many = message
            translated |= {one: language.translate(one, many, 1), many: language.translate(one, many, 2)}
    return {english: local for english, local in translated.items() if local != english}


def _bundles_address(pack: str, lang: str) -> str:
    return rooted(f"/bundles/{pack}/{lang}/")


@require_safe
def interview(request: HttpRequest, pack: str) -> HttpResponse:
    catalogue = catalogue_or_404(pack)
    language = site_language(request, catalogue)
    manifest, pick = catalogue.pack.manifest, language.pick
    local = catalogue.pack.language(pack_language(catalogue, language.code))
    place = catalogue.facts[manifest.place] if manifest.place else None
    is_served = not exported()
    setup = {
        "pack": pack,
        "lang": local.code,
        "locale": f"{language.code}-{manifest.region}",
        "figures": str(language.figures).replace("_", "-"),
        "symbol": local.symbol,
        "bundles": _bundles_address(pack, local.code),
        "report": "/api/v1/report" if manifest.server_pdf and is_served else None,
        # A pack that keeps its results off the server keeps them off WhatsApp too.
        "mayShare": manifest.server_pdf,
        "pages": f"/schemes/{pack}/" if is_served else None,
        "unbundled": [name for name in (place.options if place else ()) if not has_pages(name)],
        "place": place
        and {
            "name": place.name,
            "question": pick(place.question),
            "options": [(name, pick(option.label)) for name, option in place.options.items()],
        },
        "collections": {
            name: {"name": pick(each.name), "state": each.state}
            for name, each in manifest.collections.items()
        },
        "guide": catalogue.pack.guide and address(language.code, "guide", pack),
        "projectReports": {"pmegp": address(language.code, "dpr")} if pack == "india" and is_served else {},
        "notice": notice(language, catalogue.pack),
        "caution": pick(manifest.notice),
        "ollama": settings.OLLAMA_URL,
        "idleMinutes": settings.IDLE_MINUTES,
    }
    context = {
        "setup": setup,
        "messages": browser_messages(language),
        "modules": _files("engine/*.js", "ui/*.js"),
    }
    return allowing_ollama(page(request, "interview.html", {**context, "pack": pack}, about=catalogue))


@require_safe
@cache_control(no_cache=True)
def bundle(request: HttpRequest, pack: str, lang: str, state: str, part: str) -> HttpResponse:
    catalogue = catalogue_or_404(pack)
    place = catalogue.pack.manifest.place
    states = catalogue.facts[place].options if place else {}
    if lang != pack_language(catalogue, lang) or state not in (*states, ANYWHERE, CORE):
        raise Http404
    gzipped, etag = packed(catalogue, state, lang, date.today(), snapshots(), part)
    response = HttpResponse(content_type="application/json", headers={"ETag": etag})
    patch_vary_headers(response, ["Accept-Encoding"])
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        response.content, response.headers["Content-Encoding"] = gzipped, "gzip"
    else:
        response.content = gzip.decompress(gzipped)
    return get_conditional_response(request, etag, response=response) or response


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, to cover the site. What it keeps is the same for everyone of a language."""
    lang = language_of(request)
    kept = [address(lang, name) for name in ("home", "privacy", "saved", "offline", "manifest")]
    kept += _files("*.js", "*.css", "*.svg", "engine/*.js", "ui/*.js")
    for pack, catalogue in catalogues().items():
        if lang not in catalogue.pack.manifest.all_languages:
            continue
        kept.append(address(lang, "interview", pack))
        if guide := catalogue.pack.guide:
            kept += [address(lang, "guide", pack), *(address(lang, "letter", pack, n) for n in guide.letters)]
        folder = _bundles_address(pack, pack_language(catalogue, lang))
        kept += [f"{folder}{CORE}/{part}.json" for part in ("rules", "text")]
    config = {"kept": kept, "offline": address(lang, "offline"), "site": lang + rooted("")}
    # A visit renews the kept rules when something is published, and daily, as dates in force move on.
    version = sha256(orjson.dumps([config, versions_on(date.today())])).hexdigest()[:10]
    source = (_SOURCE / "worker/offline.js").read_bytes()
    script = b"const CONFIG = %b;\n%b" % (orjson.dumps({**config, "version": version}), source)
    return HttpResponse(script, content_type="text/javascript")
