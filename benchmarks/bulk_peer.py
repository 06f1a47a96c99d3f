"""What `benchmarks.bulk` is measured against: pandas reads and writes, and OpenFisca evaluates.

Usage: bulk_peer RULES ROSTER OUT. A rule's value is 0 for no, 1 for "to confirm" and 2 for yes.
"""

import pickle
import sys
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from openfisca_core import entities, periods, simulations, taxbenefitsystems, variables


def main(rules_file: str, roster: str, out: str) -> None:
    rules = pickle.loads(Path(rules_file).read_bytes())
    table = pd.read_csv(roster, engine="pyarrow", keep_default_na=False).drop(columns="name")
    words = {
        name: table[name].astype("category") for name in table if pd.api.types.is_string_dtype(table[name])
    }
    person = entities.build_entity(key="person", plural="persons", label="Person", is_person=True)
    system, year = taxbenefitsystems.TaxBenefitSystem([person]), periods.period("2026")

    def add(name: str, value_type: type, **more: object) -> None:
        members = {"value_type": value_type, "entity": person, "definition_period": periods.DateUnit.YEAR}
        system.add_variable(type(name, (variables.Variable,), {**members, **more}))

    def value(rule: Any, people: Any) -> Any:
        if rule is None:
            return np.int8(1)
        if isinstance(rule[0], int):
            need, parts = rule[0], [value(part, people) for part in rule[1]]
            if need in (len(parts), 1):
                return (
                    reduce(np.minimum, parts, np.int8(2)) if need == len(parts) else reduce(np.maximum, parts)
                )
            return sum((sum(part >= level for part in parts) >= need).astype(np.int8) for level in (1, 2))
        name, allowed = rule
        column = people(name, year)
        if name in words:
            holds = words[name].cat.categories.isin(allowed)[column]
        elif isinstance(allowed, set):
            holds = column if True in allowed else ~column
        else:
            (low, open_low), (high, open_high) = allowed
            holds = (column > low if open_low else column >= low) & (
                column < high if open_high else column <= high
            )
        return holds.view(np.int8) * np.int8(2)

    def formula_of(rule: Any) -> Any:
        return lambda people, period: value(rule, people)

    flags = tested_by_option(rules) - words.keys()
    for name in table:
        add(name, bool if name in flags else float if table[name].dtype.kind == "f" else int)
    for name, rule in rules.items():
        add(f"scheme {name}", int, formula=formula_of(rule))
    simulation = simulations.SimulationBuilder().build_default_simulation(system, count=len(table))
    for name in table:
        simulation.set_input(name, year, (words[name].cat.codes if name in words else table[name]).to_numpy())
    rows, levels = [], []
    for name in rules:
        found = simulation.calculate(f"scheme {name}", year)
        rows.append(np.flatnonzero(found))
        levels.append(found[rows[-1]].astype(np.int8))
        simulation.delete_arrays(f"scheme {name}")
    schemes = np.repeat(np.arange(len(rules), dtype=np.int16), list(map(len, rows)))
    row = np.concatenate(rows)
    order = np.argsort(row, kind="stable")
    results = {
        "row": row[order] + 1,
        "id": pd.Categorical.from_codes(schemes[order], list(rules)),
        "status": pd.Categorical.from_codes(np.concatenate(levels)[order] - 1, ["to_confirm", "eligible"]),
    }
    pd.DataFrame(results).to_parquet(out, compression="lz4", index=False)


def tested_by_option(rules: dict[str, Any]) -> set[str]:
    waiting, found = list(rules.values()), set()
    for rule in filter(None, waiting):
        if isinstance(rule[0], int):
            waiting.extend(rule[1])
        elif isinstance(rule[1], set):
            found.add(rule[0])
    return found


if __name__ == "__main__":
    main(*sys.argv[1:])
