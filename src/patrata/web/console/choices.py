"""What the lists in a form offer, for one pack as a draft would leave it."""

from collections.abc import Mapping
from typing import Any

from patrata.catalogue.overlay import Kind
from patrata.catalogue.pack import DOCUMENTS, Pack
from patrata.catalogue.trial import Changes, records_of
from patrata.web.console.contents import english, mapping, option_text, title_of, values_under

Choices = Mapping[str, Mapping[str, str]]

TIERS = {
    "encoded": "Encoded: every clause is accounted for",
    "machine_read": "Machine-read",
    "listed": "Listed: a resource with no rules",
}
STATUSES = {
    "eligible": "Appears to qualify",
    "to_confirm": "Has points to confirm",
    "needs_info": "Needs to answer more",
    "not_eligible": "Does not qualify",
    "undetermined": "Has no rules to meet",
}
_FIXED: Choices = {
    "tiers": TIERS,
    "statuses": STATUSES,
    "encoders": {"person": "A person", "model": "A model"},
    "applicants": {name: name.capitalize() for name in ("person", "household", "business", "institution")},
    "benefits": {
        "cash": "Cash",
        "in_kind": "Goods",
        "loan": "A loan",
        "insurance": "Insurance cover",
        "work": "Work",
        "savings": "Savings",
        "service": "A service",
    },
    "periods": {"month": "Every month", "year": "Every year", "once": "Once"},
    "spans": {"month": "month", "year": "year"},
    "scopes": {"person": "One person", "household": "The household"},
    "availability": {"open": "Open", "closed": "Closed", "replaced": "Replaced", "unknown": "Not known"},
    "source_kinds": {
        "law": "A law",
        "order": "An order",
        "page": "An official page",
        "unofficial": "Unofficial",
    },
    "fact_types": {
        "yes_no": "Yes or no",
        "choice": "One of some options",
        "ordered": "One of some levels",
        "set": "Any of some options",
        "number": "A number",
    },
    "units": {
        "count": "a count",
        "money": "money",
        "percent": "per cent",
        **{unit: f"{unit}s" for unit in ("year", "month", "day", "hectare", "acre", "cent")},
    },
    "ticks": {"yes": "What yes means", "no": "What no means"},
}


def _titles(pack: Pack, kind: Kind, changes: Changes) -> dict[str, str]:
    titles = {name: title_of(kind, name, raw) for name, raw in records_of(pack, kind, changes).items()}
    return dict(sorted(titles.items(), key=lambda pair: pair[1].casefold()))


def choices_for(pack: Pack, changes: Changes) -> Choices:
    manifest = pack.manifest
    places = pack.vocabulary.facts[manifest.place].options if manifest.place else {}
    return {
        **_FIXED,
        **{kind: _titles(pack, kind, changes) for kind in ("facts", "documents", "offices")},
        "categories": {name: str(text) for name, text in manifest.categories.items()},
        "places": {name: str(option.label) for name, option in places.items()},
        "screens": {name: str(screen.question) for name, screen in manifest.screens.items()},
    }


def facts_for(pack: Pack, changes: Changes) -> dict[str, dict[str, Any]]:
    """What it takes to word a comparison, and to ask for an answer."""
    documents = _titles(pack, "documents", changes)

    def brief(name: str, raw: dict[str, Any]) -> dict[str, Any]:
        options = {key: english(option_text(each)) for key, each in mapping(raw.get("options")).items()}
        return {
            "type": raw.get("type"),
            "title": title_of("facts", name, raw),
            **{key: english(raw.get(key)) for key in ("yes", "no", "unit", "per")},
            # Pairs, since a browser would put an option such as "10" first.
            "options": list((options or (documents if name == DOCUMENTS else {})).items()),
            "from": [fact for _, fact in values_under(raw.get("derived"), "fact")],
        }

    return {name: brief(name, mapping(raw)) for name, raw in records_of(pack, "facts", changes).items()}
