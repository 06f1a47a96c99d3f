"""Fingerprints of passages, format 1. docs/evidence.md is the specification.

Packs store these, so nothing here may change what a passage hashes to. A new way is a new format.
"""

import hashlib
import html
import unicodedata
from collections.abc import Sequence

import regex

FORMAT = 1
PATTERN = r"[0-9a-f]{12}-[1-9][0-9]{0,4}"

_INLINE_TAGS = "a|abbr|b|code|em|font|i|mark|s|small|span|strong|sub|sup|u"
_BLOCK_TAGS = "blockquote|br|dd|div|dl|dt|h[1-6]|hr|img|li|ol|p|table|tbody|td|tfoot|th|thead|tr|ul"
_ATTRIBUTES = r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*\s*/?>"""
_INLINE = regex.compile(rf"</?(?:{_INLINE_TAGS}){_ATTRIBUTES}", regex.IGNORECASE)
_BLOCK = regex.compile(rf"</?(?:{_BLOCK_TAGS}){_ATTRIBUTES}", regex.IGNORECASE)
_LINK = regex.compile(r"!?\[([^\[\]]{0,500})\]\((?:[^()\s]|\([^()\s]*\)){0,2000}\s*\)")
# A > that opens a line is Markdown's quote mark, unless a figure follows it.
_LINE_MARKUP = regex.compile(
    r"^[ \t]*(?:>(?!=|[ \t]*(?:[₹$]|rs\b|\d++(?![.)]\s)))[ \t]*|#{1,6}(?:[ \t]+|$))+", regex.M | regex.I
)
_EMPHASIS = regex.compile(r"\\(?=\p{P})|(?<!\d)\*+|\*+(?!\d)|\*{2,}|`|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])")
_INVISIBLE = regex.compile(r"\p{Cf}|[\ufffe\x02]")
# Malayalam's chillu letters have an older spelling that ends in a zero-width joiner.
_CHILLUS = {f"{letter}\u0d4d\u200d": chillu for letter, chillu in zip("ണനരലളക", "ൺൻർൽൾൿ", strict=True)}
_TOKEN = regex.compile(r"[\p{L}\p{M}]+|(?:(?<![\p{L}\p{M}\p{N}.)])\.)?\p{N}+(?:[.,]\p{N}+)*|[<>≤≥=≠%+₹$]")

LIST_MARKER = regex.compile(
    r"\s*(?:[-+•●▪◦·–]\s+|(?:\((?:\d{1,2}|[a-z]|[ivx]{1,5})\)|(?:\d{1,2}|[a-z]|[ivx]{1,5})[.)])(?:\s+|$))",
    regex.I,
)


def strip_markup(text: str) -> str:
    """The words as a reader sees them, line by line."""
    for _ in range(5):
        # Portals escape text again each time it is saved.
        text = html.unescape(text)
    for old, new in _CHILLUS.items():
        text = text.replace(old, new)
    text = _BLOCK.sub("\n", _INLINE.sub("", _INVISIBLE.sub("", text)))
    return _LINE_MARKUP.sub("", _EMPHASIS.sub("", _LINK.sub(r"\1", text)))


def tokens_of(plain: str) -> list[str]:
    """The words, numbers and signs of text that has no markup."""
    return _TOKEN.findall(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", plain).casefold()))


def token_spans(plain: str) -> list[tuple[int, int]]:
    """Where each token stands. If normalising changes their number, each spans the whole text."""
    spans = [match.span() for match in _TOKEN.finditer(plain)]
    count = len(tokens_of(plain))
    return spans if len(spans) == count else [(0, len(plain))] * count


def fingerprint_tokens(tokens: Sequence[str]) -> str:
    digest = hashlib.sha256(" ".join(tokens).encode()).hexdigest()
    return f"{digest[:12]}-{len(tokens)}"


def passage_tokens(passage: str) -> list[str]:
    plain = strip_markup(passage)
    marker = LIST_MARKER.match(plain)
    return tokens_of(plain[marker.end() :] if marker else plain)


def fingerprint(passage: str) -> str:
    return fingerprint_tokens(passage_tokens(passage))
