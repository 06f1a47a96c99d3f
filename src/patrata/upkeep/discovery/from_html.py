"""The blocks of an HTML page, without its menus."""

import re
from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from patrata.upkeep.discovery.blocks import Block, Link, rows_of
from patrata.upkeep.discovery.titles import is_action, is_one_benefit

_UNSEEN = (
    "script, style, template, noscript, svg, select, textarea, iframe, dialog, .sr-only, .visually-hidden"
)
_HIDDEN = "[hidden], [style*=none], [style*=hidden]"
_HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_OPENS = re.compile(r"tab|collaps|accordion|panel|toggle|slide", re.I)
_AROUND = "nav, aside, footer, header, [role], [class], [id]"
_MENU = re.compile(
    r"(?:^|[\s_-])(?:nav|navbar|navigation|menu|megamenu|breadcrumbs?|pagination|pager|sidebar|modal|cookies?"
    r"|banner|contentinfo|dialog|social)(?:$|[\s_-])|(?:^|\s)(?:site-|main-|region-)?(?:footer|header)(?:$|\s)",
    re.I,
)
_INLINE = frozenset(
    {"a", "abbr", "b", "code", "em", "font", "i", "img", "mark", "small", "span", "strong", "sub", "sup", "u"}
)
_TITLES = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "dt", "summary"})
_TITLED = re.compile(r"(?:^|[\s_-])(?:title|heading|name|accordion-button)(?:$|\s)")
_DEEPEST = 150
_CARD_BLOCKS = 8


def read_html(page: str) -> tuple[list[Block], str]:
    """The blocks, and the base address for links if the page gives one."""
    tree = LexborHTMLParser(page)
    base = tree.css_first("base[href]")
    address = (base.attributes["href"] or "") if base else ""
    if tree.body is None:
        return [], address
    unseen = {node.mem_id for node in tree.body.css(_UNSEEN)}
    unseen |= {node.mem_id for node in tree.body.css(_HIDDEN) if _stays_hidden(node)}
    size = _size(tree.body)
    menus = {node.mem_id for node in tree.body.css(_AROUND) if _is_menu(node, size)}
    return _Walk(unseen | menus).blocks_in(tree.body), address


def _size(node: LexborNode) -> int:
    return len("".join(node.text().split()))


def _stays_hidden(node: LexborNode) -> bool:
    """A closed tab or accordion is part of the page, and a script needs an id or a class to open it."""
    attributes = node.attributes
    is_hidden = "hidden" in attributes or bool(_HIDING.search(attributes.get("style") or ""))
    labels = f"{attributes.get('class')} {attributes.get('role')}"
    return is_hidden and "id" not in attributes and not _OPENS.search(labels)


def _is_menu(node: LexborNode, page_size: int) -> bool:
    if node.tag in ("header", "footer"):
        # A card has its own.
        parent = node.parent.tag if node.parent else ""
        is_titled = node.tag == "header" and node.css_first("h2, h3, h4, h5") and not node.css_first("h1, ul")
        is_of_a_card = parent == "div" and (is_titled or is_action(node.text()))
        return not (is_of_a_card or parent in ("article", "li", "section", "a"))
    labels = " ".join(node.attributes.get(name) or "" for name in ("class", "id", "role"))
    if node.tag in ("nav", "aside") or not _MENU.search(labels):
        return node.tag in ("nav", "aside")
    # A wrapper of the whole page may be called "has-sidebar".
    return not node.css_first("main, h1, article, table") and _size(node) < page_size * 0.8


