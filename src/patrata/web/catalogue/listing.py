"""Finding schemes by words and filters, for the pages and the API."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from django.db import DatabaseError

from patrata.assistant.search import search
from patrata.screening.catalogue import Catalogue
from patrata.screening.edition import Edition, Entry
from patrata.screening.ranking import standing_merit
from patrata.screening.sheets import Json
from patrata.web.site.models import SourceCheck
from patrata.web.site.served import edition_today, while_served
from patrata.web.upkeep.integrations import guests_model

MAX_QUERY = 200

Level = Literal["national", "state"]
Order = Literal["best", "name", "value", "newest"]


@dataclass(frozen=True)
class Filters:
    q: str = ""
    category: str | None = None
    # Schemes of this state, and national ones.
    state: str | None = None
    level: Level | None = None
    sort: Order = "best"
    # Keeps a state that the words name from filtering.
    everywhere: bool = False


class Listing(NamedTuple):
    entries: Sequence[Entry]
    # The state that filtered: the one chosen, or else one that the words name.
    state: str | None


def find_schemes(catalogue: Catalogue, filters: Filters, lang: str) -> Listing:
    edition, state = edition_today(catalogue), filters.state
    if not filters.q.strip():
        return Listing(_browsed(edition, filters, lang), state)
    found = search(catalogue, filters.q, state=state, model=guests_model(), everywhere=filters.everywhere)
    ranks = {hit.id: rank for rank, hit in enumerate(found.hits)}
    return Listing(_in_order(edition, filters, lang, ranks), found.within)


@while_served(128)
def _browsed(edition: Edition, filters: Filters, lang: str) -> Sequence[Entry]:
    return _in_order(edition, filters, lang, None)


def _in_order(edition: Edition, filters: Filters, lang: str, ranks: dict[str, int] | None) -> Sequence[Entry]:
    def fits(entry: Entry) -> bool:
        scheme = entry.digest
        return (
            filters.category in (None, *scheme.categories)
            and (filters.state is None or scheme.state in (None, filters.state))
            and filters.level in (None, "state" if scheme.state else "national")
            and (ranks is None or entry.id in ranks)
        )

    def launched(entry: Entry) -> int:
        spells = entry.scheme.availability if entry.digest.turning_days else ()
        return min((spell.since.toordinal() for spell in spells if spell.since), default=0)

    orders: dict[Order, Callable[[Entry], Any]] = {
        "name": lambda entry: entry.digest.name[lang].casefold(),
        "value": lambda entry: (not entry.is_claimable, not entry.digest.is_for_people, -entry.logic.worth),
        "newest": lambda entry: -launched(entry),
        "best": lambda entry: (
            ranks[entry.id] if ranks else 0,
            not entry.is_claimable,
            entry.is_machine_read,
            not entry.digest.is_for_people,
            entry.digest.state != filters.state,
            -standing_merit(entry.logic) if entry.is_machine_read else -entry.logic.worth,
        ),
    }
    return sorted(filter(fits, edition.entries), key=orders[filters.sort])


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
