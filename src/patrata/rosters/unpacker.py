"""A program that prints a workbook's visible sheets as JSON lines: a sheet's name, then its rows.

It runs apart, with a cap on its memory, because a few kilobytes of workbook can claim billions of cells.
It imports nothing of Patrata, so that it starts quickly.
"""

import json
import sys
from datetime import date, datetime
from decimal import Decimal

MEMORY = 1500 * 1024 * 1024
LOCKED = 3
DAMAGED = 4


def text_of(cell: object) -> str:
    if isinstance(cell, float):
        # Fifteen digits are what a spreadsheet shows: 0.1 + 0.2 is 0.3 there.
        return format(Decimal(f"{cell:.15g}"), "f")
    if isinstance(cell, date):
        return (cell.date() if isinstance(cell, datetime) else cell).isoformat()
    return str(cell)


def unpack(path: str, columns: int) -> None:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with open(path, "rb") as stream:  # noqa: PTH123
        # From a stream, the kind of workbook is told by its content and not by its name.
        book = CalamineWorkbook.from_filelike(stream)
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name)
        rows = sheet.to_python(skip_empty_area=False)
        # A village merged down several rows belongs to each of them.
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
            for row in rows[top + 1 : bottom + 1]:
                row[left : left + 1] = rows[top][left : left + 1]
        print(json.dumps(about.name))
        for row in rows:
            print(json.dumps(list(map(text_of, row[: columns + 1]))))


def main(path: str, columns: str) -> int:
    from python_calamine import CalamineError, PasswordError

    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        unpack(path, int(columns))
    except PasswordError:
        return LOCKED
    except CalamineError:
        return DAMAGED
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
