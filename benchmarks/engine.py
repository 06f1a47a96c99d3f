"""One profile against 4,000 schemes, beside zen-engine and OpenFisca. Exits 1 if a target is missed."""

import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import patrata
from benchmarks.peers import openfisca, zen_engine
from benchmarks.synthetic import make_person, make_rules, write_pack

SCHEMES = 4000
PEOPLE = 300
TIMES_FASTER = 10
NEXT_QUESTION_MS = 10


def milliseconds(action: Callable[[Any], object], inputs: Iterable[Any]) -> list[float]:
    times = []
    for item in inputs:
        start = time.perf_counter()
        action(item)
        times.append((time.perf_counter() - start) * 1000)
    return times


def report(name: str, times: list[float]) -> float:
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{name:58} median {median:9.3f} ms   p95 {p95:9.3f} ms   n={len(times)}")
    return median


def main() -> int:
    rules, rng = make_rules(SCHEMES), random.Random(2)
    with tempfile.TemporaryDirectory() as folder:
        write_pack(Path(folder), rules)
        start = time.perf_counter()
        catalogue = patrata.load(folder)
        first = catalogue.screen({})
        assert first.results
        assert first.next_question
        print(f"Loading and compiling {SCHEMES} schemes: {time.perf_counter() - start:.1f} s")
    zen, fisca = zen_engine(rules), openfisca(rules)

    checked = [make_person(rng) for _ in range(PEOPLE)]
    eligible = 0
    for number, person in enumerate(checked):
        screening = catalogue.screen(person)
        ours = [screening[name].status != "not_eligible" for name in rules]
        eligible += sum(ours)
        if screening.counts["needs_info"] or ours != zen(person) or (number < 10 and ours != fisca(person)):
            print(f"The engines disagree on {person}")
            return 1
    share = eligible / PEOPLE / SCHEMES
    print(f"Agrees with zen-engine on {PEOPLE} people and OpenFisca on 10; {share:.0%} of verdicts are yes.")

    # New people, so that nothing is timed on a profile that has been seen. The two engines take turns in
    # blocks, so that a busy moment slows both.
    people = [make_person(rng) for _ in range(PEOPLE)]
    ours_times, zen_times = [], []
    for start in range(0, PEOPLE, 30):
        ours_times += milliseconds(catalogue.screen, people[start : start + 30])
        zen_times += milliseconds(zen, people[start : start + 30])
    verdicts = report("Patrata: all verdicts, reading the profile included", ours_times)
    peer = min(
        report("zen-engine: one compiled expression", zen_times),
        report("OpenFisca", milliseconds(fisca, people[:5])),
    )

    partial = [dict(rng.sample(sorted(person.items()), rng.randrange(len(person)))) for person in people]
    report("Patrata: all verdicts, with facts missing", milliseconds(catalogue.screen, partial))
    for name, profiles in (("complete profile", people), ("facts missing", partial)):
        screenings = [catalogue.screen(profile) for profile in profiles[:100]]
        report(f"Patrata: ranking all, {name}", milliseconds(lambda screening: screening.results, screenings))
    report(
        "Patrata: explaining the best 20",
        milliseconds(lambda s: [(result.explain(), result.missing) for result in s.results[:20]], screenings),
    )
    del screenings
    asking = milliseconds(lambda profile: catalogue.screen(profile).next_question, partial)
    report("Patrata: verdicts and the next question", asking)

    slow = statistics.quantiles(asking, n=20)[-1]
    print(f"All verdicts: {peer / verdicts:.1f} times faster than the faster peer (target: {TIMES_FASTER}).")
    print(f"Next question: {slow:.1f} ms at p95 (target: under {NEXT_QUESTION_MS}).")
    return 0 if peer / verdicts >= TIMES_FASTER and slow < NEXT_QUESTION_MS else 1


if __name__ == "__main__":
    sys.exit(main())
