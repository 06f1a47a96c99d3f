"""Time and memory with the whole catalogue, and with ten times as much. Exits 1 if a target is missed.

The peer is the same Python importing only the libraries, and reading the corpus as plain JSON.
"""

import compileall
import gzip
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path

import patrata
from benchmarks.population import make_person
from benchmarks.reader import SHARED
from patrata.catalogue.lines import read_lines, replacing
from patrata.catalogue.overlay import SHIPPED
from patrata.reader.importing import GENERATED
from patrata.web.interview.bundles import Bundles

IMPORT_SECONDS, SCREEN_SECONDS, QUESTION_MS, RULES_KB = 60, 1, 10, 200
LIBRARIES = "numpy, pydantic.main, typer, yaml, regex, babel.numbers"
DAY = date(2026, 12, 1)
FARMER = {"state": "rajasthan", "age": 60, "gender": "male", "occupations": ["farmer"], "land_hectares": 1}


def run(*arguments: object, stdin: str = "") -> tuple[float, float]:
    """Seconds, and the peak megabytes of the largest process."""
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as process:
        process.stdin.write(stdin)
        process.stdin.close()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def tenfold(folder: Path) -> Path:
    """The India pack with each machine-read scheme ten times over."""
    shutil.copytree(SHIPPED / "india", folder)
    for file in list((folder / GENERATED).iterdir()):
        rows = [row.value for row in read_lines(file)]
        copies = [{**row, "id": f"{row['id']}~{n}", "family": None} for row in rows for n in range(9)]
        with replacing({file: [*rows, *copies]}):
            pass
    return folder


def median_ms(work: Callable[[dict], object], profiles: list[dict]) -> float:
    times = []
    for profile in profiles:
        start = time.perf_counter()
        work(profile)
        times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times)


def measure(pack: Path | str) -> tuple[float, float]:
    """Prints the figures, and gives a cached run's seconds and a question's milliseconds."""
    screen = ("-m", "patrata", "screen", "-", "--pack", pack, "--json")
    cold, cold_memory = run(*screen, stdin=json.dumps(FARMER))
    cached, memory = sorted(run(*screen, stdin=json.dumps(FARMER)) for _ in range(7))[3]
    catalogue, rng = patrata.load(pack), random.Random(5)
    people = [make_person(catalogue, rng) for _ in range(300)]
    profiles = [dict(rng.sample(sorted(person.items()), rng.randrange(len(person)))) for person in people]
    works = {
        "statuses": lambda profile: catalogue.screen(profile, DAY).counts,
        "next question": lambda profile: catalogue.screen(profile, DAY).next_question,
        "best 20 and next question": lambda p: catalogue.screen(p, DAY).report("en", 20, None, explain=0),
    }
    times = {name: median_ms(work, profiles) for name, work in works.items()}
    print(f"{len(catalogue.schemes):,} schemes")
    print(
        f"  screen --json: first {cold:.1f} s, {cold_memory:.0f} MB; cached {cached:.2f} s, {memory:.0f} MB"
    )
    print("  In process: " + "; ".join(f"{name} {took:.2f} ms" for name, took in times.items()))
    return cached, times["next question"]


def largest_rules() -> float:
    catalogue = patrata.load("india")
    sizes = {
        (state, lang): len(gzip.compress(Bundles(catalogue, DAY, state, lang, None).rules, 6)) / 1000
        for state in catalogue.facts["state"].options
        for lang in ("en", "hi")
    }
    state, lang = max(sizes, key=sizes.get)
    print(f"Largest rules and names for a browser: {state} in {lang}, {sizes[state, lang]:.0f} KB gzipped")
    return sizes[state, lang]


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder, met = Path(name), []
        os.environ.update(PATRATA_HOME=str(folder / "home"), PATRATA_CACHE=str(folder / "cache"))
        # As after an install.
        compileall.compile_dir(Path(patrata.__file__).parent, quiet=2)
        idle = statistics.median(run("-c", f"import {LIBRARIES}")[0] for _ in range(7))
        print(f"Python importing {LIBRARIES}: {idle:.2f} s")
        cached, question = measure("india")
        met += [cached < SCREEN_SECONDS, question < QUESTION_MS, largest_rules() < RULES_KB]
        measure(tenfold(folder / "india"))
        for corpus in SHARED.glob("sources/myscheme/schemes.jsonl.gz"):
            plain, _ = run(
                "-c", "import gzip, json, sys; list(map(json.loads, gzip.open(sys.argv[1])))", corpus
            )
            took, memory = run("-m", "patrata", "import", "myscheme", corpus)
            print(
                f"Importing the corpus: {took:.0f} s, {memory:.0f} MB. Only parsing its JSON: {plain:.1f} s"
            )
            met.append(took < IMPORT_SECONDS)
    print("Every target is met." if all(met) else "A target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
