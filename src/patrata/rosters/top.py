"""Finding the headings among a grid's first rows."""

import re
from collections.abc import Callable
from itertools import zip_longest

from patrata.rosters.grid import MAX_COLUMNS, Grid, Row

IsKnown = Callable[[str], bool]

# Over several columns, these say nothing of whose the columns are.
_GENERAL = re.compile(
    r"(?i)^(?:personal|basic|general|other|member)?\s*(?:details?|info\w*|particulars)$|^विवरण$"
)


def is_headings(row: Row, is_known: IsKnown) -> bool:
    """A person's row can have a familiar word, such as "Student", but hardly nothing else."""
    cells = {cell for cell in row if cell}
    return len(cells) > 1 and sum(map(is_known, cells)) >= 0.75 * len(cells)


class Top:
    """The likeliest headings of a grid, and how many rows stand before its people."""

    def __init__(self, grid: Grid, is_known: IsKnown) -> None:
        self.grid, self.headings, self.skip, self._is_known = grid, Row(), 0, is_known
        rows = [[" ".join(cell.split()) for cell in row] for row in grid.top]
        # "Village:" is a label in a title.
        known = [sum(is_known(c) for c in set(row[:MAX_COLUMNS]) if not c.endswith(":")) for row in rows]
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
        above, below = rows[at - 1] if at else [], rows[at + 1] if at + 1 < len(rows) else []
        self.headings, self.skip = rows[at], at + 1
        if self._is_second_row(below):
            self.headings, self.skip = self._joined(below), at + 2
        else:
            over = zip_longest(self.headings, above, fillvalue="")
            self.headings = [heading or (upper if is_known(upper) else "") for heading, upper in over]
        numbering = [cell.strip("()") for row in rows[self.skip : self.skip + 1] for cell in row if cell]
        if len(numbering) > 2 and numbering == [str(n + 1) for n in range(len(numbering))]:
            self.skip += 1

    def _is_second_row(self, below: Row) -> bool:
        """As "Monthly" and "Annual" under one "Income", or a row of units."""
        uppers = [*self.headings, ""]
        own = [(n, cell) for n, cell in enumerate(below[: len(self.headings)]) if cell and cell != uppers[n]]

        def is_part(n: int, cell: str) -> bool:
            is_spread = not uppers[n] or (n + 1 < len(below) and below[n + 1] != "" and not uppers[n + 1])
            is_unit = cell.startswith("(") or (len(cell) > 3 and self._is_known(f"{uppers[n]} {cell}"))
            return not re.search(r"\d", cell) and (is_spread or is_unit)

        return 0 < len(own) < len(below) and all(is_part(n, cell) for n, cell in own)

    def _joined(self, below: Row) -> Row:
        group, joined = "", []
        for upper, lower in zip_longest(self.headings, below, fillvalue=""):
            group = upper or group
            if lower in ("", upper):
                joined.append(upper)
            else:
                joined.append(lower if _GENERAL.match(group) else f"{group} {lower}".strip())
        return joined
