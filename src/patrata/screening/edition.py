"""A pack compiled for a stretch of days in which none of its rules, amounts or windows changes."""

from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import date
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from patrata.catalogue.digest import Digest
from patrata.catalogue.outcomes import Payment, payment
from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme, Standing
from patrata.rules.compiled import CompiledRules
from patrata.rules.conditions import Comparison, Condition, comparisons, in_force
from patrata.rules.facts import Variable
from patrata.rules.formula import STATUSES, Formula, Outcomes, Test, Values
from patrata.screening.logic import Logic

_UNDETERMINED = STATUSES.index("undetermined")

Tool = TypeVar("Tool")
# One value a scheme, in the order of the entries.
Mask = NDArray[np.bool_]


class Entry:
    """One scheme in an edition. Its digest and logic are at hand; the rest is read when first used."""

    def __init__(self, index: int, digest: Digest, logic: Logic, pack: Pack, day: date) -> None:
        self.index, self.id, self.digest, self.logic = index, digest.id, digest, logic
        self._pack, self.vocabulary, self.day = pack, pack.vocabulary, day
        self.is_claimable = logic.availability in ("open", "unknown")
        self.is_machine_read = digest.tier == "machine_read"

    @property
    def scheme(self) -> Scheme:
        return self._pack.schemes[self.id]

    @cached_property
    def rule(self) -> Condition:
        return self.scheme.rule_on(self.day)

    @cached_property
    def formula(self) -> Formula:
        return self.vocabulary.formula(self.rule)

    @cached_property
    def standing(self) -> Standing:
        return self.scheme.standing_on(self.day)

    def payments(self, outcomes: Outcomes) -> tuple[Payment, ...]:
        return tuple(
            payment(benefit, self.vocabulary, outcomes, self.day) for benefit in self.scheme.benefits
        )

    def current(self, conditions: Iterable[Condition]) -> list[Condition]:
        return list(filter(None, (in_force(condition, self.day) for condition in conditions)))

    @cached_property
    def changeable(self) -> tuple[Comparison, ...]:
        return tuple(comparison for comparison in comparisons(self.rule) if comparison.remedy)


class Edition:
    def __init__(self, pack: Pack, day: date, logics: Sequence[Logic]) -> None:
        self.pack, self.vocabulary, self.day = pack, pack.vocabulary, day
        self.entries = [
            Entry(index, digest, logic, pack, day)
            for index, (digest, logic) in enumerate(zip(pack.schemes.digests.values(), logics, strict=True))
        ]
        self.by_id = {entry.id: entry for entry in self.entries}
        self.rules = CompiledRules([logic.clauses for logic in logics])
        self.gateways = [entry for entry in self.entries if entry.logic.grant]
        self.written = [entry for entry in self.entries if not entry.is_machine_read]
        self.with_rates = [entry for entry in self.entries if entry.logic.amount_tests]
        self.families: dict[str, list[Entry]] = {}
        for entry in self.entries:
            self.families.setdefault(entry.digest.family_id, []).append(entry)
        self._listed = [entry.index for entry in self.entries if entry.digest.tier == "listed"]
        self._masks: dict[object, Mask] = {}
        self._tools: dict[object, Any] = {}

    def tool(self, build: Callable[["Edition"], Tool]) -> Tool:
        """Tables for ranking or asking, built when first needed and kept as long as the edition."""
        if build not in self._tools:
            self._tools[build] = build(self)
        tool: Tool = self._tools[build]
        return tool

    def statuses(self, values: Values) -> bytes:
        """One byte a scheme: the index of its status in STATUSES."""
        statuses = self.rules.statuses(values)
        if not self._listed:
            return statuses
        marked = bytearray(statuses)
        for index in self._listed:
            marked[index] = _UNDETERMINED
        return bytes(marked)

    def mask(self, name: object, holds: Callable[[Entry], bool]) -> Mask:
        """Kept under its name, so it must not be changed."""
        if name not in self._masks:
            self._masks[name] = np.fromiter(map(holds, self.entries), bool, len(self.entries))
        return self._masks[name]

    def meeting(self, needs: Collection[str]) -> Mask:
        """The schemes that help with any of these needs."""
        found = np.zeros(len(self.entries), dtype=bool)
        for need in needs:
            found |= self.mask(("need", need), lambda entry: need in entry.digest.categories)  # noqa: B023
        return found

    def offered(self, needs: Collection[str], collection: str | None) -> Mask:
        """A scheme for businesses or institutions is offered only to someone who names its own category."""
        found = self.mask("people", lambda entry: entry.digest.is_for_people).copy()
        for need in needs:
            found |= self.mask(("own", need), lambda entry: need == entry.digest.categories[0])  # noqa: B023
        if collection:
            held = self.pack.manifest.collections[collection]
            found &= self.mask(("collection", collection), lambda entry: held.holds(entry.digest))
        return found

    @cached_property
    def testing(self) -> dict[Variable, list[Entry]]:
        """The schemes that test each gateway's variable."""
        found: dict[Variable, list[Entry]] = {
            g.logic.grant.variable: [] for g in self.gateways if g.logic.grant
        }
        for entry in self.entries:
            tests = (test for clause in entry.logic.clauses for test in clause if isinstance(test, Test))
            for variable in found.keys() & {test.variable for test in tests}:
                found[variable].append(entry)
        return found
