"""A slip for each person to keep, in their language."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path

from patrata.catalogue.pack import Pack
from patrata.reports.typesetting import typeset
from patrata.rosters.findings import Screened, benefit_of, leads_of
from patrata.screening.sheets import Json
from patrata.screening.wording import notice, status_text
from patrata.text.language import FALLBACK, Language

MAX_SLIPS = 2000
_SCHEMES = 6
_DOCUMENTS = 8


def slips_pdf(people: Iterable[Screened], pack: Pack, day: date, lang: str) -> bytes:
    """`lang` is for those who have no language of their own."""
    slips = [_slip(each, day, pack, pack.language(each.person.language or lang)) for each in people]
    return typeset(Path(__file__).with_name("slips.typ"), {"slips": slips})


def _slip(screened: Screened, day: date, pack: Pack, language: Language) -> Json:
    say, pick, (person, screening, cash) = language.say, language.pick, screened
    results = [r for r, rival in leads_of(screening, cash).items() if not rival and not r.would_replace]
    shown, more = results[:_SCHEMES], len(results) - _SCHEMES
    ids = {result.id for result in shown}
    needs = (need for need in screening.plan.checklist if not need.sometimes and ids & {*need.schemes})
    cautions = [notice(language, pack)]
    if any(not result.scheme.is_written_in(language.code) for result in shown):
        cautions.append(say("Some details are not translated yet, so they are in English."))
    if language.code != FALLBACK:
        cautions.append(say("Translations are made by an AI model, and may have mistakes."))
    return {
        "lang": language.code,
        "name": person.name or say("Person {number}", number=person.number),
        "about": " · ".join(filter(None, (person.village, person.id, language.date(day)))),
        "title": say("Schemes to ask about")
        if shown
        else say("No scheme is confirmed by these answers yet."),
        "schemes": [
            {
                "name": pick(result.scheme.name),
                "status": status_text(result.status, language),
                "sure": result.status == "eligible",
                "benefit": benefit_of(result, language),
                "where": say("Where: {places}", places=pick(pack.offices[result.scheme.offices[0]].name))
                if result.scheme.offices
                else "",
            }
            for result in shown
        ],
        "more": say("… and {count} more.", count=more) if more > 0 else "",
        "gather": say("Documents to gather:"),
        "documents": [(pick(pack.documents[n.document].name), bool(n.held)) for n in needs][:_DOCUMENTS],
        "caution": " ".join(cautions),
    }
