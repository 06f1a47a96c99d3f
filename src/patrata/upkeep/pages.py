"""A page as lines of text, and whether it is the page at all or something in its way."""

import html
from collections.abc import Iterator

import regex
from selectolax.lexbor import LexborHTMLParser, LexborNode

from patrata.clients.fetched import Kind
from patrata.errors import InputError
from patrata.evidence.documents import READERS
from patrata.text.files import decode
from patrata.upkeep.deadlines.phrasing import any_of

MAX_OPEN_TAGS = 5000
MAX_COLUMN_SPAN = 20
# An error page says little. In a longer one the same words are a banner, a hidden dialogue or advice.
LONGEST_NOTICE = 1200

_NAME = "The page"
_UNSEEN = frozenset(["script", "style", "template", "noscript", "svg", "nav", "select", "s", "strike", "del"])
_INLINE = regex.compile(r"a|abbr|b|bdi|big|code|em|font|i|ins|label|mark|small|span|strong|su[bp]|time|u|wbr")
_UNSEEN_STYLE = regex.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through", regex.I)
_UNSEEN_CLASSES = frozenset(["hidden", "d-none", "strike", "strikethrough", "line-through"])
_SELF_CLOSING = r"(?:area|br|col|d[dt]|hr|img|input|li|link|meta|option|p|path|source|t[dhr]|wbr)\b"
_NESTING_TAG = regex.compile(rf"<(/?)(?!{_SELF_CLOSING})[a-z]", regex.I)

_HTML = regex.compile(r"\A\s*<(?:!doctype|[a-z]\w*[ >])|<(?:html|head|body)[ >]", regex.I)
_MARKDOWN = tuple(
    (regex.compile(pattern, regex.M | regex.I), replacement)
    for pattern, replacement in (
        (r"~~[^~\n]{1,500}+~~|<(s|del|strike)>[^<]{0,500}+</\1>|<!--[^<>]{0,2000}-->", ""),
        (r"!\[[^\[\]]{0,500}+\]\([^()\n]{0,2000}+\)", " "),
        (r"\[([^\[\]]{0,500}+)\]\((?:[^()\n]|\([^()\n]{0,200}+\)){0,2000}+\)(?=(\w)?)", r"\1 "),
        (r"</?(?:b|em|i|span|strong|sup|u)>|\\(?=\p{P})", ""),
        (r"<br ?/?>", " "),
        (r"^(?:> ?)++", ""),
        (r"^([^\n|#]{1,200}+)\n(?:={3,}+|-{3,}+)$", r"## \1"),
        (r"^\*\*([^*\n]{1,100}+)(?<![.!] ?)\*\*:?$", r"###### \1"),
        (r"^[*+•·●▪] ", "- "),
        # Converters drop the space beside emphasis, which would glue a date to the word before it.
        (r"(?<=[\w.,:)])\*++(?=\w)", " "),
        (r"\*++|(?<![\w/])_++|(?<!_)_++(?!\w)", ""),
    )
)

