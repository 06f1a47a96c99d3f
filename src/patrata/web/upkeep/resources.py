"""A scheme as the verifier sees it."""

import re

from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme
from patrata.upkeep.verifier import Resource

# These come in rounds even where the catalogue has no dates for them.
_IN_ROUNDS = re.compile(r"scholarship|fellowship", re.I)


def page_of(scheme: Scheme) -> str:
    """Its own page, or nothing. A law or an order is none: it can move or stay, whatever the scheme does."""
    pages = [each.url for each in scheme.sources.values() if each.kind == "page" and not each.supporting]
    links = [link.url for link in scheme.links]
    return next(iter(links + pages if scheme.tier == "listed" else pages + links), "")


def resource_of(scheme: Scheme, pack: Pack, *, has_window: bool) -> Resource:
    names = (scheme.name["en"], *(text for _, text in scheme.name.versions), *scheme.aliases)
    has_window = has_window or any(spell.status == "open" and spell.until for spell in scheme.availability)
    has_window = has_window or (scheme.tier != "listed" and bool(_IN_ROUNDS.search(names[0])))
    manifest = pack.manifest
    return Resource(
        page_of(scheme), tuple(dict.fromkeys(names)), has_window, manifest.date_order, manifest.time_zone
    )
