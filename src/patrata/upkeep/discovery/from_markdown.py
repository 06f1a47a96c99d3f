"""The blocks of a page in Markdown or plain text."""

import re
from dataclasses import replace
from itertools import groupby

from patrata.evidence.fingerprint import strip_markup
from patrata.upkeep.discovery.blocks import Block, Link, rows_of

_IMAGE = re.compile(r"!\[[^\[\]]{0,500}\]\([^()]{0,2000}\)")
_LINK = re.compile(
    r"\[((?:[^\[\]]|\[[^\[\]]{0,200}\]){0,500})\]\(((?:[^()]|\([^()]{0,200}\)){0,3000})\)"
    r"|(https?://[^\s<>|]*[^\s<>|.,;)])"
)
_UNDERLINED = re.compile(r"^(\S.*)\n(?:(={3,})|-{3,})$", re.M)
_HEADING = re.compile(r"\[?(#{1,6}) ")
_ITEM = re.compile(r"( *)(?:[-*+•]|\d{1,3}\\?[.)]) +")
_BOLD = re.compile(r"(?:\*\*|__)(.{1,600}?)(?:\*\*|__)")
_RULE = re.compile(r"[\s|:-]+")


def read_markdown(page: str) -> list[Block]:
    page = _UNDERLINED.sub(lambda line: f"{'#' if line[2] else '##'} {line[1]}", _IMAGE.sub("", page))
    lines = [line.rstrip() for line in page.split("\n") if line.strip()]
    blocks: list[Block] = []
    for number, (is_table, run) in enumerate(groupby(lines, _is_row)):
        if is_table:
            cells = (line.strip().strip("|").split("|") for line in run if not _RULE.fullmatch(line))
            table = [[_text(cell.strip()) for cell in row] for row in cells]
            blocks += filter(None, rows_of(table, f"table{number}"))
            continue
        for line in run:
            blocks.append(_block(line, blocks[-1] if blocks else None, len(blocks)))
    return blocks


def _is_row(line: str) -> bool:
    return "|" in _LINK.sub("link", line).strip().strip("|")


def _block(line: str, last: Block | None, number: int) -> Block:
    if heading := _HEADING.match(line.strip()):
        block = _text(line.strip())
        return replace(block, kind="title", name=block.text, shape=f"h{len(heading[1])}")
    if item := _ITEM.match(line):
        shape = last.shape if last and last.kind == "item" else f"list{number}"
        return replace(_text(line[item.end() :]), kind="item", shape=shape)
    block = _text(line.strip())
    return replace(block, kind="title", shape="bold") if block.name else block


def _text(markdown: str) -> Block:
    # A link's title follows its address after a space. An address with other spaces in it is none.
    targets = (
        (link[1] or "", (link[2] or link[3] or "").split(' "')[0]) for link in _LINK.finditer(markdown)
    )
    links = tuple(Link(_plain(text), "" if " " in url.strip() else url.strip("<> ")) for text, url in targets)
    bold = _BOLD.match(markdown)
    return Block("text", _plain(markdown), links, _plain(bold[1]) if bold else "")


def _plain(markdown: str) -> str:
    words = _LINK.sub(lambda link: link[3] or link[1], markdown.replace("**[", "** ["))
    return " ".join(strip_markup(words).split()).strip("| ")
