"""Deliberately wrong copies of a scheme, to learn whether its audit and cases would notice a slip."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any, Literal

from patrata.catalogue.scheme import Scheme
from patrata.rules.conditions import (
    LIMITS,
    NO_CONDITION,
    OPPOSITE,
    Comparison,
    Condition,
    Group,
    Operator,
    substitute,
    walk,
)
from patrata.text.figures import plain
from patrata.text.structured import KeyPath

_OTHER_EDGE: dict[Operator, Operator] = {
    "at_least": "above",
    "above": "at_least",
    "at_most": "below",
    "below": "at_most",
}


@dataclass(frozen=True)
class Mutant:
    kind: Literal["threshold", "direction", "drop", "amount"]
    path: KeyPath
    change: str
    # The condition or amount of the original that was changed.
    target: object
    scheme: Scheme


def mutants_of(scheme: Scheme) -> Iterator[Mutant]:
    for at, tree, _ in scheme.stated_conditions():
        rebuild: Callable[[Condition | None], Scheme] = partial(_with, scheme, at)
        for node in walk(tree):
            for kind, change, wrong in _changes(node):
                yield Mutant(kind, (*at, *node.path), change, node, rebuild(substitute(tree, node, wrong)))
    for outer, benefit in enumerate(scheme.benefits):
        for inner, amount in enumerate(benefit.amounts):
            at = ("benefits", outer, "amounts", inner)
            for value in (amount.value - 1, amount.value + 1):
                change = f"the amount {amount.value} made {value}"
                yield Mutant("amount", at, change, amount, _with(scheme, (*at, "value"), value))


def _changes(
    node: Condition,
) -> Iterator[tuple[Literal["threshold", "direction", "drop"], str, Condition | None]]:
    if isinstance(node, Group):
        for count in (node.count - 1, node.count + 1) if node.kind == "at_least" else ():
            yield "threshold", f"at_least {node.count} made {count}", replace(node, count=count)
        return
    if not isinstance(node, Comparison):
        yield "drop", "a confirm dropped", None
        return
    name = f"{node.fact.name} {node.operator}"
    yield "drop", f"{name} dropped", None
    for operator in filter(None, (OPPOSITE[node.operator], _OTHER_EDGE.get(node.operator))):
        yield "direction", f"{name} made {operator}", replace(node, operator=operator)
    value = node.values[0]
    if node.fact.type == "number" and not isinstance(value, str):
        step = 1 if node.fact.whole else Fraction(1, 100)
        for moved in (value - step, value + step):
            yield "threshold", f"{name} {plain(value)} made {plain(moved)}", replace(node, values=(moved,))
    elif node.operator in LIMITS:
        levels = list(node.fact.options)
        rank = levels.index(str(value))
        for level in levels[max(rank - 1, 0) : rank] + levels[rank + 1 : rank + 2]:
            yield "threshold", f"{name} {value} made {level}", replace(node, values=(level,))


def _with(holder: Any, path: KeyPath, value: object) -> Any:
    """A copy of a record or tuple with the value at `path` replaced. None removes an item of a tuple."""
    if not path:
        return value
    key = path[0]
    if isinstance(key, int):
        item = _with(holder[key], path[1:], value)
        return (*holder[:key], *([] if item is None else [item]), *holder[key + 1 :])
    item = _with(getattr(holder, key), path[1:], value)
    return holder.model_copy(
        update={key: NO_CONDITION if item is None and isinstance(holder, Scheme) else item}
    )
