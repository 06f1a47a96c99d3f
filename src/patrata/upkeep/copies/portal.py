"""A rendered myScheme page, split into the sections of the portal's own records."""

import re
from urllib.parse import urlsplit

from selectolax.lexbor import LexborHTMLParser

from patrata.evidence.documents import READERS
from patrata.evidence.fingerprint import strip_markup
from patrata.evidence.myscheme import PORTAL

# In the page's order. Records have no questions and answers, so those are only a boundary.
_HEADINGS = {
    "details": "details",
    "benefits": "benefits",
    "eligibility": "eligibility",
    "exclusions": "exclusions",
    "application process": "application",
    "documents required": "documents",
    "frequently asked questions": "",
    "sources and references": "references",
}
_AFTER_EXCLUSIONS = frozenset({"application", "first_application", "documents", "references"})
_HEADING = re.compile(r"(?P<linked>\[)?(?P<level>#{1,6}) +(?P<words>.*)")
_UNDERLINED = re.compile(r"^(\S.*)\n(?:={3,}|-{3,})$", re.M)
_IMAGE = re.compile(r"!\[[^\[\]]*\]\([^()]*\)")
# The portal's dialogs and footer, which stand before and after the scheme.
_FURNITURE = re.compile(
    r"was this helpful|news and updates|(?:share|apply now|check eligibility|quick links)$|©"
    r"|something went wrong|you need to sign in|are you sure you want|it seems you have already",
    re.I,
)
_CENTRAL = re.compile(r"ministry|department|niti|commission|comptroller|secretariat|lokpal", re.I)
_MODES = re.compile(r"(?:\s*(?:online|offline)(?: - via \w+)?){2,}\s*\n", re.I)
_BREAK = "\ue000"


def is_portal(url: str) -> bool:
    address, portal = urlsplit(url), urlsplit(PORTAL)
    return portal.hostname in (address.hostname, f"www.{address.hostname}") and "/schemes/" in address.path


def as_markdown(page: bytes, url: str) -> str:
    """The text of an HTML page, with its headings marked as a Markdown rendering marks them."""
    tree = LexborHTMLParser(page.decode(errors="replace"))
    for node in reversed(tree.css("nav, footer, dialog, [role=dialog]")):
        node.decompose()
    for node in reversed(tree.css("h1, h2, h3, h4, h5, h6")):
        line = f"{'#' * int((node.tag or 'h1')[1])} {' '.join(node.text().split())}"
        is_linked = node.parent is not None and node.parent.tag == "a"
        node.replace_with(f"{_BREAK}{f'[{line}](#)' if is_linked else line}{_BREAK}")
    return READERS[".html"]((tree.html or "").encode(), url).sections[0][1].replace(_BREAK, "\n")


def sections_of(markdown: str) -> dict[str, str]:
    lines = _UNDERLINED.sub(r"## \1", _IMAGE.sub("", markdown)).split("\n")
    starts = _starts(lines)
    if not starts:
        return {}
    sections = _masthead(lines[: min(starts)])
    for start, end in zip(starts, [*list(starts)[1:], len(lines)], strict=True):
        body = lines[start + 1 : end]
        body = body[: next((n for n, line in enumerate(body) if _FURNITURE.match(_plain(line))), len(body))]
        while body and _plain(body[-1]) in ("", "Ok"):
            body.pop()
        name, text = starts[start], "\n".join(body).strip()
        if name == "application" and _MODES.match(text):
            # Only the first tab is drawn, so this must not pass for the record's whole section.
            name = "first_application"
        if name and text:
            sections[name] = text
    if "exclusions" not in sections and sections.keys() & _AFTER_EXCLUSIONS:
        # The page was read past their place, so there are none. This is how a record says so.
        sections["exclusions"] = "<br>"
    return sections


def _plain(line: str) -> str:
    return " ".join(strip_markup(line).split())


def _starts(lines: list[str]) -> dict[int, str]:
    """The portal's headings link to themselves, which tells them from a scheme's own "Eligibility"."""
    headings = [
        (number, match, words)
        for number, line in enumerate(lines)
        if (match := _HEADING.match(line.strip())) and (words := _plain(line).casefold()) in _HEADINGS
    ]
    linked = [heading for heading in headings if heading[1]["linked"]]
    top = min((match["level"] for _, match, _ in headings), default="")
    starts: dict[int, str] = {}
    for number, _, words in linked or [heading for heading in headings if heading[1]["level"] == top]:
        if _HEADINGS[words] not in starts.values():
            starts[number] = _HEADINGS[words]
    return starts


def _masthead(lines: list[str]) -> dict[str, str]:
    """Above the first section stand the state or ministry, the name, and the tags."""
    shown = [(bool(_HEADING.match(line.strip())), _plain(line)) for line in lines if _plain(line)]
    place = max((n for n, (is_heading, _) in enumerate(shown) if is_heading), default=None)
    if place is None or _FURNITURE.match(shown[place][1]):
        return {}
    sections = {"name": shown[place][1]}
    if place and shown[place - 1][0] and not _FURNITURE.match(owner := shown[place - 1][1]):
        sections["ministry" if _CENTRAL.search(owner) else "state"] = owner
    if tags := [text for _, text in shown[place + 1 :] if not _FURNITURE.match(text)]:
        # The page sorts them, so this must not pass for the record's own list.
        sections["sorted_tags"] = "\n".join(tags)
    return sections
