"""A small made-up jurisdiction, for tests that must not depend on real schemes."""

import json
from pathlib import Path

import patrata
from patrata.catalogue.pack import Manifest, Pack
from patrata.catalogue.scheme import Scheme
from patrata.catalogue.shelf import Shelf
from patrata.rules.facts import Fact
from patrata.rules.vocabulary import Vocabulary
from patrata.text.structured import Parsed

MANIFEST = {
    "format": 1,
    "id": "made-up",
    "name": "Made up",
    "region": "IN",
    "currency": "INR",
    "place": "state",
    "categories": {"help": "Help"},
    "screens": {"you": {"question": "Which apply?"}},
    "already_drawn": {"pension": "has_pension"},
}


def _fact(kind, scope="person", options=(), **more):
    words = {"yes": "Yes", "no": "No"} if kind == "yes_no" else {"label": "Fact"}
    listed = {"options": {name: {"en": name} for name in options}} if options else {}
    return {"type": kind, "scope": scope, "question": "?", **words, **listed, **more}


FACTS = {
    "state": _fact("choice", "household", ["north", "south", "east"]),
    "age": _fact("number", unit="year", max=120, grows=True, label="Age"),
    "gender": _fact("choice", options=["female", "male", "other"]),
    "school": _fact("ordered", options=["none", "primary", "secondary", "college"]),
    "work": _fact("set", options=["farm", "fish", "build"]),
    "documents": _fact("set", options=["card", "account", "photo"], label="Documents"),
    "income": _fact("number", unit="money", per="year", label="Income"),
    "family_income": _fact("number", "household", unit="money", per="year"),
    "land": _fact("number", unit="hectare", whole=False, max=100, label="Land"),
    "member_months": _fact("number", unit="month", max=600, grows=True, after=["documents"]),
    "listed": _fact("yes_no", "household"),
    "taxed": _fact("yes_no", screen="you"),
    "in_arrears": _fact("yes_no", screen="you"),
    "has_pension": _fact("yes_no", screen="you"),
    "citizen": _fact("yes_no", screen="you", tick="no", no="Not a citizen"),
    "anyone_taxed": _fact("yes_no", "household", any_member={"fact": "taxed", "is": True}),
    "banked": _fact("yes_no", derived={"fact": "documents", "has": "account"}),
    "rural_worker": _fact("yes_no", derived={"fact": "work", "has": ["farm", "fish"]}),
}
CONSTRAINTS = [
    {"fact": "income", "never_above": "family_income"},
    {"if": {"fact": "documents", "lacks": "card"}, "then": {"fact": "member_months", "is": 0}},
]
VOCABULARY = Vocabulary({name: Fact(name=name, **raw) for name, raw in FACTS.items()}, tuple(CONSTRAINTS))


def scheme(id, when, **more):
    basics = {"id": id, "name": id, "summary": "Help", "category": "help", "authority": "Office"}
    return {**basics, **({"when": when} if when else {}), **more}


def cash(value, period="month", **more):
    return [{"kind": "cash", "text": "Cash", "period": period, "amounts": [{"value": value}], **more}]


def write_pack(folder: Path, *schemes, facts=FACTS, constraints=CONSTRAINTS, **manifest) -> Path:
    (folder / "schemes").mkdir(parents=True, exist_ok=True)
    files = {
        "pack.yaml": {**MANIFEST, **manifest},
        "facts.yaml": {"facts": facts, "constraints": constraints},
        "documents.yaml": {"documents": {name: {"name": name} for name in ("card", "account", "photo")}},
        "offices.yaml": {"offices": {"board": {"name": "The board"}, "bank": {"name": "A bank"}}},
        **{f"schemes/{item['id']}.yaml": item for item in schemes},
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content, indent=1))
    return folder


def in_memory(*schemes) -> patrata.Catalogue:
    """Quicker than files, for property tests."""
    context = {"facts": VOCABULARY.facts}
    read = {
        raw["id"]: (Scheme.model_validate(raw, context=context), Parsed(f"{raw['id']}.yaml", None))
        for raw in schemes
    }
    return patrata.Catalogue(
        Pack(Path(), Manifest.model_validate(MANIFEST), VOCABULARY, {}, {}, Shelf(read, VOCABULARY))
    )
