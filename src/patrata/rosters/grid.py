"""Rows of text, whatever kind of file they came from."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

import polars as pl

Row = list[str]

MAX_COLUMNS = 300
# The headings are looked for this far down.
TOP_ROWS = 60
# A frame's cells are in columns "0", "1" and so on. These two stand beside them.
ROW = "row"
SHIFTED = "shifted"

_ROWS_A_FRAME = 50_000


class Grid(ABC):
    sheet = ""

    @property
    @abstractmethod
    def top(self) -> list[Row]:
        """The first TOP_ROWS rows."""

    @abstractmethod
    def frames(self, skip: int, width: int) -> Iterator[tuple[pl.DataFrame, float]]:
        """The rows after the first `skip`, each frame with the share of the file that is now read."""


def frames_of(
    rows: Iterable[Row], width: int, first: int, is_shifted: Callable[[Row], bool] = lambda _: False
) -> Iterator[pl.DataFrame]:
    rows, padding = iter(rows), [""] * width
    while some := list(islice(rows, min(_ROWS_A_FRAME, 2_000_000 // width))):
        even = (row if len(row) == width else (row + padding)[:width] for row in some)
        columns = {
            str(n): pl.Series(cells, dtype=pl.String) for n, cells in enumerate(zip(*even, strict=True))
        }
        numbers = pl.int_range(first, first + len(some), eager=True)
        yield pl.DataFrame({**columns, ROW: numbers, SHIFTED: list(map(is_shifted, some))})
        first += len(some)
