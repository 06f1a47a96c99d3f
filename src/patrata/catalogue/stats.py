"""How many schemes a pack has, and of what kinds."""

from collections import Counter

from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme

NATIONAL = "national"


def count_schemes(pack: Pack) -> dict[str, dict[str, int]]:
    """Each table has its largest count first. A scheme counts under every language that it is written in."""
    digests, written = pack.schemes.digests.values(), pack.schemes.written()
    generated = ["machine_read"] * (len(digests) - len(written))
    tables = {
        "tier": Counter[str](digest.tier for digest in digests),
        "place": Counter(digest.state or NATIONAL for digest in digests),
        "encoded_by_place": Counter(d.state or NATIONAL for d in digests if d.tier == "encoded"),
        "language": Counter(code for digest in digests for code, _ in digest.name.versions),
        "review": Counter([*map(_review_state, written), *generated]),
    }
    return {name: dict(table.most_common()) for name, table in tables.items()}


def _review_state(scheme: Scheme) -> str:
    return "signed_off" if scheme.review else f"{scheme.encoded_by}_encoded"
