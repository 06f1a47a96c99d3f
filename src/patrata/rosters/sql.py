"""A pack's rules as one SQL query. NULL is "not known", and SQL's logic for it is the same as ours."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date
from itertools import combinations
from typing import Literal

from patrata.errors import InputError
from patrata.rules.answers import EITHER, INFINITY, Bound, Interval, Possible, overlap, within
from patrata.rules.clauses import Clause
from patrata.rules.facts import Variable
from patrata.rules.formula import UNSETTLED, Formula, Gate, Status, Test
from patrata.rules.vocabulary import Constraint, Ordering, Vocabulary
from patrata.screening.edition import Edition, Entry
from patrata.screening.logic import in_order
from patrata.text.names import shown

Dialect = Literal["postgresql", "duckdb", "spark"]

_NAME = re.compile(r"[A-Za-z_]\w{0,62}", re.ASCII)
_TRUE, _FALSE = "TRUE", "FALSE"


def _joined(word: str, parts: Iterable[str]) -> str:
    idle, decisive = (_TRUE, _FALSE) if word == "AND" else (_FALSE, _TRUE)
    kept = [part for part in dict.fromkeys(parts) if part != idle]
    if decisive in kept or len(kept) < 2:
        return decisive if decisive in kept else kept[0] if kept else idle
    return f"({f' {word} '.join(kept)})"


def _literal(value: Bound | str) -> str:
    if isinstance(value, str):
        # Ids and options are checked to be plain words when a pack is loaded.
        return "'" + value.replace("'", "''") + "'"
    if value == int(value):
        return str(int(value))
    # With an exponent, every engine compares it as the double that the column holds.
    digits = repr(float(value))
    return digits if "e" in digits else f"{digits}e0"


class SqlWriter:
    def __init__(self, edition: Edition, dialect: Dialect, table: str, key: str) -> None:
        self._edition, self._dialect, self._vocabulary = edition, dialect, edition.vocabulary
        self._table, self._key = ".".join(map(self._name, table.split("."))), self._name(key)
        self._inferred: dict[Test, str] = {}

    def _name(self, name: str) -> str:
        if not _NAME.fullmatch(name):
            raise InputError(f"{shown(name)} cannot be a name in SQL. Use letters, digits and _.")
        return f"`{name}`" if self._dialect == "spark" else f'"{name}"'

    def _column(self, variable: Variable) -> str:
        return self._name(variable.replace(".", "_"))

    def schema(self, entries: Sequence[Entry]) -> str:
        """The table that the query reads."""
        used = list(dict.fromkeys(test.variable for entry in entries for test in _tests(entry.logic.clauses)))
        for variable in used:
            linked = (v for rule in self._vocabulary.constraints_on.get(variable, ()) for v in rule.variables)
            used.extend(other for other in dict.fromkeys(linked) if other not in used)
        lines = [f"  {self._key} BIGINT"]
        for variable in (each for each in self._vocabulary.domains if each in used):
            fact, spark = self._vocabulary.fact(variable), self._dialect == "spark"
            kind, about = "BOOLEAN", ""
            if fact.type == "number":
                kind = "BIGINT" if fact.whole else "DOUBLE" if spark else "DOUBLE PRECISION"
                about = f"{fact.unit} a {fact.per}" if fact.per else fact.unit
            elif fact.type in ("choice", "ordered"):
                kind, about = "STRING" if spark else "TEXT", " ".join(fact.options)
            lines.append(f"  {self._column(variable)} {kind}" + (about and f" /* {about} */"))
        return f"CREATE TABLE {self._table} (\n" + ",\n".join(lines) + "\n);"

    def query(self, entries: Sequence[Entry], wanted: Collection[Status], day: date) -> str:
        verdicts = ",\n".join(f"    /* {entry.id} */ {self._status(entry)}" for entry in entries)
        ids = ", ".join(_literal(entry.id) for entry in entries)
        if self._dialect == "spark":
            pairs = f"explode(map_from_arrays(array({ids}), array(\n{verdicts}\n  ))) AS (scheme, status)"
        else:
            pairs = f"unnest(ARRAY[{ids}]) AS scheme, unnest(ARRAY[\n{verdicts}\n  ]) AS status"
        implier = _Implier(self._vocabulary, self)
        inferred = "".join(
            f",\n    {implier.outcome(test)} AS {name}" for test, name in self._inferred.items()
        )
        return (
            f"-- The rules of Patrata's {self._edition.pack.manifest.id} pack on {day}. "
            "NULL means not known.\n"
            f"WITH patrata_facts AS (\n  SELECT *{inferred}\n  FROM {self._table}\n), patrata_verdicts AS (\n"
            f"  SELECT {self._key} AS person, {pairs}\n  FROM patrata_facts\n)\n"
            "SELECT person, scheme, status FROM patrata_verdicts\n"
            f"WHERE status IN ({', '.join(map(_literal, wanted))});"
        )

    def _status(self, entry: Entry) -> str:
        if entry.digest.tier == "listed":
            return "'undetermined'"

        def every(clauses: Iterable[Clause]) -> str:
            return _joined("AND", sorted(_joined("OR", map(self._test, _tests([c]))) for c in clauses))

        required = every(clause for clause in entry.logic.clauses if UNSETTLED not in clause)
        outright = every(clause for clause in entry.logic.clauses if UNSETTLED in clause)
        met = {_TRUE: "'eligible'", _FALSE: "'to_confirm'"}.get(outright) or (
            f"CASE ({outright}) WHEN TRUE THEN 'eligible' WHEN FALSE THEN 'to_confirm' ELSE 'needs_info' END"
        )
        return f"CASE ({required}) WHEN TRUE THEN {met} WHEN FALSE THEN 'not_eligible' ELSE 'needs_info' END"

    def _test(self, test: Test) -> str:
        if test.variable not in self._vocabulary.constraints_on:
            return self.stated(test)
        return self._inferred.setdefault(test, f"patrata_{len(self._inferred) + 1}")

    def stated(self, test: Test) -> str:
        """By the variable's own column alone."""
        domain, column, allowed = (
            self._vocabulary.domains[test.variable],
            self._column(test.variable),
            test.allowed,
        )
        if (certain := test.outcome(domain)) is not None:
            return _TRUE if certain else _FALSE
        if isinstance(allowed, Interval):
            (low, low_side), (high, high_side) = allowed
            sides = ((low, ">" if low_side else ">="), (high, "<" if high_side else "<="))
            limits = (f"{column} {sign} {_literal(end)}" for end, sign in sides if abs(end) != INFINITY)
            return _joined("AND", limits)
        if domain == EITHER:
            return column if True in allowed else f"NOT {column}"
        return f"{column} IN ({', '.join(_literal(str(option)) for option in sorted(allowed))})"