_SITE = r"(?:web ?site|site|portal|server|service|system|page|we)"
OBSTACLES = {
    "The page asks for a captcha.": any_of(
        r"(?:verify|verifying|confirm|prove)(?: that)? you(?: are|['’]re) (?:a )?(?:human|not a robot)",
        r"are you a (?:robot|human)|i(?: am|['’]m) not a robot|checking your browser|unusual traffic",
        r"(?:captcha|security check)[^.\n]{0,30} to (?:continue|proceed|access)|^\W*just a moment\W*$",
        r"^\W*(?:re|h)?captcha(?: required| verification| check)?\W*$|what code is in the image",
        r"रोबोट नहीं|आप (?:एक )?(?:मानव|इंसान|मनुष्य) हैं|(?:जारी रखने|आगे बढ़ने) के लिए[^।\n]{0,30}कैप्चा",
    ),
    "The site is down for maintenance.": any_of(
        r"(?<!will be )(?:under|undergoing|down for|closed for|offline for|performing)"
        r"(?: \w+)? maintenance(?! \w*allow)"
        r"(?! (?:act|and welfare|grant|scheme|of)\b)",
        rf"(?:scheduled|planned|site) maintenance|maintenance mode|be back (?:soon|shortly)|{_SITE} is under "
        r"construction",
        r"(?:साइट|वेबसाइट|पोर्टल|सर्वर)[^।\n]{0,40}(?:रखरखाव|रख-रखाव|अनुरक्षण|मेंटेनेंस|निर्माणाधीन)",
        r"(?:रखरखाव|रख-रखाव|अनुरक्षण|मेंटेनेंस) (?:कार्य )?के (?:कारण|चलते)",
    ),
    "The site shows a database error.": any_of(
        r"database (?:connection )?error|error establishing a database|sqlstate|ora-\d{5}|pdoexception",
        r"(?:could not|unable to|cannot|failed to) connect to (?:the )?(?:database|mysql)"
        r"|too many connections",
        r"डेटाबेस (?:त्रुटि|से (?:कनेक्ट|संपर्क) नहीं)",
    ),
    "The site is out of service.": any_of(
        rf"{_SITE} (?:is |are )?(?:temporarily |currently )?(?:unavailable|down|too busy)",
        r"temporarily unavailable|internal server error|bad gateway|gateway time-?out|server error",
        r"experiencing (?:a |some )?technical|something went wrong|unexpected error|too many requests",
        r"अस्थायी रूप से (?:अनुपलब्ध|उपलब्ध नहीं)|तकनीकी (?:खराबी|समस्या) के कारण|सेवा "
        r"(?:अनुपलब्ध|उपलब्ध नहीं)",
    ),
    "The site denies access.": any_of(
        r"access (?:is )?denied|403\W{1,3}forbidden|^\W*forbidden\W*$|you have been blocked",
        r"(?:request|url) (?:was |has been )?(?:blocked|rejected)|not (?:authori[sz]ed|allowed) to "
        r"(?:access|view)",
        r"(?:not|n['’]t) have permission to (?:access|view)|(?:पहुंच|प्रवेश|एक्सेस) "
        r"(?:अस्वीकृत|निषेध|वर्जित)",
    ),
    "The page asks for a sign-in.": any_of(
        r"(?:sign|log)(?:ged|ed)?[ -]?in to (?:continue|view|see|access) ?(?:this|the page|[.!]|$)",
        r"(?:login|sign-in|authentication) (?:is )?required\W*$|session (?:has )?(?:expired|timed out)",
        r"(?:जारी रखने|देखने) के लिए (?:कृपया )?(?:लॉग|साइन) ?इन|सत्र समाप्त हो",
    ),
    "The site says that there is no such page.": any_of(
        r"(?:page|file|404)\W{1,3}not found|error\W{1,3}404|404\W{1,3}error|^\W*(?:404|not found)\W*$",
        r"(?:page|url)[^.\n]{0,50}(?:(?:not|cannot|n['’]t) (?:be )?(?:found|exist)"
        r"|no longer (?:exists|available))",
        r"(?:not|cannot|n['’]t) find (?:the|that|this) page|(?:पृष्ठ|पेज) "
        r"(?:नहीं मिल|मौजूद नहीं|उपलब्ध नहीं)",
    ),
    "The address is parked or suspended.": any_of(
        r"domain(?: name)? (?:\S+ )?(?:is |may be |has )?(?:for sale|parked|expired)|buy this domain",
        r"account has been suspended|welcome to nginx|apache2? \w+ default page|डोमेन बिक्री के लिए",
    ),
}
_EMPTY = "The page is empty."
_PLACEHOLDER = any_of(r"loading|please wait|[^.\n]{0,60}enable javascript[^.\n]{0,60}|लोड हो रहा है")
# Portals keep these in every page, for scripts to show when they are needed.
_STANDBY = any_of(r"something went wrong|(?:sign|log)[ -]?in|session|captcha|robot")


def kind_of(data: bytes, name: str) -> Kind:
    """By content, since a saved page's file name says little."""
    if b"%PDF-" in data[:1024]:
        return "pdf"
    return "html" if _HTML.search(decode(data, name)[:4096]) else "text"


