"""The blocks of a PDF: lines in larger or bolder type are titles, and links come from annotations."""

import ctypes
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

import pypdfium2
import pypdfium2.raw as pdfium

from patrata.errors import InputError
from patrata.upkeep.discovery.blocks import Block, Link

MAX_PAGES = 200
_NUMBERED = re.compile(r"(?:\d{1,3}[.)]?|[•●▪-]) +(?=[^\W\d])")
_ADDRESS = re.compile(r"https?://\S*[^\s.,;)]")
_BOLD = re.compile(rb"bold|black|heavy", re.I)

# Left, bottom, right and top, and where it leads.
_Area = tuple[float, float, float, float, str]


@dataclass(frozen=True)
class _Line:
    text: str
    # The height of its type, and whether it is bold.
    style: tuple[int, bool]
    top: float
    links: tuple[Link, ...]


def read_pdf(data: bytes) -> list[Block]:
    try:
        with pypdfium2.PdfDocument(data) as document:
            if len(document) > MAX_PAGES:
                raise InputError(f"The PDF has more than {MAX_PAGES} pages, which is too long for a hub.")
            lines = [line for page in document for line in _lines(document, page)]
    except pypdfium2.PdfiumError:
        raise InputError("The PDF is damaged or protected by a password.") from None
    styles = Counter[tuple[int, bool]]()
    for line in lines:
        styles[line.style] += len(line.text)
    size, is_bold = max(styles, key=styles.__getitem__, default=(0, False))
    blocks: list[Block] = []
    for last, line in zip([None, *lines], lines, strict=False):
        is_title = line.style[0] > size * 1.08 or (line.style[1] and not is_bold)
        marker = _NUMBERED.match(line.text)
        if last and not marker and _continues(blocks[-1], last, line):
            text = f"{blocks[-1].text} {line.text}"
            blocks[-1] = replace(blocks[-1], text=text, name=text if is_title else "")
        elif is_title:
            blocks.append(Block("title", line.text, line.links, line.text, f"type{line.style}"))
        elif marker:
            blocks.append(Block("item", line.text[marker.end() :], line.links, shape="list"))
        else:
            blocks.append(Block("text", line.text, line.links))
    return blocks


def _continues(block: Block, last: _Line, line: _Line) -> bool:
    """Whether the line is the rest of a title or an item that was too long for one."""
    is_near = last.style == line.style and 0 < last.top - line.top < line.style[0] * 1.7
    is_linked_alike = [link.url for link in line.links] in ([], [link.url for link in last.links])
    return (
        is_near
        and is_linked_alike
        and (block.kind == "title" or (block.kind == "item" and line.text[0].islower()))
    )


def _areas(document: pypdfium2.PdfDocument, page: pypdfium2.PdfPage) -> Iterator[_Area]:
    position, link, box = ctypes.c_int(0), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
    while pdfium.FPDFLink_Enumerate(page, ctypes.byref(position), ctypes.byref(link)):
        action, url = pdfium.FPDFLink_GetAction(link), ctypes.create_string_buffer(4000)
        if action and pdfium.FPDFLink_GetAnnotRect(link, box):
            pdfium.FPDFAction_GetURIPath(document, action, url, len(url))
            low, high = sorted((box.bottom, box.top))
            yield box.left, low, box.right, high, url.value.decode(errors="replace")


def _lines(document: pypdfium2.PdfDocument, page: pypdfium2.PdfPage) -> Iterator[_Line]:
    text = page.get_textpage()
    # Areas can overlap where a card runs over a page. The one that starts lowest is the text's own.
    areas = sorted(_areas(document, page), key=lambda area: area[3])
    codes = (pdfium.FPDFText_GetUnicode(text, index) for index in range(text.count_chars()))
    characters = "".join(chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else " " for code in codes)
    for line in re.finditer(r"[^\r\n]+", characters):
        words = list(re.compile(r"[^\s\x00-\x1f]+").finditer(characters, *line.span()))
        linked: dict[str, list[str]] = {}
        for word in words:
            left, bottom, right, top = text.get_charbox(word.start(), loose=True)
            x, y = (left + right) / 2, (bottom + top) / 2
            if url := next((a[4] for a in areas if a[0] <= x <= a[2] and a[1] <= y <= a[3]), ""):
                linked.setdefault(url, []).append(word[0])
        if words:
            links = [Link(" ".join(label), url) for url, label in linked.items()]
            links += (Link("", url) for url in _ADDRESS.findall(line[0]))
            style = min(_style(text, word.start()) for word in (words[0], words[-1]))
            top = text.get_charbox(words[0].start(), loose=True)[3]
            yield _Line(" ".join(word[0] for word in words), style, top, tuple(links))


def _style(text: pypdfium2.PdfTextPage, index: int) -> tuple[int, bool]:
    font, matrix = ctypes.create_string_buffer(200), pdfium.FS_MATRIX()
    pdfium.FPDFText_GetFontInfo(text, index, font, len(font), None)
    pdfium.FPDFText_GetMatrix(text, index, matrix)
    size = pdfium.FPDFText_GetFontSize(text, index) * (abs(matrix.d) or 1)
    return round(size), bool(_BOLD.search(font.value))
