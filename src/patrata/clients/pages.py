"""What a body is, what it is written in, and whether it is the page or only leads to it."""

import codecs
import re

from selectolax.lexbor import LexborHTMLParser

from patrata.clients.failures import FetchError
from patrata.clients.fetched import Kind
from patrata.text.files import KB, encoding_of

SNIFFED_BYTES = KB
_KINDS: dict[str, Kind | None] = {
    "text/html": "html",
    "application/xhtml+xml": "html",
    "text/plain": "text",
    "text/markdown": "text",
    "application/pdf": "pdf",
    "application/x-pdf": "pdf",
    # These say nothing of what is inside.
    "": None,
    "application/octet-stream": None,
    "binary/octet-stream": None,
    "application/download": None,
    "application/x-download": None,
    "application/force-download": None,
}
_HTML_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|head|body|!--)", re.I)
_CHARSET = re.compile(r"""charset\s{0,9}=[\s"']{0,9}([\w.:-]{1,40})""", re.I | re.A)
_META_CHARSET = re.compile(r"<meta[^>]{0,200}?" + _CHARSET.pattern, re.I | re.A)
# Python has codecs that are not character sets, such as punycode, so a page cannot name just any.
_CHARACTER_SETS = re.compile(r"utf-(8|16)|iso8859|iso2022|cp\d|koi8|mac-|gb|big5|euc|shift_jis|tis|ascii")
# Each of these also ends at the end of the text, so an unclosed one costs a single pass. A parser can take
# minutes over a few megabytes of nested tags.
_UNSEEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|noscript|template|title)(?=[\s>]).*?(?:</\1[^>]*>?|\Z)", re.I | re.S
)
_TAG = re.compile(r"<[a-z/!?][^>]*>?|&nbsp;", re.I)
_SCRIPT = re.compile(r"<script(?![^>]{0,200}json)", re.I)
_REFRESH = re.compile(r"""\s*([0-9]{1,9})[0-9.]*[\s;,]++(?:url\s*=\s*)?+["']?([^"']+)""", re.I)
# A longer delay is a session's timeout, on a page that was meant to be read.
_REFRESH_SECONDS = 10
_FEW_CHARACTERS = 60


def declared_kind(content_type: str) -> Kind | None:
    """None where only the body can tell."""
    media = re.split("[;,]", content_type)[0].strip().lower()
    if media not in _KINDS:
        raise _wrong_kind()
    return _KINDS[media]


def kind_of(declared: Kind | None, start: bytes) -> Kind:
    if start.lstrip().startswith(b"%PDF-") or (declared in ("pdf", None) and b"%PDF-" in start):
        return "pdf"
    if declared in ("html", "text"):
        return declared
    # An error page is often sent under the type of the file that was asked for.
    if _HTML_START.match(start):
        return "html"
    raise _wrong_kind()


def text_of(body: bytes, content_type: str, kind: Kind) -> str:
    guess = encoding_of(body)
    # A byte-order mark outranks any label. So does valid UTF-8, which servers often call Latin-1.
    if guess in ("utf-8-sig", "utf-16", "utf-32") or (guess == "utf-8" and not body.isascii()):
        return body.decode(guess, "replace")
    encoding = _named(_CHARSET.search(content_type))
    if not encoding and kind == "html":
        encoding = _named(_META_CHARSET.search(body[: 4 * KB].decode("latin-1")))
        # A label that could be read as ASCII is not in UTF-16.
        encoding = "" if encoding.startswith("utf-16") else encoding
    return body.decode(encoding or guess, "replace")


def refresh_target(html: str) -> str:
    """Where a meta refresh leads at once, or ""."""
    head = _UNSEEN.sub("", html)[: 16 * KB]
    for meta in LexborHTMLParser(head).css("meta[http-equiv]"):
        found = _REFRESH.match(meta.attributes.get("content") or "")
        is_refresh = (meta.attributes.get("http-equiv") or "").strip().lower() == "refresh"
        if is_refresh and found and int(found[1]) <= _REFRESH_SECONDS:
            return found[2].strip()
    return ""


def is_shell(html: str) -> bool:
    """Whether the page has scripts and next to nothing to read without them."""
    return bool(_SCRIPT.search(html)) and is_blank(html)


def is_blank(html: str) -> bool:
    words = _TAG.sub(" ", _UNSEEN.sub(" ", html)).split(maxsplit=_FEW_CHARACTERS)
    return sum(map(len, words)) < _FEW_CHARACTERS


def _named(label: re.Match[str] | None) -> str:
    try:
        name = codecs.lookup(label[1]).name if label else ""
    except LookupError:
        return ""
    if name in ("ascii", "iso8859-1"):
        # As browsers read them.
        return "cp1252"
    return name if _CHARACTER_SETS.match(name) else ""


def _wrong_kind() -> FetchError:
    return FetchError("unreadable", "This is not a web page, a text file or a PDF. Link to one that is.")
