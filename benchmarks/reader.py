"""The reader against labelled cases and against the encoded schemes. Exits 1 if a target is missed.

Usage: reader [CASES.jsonl ...] [--list]
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

import patrata
from patrata.catalogue.cases import case_answers
from patrata.catalogue.scheme import Scheme
from patrata.evidence.exports import entries_in
from patrata.evidence.myscheme import PORTAL
from patrata.reader.record import read_scheme
from patrata.rules.conditions import comparisons
from patrata.rules.formula import status_of, truth
from patrata.rules.profile import read_profile

DAY = date(2026, 12, 1)
MOST_OPEN_REJECTED, LEAST_CLOSED_CAUGHT = 0.01, 0.8
SHARED = Path(__file__).resolve().parents[2] / "shared"
CASES = Path(__file__).parent / "cases"

Json = dict[str, Any]


def judged(catalogue: patrata.Catalogue, file: Path) -> list[tuple[Json, bool]]:
    """Each case, and whether the catalogue rejects it."""
    cases = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    return [(c, catalogue.screen(c["profile"], DAY)[c["scheme"]].status == "not_eligible") for c in cases]


def shares(results: list[tuple[Json, bool]]) -> tuple[float, float]:
    """Of open cases rejected, and of closed cases caught."""
    open_, closed = ([rejected for c, rejected in results if c["expect"] == e] for e in ("open", "closed"))
    return sum(open_) / len(open_), sum(closed) / len(closed)


def report(catalogue: patrata.Catalogue, file: Path, listing: bool) -> bool:
    results = judged(catalogue, file)
    wrongly, caught = shares(results)
    print(f"\n{file.name}: {len(results):,} cases, {len({case['scheme'] for case, _ in results}):,} schemes")
    print(f"  Open rejected {wrongly:.2%}. Closed caught {caught:.1%}.")
    for title, key in (("Rejected, by kind", "kind"), ("Caught, by failing fact", "fact")):
        total = Counter(case[key] for case, _ in results if key in case)
        rejected = Counter(case[key] for case, hit in results if hit and key in case)
        print(f"  {title}: " + ", ".join(f"{name} {rejected[name]}/{n}" for name, n in total.most_common()))
    for case, hit in results if listing else ():
        if hit != (case["expect"] == "closed"):
            print(f"    {case['expect']:6} {case['scheme']} {case.get('fact', '')}: {case['why']}")
    return wrongly <= MOST_OPEN_REJECTED and caught >= LEAST_CLOSED_CAUGHT


def disagreements(catalogue: patrata.Catalogue, corpus: Path) -> Iterator[tuple[str, str, str, bool]]:
    """For each case of each encoded scheme: its id, the case, how the reader differs, if it does."""
    pack, vocabulary = catalogue.pack, catalogue.pack.vocabulary
    encoded = {scheme.id: scheme for scheme in pack.schemes.written()}
    for snapshot in filter(None, (entry.snapshot for entry in entries_in(corpus))):
        if scheme := encoded.get(snapshot.url.removeprefix(PORTAL)):
            draft = Scheme.model_validate(read_scheme(snapshot, pack), context={"facts": vocabulary.facts})
            for case in scheme.cases:
                values = read_profile(vocabulary, case_answers(scheme, case)).values
                rejects = status_of(vocabulary.formula(draft.when), values) == "not_eligible"
                failed = (c for c in comparisons(draft.when) if truth(vocabulary.formula(c), values) is False)
                facts = ", ".join(dict.fromkeys(comparison.fact.name for comparison in failed))
                yield scheme.id, case.name, facts if rejects else "", case.expect == "not_eligible"


def against_encoded(catalogue: patrata.Catalogue, corpus: Path) -> None:
    rows = list(disagreements(catalogue, corpus))
    harsher = [row for row in rows if row[2] and not row[3]]
    closed = [row for row in rows if row[3]]
    caught = sum(bool(row[2]) for row in closed)
    print(f"\nAgainst {len({row[0] for row in rows})} encoded schemes, on their own {len(rows):,} cases")
    print(f"  The reader also rejects {caught} of the {len(closed)} that they reject.")
    print(f"  It rejects {len(harsher)} of the {len(rows) - len(closed)} that they do not:")
    for scheme, case, facts, _ in harsher:
        print(f"    {scheme}: {case} ({facts})")


def main(arguments: list[str]) -> int:
    catalogue, listing = patrata.load("india"), "--list" in arguments
    chosen = [Path(argument) for argument in arguments if argument != "--list"]
    files = chosen or [*SHARED.glob("cases/myscheme.jsonl"), CASES / "tuning.jsonl", CASES / "held-out.jsonl"]
    # The tuning cases are shown, and held to no target.
    met = [report(catalogue, file, listing) or file.name == "tuning.jsonl" for file in files]
    for corpus in SHARED.glob("sources/myscheme/schemes.jsonl.gz") if not chosen else ():
        against_encoded(catalogue, corpus)
    print("\nEvery target is met." if all(met) else "\nA target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
