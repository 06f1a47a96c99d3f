"""The synthetic rules in other engines. Each function returns one that screens a complete profile."""

import json
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
import zen
from openfisca_core import entities, periods, simulations, taxbenefitsystems, variables

from benchmarks.synthetic import CHOICES, NUMBERS, SETS, YES_NO, Json

Engine = Callable[[Json], list[bool]]

_LIMITS = {
    "at_least": (">=", operator.ge),
    "at_most": ("<=", operator.le),
    "above": (">", operator.gt),
    "below": ("<", operator.lt),
}


def _parts(rule: Json) -> tuple[str, str, Any]:
    return rule["fact"], *next(item for item in rule.items() if item[0] != "fact")


def _expression(rule: Json) -> str:
    if "fact" in rule:
        name, test, value = _parts(rule)
        if name in YES_NO:
            return name if value else f"(not {name})"
        if name in NUMBERS:
            return f"({name} {_LIMITS[test][0]} {value})"
        if name in SETS:
            held = " or ".join(f"'{member}' in {name}" for member in value)
        else:
            held = f"{name} == '{value[0]}'" if len(value) == 1 else f"{name} in {json.dumps(value)}"
        return f"({held})" if test in ("is", "has") else f"(not ({held}))"
    if "not" in rule:
        return f"(not {_expression(rule['not'])})"
    if "of" in rule:
        total = " + ".join(f"({_expression(part)} ? 1 : 0)" for part in rule["of"])
        return f"({total} >= {rule['at_least']})"
    form = "all" if "all" in rule else "any"
    return "(" + (" and " if form == "all" else " or ").join(map(_expression, rule[form])) + ")"


def zen_engine(rules: dict[str, Json]) -> Engine:
    """One compiled expression that yields every scheme's verdict: its fastest form."""
    compiled = zen.compile_expression("[" + ", ".join(map(_expression, rules.values())) + "]")
    return compiled.evaluate


def _vector(rule: Json) -> Callable[[Callable[[str], Any]], Any]:
    if "fact" in rule:
        name, test, value = _parts(rule)
        if name in YES_NO:
            return lambda read: read(name) == value
        if name in NUMBERS:
            return lambda read: _LIMITS[test][1](read(name), value)
        wanted = test in ("is", "has")
        if name in SETS:
            return lambda read: reduce(operator.or_, (read(f"{name}_{member}") for member in value)) == wanted
        codes = [CHOICES[name].index(option) for option in value]
        return lambda read: reduce(operator.or_, (read(name) == code for code in codes)) == wanted
    if "not" in rule:
        inner = _vector(rule["not"])
        return lambda read: ~inner(read)
    parts = [_vector(part) for part in rule.get("of") or rule.get("all") or rule["any"]]
    if "of" in rule:
        return lambda read: sum(part(read).astype(np.int8) for part in parts) >= rule["at_least"]
    join = operator.and_ if "all" in rule else operator.or_
    return lambda read: reduce(join, (part(read) for part in parts))


def openfisca(rules: dict[str, Json]) -> Engine:
    person = entities.build_entity(key="person", plural="persons", label="Person", is_person=True)
    system = taxbenefitsystems.TaxBenefitSystem([person])
    year = periods.period("2026")

    def add(name: str, value_type: type, **more: object) -> None:
        members = {"value_type": value_type, "entity": person, "definition_period": periods.DateUnit.YEAR}
        system.add_variable(type(name, (variables.Variable,), {**members, **more}))

    def formula_of(rule: Json) -> Callable[..., Any]:
        evaluate = _vector(rule)
        return lambda people, period: evaluate(lambda name: people(name, period))

    for name in (*YES_NO, *(f"{name}_{member}" for name, members in SETS.items() for member in members)):
        add(name, bool)
    for name in (*CHOICES, *NUMBERS):
        add(name, int)
    for name, rule in rules.items():
        add(name, bool, formula=formula_of(rule))

    def screen(profile: Json) -> list[bool]:
        simulation = simulations.SimulationBuilder().build_default_simulation(system, count=1)
        for name, value in profile.items():
            if name in SETS:
                for member in SETS[name]:
                    simulation.set_input(f"{name}_{member}", year, [member in value])
            else:
                simulation.set_input(name, year, [CHOICES[name].index(value) if name in CHOICES else value])
        return [bool(simulation.calculate(name, year)[0]) for name in rules]

    return screen
