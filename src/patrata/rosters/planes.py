"""Every scheme's status for many people. A test, clause or status is an integer with a bit a person."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache

import numpy as np
import polars as pl

from patrata.rosters.arrays import Array, Codec, Columns, Flags, Many, take
from patrata.rosters.people import People
from patrata.rules.clauses import Clause
from patrata.rules.formula import STATUSES, UNSETTLED, Status, Test
from patrata.screening.edition import Entry

# People times schemes in one step. It bounds memory when every status is wanted.
_PAIRS = 32_000_000
_STATUS_BITS = 3


class Screener:
    def __init__(self, codec: Codec, entries: Sequence[Entry], wanted: Collection[Status]) -> None:
        self._codec, self._entries, self._wanted = codec, entries, wanted
        self._allowed = cache(codec.encode)
        self._ids = pl.Series("id", [e.id for e in entries], dtype=pl.Enum([e.id for e in entries]))
        self._statuses = pl.Series("status", STATUSES, dtype=pl.Enum(STATUSES))
        self._shift = len(entries).bit_length() + _STATUS_BITS
        self.schema = pl.Schema({"row": pl.Int64(), "id": self._ids.dtype, "status": self._statuses.dtype})

    def results(self, people: People, counts: Counter[str]) -> Iterator[pl.DataFrame]:
        """In long form, by person and then in the catalogue's order. It adds to the counts by status."""
        step = _PAIRS // len(self._entries)
        for start in range(0, len(people), step):
            size = min(step, len(people) - start)
            values = {name: take(many, slice(start, start + size)) for name, many in people.values.items()}
            planes = _Planes(self._allowed, self._codec.domains | values, size)
            keys: list[Array] = [np.empty(0, np.uint32)]
            for index, entry in enumerate(self._entries):
                for status, plane in planes.statuses(entry).items():
                    if plane and status in self._wanted:
                        packed = np.frombuffer(plane.to_bytes(-(-size // 8), "little"), np.uint8)
                        found = np.flatnonzero(np.unpackbits(packed, bitorder="little").view(bool))
                        counts[status] += len(found)
                        label = np.uint32(index << _STATUS_BITS | STATUSES.index(status))
                        keys.append(found.astype(np.uint32) << self._shift | label)
            ordered = np.concatenate(keys)
            ordered.sort()
            rows = np.add(ordered >> self._shift, people.start + start + 1, dtype=np.int64)
            schemes = self._ids.gather(pl.Series((ordered & (1 << self._shift) - 1) >> _STATUS_BITS))
            statuses = self._statuses.gather(pl.Series(ordered & (1 << _STATUS_BITS) - 1))
            yield pl.DataFrame([pl.Series("row", rows), schemes, statuses])


class _Planes:
    """For each test and clause: for whom it is true, and for whom it may be."""

    def __init__(self, allowed: Callable[..., Many], values: Columns, size: int) -> None:
        self._allowed, self._values, self._all = allowed, values, (1 << size) - 1
        self._tests: dict[Test, tuple[int, int]] = {}
        self._clauses: dict[Clause, tuple[int, int]] = {}

    def _packed(self, flags: Flags) -> int:
        if not flags.ndim:
            return self._all if flags else 0
        return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")

    def _test(self, test: Test) -> tuple[int, int]:
        if test not in self._tests:
            many = self._values[test.variable]
            allowed = self._allowed(*test)
            self._tests[test] = self._packed(many.within(allowed)), self._packed(many.overlaps(allowed))
        return self._tests[test]

    def _clause(self, clause: Clause) -> tuple[int, int]:
        if clause not in self._clauses:
            true = possible = 0
            for is_true, may_be in (self._test(test) for test in clause if isinstance(test, Test)):
                true, possible = true | is_true, possible | may_be
            self._clauses[clause] = true, possible
        return self._clauses[clause]

    def statuses(self, entry: Entry) -> dict[Status, int]:
        if entry.digest.tier == "listed":
            return {"undetermined": self._all}
        # Of the clauses that a confirm cannot stand in for, and of those that it can.
        met = standing = outright = may_be_outright = self._all
        for clause in entry.logic.clauses:
            true, possible = self._clause(clause)
            if UNSETTLED in clause:
                outright, may_be_outright = outright & true, may_be_outright & possible
            else:
                met, standing = met & true, standing & possible
        eligible, to_confirm = met & outright, met ^ met & may_be_outright
        return {
            "eligible": eligible,
            "to_confirm": to_confirm,
            "needs_info": standing ^ eligible ^ to_confirm,
            "not_eligible": self._all ^ standing,
        }
