"""The deadline extractor against labelled pages, with no model. Exits 1 if a target is missed.

Usage: deadlines [CASES.jsonl ...] [--list]
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from patrata.upkeep.deadlines import Decision, read_page
from patrata.upkeep.deadlines.saved import judge_saved
from patrata.upkeep.pages import kind_of, text_of

LEAST_RIGHT = 0.85
SHARED = Path(__file__).resolve().parents[2] / "shared"
CASES = Path(__file__).parent / "cases" / "deadlines"
ZONES = {"DMY": "Asia/Kolkata", "MDY": "America/New_York"}

Json = dict[str, Any]


def pages(file: Path) -> Iterator[tuple[Json, str]]:
    """A case holds its `text`, or names a `file` beside the labels."""
    for case in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        body = case["text"].encode() if "text" in case else (file.parent / case["file"]).read_bytes()
        yield case, text_of(kind_of(body, file.name), body)


def decisions(case: Json, text: str) -> Iterator[tuple[Json, Decision]]:
    name, order, has_window = case["resource_name"], case["date_order"], case.get("has_window", True)
    zone = ZoneInfo(ZONES[order])
    for expected in case["expected"]:
        moment = datetime.fromisoformat(expected["as_of"])
        now = moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
        yield expected, judge_saved(text, name, order, now, has_window=has_window)[1]


def report(file: Path, listing: bool) -> bool:
    counts: Counter[str] = Counter()
    faults = []
    for case, text in pages(file):
        name = case.get("id") or case.get("file") or case["resource_name"]
        for expected, decision in decisions(case, text):
            is_right = decision.status == expected["status"]
            counts.update(["statuses", "right" if is_right else f"false {decision.status}"])
            if not is_right:
                said = f"{decision.status}. {decision.reason} {decision.evidence!r}"
                faults.append(f"{name} on {expected['as_of']}: not {expected['status']}: {said}")
        reading = read_page(text, [case["resource_name"]], case["date_order"])
        for label in case.get("dates", ()):
            roles = {found.role for found in reading.dates if found.date == label["date"]}
            counts.update(labelled=1, found=bool(roles), role=label["role"] in roles)
            if label["role"] not in roles:
                faults.append(f"{name}: {label['text']!r} is {label['role']}, not {sorted(roles)}")
        counts["pages"] += 1
    share = counts["right"] / counts["statuses"]
    print(f"\n{file.name}: {counts['pages']} pages, {counts['statuses']} statuses")
    wrong = ", ".join(
        f"{status} {counts[f'false {status}']}" for status in ("valid", "stale", "unverifiable")
    )
    print(f"  Right {counts['right']} ({share:.1%}). False: {wrong}.")
    if total := counts["labelled"]:
        found, with_role = counts["found"] / total, counts["role"] / total
        print(f"  Of {total} dates, found {found:.1%}, with the role {with_role:.1%}.")
    for fault in faults if listing else ():
        print(f"    {fault}")
    return not counts["false valid"] and share >= LEAST_RIGHT


def main(arguments: list[str]) -> int:
    chosen = [Path(argument) for argument in arguments if argument != "--list"]
    files = chosen or [*SHARED.glob("sources/deadline-pages/labels.jsonl"), *sorted(CASES.glob("*.jsonl"))]
    met = [report(file, "--list" in arguments) for file in files]
    print("\nEvery target is met." if all(met) else "\nA target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
