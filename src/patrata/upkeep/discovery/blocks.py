"""A hub's page as a run of blocks, whatever its format."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from patrata.upkeep.discovery.titles import is_action, is_name_column, is_one_benefit, names_a_benefit


class Link(NamedTuple):
    text: str
    url: str


@dataclass(frozen=True)
class Block:
    # A title heads the blocks after it. A row or an item is complete in itself.
    kind: Literal["title", "row", "item", "text"]
    text: str
    links: tuple[Link, ...] = ()
    # The part that is set off as its name: a heading, bold words that open it, or a row's cell.
    name: str = ""
    # Blocks that are laid out alike share this: one table, one list, or one level of heading.
    shape: str = ""
    # Its table says that the column holds the names of schemes.
    is_declared: bool = False


def unpacked(blocks: Sequence[Block]) -> Iterator[Block]:
    """A line that is only a run of links to benefits becomes a list of them."""
    for number, block in enumerate(blocks):
        rest = block.text
        for link in block.links:
            rest = rest.replace(link.text, "", 1)
        is_run = block.kind in ("text", "item") and not any(map(str.isalnum, rest))
        if is_run and sum(is_one_benefit(link.text) for link in block.links) > 1:
            yield from (Block("item", link.text, (link,), shape=f"run{number}") for link in block.links)
        else:
            yield block


def rows_of(table: Sequence[Sequence[Block]], shape: str) -> list[Block | None]:
    """One block for each row of cells, and None for the row of headings."""
    head = next((n for n, row in enumerate(table[:3]) if _is_head(row)), None)
    labels = [] if head is None else [cell.text for cell in table[head]]
    named = [n for n, label in enumerate(labels) if is_name_column(label)]
    column = next((n for n in named if names_a_benefit(labels[n])), named[0] if named else None)
    blocks: list[Block | None] = []
    for number, row in enumerate(table):
        cells = [cell for cell in row if sum(map(str.isalpha, cell.text)) > 2 and not is_action(cell.text)]
        if not cells or (head is not None and number <= head):
            blocks.append(None)
            continue
        # A row is short where a cell above spans down into it.
        by_column = row[column] if column is not None and len(row) == len(labels) else None
        likely = (cell for cell in cells[:3] if names_a_benefit(cell.name or cell.text[:150]))
        linked = (cell for cell in cells[:2] if cell.links and not is_action(cell.links[0].text))
        own = by_column or next(linked, None) or next(likely, cells[0])
        links = (*own.links, *(link for cell in row if cell is not own for link in cell.links))
        is_declared = column is not None and own is by_column and names_a_benefit(labels[column])
        text = " | ".join(cell.text for cell in row if cell.text)
        blocks.append(Block("row", text, links, own.name or own.text, shape, is_declared))
    return blocks


def _is_head(row: Sequence[Block]) -> bool:
    return len(row) > 1 and any(is_name_column(cell.text) for cell in row)
