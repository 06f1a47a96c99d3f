"""Discovery against the model-labelled entries of five hubs, and its vetting against the portal's schemes.

Usage: hubs [FILE ...] [--list]
"""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from patrata.clients.fetched import Fetched, Kind
from patrata.evidence.exports import entries_in
from patrata.evidence.fingerprint import strip_markup
from patrata.upkeep.discovery import Candidate, Known, candidates_on, name_key, url_key, vet

SOURCES = Path(__file__).resolve().parents[2] / "shared" / "sources"
LABELS = Path(__file__).parent / "cases" / "hubs.jsonl"
KINDS: dict[str, Kind] = {".html": "html", ".pdf": "pdf", ".txt": "text"}


class Score(NamedTuple):
    """An entry is found if a candidate has its name. Its link is judged apart."""

    right: list[Candidate]
    wrong: list[Candidate]
    missed: list[str]
    mislinked: list[Candidate]


def hubs() -> dict[str, Fetched]:
    lines = (SOURCES / "hubs" / "index.jsonl").read_text("utf-8").splitlines()
    files = {SOURCES / "hubs" / hub["file"]: hub["url"] for hub in map(json.loads, lines)}
    return {f.name: Fetched(url, "ok", kind=KINDS[f.suffix], body=f.read_bytes()) for f, url in files.items()}


def score(hub: str, fetched: Fetched) -> Score:
    labels = [row for row in map(json.loads, LABELS.read_text("utf-8").splitlines()) if row["hub"] == hub]
    result = Score([], [], [], [])
    for candidate in candidates_on(fetched):
        label = next((row for row in labels if name_key(row["name"]) == name_key(candidate.name)), None)
        (result.right if label else result.wrong).append(candidate)
        if label:
            labels.remove(label)
            if url_key(label["url"]) != url_key(candidate.url):
                result.mislinked.append(candidate)
    result.missed.extend(row["name"] for row in labels)
    return result


def report(title: str, scores: list[Score]) -> None:
    right, wrong, missed, mislinked = (sum(map(len, column)) for column in zip(*scores, strict=True))
    print(
        f"{title}: precision {right / max(right + wrong, 1):.1%} ({right}/{right + wrong}), "
        f"recall {right / (right + missed):.1%} ({right}/{right + missed}), links {right - mislinked}/{right}"
    )


def against_portal(listing: bool) -> None:
    """Every record is a real scheme with its own slug, so nearly any flag is a false one."""
    verdicts, known = Counter[str](), Known((), ())
    for record in filter(None, (e.snapshot for e in entries_in(SOURCES / "myscheme" / "schemes.jsonl.gz"))):
        fields = dict(record.sections)
        passage = strip_markup(
            " ".join(fields.get(name, "") for name in ("brief", "benefits", "eligibility"))
        )
        # With no address, it gets no credit for being on a government's site.
        candidate = Candidate(record.title, "", passage)
        vetting, repeated = vet(candidate), known.duplicate_of(candidate)
        verdicts[vetting.verdict] += 1
        if repeated:
            verdicts["same name" if name_key(repeated) == name_key(record.title) else "near name"] += 1
        known.add(candidate)
        if listing and vetting.verdict != "keep":
            print(f"    {vetting.verdict}: {record.title}: {vetting.reason}")
        if listing and repeated and name_key(repeated) != name_key(record.title):
            print(f"    near name: {record.title} = {repeated}")
    print("The portal's schemes: " + ", ".join(f"{name} {count:,}" for name, count in verdicts.most_common()))


def main(arguments: list[str]) -> None:
    listing, chosen = "--list" in arguments, [argument for argument in arguments if argument != "--list"]
    scores = {hub: score(hub, fetched) for hub, fetched in hubs().items() if not chosen or hub in chosen}
    for hub, result in scores.items():
        report(hub, [result])
        if listing:
            lines = [f"wrong: {each.name}" for each in result.wrong] + [f"missed: {n}" for n in result.missed]
            for line in lines + [f"link: {each.name}: {each.url}" for each in result.mislinked]:
                print(f"    {line}")
    report("All", list(scores.values()))
    if not chosen:
        against_portal(listing)


if __name__ == "__main__":
    main(sys.argv[1:])
