"""A roster's headings and people, found among its titles, totals and empty rows."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path

import polars as pl

from patrata.errors import InputError
from patrata.rosters.delimited import delimited_grids
from patrata.rosters.grid import MAX_COLUMNS, ROW, Grid, Row
from patrata.rosters.secrets import masked
from patrata.rosters.workbooks import Parquet, workbook_grids
from patrata.text.names import fold, unknown

_SAMPLE = 2000
_LEAD = 4
_TOTAL = (
    r"(?i)^\s*(?:(?:grand |sub[ -]?)?totals?|sum|average|कुल|योग|कुल योग|महायोग)(?:\s*$|\s*[:=(]|\s+\w+\s*:)"
)
# What may stand alone in a row, under the people or between them.
_REMARK = (
    r"(?i)^\s*(?:[#*]|[-=_]{3}|\(|(?:notes?|source|prepared|generated|exported|printed|checked|signature|total|"
    r"page|end of|नोट|हस्ताक्षर)\b)|:|\b(?:rows|records)\b"
)


@dataclass
class Table:
    headings: list[str]
    # Some distinct cells of each column, none of them empty.
    samples: list[list[str]]
    # Each frame has a row a person, and comes with the share of the file that is now read.
    frames: Callable[[], Iterator[tuple[pl.DataFrame, float]]]
    # What was passed over, for the person to check. Reading the frames adds to it.
    notes: list[str] = field(default_factory=list)


@contextmanager
def open_table(
    path: Path, is_known: Callable[[str], bool], *, name: str = "", sheet: str | None = None
) -> Iterator[Table]:
    """`is_known` says whether a cell is a familiar heading."""
    name = name or str(path)
    with ExitStack() as cleanup:
        try:
            grids = _grids(path, name, cleanup)
        except OSError as error:
            raise InputError(f"Cannot read {name}: {error.strerror}. Check the path.") from None
        sheets = [grid.sheet for grid in grids if grid.sheet]
        if sheet and sheets:
            grids = [grid for grid in grids if fold(grid.sheet) == fold(sheet)]
            if not grids:
                raise InputError(f"{unknown('sheet', sheet, sheets)} {name} has: {', '.join(sheets)}.")
        found = sorted((_Found(grid, is_known) for grid in grids), key=lambda each: each.merit, reverse=True)
        if not found or not found[0].headings:
            raise InputError(f"{name} is empty. Give a row of headings, and under it a row for each person.")
        table = found[0].table(name)
        if others := [each.grid.sheet for each in found[1:] if each.grid.sheet and each.known > 1]:
            table.notes.append(
                f"Only the sheet {found[0].grid.sheet!r} was read. Others have people: {', '.join(others)}."
            )
        yield table


def _grids(path: Path, name: str, cleanup: ExitStack) -> list[Grid]:
    if path.exists() and not path.is_file():
        raise InputError(f"{name} is a folder or a stream. Give one saved file.")
    with path.open("rb") as stream:
        start = stream.read(512)
    if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return workbook_grids(path, name, cleanup)
    if start.startswith(b"PAR1"):
        return [Parquet(path, name)]
    if re.match(rb"(?i)\W*<(?:\?xml|!doctype|html|table|head|meta|style|div)", start.replace(b"\0", b"")):
        raise InputError(f"{name} is a web page or XML. Open it in a spreadsheet and save it as XLSX or CSV.")
    if start.startswith((b"%PDF", b"\x1f\x8b", b"\xff\xd8\xff", b"\x89PNG")):
        raise InputError(
            f"{name} is a PDF, picture or archive. Give a CSV, TSV, XLSX, XLS, ODS or Parquet file."
        )
    return delimited_grids(path, name)


class _Found:
    """The likeliest row of headings in a grid."""

    def __init__(self, grid: Grid, is_known: Callable[[str], bool]) -> None:
        self.grid, self.headings, self._skip = grid, Row(), 0
        rows = [[" ".join(cell.split()) for cell in row] for row in grid.top]
        # Distinct ones, since a person's row can repeat a word such as "Student".
        known = [sum(map(is_known, {cell for cell in row[:MAX_COLUMNS] if cell})) for row in rows]
        filled = [sum(map(bool, row)) for row in rows]
        self.known, widest = max(known, default=0), max(filled, default=0)
        self.merit = self.known, widest
        if not widest:
            return
        # One familiar word could be an answer, under a row of headings that are all strange.
        at = next(
            n
            for n in range(len(rows))
            if (known[n] == self.known if self.known > 1 else filled[n] * 2 > widest)
        )
        self.headings, self._skip = rows[at], at + 1
        self._take_second_row(rows, at, is_known)

    def _take_second_row(self, rows: list[Row], at: int, is_known: Callable[[str], bool]) -> None:
        """Headings can fill two rows, as "Income" over "Monthly" and "Annual". A row may number them."""
        above, below = rows[at - 1] if at else [], rows[at + 1] if at + 1 < len(rows) else []
        pairs = list(zip_longest(self.headings, below, fillvalue=""))
        own = [(upper, lower) for upper, lower in pairs if lower and lower != upper]
        if (
            any(not upper for upper, _ in own)
            and not any(re.search(r"\d", lower) for _, lower in own)
            and any(is_known(upper) and lower in ("", upper) for upper, lower in pairs[:3])
        ):
            group, self.headings = "", []
            for upper, lower in pairs:
                group = upper or group
                joined = f"{group} {lower}" if lower and lower != upper else upper
                self.headings.append(lower if is_known(lower) and not is_known(joined) else joined)
            self._skip += 1
        else:
            over = zip_longest(self.headings, above, fillvalue="")
            self.headings = [heading or (upper if is_known(upper) else "") for heading, upper in over]
        numbering = [cell.strip("()") for row in rows[self._skip : self._skip + 1] for cell in row if cell]
        if len(numbering) > 2 and numbering == [str(n + 1) for n in range(len(numbering))]:
            self._skip += 1

    def table(self, name: str) -> Table:
        width = len(self.grid.top[self._skip - 1])
        if self.grid.sheet or width > MAX_COLUMNS:
            width = max(n + 1 for n, heading in enumerate(self.headings) if heading)
        if width > MAX_COLUMNS:
            raise InputError(f"{name} has more than {MAX_COLUMNS} columns. Keep those that describe people.")
        headings, notes = (self.headings + [""] * width)[:width], list[str]()

        def frames() -> Iterator[tuple[pl.DataFrame, float]]:
            for frame, done in self.grid.frames(self._skip, width):
                people, skipped = _people(frame, headings)
                notes.extend(note for note in skipped if note not in notes and len(notes) < 20)
                if people.height:
                    yield people, done

        first = next(frames(), None)
        if first is None:
            raise InputError(f"{name} has headings and no people. Add a row for each person.")
        samples = samples_of(first[0], width)
        return Table([masked(heading)[:100] for heading in headings], samples, frames, notes)


def samples_of(frame: pl.DataFrame, width: int) -> list[list[str]]:
    columns = (frame[str(n)].head(_SAMPLE).drop_nulls().str.strip_chars() for n in range(width))
    return [list(filter(None, column.unique(maintain_order=True))) for column in columns]


def _first(cells: list[pl.Expr]) -> pl.Expr:
    return pl.coalesce(pl.when(cell != "").then(cell) for cell in cells).fill_null("")


def _people(frame: pl.DataFrame, headings: Row) -> tuple[pl.DataFrame, list[str]]:
    """The frame without the rows that are nobody, and a note on each such row that says something."""
    cells = [pl.col(str(n)).fill_null("") for n in range(len(headings))]
    cells = [cell.str.strip_chars() for cell in cells]
    # Nearly every row is a person's, which a look at its first few cells shows.
    lead, (named, heading) = (
        cells[:_LEAD],
        next(pair for pair in zip(cells, headings, strict=True) if pair[1]),
    )
    doubts = (
        pl.sum_horizontal(cell != "" for cell in lead) < 2,
        _first(lead).str.contains(_TOTAL),
        named.str.starts_with(heading.split()[0]),
    )
    is_doubtful = frame.lazy().select(pl.any_horizontal(doubts)).collect(engine="in-memory").to_series()
    if not is_doubtful.any():
        return frame, []
    doubtful = frame.filter(is_doubtful)
    filled, first = pl.sum_horizontal(cell != "" for cell in cells), _first(cells)
    repeated = pl.all_horizontal(
        cell.str.replace_all(r"\s+", " ") == text for cell, text in zip(cells, headings, strict=True) if text
    )
    remark = first.str.contains(_TOTAL) | ((filled == 1) & first.str.contains(_REMARK))
    nobody = doubtful.filter((filled == 0) | repeated | remark).select(ROW, said=pl.when(remark).then(first))
    if not nobody.height:
        return frame, []
    notes = [
        f"Row {row} was not taken for a person: {masked(text)[:40]!r}."
        for row, text in nobody.drop_nulls().head(20).rows()
    ]
    return frame.filter(~pl.col(ROW).is_in(nobody[ROW].implode())), notes
