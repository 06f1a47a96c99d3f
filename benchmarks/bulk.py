"""From a CSV to Parquet against the encoded schemes, beside pandas and OpenFisca. Exits 1 on a missed target.

OpenFisca has no "not known", so the roster has a column for every variable that a rule tests and no gaps.
Both sides write the same long table, and it is compared. Each runs as its own process, start-up included.
"""

import os
import pickle
import random
import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

import numpy as np
import polars as pl

import patrata
from benchmarks.population import make_person
from patrata.rules.answers import Interval
from patrata.rules.formula import Formula, Gate, Test, each_test
from patrata.rules.profile import read_profile

DAY = date(2026, 12, 1)
MILLION = 1_000_000
KINDS_OF_PEOPLE = 3000
MOST_MB = {1: 1500, 10: 2000}


def plain(formula: Formula) -> object:
    if isinstance(formula, Gate):
        return formula.need, list(map(plain, formula.parts))
    if not isinstance(formula, Test):
        return None
    allowed = formula.allowed
    ends = [(float(end), side) for end, side in allowed] if isinstance(allowed, Interval) else None
    return formula.variable, ends or set(allowed)


def write_rosters(catalogue: patrata.Catalogue, variables: list[str], folder: Path) -> None:
    """Made-up people over and over, each time with another name and household income."""
    rng, vocabulary = random.Random(3), catalogue.pack.vocabulary
    people = (read_profile(vocabulary, make_person(catalogue, rng)).values for _ in range(KINDS_OF_PEOPLE))

    def cell(name: str, value: object) -> object:
        if isinstance(value, Interval):
            return (int if vocabulary.fact(name).whole else float)(value.low[0])
        return next(iter(value))  # type: ignore[call-overload]

    kinds = pl.DataFrame([{name: cell(name, each[name]) for name in variables} for each in people])
    kinds = kinds.with_columns(pl.col(pl.Boolean).cast(pl.UInt8))
    numbers = np.random.default_rng(3)
    with (folder / "1.csv").open("wb") as small, (folder / "10.csv").open("wb") as large:
        for part in range(10):
            rows = kinds[numbers.integers(0, KINDS_OF_PEOPLE, MILLION)].with_columns(
                pl.col("family_income") + pl.Series(numbers.integers(0, 5000, MILLION)),
                name=pl.format("Person {}", pl.int_range(part * MILLION, (part + 1) * MILLION)),
            )
            for stream in (large,) if part else (small, large):
                rows.write_csv(stream, include_header=not part)


def timed(*command: object) -> tuple[float, float]:
    """Seconds, and the most memory in MB. A new parent keeps this one's memory out of the figure."""
    watcher = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stderr=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    start = time.perf_counter()
    peak = subprocess.check_output([sys.executable, "-c", watcher, sys.executable, "-m", *map(str, command)])
    return time.perf_counter() - start, int(peak) / 1024


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["PATRATA_HOME"] = str(folder / "home")
        catalogue = patrata.load("india")
        entries = [entry for entry in catalogue.edition(DAY).entries if entry.digest.tier == "encoded"]
        variables = sorted({test.variable for entry in entries for test in each_test(entry.formula)})
        (folder / "rules").write_bytes(pickle.dumps({entry.id: plain(entry.formula) for entry in entries}))
        write_rosters(catalogue, variables, folder)

        def ours(millions: int) -> tuple[float, float]:
            files = folder / f"{millions}.csv", "--out", folder / f"{millions}.parquet"
            return timed("patrata", "bulk", *files, "--tier", "encoded", "--as-of", DAY)

        peer = "benchmarks.bulk_peer", folder / "rules", folder / "1.csv", folder / "peer.parquet"
        runs = [(ours(1), timed(*peer)) for _ in range(3)]
        (one, memory), (theirs, their_memory) = (sorted(side)[1] for side in zip(*runs, strict=True))
        ten, ten_memory = ours(10)
        text = pl.col("id", "status").cast(pl.String)
        a, b = (pl.read_parquet(folder / f"{side}.parquet").with_columns(text) for side in ("1", "peer"))
        size = (folder / "1.csv").stat().st_size / 1e6
    print(
        f"{len(entries)} schemes, {len(variables)} columns, {size:.0f} MB and {a.height:,} results a million."
    )
    print(f"A million rows, median of 3: Patrata {one:.1f} s, {memory:.0f} MB")
    print(f"  pandas and OpenFisca {theirs:.1f} s, {their_memory:.0f} MB: {theirs / one:.1f} times as long")
    print(f"Ten million: {ten:.1f} s ({ten / one:.1f} times), {ten_memory:.0f} MB")
    print("The results are the same." if a.equals(b) else "The results differ.")
    met = theirs >= 2 * one and memory < MOST_MB[1] and ten_memory <= MOST_MB[10] and ten <= 11 * one
    print("Every target is met." if met else "A target is missed.")
    return 0 if met and a.equals(b) else 1


if __name__ == "__main__":
    sys.exit(main())
