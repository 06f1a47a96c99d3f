"""Finding schemes by words and filters, for the pages and the API."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

import regex
from django.db import DatabaseError

from patrata.rules.formula import Outcomes
from patrata.screening.catalogue import Catalogue
from patrata.screening.edition import Edition, Entry
from patrata.screening.ranking import standing_merit
from patrata.screening.sheets import Json
from patrata.screening.wording import amount_text
from patrata.text.language import FALLBACK
from patrata.text.names import fold
from patrata.web.site.models import SourceCheck
from patrata.web.site.served import edition_today, pack_language

MAX_QUERY = 200

Level = Literal["national", "state"]
Order = Literal["best", "name", "value", "newest"]

_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")


@dataclass(frozen=True)
class Filters:
    q: str = ""
    category: str | None = None
    # Schemes of this state, and national ones.
    state: str | None = None
    level: Level | None = None
    sort: Order = "best"


def _searchable(edition: Edition) -> list[tuple[str, str]]:
    """For each scheme, its names and the rest of its text, in every language."""
    manifest, index = edition.pack.manifest, []
    places = edition.vocabulary.facts[manifest.place].options if manifest.place else {}
    for scheme in (entry.scheme for entry in edition.entries):
        names = [scheme.id, *scheme.aliases, *dict(scheme.name.versions).values()]
        texts = [scheme.summary, scheme.authority, manifest.categories[scheme.category]]
        texts += [
            *(benefit.text for benefit in scheme.benefits),
            *([places[scheme.state].label] if scheme.state else []),
        ]
        rest = [*scheme.keywords, *(phrase for text in texts if text for _, phrase in text.versions)]
        index.append((_words([*names, *map(fold, names)]), _words(rest)))
    return index


def _words(texts: list[str]) -> str:
    return "".join(f" {fold(word)}" for text in texts for word in _WORD.findall(text))


def find_schemes(catalogue: Catalogue, filters: Filters, lang: str) -> list[Entry]:
    """Each word of the query must begin a word of the scheme. A plural finds the singular."""
    edition = edition_today(catalogue)
    words = [f" {fold(word)}" for word in _WORD.findall(filters.q[:MAX_QUERY])]
    words = [word.removesuffix("s") if len(word) > 4 else word for word in words]

    index = edition.tool(_searchable) if words else []

    def fits(entry: Entry) -> bool:
        scheme = entry.digest
        return (
            filters.category in (None, *scheme.categories)
            and (filters.state is None or scheme.state in (None, filters.state))
            and filters.level in (None, "state" if scheme.state else "national")
            and all(any(word in text for text in index[entry.index]) for word in words)
        )

    def launched(entry: Entry) -> int:
        spells = entry.scheme.availability if entry.digest.turning_days else ()
        return min((spell.since.toordinal() for spell in spells if spell.since), default=0)

    orders: dict[Order, Callable[[Entry], Any]] = {
        "name": lambda entry: entry.digest.name[lang].casefold(),
        "value": lambda entry: (not entry.is_claimable, not entry.digest.is_for_people, -entry.logic.worth),
        "newest": lambda entry: -launched(entry),
        "best": lambda entry: (
            not entry.is_claimable,
            entry.is_machine_read,
            -sum(word in index[entry.index][0] for word in words),
            not entry.digest.is_for_people,
            entry.digest.state != filters.state,
            -standing_merit(entry.logic) if entry.is_machine_read else -entry.logic.worth,
        ),
    }
    return sorted(filter(fits, edition.entries), key=orders[filters.sort])


def card(catalogue: Catalogue, entry: Entry, lang: str) -> Json:
    pack, scheme = catalogue.pack, entry.scheme
    language = pack.language(pack_language(catalogue, lang))
    paid = next(
        (payment for payment in entry.payments(Outcomes(pack.vocabulary.domains)) if payment.amounts), None
    )
    place = (
        pack.vocabulary.facts[pack.manifest.place].options[scheme.state]
        if pack.manifest.place and scheme.state
        else None
    )
    return {
        "id": scheme.id,
        "pack": pack.manifest.id,
        "name": language.pick(scheme.name),
        "summary": language.pick(scheme.summary),
        "language": language.code if scheme.is_written_in(language.code) else FALLBACK,
        "keywords": list(scheme.keywords),
        "category": scheme.category,
        "category_name": language.pick(pack.manifest.categories[scheme.category]),
        "state": scheme.state,
        # A pack with no places of its own is one place.
        "state_name": language.pick(
            place.label if place else None if pack.manifest.place else pack.manifest.name
        )
        or None,
        "amount": paid and amount_text(paid, language),
        "kind": paid and paid.benefit.kind,
        "amount_reported": any(amount.is_reported for amount in paid.amounts) if paid else False,
        "availability": entry.standing.availability,
        "tier": scheme.tier,
    }


def sources_of(catalogue: Catalogue, lang: str) -> list[Json]:
    """Each official source, the schemes that cite it, and its last check against the stored copy."""
    checks: dict[str, SourceCheck] = {}
    with suppress(DatabaseError):
        checks = {check.url: check for check in SourceCheck.objects.filter(pack=catalogue.pack.manifest.id)}
    sources: dict[str, Json] = {}
    for scheme in sorted(catalogue.schemes, key=lambda scheme: scheme.tier == "machine_read"):
        for source in scheme.sources.values():
            check = checks.get(source.url)
            row: Json = {
                "url": source.url,
                "title": source.title,
                "copied": source.copied,
                "check": ("matches" if check.matches else "differs") if check else "not_checked",
                "checked": check and check.checked.date().isoformat(),
                "schemes": [],
            }
            sources.setdefault(source.url, row)["schemes"].append(
                {"id": scheme.id, "name": scheme.name[lang], "tier": scheme.tier}
            )
    return list(sources.values())