def _tests(clauses: Iterable[Clause]) -> list[Test]:
    return sorted({test for clause in clauses for test in clause if isinstance(test, Test)}, key=in_order)


Trail = tuple[tuple[Constraint, Variable], ...]


class _Implier:
    """What other columns imply for one that is NULL, found by following the pack's constraints backwards."""

    def __init__(self, vocabulary: Vocabulary, writer: SqlWriter) -> None:
        self._vocabulary, self._writer = vocabulary, writer

    def outcome(self, test: Test) -> str:
        true = _joined("AND", (self._ruled_out(part, ()) for part in self._outside(test)))
        cases = ((true, _TRUE), (self._is_false(test, ()), _FALSE))
        whens = " ".join(f"WHEN {when} THEN {value}" for when, value in cases if when != _FALSE)
        return f"CASE {whens} END"

    def _outside(self, test: Test) -> Iterator[Test]:
        """Where the test fails, as single options and half-lines. One narrowing can rule out each."""
        domain, (variable, allowed) = self._vocabulary.domains[test.variable], test
        parts: list[Possible]
        if isinstance(allowed, Interval):
            (low, low_side), (high, high_side) = allowed
            lines = [Interval(high=(low, low_side - 1)), Interval(low=(high, high_side + 1))]
            parts = [line for line, end in zip(lines, (low, high), strict=True) if abs(end) != INFINITY]
            if self._vocabulary.fact(variable).whole:
                parts = [part.whole() for part in parts if isinstance(part, Interval)]
        else:
            assert isinstance(domain, frozenset)
            parts = [frozenset({option}) for option in sorted(domain - allowed)]
        return (Test(variable, part) for part in parts)

    def _is_false(self, formula: Formula, trail: Trail) -> str:
        if isinstance(formula, Gate):
            return self._are_false(formula.parts, len(formula.parts) - formula.need + 1, trail)
        assert isinstance(formula, Test)
        variable, allowed = formula
        if isinstance(allowed, Interval):
            halves = Interval(low=allowed.low), Interval(high=allowed.high)
            return _joined("OR", (self._ruled_out(Test(variable, half), trail) for half in halves))
        singles = (Test(variable, frozenset({option})) for option in sorted(allowed))
        return _joined("AND", (self._ruled_out(single, trail) for single in singles))

    def _are_false(self, parts: Sequence[Formula], count: int, trail: Trail) -> str:
        each = [self._is_false(part, trail) for part in parts]
        return _joined("OR", (_joined("AND", some) for some in combinations(each, max(count, 0))))

    def _ruled_out(self, region: Test, trail: Trail) -> str:
        domain = self._vocabulary.domains[region.variable]
        if within(domain, region.allowed) or not overlap(domain, region.allowed):
            return _FALSE if overlap(domain, region.allowed) else _TRUE
        ways = [f"NOT ({self._writer.stated(region)})"]
        for constraint in self._vocabulary.constraints_on.get(region.variable, ()):
            if (constraint, region.variable) in trail:
                continue
            further = (*trail, (constraint, region.variable))
            if isinstance(constraint, Ordering):
                assert isinstance(region.allowed, Interval)
                is_upper, is_lesser = region.allowed.high[0] == INFINITY, region.variable == constraint.lesser
                if is_upper == is_lesser:
                    other = constraint.greater if is_lesser else constraint.lesser
                    ways.append(self._ruled_out(Test(other, region.allowed), further))
            else:
                ways.extend(self._forcing(constraint.formula, region, further))
        return _joined("OR", ways)

    def _forcing(self, formula: Formula, region: Test, trail: Trail) -> Iterator[str]:
        """When a formula that must hold leaves no way but a test that excludes the region."""
        if isinstance(formula, Test):
            if formula.variable == region.variable and not overlap(formula.allowed, region.allowed):
                yield _TRUE
        elif isinstance(formula, Gate):
            for index, part in enumerate(formula.parts):
                for way in self._forcing(part, region, trail):
                    others = formula.parts[:index] + formula.parts[index + 1 :]
                    yield _joined(
                        "AND", (self._are_false(others, len(formula.parts) - formula.need, trail), way)
                    )
