"""The routes of /api/v1."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from ninja import Query

from patrata.reports.results import results_pdf
from patrata.rules.facts import Fact
from patrata.screening.cards import card
from patrata.screening.ranking import FIRST
from patrata.screening.sheets import Json
from patrata.text.language import Language
from patrata.text.names import unknown
from patrata.web.api import candidates, chat, plain_words, schemas, search
from patrata.web.api.framework import RefusedError, api
from patrata.web.api.opening import known, naming_the_fact, opened, replies
from patrata.web.catalogue.listing import Filters, find_schemes, sources_of
from patrata.web.catalogue.views import scheme_report
from patrata.web.site.aside import run_aside
from patrata.web.site.errors import json_response
from patrata.web.site.pauses import one_at_a_time
from patrata.web.site.served import catalogues, fresh_catalogues, snapshots
from patrata.web.site.views import pack_counts
from patrata.web.upkeep.verification import verification_of

__all__ = ["api"]

api.add_router("", candidates.router)
api.add_router("", chat.router)
api.add_router("", search.router)
api.add_router("", plain_words.router)


@api.get("/packs", response=replies(schemas.Packs))
def packs(request: HttpRequest, asked: Query[schemas.InPack]) -> HttpResponse:
    """The packs served, with their languages, categories, collections and counts."""
    pick, listed = opened(asked)[1].pick, []
    for name, catalogue in catalogues().items():
        manifest = catalogue.pack.manifest
        listed.append(
            {
                "id": name,
                "name": pick(manifest.name),
                **manifest.model_dump(
                    include={"languages", "question_languages", "currency", "place", "server_pdf"}
                ),
                "categories": {key: pick(text) for key, text in manifest.categories.items()},
                "collections": {key: pick(each.name) for key, each in manifest.collections.items()},
                "counts": pack_counts(catalogue),
            }
        )
    return json_response({"packs": listed})


@api.get("/facts", response=replies(schemas.Facts))
def facts(request: HttpRequest, asked: Query[schemas.InPack]) -> HttpResponse:
    """The facts that a profile can hold."""
    catalogue, language = opened(asked)
    return json_response({"facts": [_fact(fact, language) for fact in catalogue.facts.values()]})


def _fact(fact: Fact, language: Language) -> Json:
    texts = {
        key: language.pick(text)
        for key in ("label", "question", "help", "yes", "no")
        if (text := getattr(fact, key))
    }
    number = (
        {key: getattr(fact, key) for key in ("unit", "per", "min", "max")} if fact.type == "number" else {}
    )
    options = (
        {"options": {name: language.pick(o.label) for name, o in fact.options.items()}}
        if fact.options
        else {}
    )
    return {"name": fact.name, "type": fact.type, "scope": fact.scope, **texts, **number, **options}


@api.get("/schemes", response=replies(schemas.Schemes))
def schemes(request: HttpRequest, asked: Query[schemas.SchemeQuery]) -> HttpResponse:
    """Schemes by words and filters."""
    catalogue, language = opened(asked)
    manifest = catalogue.pack.manifest
    states = catalogue.facts[manifest.place].options if manifest.place else {}
    for field, value, allowed in (
        ("category", asked.category, manifest.categories),
        ("state", asked.state, states),
    ):
        if value is not None and value not in allowed:
            raise RefusedError(422, field, unknown(field, value, list(allowed)))
    found = find_schemes(
        catalogue, Filters(asked.q, asked.category, asked.state, asked.level, asked.sort), language.code
    ).entries
    shown = found[asked.offset : asked.offset + asked.limit]
    return json_response(
        {"total": len(found), "schemes": [card(catalogue, entry, language.code) for entry in shown]}
    )


@api.get("/schemes/{id}", response=replies(schemas.Scheme))
def scheme(request: HttpRequest, id: str, asked: Query[schemas.InPack]) -> HttpResponse:
    """One scheme, with its conditions and their evidence, and the last check of its page."""
    catalogue, language = opened(asked)
    report = scheme_report(catalogue, known(catalogue, [id], "id")[0], language.code)
    return json_response({**report, "verification": verification_of(catalogue.pack, id)})


@api.post("/screen", response=replies(schemas.Screened))
def screen(request: HttpRequest, asked: schemas.ScreenBody) -> HttpResponse:
    """Ranked results and the next question, for one person or a household."""
    catalogue, language = opened(asked)
    profile = asked.profile if asked.members is None else {**asked.profile, "members": asked.members}
    explained = min(asked.limit or FIRST, schemas.MAX_EXPLAINED) if asked.explain else 0
    with one_at_a_time():
        with naming_the_fact(household=asked.members is not None):
            screening = catalogue.screen_any(profile, asked.as_of, collection=asked.collection)
        return json_response(screening.report(language.code, asked.limit, snapshots(), explain=explained))


@api.post("/compare", response=replies(schemas.Schemes))
def compare(request: HttpRequest, asked: schemas.CompareBody) -> HttpResponse:
    """Up to three schemes in full, by themselves or for one person."""
    catalogue, language = opened(asked)
    ids = known(catalogue, asked.schemes, "schemes")
    if asked.profile is None:
        compared = [scheme_report(catalogue, scheme, language.code) for scheme in ids]
    else:
        with naming_the_fact():
            screening = catalogue.screen(asked.profile)
        reporter = screening.reporter(language.code, snapshots())
        compared = [reporter.result(screening[scheme]) for scheme in ids]
    return json_response({"total": len(compared), "schemes": compared})


_PDF = {"responses": {200: {"description": "A PDF", "content": {"application/pdf": {}}}}}


@api.post("/report", response=replies(None), openapi_extra=_PDF)
def report(request: HttpRequest, asked: schemas.ReportBody) -> HttpResponse:
    """A PDF of these schemes, their documents, steps and offices. It takes no answers and stores nothing."""
    if not opened(asked)[0].pack.manifest.server_pdf:
        raise RefusedError(403, "pack", "This pack's results never leave the browser. Print them instead.")
    pdf = run_aside(_pdf, asked)
    headers = {"Content-Disposition": 'attachment; filename="patrata.pdf"', "Cache-Control": "no-store"}
    return HttpResponse(pdf, content_type="application/pdf", headers=headers)


def _pdf(asked: schemas.ReportBody) -> bytes:
    # The process aside may not have seen the latest publication.
    fresh_catalogues()
    catalogue, language = opened(asked)
    ids = known(catalogue, asked.schemes, "schemes")
    reports = [scheme_report(catalogue, scheme, language.code) for scheme in ids]
    return results_pdf(reports, catalogue.pack, language, date.today())


@api.get("/sources", response=replies(schemas.Sources))
def sources(request: HttpRequest, asked: Query[schemas.InPack]) -> HttpResponse:
    """The official sources, each with its last check."""
    catalogue, language = opened(asked)
    return json_response({"sources": sources_of(catalogue, language.code)})
