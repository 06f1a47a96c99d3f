"""Documents, offices and the guide as plain data in one language."""

from collections.abc import Iterable

from patrata.catalogue.guide import Guide, Helpline, Letter, Page
from patrata.catalogue.pack import Pack
from patrata.catalogue.places import Branch, Office, Reference
from patrata.screening.sheets import Json
from patrata.screening.wording import dated
from patrata.text.language import Language


def reference_json(source: Reference, language: Language) -> Json:
    parts = [source.title or str(source.url).split("/")[2].removeprefix("www.")]
    if source.date:
        parts.append(dated(source.date, language))
    if source.transcribed:
        parts.append(language.say("second-hand transcription"))
    return {"url": source.url, "label": ", ".join(parts)}


def document_json(name: str, pack: Pack, language: Language) -> Json:
    document, pick = pack.documents[name], language.pick
    names = "; ".join(pick(pack.documents[need].name) for need in document.needs)
    first = names and language.say("You need these first: {names}.", names=names)
    return {
        "name": pick(document.name),
        "how": " ".join(filter(None, (pick(document.how), first))),
        "needs": list(document.needs),
        "source": document.source and reference_json(document.source, language),
    }


def office_json(office: Office, language: Language, state: str | None = None) -> Json:
    """With the branches in that state, or in all."""
    branches = (branch for branch in office.branches if state is None or branch.state in (None, state))
    return {
        "name": language.pick(office.name),
        "url": office.url,
        "note": language.pick(office.note),
        "branches": [_branch(branch, language) for branch in branches],
    }


def _branch(branch: Branch, language: Language) -> Json:
    return {
        **{key: getattr(branch, key) for key in ("state", "name", "address", "phone", "email")},
        # By their English names, which stay the same when the language changes.
        "districts": {str(name): language.pick(name) for name in (branch.district, *branch.also_for)},
        "area": branch.area and language.say("Area served: {area}", area=language.pick(branch.area)),
        "source": reference_json(branch.source, language),
    }


def guide_json(guide: Guide, language: Language) -> Json:
    pick = language.pick

    def helpline(line: Helpline) -> Json:
        source = reference_json(line.source, language)
        return {"name": pick(line.name), "numbers": list(line.numbers), "source": source}

    return {
        "troubles": {
            name: {
                "title": pick(trouble.title),
                "causes": list(map(pick, trouble.causes)),
                "steps": list(map(pick, trouble.steps)),
                "pages": _pages(trouble.pages, language),
                "helplines": [helpline(guide.helplines[line]) for line in trouble.helplines],
                "sources": [reference_json(source, language) for source in trouble.sources],
            }
            for name, trouble in guide.troubles.items()
        },
        "helplines": list(map(helpline, guide.helplines.values())),
        "letters": {name: _letter(letter, language) for name, letter in guide.letters.items()},
    }


def _letter(letter: Letter, language: Language) -> Json:
    pick = language.pick
    return {
        "title": pick(letter.title),
        "purpose": pick(letter.purpose),
        "steps": list(map(pick, letter.steps)),
        "pages": _pages(letter.pages, language),
        "lines": list(map(pick, letter.lines)),
        "sources": [reference_json(source, language) for source in letter.sources],
    }


def _pages(pages: Iterable[Page], language: Language) -> list[Json]:
    return [{"url": page.url, "label": language.pick(page.label)} for page in pages]
