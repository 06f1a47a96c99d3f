"""Importing myScheme records: into an install's data folder, or into a pack's own files."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

import orjson

from patrata.catalogue.lines import LINES, Row, copied_on, overlay_path, read_lines, replacing
from patrata.catalogue.pack import Pack
from patrata.errors import InputError
from patrata.evidence.exports import CSV_SUFFIXES, JSON_SUFFIXES, Entry, entries_in, suffix_of
from patrata.evidence.intake import Intake, files_under
from patrata.evidence.myscheme import PORTAL
from patrata.evidence.snapshot import Snapshot, is_earlier
from patrata.evidence.store import SnapshotStore, update
from patrata.reader.families import Candidate, find_families
from patrata.reader.workers import Job, read_all

GENERATED = Path("schemes", "machine_read")
OUTCOMES = ("new", "changed", "unchanged", "older", "encoded")

Progress = Callable[[int, int], None]


@dataclass
class Summary:
    # By one of OUTCOMES. An older copy, and a scheme that an editor wrote, leave the catalogue as it was.
    counts: Counter[str] = field(default_factory=Counter)
    refused: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    # Those of them whose record has no date, and took the place of one that had.
    undated: list[str] = field(default_factory=list)


def import_records(path: Path, pack: Pack, store: SnapshotStore, today: date, progress: Progress) -> Summary:
    """The catalogue changes in one step at the end, after the snapshots are stored."""
    reading = _Reading(pack, store)
    rows = reading.read(path, progress)
    overlay, shipped = overlay_path(pack.manifest.id), _rows_in(*(pack.folder / GENERATED).glob(f"*{LINES}"))
    merged = _rows_in(*filter(Path.is_file, [overlay])) | rows
    with replacing({overlay: [row for name, row in merged.items() if row != shipped.get(name)]}):
        store.add(reading.snapshots, today)
    return reading.summary


def regenerate(path: Path, pack: Pack, progress: Progress) -> Summary:
    """Replace the pack's generated files, one for each state, with a reading of these records alone."""
    reading = _Reading(pack, None)
    folder = pack.folder / GENERATED
    files: dict[Path, list[Row]] = {}
    for row in reading.read(path, progress).values():
        files.setdefault(folder / f"{row.get('state', 'central')}{LINES}", []).append(row)
    with replacing(files):
        stale = set(folder.glob(f"*{LINES}")) - files.keys()
    for file in stale:
        file.unlink()
    return reading.summary


def _rows_in(*paths: Path) -> dict[str, Row]:
    return {row.value["id"]: row.value for path in paths for row in read_lines(path)}


class _Reading:
    def __init__(self, pack: Pack, store: SnapshotStore | None) -> None:
        self._pack, self._store, self._digests = pack, store, pack.schemes.digests
        self.summary, self.snapshots = Summary(), list[Snapshot]()

    def read(self, path: Path, progress: Progress) -> dict[str, Row]:
        copies = [(where, copy, self._job(copy)) for where, copy in self._best_copies(path)]
        jobs = [job for _, _, job in copies if job]
        results, rows, candidates = read_all(jobs, self._pack), dict[str, Row](), list[Candidate]()
        with closing(results):
            for done, (where, copy, job) in enumerate(copies, 1):
                result = next(results) if job else None
                progress(done, len(copies))
                if isinstance(result, str):
                    self.summary.refused.append(f"{where}: {copy.url.removeprefix(PORTAL)}: {result}")
                    continue
                self.snapshots.append(copy)
                if result:
                    row = rows[result.row["id"]] = result.row
                    candidates.append(Candidate(row["id"], row["name"], row.get("state"), result.text))
        if not self.snapshots:
            raise InputError(
                "\n".join([*self.summary.refused[:5], f"No myScheme record in {path} could be imported."])
            )
        self._join_families(rows, candidates)
        for name, row in rows.items():
            before = self._before(name)
            outcome = "changed" if before and before != row else "unchanged" if before else "new"
            self.summary.counts[outcome] += 1
            if outcome == "changed":
                self.summary.changed.append(name)
                if self._digests[name].copied and not copied_on(row):
                    self.summary.undated.append(name)
        self.summary.refused.sort(key=_by_line)
        return rows

    def _before(self, name: str) -> Row | None:
        stored = self._pack.schemes.records.get(name)
        return orjson.loads(stored.json) if stored else None

    def _best_copies(self, path: Path) -> list[tuple[str, Snapshot]]:
        intake, places = Intake(), dict[int, str]()
        for file in _record_files(path):
            try:
                entries = list(entries_in(file))
            except InputError as error:
                if file == path:
                    raise
                self.summary.refused.append(str(error))
                continue
            if file != path and not any(entry.snapshot for entry in entries) and len(entries) > 1:
                self.summary.refused.append(
                    f"{file}: none of its lines is a scheme's record with eligibility text."
                )
                continue
            for where, copy in self._distinct(entries):
                intake.offer(copy)
                places[id(copy)] = where
        return [(places[id(snapshot)], snapshot) for snapshot in intake.snapshots]

    def _distinct(self, entries: list[Entry]) -> Iterator[tuple[str, Snapshot]]:
        """One file's records. Of two that differ and have one slug and date, the first stands."""
        seen: dict[tuple[str, str], Entry] = {}
        for entry in entries:
            if not (copy := entry.snapshot):
                self.summary.refused.append(f"{entry.where}: {entry.fault}")
                continue
            slug = copy.url.removeprefix(PORTAL)
            if slug not in self._digests and slug.lower() in self._digests:
                copy = replace(copy, url=PORTAL + slug.lower())
            first = seen.setdefault((copy.url, copy.copied), entry)
            if first.snapshot == entry.snapshot:
                yield entry.where, copy
            else:
                reason = f"{slug} is also at {first.where}, with other text. Keep one."
                self.summary.refused.append(f"{entry.where}: {reason}")

    def _job(self, copy: Snapshot) -> Job | None:
        """What to read for this record: nothing if the catalogue already has something better."""
        name = copy.url.removeprefix(PORTAL)
        digest = self._digests.get(name)
        if digest and digest.tier != "machine_read":
            self.summary.counts["encoded"] += 1
            return None
        if not self._store:
            return copy, None
        change, snapshot = update(self._store.get(copy.url), copy)
        if change == "older" or (digest and is_earlier(snapshot.copied, digest.copied)):
            self.summary.counts["older"] += 1
            return None
        return snapshot, digest.state if digest else None

    def _join_families(self, rows: dict[str, Row], candidates: list[Candidate]) -> None:
        """A part of the corpus cannot see the rest, so a scheme that is imported again keeps its family."""
        staying = [d for d in self._digests.values() if self._store or d.tier != "machine_read"]
        known = [Candidate(d.id, str(d.name), d.state) for d in staying if not d.family]
        families = {d.id: d.family for d in staying if d.family}
        ids = {d.id for d in staying}
        found = find_families((each for each in candidates if each.id not in ids), known)
        for name, head in (found | families).items():
            if name in rows:
                rows[name]["family"] = head


def _by_line(reason: str) -> tuple[str, int]:
    place = re.match(r"(.*?):(\d+): ", reason)
    return (place[1], int(place[2])) if place else (reason, 0)


def _record_files(path: Path) -> Iterator[Path]:
    if not path.exists():
        raise InputError(f"There is no file or folder {path}. Check the path.")
    if not path.is_dir():
        yield path
        return
    yield from (file for file in files_under(path) if suffix_of(file) in (*JSON_SUFFIXES, *CSV_SUFFIXES[:2]))
