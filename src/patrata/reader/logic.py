"""What the reader makes of some words: comparisons joined by all and any. None is "nothing sure"."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from patrata.rules.conditions import Operator
from patrata.rules.units import Period, Unit
from patrata.text.figures import Number, plain

_UPPER: tuple[Operator, ...] = ("at_most", "below")
_LOWER: tuple[Operator, ...] = ("at_least", "above")


@dataclass(frozen=True)
class Atom:
    fact: str
    operator: Operator
    value: tuple[str, ...] | str | bool | Number
    unit: Unit | None = None
    per: Period | None = None
    # A limit that holds for some people only: those of one gender, or in villages.
    only_for: "Atom | None" = None
    cites: tuple[str, ...] = ()

    @property
    def options(self) -> tuple[str, ...]:
        return self.value if isinstance(self.value, tuple) else ()

    @property
    def side(self) -> Literal["upper", "lower"] | None:
        return "upper" if self.operator in _UPPER else "lower" if self.operator in _LOWER else None

    @property
    def bare(self) -> "Atom":
        return Atom(self.fact, self.operator, self.value, self.unit, self.per, self.only_for)


@dataclass(frozen=True)
class Joined:
    kind: Literal["all", "any"]
    parts: tuple["Atom | Joined", ...]


Claim = Atom | Joined


def is_(fact: str, *options: str) -> Atom:
    return Atom(fact, "is", options or True)


def has(fact: str, *options: str) -> Atom:
    return Atom(fact, "has", options)


def both(*claims: Claim | None) -> Claim | None:
    """Leaving out what is unsure only lets more people through."""
    return _joined("all", [claim for claim in claims if claim])


def either(*claims: Claim | None) -> Claim | None:
    """One unsure alternative could let anybody through."""
    if not all(claims):
        return None
    merged: dict[object, Claim] = {}
    for part in _flat("any", filter(None, claims)):
        listed = isinstance(part, Atom) and part.options and part.operator in ("is", "has")
        key = part.fact if isinstance(part, Atom) and listed else part
        before = merged.get(key)
        if listed and isinstance(before, Atom) and isinstance(part, Atom):
            options, cites = (*before.options, *part.options), (*before.cites, *part.cites)
            part = replace(before, value=tuple(dict.fromkeys(options)), cites=tuple(dict.fromkeys(cites)))
        merged[key] = part
    return _joined("any", list(merged.values()))


def _flat(kind: str, claims: Iterable[Claim]) -> Iterator[Claim]:
    for claim in claims:
        yield from claim.parts if isinstance(claim, Joined) and claim.kind == kind else (claim,)


def _joined(kind: Literal["all", "any"], claims: list[Claim]) -> Claim | None:
    if len(claims) < 2:
        return claims[0] if claims else None
    distinct: dict[Claim, Claim] = {}
    for part in _flat(kind, claims):
        distinct.setdefault(bare(part), part)
    # "A, or A and B" is A, and so is "A, and A or B".
    inner = {key: set(key.parts) if isinstance(key, Joined) else {key} for key in distinct}
    parts = tuple(
        part for key, part in distinct.items() if not any(other < inner[key] for other in inner.values())
    )
    return Joined(kind, parts) if len(parts) > 1 else parts[0] if parts else None


def bare(claim: Claim) -> Claim:
    """Without its cites, to compare what two clauses say."""
    return claim.bare if isinstance(claim, Atom) else Joined(claim.kind, tuple(map(bare, claim.parts)))


def conjuncts(claim: Claim | None) -> list[Claim]:
    return list(_flat("all", [claim])) if claim else []


def atoms(claim: Claim | None) -> Iterator[Atom]:
    if isinstance(claim, Atom):
        yield claim
    elif claim:
        for part in claim.parts:
            yield from atoms(part)


def rewritten(claim: Claim | None, change: Callable[[Atom], Claim | None]) -> Claim | None:
    if not isinstance(claim, Joined):
        return claim and change(claim)
    return (both if claim.kind == "all" else either)(*(rewritten(part, change) for part in claim.parts))


def cited(claim: Claim | None, cite: str) -> Claim | None:
    return rewritten(claim, lambda atom: replace(atom, cites=(cite,)))


def denied(claim: Claim | None) -> Claim | None:
    """The opposite of a yes/no or a choice."""
    if not isinstance(claim, Atom):
        return claim and (either if claim.kind == "all" else both)(*map(denied, claim.parts))
    if isinstance(claim.value, bool):
        return replace(claim, value=not claim.value)
    opposite: dict[Operator, Operator] = {"is": "is_not", "has": "lacks"}
    return replace(claim, operator=opposite[claim.operator]) if claim.operator in opposite else None


def as_condition(claim: Claim) -> dict[str, Any]:
    """In the syntax of a pack file."""
    if isinstance(claim, Joined):
        return {claim.kind: list(map(as_condition, claim.parts))}
    value: object = claim.value
    if isinstance(claim.value, tuple):
        value = list(claim.value) if len(claim.value) > 1 else claim.value[0]
    elif not isinstance(claim.value, str | bool):
        value = plain(claim.value)
    condition = {
        "fact": claim.fact,
        claim.operator: value,
        "unit": claim.unit,
        "per": claim.per,
        # Offices read "above 18" both ways.
        "on_limit": "confirm" if claim.operator == "above" and claim.value else None,
        "cite": list(claim.cites) if len(claim.cites) > 1 else claim.cites[0],
    }
    return {key: item for key, item in condition.items() if item is not None}
