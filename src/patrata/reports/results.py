"""A list of schemes as a PDF to take to an office. It holds nothing about the person."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from patrata.catalogue.pack import Pack
from patrata.catalogue.places import in_getting_order
from patrata.catalogue.scheme import Scheme
from patrata.reports.typesetting import typeset
from patrata.screening.directory import document_json
from patrata.screening.sheets import Json
from patrata.screening.wording import benefit_line, conflict_line, documents_line, notice
from patrata.text.language import FALLBACK, Language

_TEMPLATE = Path(__file__).with_name("results.typ")


def results_pdf(schemes: Sequence[Json], pack: Pack, language: Language, today: date) -> bytes:
    listed = [pack.schemes[scheme["id"]] for scheme in schemes]
    say = language.say
    needs = Counter(name for scheme in listed if scheme.documents for name in scheme.documents.needed)
    in_order = in_getting_order((name for name, _ in needs.most_common()), pack.documents)
    papers = {name: document_json(name, pack, language) for name in in_order if name in needs}
    data = {
        "lang": language.code,
        "brand": say("Patrata"),
        "title": say("Schemes to ask about"),
        "date": language.date(today),
        "intro": say("This list holds none of your answers, and is no proof that you qualify."),
        "notice": notice(language, pack),
        "translated": language.code != FALLBACK
        and say("Translations are made by an AI model, and may have mistakes."),
        "words": {
            "checklist": say("Documents to gather"),
            "caution": say("Some of these lists are not official or not complete. Ask before you go."),
            "documents": say("Documents"),
            "steps": say("What to do"),
            "where": say("Where to go"),
        },
        "incomplete": any(not scheme["documents"] or scheme["documents"]["note"] for scheme in schemes),
        "checklist": [
            (paper["name"], language.count("{n} scheme", "{n} schemes", needs[name]), paper["how"])
            for name, paper in papers.items()
        ],
        "schemes": [
            _scheme(report, _rivals(scheme, listed, language), language)
            for report, scheme in zip(schemes, listed, strict=True)
        ],
    }
    return typeset(_TEMPLATE, data)


def _rivals(scheme: Scheme, listed: Sequence[Scheme], language: Language) -> str:
    names = "; ".join(
        language.pick(other.name) for other in listed if other is not scheme and other.rules_out(scheme)
    )
    return names and language.say("One person cannot get this together with: {names}.", names=names)


def _scheme(scheme: Json, rivals: str, language: Language) -> Json:
    links = [(link["label"], link["url"]) for link in scheme["links"]]
    links += [(source["label"], source["url"]) for source in scheme["sources"][:1]]
    return {
        **{key: scheme[key] for key in ("name", "summary", "steps", "offices", "provenance")},
        "cautions": [text for text in (scheme["untranslated"], scheme["availability_note"], rivals) if text],
        "conflicts": [conflict_line(conflict, language) for conflict in scheme["conflicts"]],
        "benefits": [benefit_line(benefit, language) for benefit in scheme["benefits"]],
        "rates": [f"{rate['amount']} ({rate['for']})" for rate in scheme["rates"]],
        "documents": documents_line(scheme, language),
        "links": links,
    }