def text_of(kind: Kind, body: bytes) -> str:
    """Headings start with #, list items with -, and a table's row is `| one | line |`."""
    if kind == "pdf":
        return _tidy("\n".join(text for _, text in READERS[".pdf"](body, _NAME).sections))
    text = decode(body, _NAME)
    if kind == "html":
        return _tidy("".join(_pieces(_parse(text))))
    text = _tidy(html.unescape(text))
    for pattern, replacement in _MARKDOWN:
        text = pattern.sub(replacement, text)
    return _tidy(regex.sub(r" (?=[.,;](?: |$))", "", text, flags=regex.M))


def obstacle_in(text: str) -> str:
    """Why this is not the page that was asked for, or nothing."""
    if len(text) <= LONGEST_NOTICE:
        suspect = text
    else:
        # Inside a site's menus and footer, only the title or a main heading can announce an error.
        lines = text[: 20 * LONGEST_NOTICE].split("\n")
        titles = [lines[0], *(line for line in lines if line.startswith(("# ", "## ")))]
        suspect = "\n".join(line for line in titles if len(line) <= 80 and not _STANDBY.search(line))
    for reason, phrases in OBSTACLES.items():
        if phrases.search(suspect):
            return reason
    is_empty = len(text) <= LONGEST_NOTICE and len(regex.findall(r"\w+", _PLACEHOLDER.sub("", text))) < 2
    return _EMPTY if is_empty else ""


def _tidy(text: str) -> str:
    lines = (" ".join(line.split()) for line in regex.sub(r"[\u200b\ufeff\u00ad]", "", text).split("\n"))
    return regex.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _parse(markup: str) -> LexborNode | None:
    # The parser's time grows with the square of the depth.
    depth = 0
    for tag in _NESTING_TAG.finditer(markup):
        depth = max(0, depth + (-1 if tag[1] else 1))
        if depth > MAX_OPEN_TAGS:
            raise InputError(f"{_NAME} leaves more than {MAX_OPEN_TAGS:,} tags open. Save it as text.")
    return LexborHTMLParser(markup).root


def _is_unseen(node: LexborNode) -> bool:
    attributes = node.attributes
    classes = (attributes.get("class") or "").split()
    # "hidden md:block" and "d-none d-md-block" show on a wide screen.
    is_responsive = any(":" in name or name.startswith(("d-sm", "d-md", "d-lg")) for name in classes)
    return (
        node.tag in _UNSEEN
        or "hidden" in attributes
        or bool(_UNSEEN_STYLE.search(attributes.get("style") or ""))
        or (not _UNSEEN_CLASSES.isdisjoint(classes) and not is_responsive)
    )


def _edges(node: LexborNode, is_in_line: bool) -> tuple[str, str, bool]:
    """What goes before and after an element, and whether all that it holds stays on one line."""
    tag = node.tag or ""
    if _INLINE.fullmatch(tag):
        return "", "", is_in_line
    if tag in ("td", "th") and is_in_line:
        span = node.attributes.get("colspan") or ""
        return " ", " |" * min(int(span[:3]) if span.isdecimal() else 1, MAX_COLUMN_SPAN), True
    if is_in_line:
        return " ", " ", True
    # Old sites lay the whole page out in a table, whose rows are not rows of data.
    if tag == "tr" and node.css_first("table, h1, h2, h3") is None and len(node.text()) <= 1000:
        return "\n|", "", True
    if regex.fullmatch("h[1-6]", tag):
        return f"\n\n{'#' * int(tag[1])} ", "\n\n", True
    return {"li": ("\n- ", "", False), "br": ("\n", "", False)}.get(tag, ("\n\n", "\n\n", False))


def _pieces(root: LexborNode | None) -> Iterator[str]:
    waiting: list[tuple[LexborNode | str, bool]] = [(root, False)] if root else []
    while waiting:
        node, is_in_line = waiting.pop()
        if isinstance(node, str):
            yield node
        elif node.tag == "-text":
            yield regex.sub(r"\s+", " ", node.text_content or "")
        elif (node.tag or "-")[0].isalpha() and not _is_unseen(node):
            before, after, is_in_line = _edges(node, is_in_line)
            yield before
            waiting.append((after, False))
            waiting.extend((child, is_in_line) for child in reversed(list(node.iter(include_text=True))))
