"""A pack as the browser gets it: compiled rules, then the text. static/patrata/types.d.ts has the shapes.

A bundle depends only on the pack, the state, the language and the day, so asking for it says nothing more.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from hashlib import sha256
from itertools import compress

import numpy as np
import orjson

from patrata.catalogue.benefit import Amount, Benefit
from patrata.evidence.store import SnapshotStore
from patrata.rules.answers import INFINITY, Interval, Possible
from patrata.rules.clauses import Clause
from patrata.rules.conditions import Condition, negate
from patrata.rules.facts import Fact
from patrata.rules.formula import STATUSES, Formula, Gate, Test
from patrata.rules.profile import read_profile
from patrata.rules.units import convert
from patrata.rules.vocabulary import Requirement
from patrata.screening.asking import screen_turns
from patrata.screening.catalogue import Catalogue
from patrata.screening.directory import document_json, office_json
from patrata.screening.edition import Edition, Entry, Mask
from patrata.screening.gains import GainModel
from patrata.screening.logic import in_order
from patrata.screening.ranking import standing_merit
from patrata.screening.sheets import Json, Line, sheets_for
from patrata.screening.wording import benefit_text, dated, no_amount_text
from patrata.text.figures import exact, plain
from patrata.web.site.served import while_served

# In place of a state, for someone who does not know theirs or a pack that has none.
ANYWHERE = "anywhere"
# The encoded schemes of every state, which a browser keeps for use offline.
CORE = "core"

# A scheme in the rules gives only what differs from this.
_USUAL: Json = {
    **dict.fromkeys(
        ("oneOf", "excludes", "collections", "preferences", "routes", "rarities", "minorities"), ()
    ),
    **dict.fromkeys(("isHead", "claimable", "machine", "forPeople"), True),
    **dict.fromkeys(("worth", "narrow", "merit"), 0),
    **dict.fromkeys(("formula", "grant", "clock"), None),
    "listed": False,
    "benefits": (),
    "targets": (),
}


class Bundles:
    """The text takes far longer than the rules, so it is written only when it is asked for."""

    def __init__(
        self, catalogue: Catalogue, day: date, state: str, lang: str, snapshots: SnapshotStore | None
    ) -> None:
        edition = catalogue.edition(day)
        common = _Written() if state in (ANYWHERE, CORE) else _common(edition, lang, snapshots)
        self._writer = _Writer(edition, state, lang, snapshots, common)
        rules = {**self._writer.rules(), "day": catalogue.pack.language(lang).date(day)}
        # The text refers to tests by their place in the rules, so the two share a version.
        self.version = sha256(orjson.dumps(rules)).hexdigest()[:16]
        self.rules = orjson.dumps({"version": self.version, **rules})

    @cached_property
    def text(self) -> bytes:
        return orjson.dumps({"version": self.version, **self._writer.text()})

    def part(self, name: str) -> bytes:
        return self.rules if name == "rules" else self.text


def possible_json(possible: Possible) -> object:
    if not isinstance(possible, Interval):
        return sorted(possible)
    low, high = ([None if abs(end) == INFINITY else plain(exact(end)), side] for end, side in possible)
    return {"low": low, "high": high}


def _is_possible(edition: Edition, state: str) -> Mask:
    profile = read_profile(edition.vocabulary, {edition.pack.manifest.place: state})
    statuses = np.frombuffer(edition.statuses(profile.values), dtype=np.uint8)
    possible: Mask = statuses != STATUSES.index("not_eligible")
    return possible


def _entries(edition: Edition, state: str) -> list[Entry]:
    """Those that the state alone does not rule out, with the heads of their families."""
    place = edition.pack.manifest.place
    if state == CORE:
        return edition.written
    if not place or state == ANYWHERE:
        return edition.entries
    kept = compress(edition.entries, _is_possible(edition, state))
    wanted = {name for entry in kept for name in (entry.id, entry.digest.family_id)}
    return [entry for entry in edition.entries if entry.id in wanted]


@dataclass(frozen=True)
class _Written:
    """Schemes by their index, and the numbers that they use for tests and rules."""

    schemes: dict[int, orjson.Fragment] = field(default_factory=dict)
    texts: dict[int, orjson.Fragment] = field(default_factory=dict)
    tests: dict[Test, int] = field(default_factory=dict)
    points: dict[Test, int] = field(default_factory=dict)
    rules: dict[tuple[Clause, ...], int] = field(default_factory=dict)


@while_served(16)
def _common(edition: Edition, lang: str, snapshots: SnapshotStore | None) -> _Written:
    """Nine in ten of a state's schemes are in other states' bundles too. They are written once."""
    states = edition.vocabulary.facts[edition.pack.manifest.place or ""].options
    bundled = np.sum([_is_possible(edition, state) for state in states], axis=0)
    return _Writer(edition, CORE, lang, snapshots, _Written()).written(compress(edition.entries, bundled > 1))


class _Writer:
    def __init__(
        self, edition: Edition, state: str, lang: str, snapshots: SnapshotStore | None, before: _Written
    ) -> None:
        self._edition, self._pack, self._vocabulary = edition, edition.pack, edition.vocabulary
        self._state, self._entries = state, _entries(edition, state)
        self._sheets = sheets_for(edition, lang, snapshots)
        self._language, self._pick = self._sheets.language, self._sheets.language.pick
        self._before = before
        self._tests, self._points, self._rules = dict(before.tests), dict(before.points), dict(before.rules)
        # Without a state there are thousands of schemes, and their quotations would not fit on a phone.
        self._bare = sheets_for(edition, lang, None) if state == ANYWHERE else self._sheets

    def written(self, entries: Iterable[Entry]) -> _Written:
        schemes = {entry.index: orjson.Fragment(orjson.dumps(self._scheme(entry))) for entry in entries}
        return _Written(schemes, {}, self._tests, self._points, self._rules)

    def _formula(self, formula: Formula) -> object:
        if isinstance(formula, Gate):
            return [formula.need, *map(self._formula, formula.parts)]
        return self._number(formula)

    def _number(self, leaf: Formula) -> int:
        return self._tests.setdefault(leaf, len(self._tests)) if isinstance(leaf, Test) else -1

    def _clause(self, clause: Clause) -> list[int]:
        """A set's order differs between processes, and every worker must write the same version."""
        tests = sorted((test for test in clause if isinstance(test, Test)), key=in_order)
        return sorted([*map(self._number, tests), *[-1] * (len(clause) - len(tests))])

    def _condition(self, condition: Condition | None) -> object:
        return condition and self._formula(self._vocabulary.formula(condition))

    def rules(self) -> Json:
        manifest, vocabulary, pick = self._pack.manifest, self._vocabulary, self._pick
        asked = {variable: vocabulary.asked_as(variable) for variable in vocabulary.domains}
        rules = {
            "place": manifest.place,
            "doFirst": self._edition.pack.manifest.do_first,
            "turns": self._edition.tool(screen_turns),
            "schemes": [self._before.schemes.get(e.index) or self._scheme(e) for e in self._entries],
            "usual": _USUAL,
            "rules": [[self._clause(clause) for clause in clauses] for clauses in self._rules],
            "core": len(self._entries) < len(self._edition.entries) and self._state == CORE,
            "categories": {name: pick(label) for name, label in manifest.categories.items()},
            "facts": list(map(self._fact, vocabulary.facts.values())),
            "standIns": {variable: fact.name for variable, fact in asked.items() if fact.derived},
            "screens": {
                n: {"question": pick(s.question), "help": pick(s.help)} for n, s in manifest.screens.items()
            },
            "constraints": [
                {
                    "variables": c.variables,
                    "formula": self._formula(c.formula) if isinstance(c, Requirement) else None,
                }
                for c in vocabulary.constraints
            ],
            "drawn": {
                n: self._formula(vocabulary.statement(fact, True))
                for n, fact in manifest.already_drawn.items()
            },
        }
        points = self._points
        tests = [
            {"variable": test.variable, "allowed": possible_json(test.allowed), "points": points.get(test, 0)}
            for test in self._tests
        ]
        return {**rules, "tests": tests}

    def _fact(self, fact: Fact) -> Json:
        pick, other, expected = self._pick, fact.also_in, self._vocabulary.expected.get(fact.name)
        copied = (
            "name",
            "type",
            "scope",
            "screen",
            "tick",
            "after",
            "variables",
            "unit",
            "per",
            "whole",
            "grows",
        )
        return {
            **{key: getattr(fact, key) for key in (*copied, "min", "max", "share", "spread", "sensitive")},
            **{key: pick(getattr(fact, key)) for key in ("question", "help", "label", "yes", "no")},
            "options": [
                {"name": n, "label": pick(o.label), "share": o.share} for n, o in fact.options.items()
            ],
            "domain": possible_json(fact.domain),
            "statement": self._formula(self._vocabulary.statement(fact.name, True))
            if fact.type == "yes_no"
            else None,
            "expectedIf": self._formula(expected) if expected else None,
            "alsoIn": other and {"unit": other, "factor": float(convert(1, fact.unit, other))},
        }

    def _scheme(self, entry: Entry) -> Json:
        scheme, digest, logic = entry.scheme, entry.digest, entry.logic
        self._points.update(logic.targets)
        # Written even where it is left out, so that every test that the text refers to has a number.
        formula = self._formula(entry.formula)
        collections = self._pack.manifest.collections.items()
        written = {
            "id": entry.id,
            "name": self._pick(digest.name),
            **({"family": digest.family} if digest.family else {}),
            "isHead": digest.family is None,
            "oneOf": digest.one_of,
            "excludes": digest.excludes,
            "collections": tuple(name for name, collection in collections if collection.holds(digest)),
            "categories": digest.categories,
            "listed": digest.tier == "listed",
            "machine": entry.is_machine_read,
            "forPeople": digest.is_for_people,
            "claimable": entry.is_claimable,
            "worth": logic.worth,
            "narrow": logic.narrow,
            "merit": standing_merit(logic),
            "stake": float(self._edition.tool(GainModel).worth[entry.index]),
            "rule": self._rules.setdefault(logic.clauses, len(self._rules)),
            "formula": None if entry.is_machine_read else formula,
            "targets": tuple(self._number(test) for test, _ in logic.targets),
            "preferences": tuple(map(self._formula, logic.preferences)),
            "routes": tuple(map(self._formula, logic.usual_routes)),
            "rarities": tuple(map(self._formula, logic.rarities)),
            "minorities": tuple(map(self._formula, logic.minorities)),
            "benefits": tuple(map(self._benefit, scheme.benefits)),
            "grant": logic.grant and self._number(logic.grant),
            "clock": scheme.gateway and scheme.gateway.clock,
        }
        return {key: value for key, value in written.items() if key not in _USUAL or value != _USUAL[key]}

    def _in_force(self, benefit: Benefit) -> list[Amount]:
        return [amount for amount in benefit.amounts if amount.applies_on(self._edition.day)]

    def _benefit(self, benefit: Benefit) -> Json:
        amounts = [
            {
                "value": amount.value,
                "reported": amount.is_reported,
                "when": self._condition(amount.when),
                "unless": self._condition(amount.when and negate(amount.when)),
            }
            for amount in self._in_force(benefit)
        ]
        return {
            "kind": benefit.kind,
            "period": benefit.period,
            "per": benefit.per,
            "upTo": benefit.up_to,
            "amounts": amounts,
        }

    def text(self) -> Json:
        pack, language = self._pack, self._language
        state = None if self._state in (ANYWHERE, CORE) else self._state
        return {
            "schemes": {entry.id: self._kept_text(entry) for entry in self._entries},
            "documents": {name: document_json(name, pack, language) for name in pack.documents},
            "offices": {name: office_json(office, language, state) for name, office in pack.offices.items()},
        }

    def _kept_text(self, entry: Entry) -> Json | orjson.Fragment:
        kept = self._before.texts
        if entry.index in self._before.schemes and entry.index not in kept:
            kept[entry.index] = orjson.Fragment(orjson.dumps(self._scheme_text(entry)))
        return kept.get(entry.index) or self._scheme_text(entry)

    def _scheme_text(self, entry: Entry) -> Json:
        scheme, sheet = entry.scheme, (self._bare if entry.is_machine_read else self._sheets)[entry]
        about, listed = sheet.about, scheme.documents
        return {
            **{key: about[key] for key in ("authority", "provenance", "steps", "links", "unread")},
            **{key: about[key] for key in ("untranslated", "conflicts") if about[key]},
            "summary": about["summary"] or " · ".join(scheme.keywords[:5]),
            "icon": scheme.category,
            "availabilityNote": about["availability_note"],
            "documents": listed
            and {"needed": listed.needed, "sometimes": listed.sometimes, "note": about["documents"]["note"]},
            "noDocuments": about["no_documents"],
            "offices": scheme.offices,
            "source": next((source.url for source in scheme.sources.values()), None),
            "benefits": [
                {
                    "text": benefit_text(b, self._language),
                    "noAmount": no_amount_text(b, self._language),
                    "evidence": [self._evidence(sheet.evidence(a.cite)) for a in self._in_force(b)],
                }
                for b in scheme.benefits
            ],
            "requirements": list(map(self._line, sheet.requirements)),
            "preferences": list(map(self._line, sheet.preferences)),
            "aims": [self._line(line, sourced=False) for line in sheet.aims],
        }

    def _evidence(self, items: Iterable[Json]) -> list[Json]:
        return [{**item, "when": dated(item["date"], self._language)} for item in items]

    def _line(self, line: Line, *, sourced: bool = True) -> Json:
        remedy = line.comparison.remedy if line.comparison else None
        return {
            "kind": line.kind,
            "text": line.text,
            "formula": self._formula(line.formula),
            "fact": line.comparison and line.comparison.fact.name,
            "variables": line.variables,
            "remedy": remedy and {"text": self._pick(remedy.text), "office": remedy.office},
            "evidence": self._evidence(line.evidence if sourced else ()),
            "parts": [self._line(part, sourced=sourced) for part in line.parts],
        }
