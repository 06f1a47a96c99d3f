"""Snapshots from whole documents: text, Markdown, HTML, XML and PDF."""

import html
import re
from collections.abc import Callable, Iterator
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from patrata.errors import InputError
from patrata.evidence.snapshot import Snapshot
from patrata.text.files import decode

MAX_PAGES = 2000
MAX_XML_DEPTH = 200

_INLINE = frozenset(
    {"a", "abbr", "b", "code", "em", "font", "i", "mark", "s", "small", "span", "strong", "sub", "sup", "u"}
    | {"def", "ref", "term"}  # Akoma Ntoso, in which Acts are published
)
_UNSEEN = frozenset(["script", "style", "template", "noscript", "svg", "title"])


def _read_text(data: bytes, name: str) -> Snapshot:
    return Snapshot("", "", (("text", decode(data, name)),), wrapped=True)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.title = ""
        self.url = ""
        self._unseen: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "link" and dict(attrs).get("rel") == "canonical":
            self.url = dict(attrs).get("href") or ""
        if tag in _UNSEEN:
            self._unseen = self._unseen or tag
        elif tag not in _INLINE:
            self.pieces.append(" " if tag in ("td", "th") else "\n")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = None
        elif tag not in _INLINE and tag not in ("td", "th"):
            self.pieces.append("\n")

    def handle_data(self, data: str) -> None:
        if self._unseen == "title":
            self.title += data
        elif not self._unseen:
            self.pieces.append(_as_markup(data))


def _as_markup(text: str) -> str:
    """Sections hold markup, in which only a block's end is a line break."""
    return html.escape(re.sub(r"\s+", " ", text), quote=False)


def _read_html(data: bytes, name: str) -> Snapshot:
    page = _Page()
    page.feed(decode(data, name))
    page.close()
    url = page.url if page.url.startswith(("http://", "https://")) else ""
    return Snapshot(url, " ".join(page.title.split()), (("text", "".join(page.pieces)),))


def _read_xml(data: bytes, name: str) -> Snapshot:
    def words(element: Element, depth: int) -> Iterator[str]:
        if depth > MAX_XML_DEPTH:
            raise InputError(f"{name} is nested more than {MAX_XML_DEPTH} levels deep. Save it as text.")
        edge = "" if element.tag.rpartition("}")[2] in _INLINE else "\n"
        yield edge + _as_markup(element.text or "")
        for child in element:
            yield from words(child, depth + 1)
            yield _as_markup(child.tail or "")
        yield edge

    try:
        root = ElementTree.fromstring(decode(data, name).lstrip())
    except DefusedXmlException:
        raise InputError(f"{name} declares XML entities, which are not read. Save it without them.") from None
    except ParseError as error:
        raise InputError(f"{name} is not well-formed XML: {error}. Get a new copy.") from None
    return Snapshot("", "", (("text", "".join(words(root, 0))),))


def _read_pdf(data: bytes, name: str) -> Snapshot:
    # Imported here because loading PDFium would slow every other command.
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(data) as document:
            if len(document) > MAX_PAGES:
                raise InputError(f"{name} has more than {MAX_PAGES} pages. Split it.")
            pages = [page.get_textpage().get_text_bounded().replace("\r\n", "\n") for page in document]
    except pypdfium2.PdfiumError:
        raise InputError(f"{name} is a damaged or password-protected PDF. Get a new copy.") from None
    return Snapshot("", "", tuple((f"p{number}", text) for number, text in enumerate(pages, 1)), wrapped=True)


READERS: dict[str, Callable[[bytes, str], Snapshot]] = {
    ".txt": _read_text,
    ".md": _read_text,
    ".markdown": _read_text,
    ".html": _read_html,
    ".htm": _read_html,
    ".xml": _read_xml,
    ".pdf": _read_pdf,
}