class _Walk:
    def __init__(self, skipped: set[int]) -> None:
        self._skipped = skipped

    def blocks_in(self, node: LexborNode, depth: int = 0) -> list[Block]:
        blocks, line = list[Block](), _Line()
        self._read(node, blocks, line, depth)
        return [*blocks, *line.taken()]

    def _read(self, parent: LexborNode, blocks: list[Block], line: "_Line", depth: int) -> None:
        for node in parent.iter(include_text=True) if depth < _DEEPEST else ():
            if node.mem_id in self._skipped:
                continue
            if node.tag == "-text":
                line.text += node.text_content or ""
            elif node.tag in _INLINE and not (node.tag == "span" and _is_titled(node)):
                self._inline(node, blocks, line, depth + 1)
            elif node.is_element_node:
                blocks += [*line.taken(), *self._block(node, depth + 1)]

    def _inline(self, node: LexborNode, blocks: list[Block], line: "_Line", depth: int) -> None:
        count, start = len(blocks), len(line.text)
        self._read(node, blocks, line, depth)
        url = node.attributes.get("href") if node.tag == "a" else None
        if len(blocks) > count:
            blocks += line.taken()
            # A link around a whole card belongs to each of its blocks.
            around = (Link("", url),) if url else ()
            blocks[count:] = [replace(block, links=(*around, *block.links)) for block in blocks[count:]]
        elif url:
            line.links.append(Link(" ".join(line.text[start:].split()), url))
        elif node.tag in ("b", "strong") and not any(map(str.isalpha, line.text[:start])):
            line.name = " ".join(line.text[start:].split())

    def _block(self, node: LexborNode, depth: int) -> list[Block]:
        if node.tag == "table" and not node.css_first("table table, h1, h2"):
            return self._table(node, depth)
        inner = self.blocks_in(node, depth)
        if not inner:
            return []
        if node.tag in _TITLES or (len(inner) == 1 and _is_titled(node)):
            return [_as_title(_joined(inner), node.tag or "")]
        if node.tag == "li" and node.parent and (inner[0].kind == "text" or inner[0].shape == "bold"):
            own = next((n for n, block in enumerate(inner) if block.kind in ("item", "row")), len(inner))
            return [
                replace(_joined(inner[:own]), kind="item", shape=f"list{node.parent.mem_id}"),
                *inner[own:],
            ]
        return [_as_title(inner[0]), *inner[1:]] if _is_card(inner) else inner

    def _table(self, table: LexborNode, depth: int) -> list[Block]:
        rows = [
            [self.blocks_in(cell, depth) for cell in row.iter() if cell.tag in ("td", "th")]
            for row in table.css("tr")
        ]
        blocks = rows_of([[_joined(cell) for cell in row] for row in rows], f"table{table.mem_id}")
        found: list[Block] = []
        for row, block in zip(rows, blocks, strict=True):
            inner = [each for cell in row for each in cell]
            # A cell that holds a list of links is there for layout.
            is_layout = sum(each.kind != "row" and bool(each.links) for each in inner) > len(row) + 1
            found += inner if is_layout and not (block and block.is_declared) else filter(None, [block])
        return found


def _is_titled(node: LexborNode) -> bool:
    return bool(_TITLED.search(node.attributes.get("class") or ""))


def _is_card(blocks: list[Block]) -> bool:
    """A name with no markup of its own, a few lines about it, and a link such as "Details"."""
    first, *rest = blocks
    is_plain = len(blocks) <= _CARD_BLOCKS and all(block.kind == "text" for block in blocks)
    has_button = any(is_action(link.text) for block in rest for link in block.links)
    return is_plain and has_button and not first.links and is_one_benefit(first.text)


def _as_title(block: Block, shape: str = "card") -> Block:
    return replace(block, kind="title", name=block.text, shape=shape)


def _joined(blocks: list[Block]) -> Block:
    links = tuple(link for block in blocks for link in block.links)
    name = blocks[0].name or (blocks[0].text if len(blocks) > 1 else "") if blocks else ""
    return Block("text", " ".join(block.text for block in blocks if block.text), links, name)


class _Line:
    def __init__(self) -> None:
        self.text, self.name, self.links = "", "", list[Link]()

    def taken(self) -> list[Block]:
        text, name, links = " ".join(self.text.split()), self.name, tuple(self.links)
        self.text, self.name, self.links = "", "", []
        if name:
            return [Block("title", text, links, name, "bold")]
        return [Block("text", text, links)] if text or links else []
