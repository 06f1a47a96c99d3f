"""The opportunities that a hub's page lists."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from urllib.parse import quote, urljoin, urlsplit

from patrata.clients.fetched import Fetched
from patrata.upkeep.discovery.blocks import Block, Link, unpacked
from patrata.upkeep.discovery.from_html import read_html
from patrata.upkeep.discovery.from_markdown import read_markdown
from patrata.upkeep.discovery.from_pdf import read_pdf
from patrata.upkeep.discovery.keys import name_key, url_key
from patrata.upkeep.discovery.titles import (
    could_be_a_name,
    is_action,
    is_general,
    is_one_benefit,
    is_plural,
    names_a_benefit,
    opening_of,
    tidied,
)
from patrata.upkeep.pages import obstacle_in, text_of

MAX_BLOCKS = 20_000
MAX_CANDIDATES = 1000
MAX_PASSAGE = 1000
MAX_URL = 2000
# Of the entries that are laid out alike, the share that must name a benefit to vouch for the rest.
_VOUCHING = 0.4


@dataclass(frozen=True)
class Candidate:
    name: str
    # Empty when the page gives it no link.
    url: str
    # The page's own words about it, which include the name.
    passage: str


@dataclass(frozen=True)
class _Entry:
    place: int
    name: str
    shape: str
    url: str
    passage: str = ""
    # How many blocks, from its own on, the passage takes.
    extent: int = 1


def candidates_on(fetched: Fetched) -> list[Candidate]:
    """In the page's order. A failed fetch or an error page has none. An unreadable one raises InputError."""
    if fetched.outcome != "ok" or (
        fetched.kind != "pdf" and obstacle_in(text_of(fetched.kind, fetched.body))
    ):
        return []
    blocks = _blocks(fetched)
    entries = list(filter(None, (_entry(place, block) for place, block in enumerate(blocks))))
    entries = _without_headings(_vouched(entries, blocks), blocks)
    ends = [*(entry.place for entry in entries[1:]), len(blocks)]
    entries = [
        _described(entry, blocks[entry.place : end]) for entry, end in zip(entries, ends, strict=False)
    ]
    entries = sorted([*entries, *_in_prose(blocks, entries)], key=lambda entry: entry.place)
    found: dict[tuple[str, str], Candidate] = {}
    linked = {name_key(entry.name) for entry in entries if entry.url}
    for entry in _without_categories(entries, fetched.final_url or fetched.url):
        if entry.url or name_key(entry.name) not in linked:
            key = name_key(entry.name), url_key(entry.url)
            found.setdefault(key, Candidate(entry.name, entry.url, entry.passage))
    return list(found.values())[:MAX_CANDIDATES]


def _blocks(fetched: Fetched) -> list[Block]:
    address, base = fetched.final_url or fetched.url, ""
    if fetched.kind == "pdf":
        blocks = read_pdf(fetched.body)
    elif fetched.kind == "html":
        blocks, base = read_html(fetched.body.decode(errors="replace"))
    else:
        blocks = read_markdown(fetched.body.decode(errors="replace"))
    base, own = _absolute(address, base) or address, {url_key(address), url_key(fetched.url)}

    def resolved(link: Link) -> Link:
        url = _absolute(base, link.url)
        return Link(link.text, "" if url_key(url) in own or "email-protection" in url else url)

    kept = islice(unpacked(blocks), MAX_BLOCKS)
    return [replace(block, links=tuple(map(resolved, block.links))) for block in kept]


def _absolute(base: str, target: str) -> str:
    try:
        url = quote(urljoin(base, target.strip()), safe="%/:?#[]@!$&'()*+,;=~")
        address = urlsplit(url)
    except ValueError:
        return ""
    is_web = address.scheme in ("http", "https") and address.hostname and not address.username
    return url if is_web and target.strip()[:1] not in ("", "#") and len(url) <= MAX_URL else ""


def _entry(place: int, block: Block) -> _Entry | None:
    """The block as an entry, if it opens with something that could be a name."""
    text = tidied(block.name or block.text)
    named = [link for link in block.links if not is_action(link.text)]
    if named and text.startswith(f"The {named[0].text} ") and is_one_benefit(named[0].text):
        text = text.removeprefix("The ")
    link = next((each for each in named if text.startswith(tidied(each.text))), None)
    # A link may be only the first words of a name, or of a sentence.
    if link and (not block.name or names_a_benefit(link.text)) and block.kind != "title":
        name, rest = tidied(link.text), text[len(tidied(link.text)) :].lstrip()
        if block.kind == "text" and (rest[:1].islower() or rest[:1] == ","):
            return None
    elif block.kind == "text" and not any(is_action(each.text) and each.url for each in block.links):
        return None
    else:
        name = text if block.name and could_be_a_name(text) and len(text) < 150 else opening_of(text)
    if not could_be_a_name(name):
        return None
    return _Entry(place, name, block.shape or "line", link.url if link else _best_link(name, block.links))


def _best_link(name: str, links: Sequence[Link]) -> str:
    """One that repeats the name, else one that says "apply" or "view", else the first."""
    words = set(name_key(name).split())

    def fit(link: Link) -> tuple[bool, bool]:
        return len(words & set(name_key(link.text).split())) * 2 >= len(words), is_action(link.text)

    return max((link for link in links if link.url), key=fit, default=Link("", "")).url


def _vouched(entries: list[_Entry], blocks: Sequence[Block]) -> list[_Entry]:
    """Those that name a benefit, and those that stand among such, or in a list headed as one."""
    total = Counter(entry.shape for entry in entries)
    named = Counter(entry.shape for entry in entries if names_a_benefit(entry.name))
    linked = Counter(entry.shape for entry in entries if entry.url)
    headings, heading = [], ""
    for block in blocks:
        headings.append(heading)
        heading = block.name if block.kind == "title" else heading

    def is_vouched(entry: _Entry) -> bool:
        block, shape = blocks[entry.place], entry.shape
        is_listed = is_plural(headings[entry.place]) and names_a_benefit(headings[entry.place])
        if block.is_declared or (is_listed and entry.url and block.kind in ("item", "row")):
            return True
        if names_a_benefit(entry.name):
            # Unlinked bullets are as often the terms of one scheme as the names of many.
            is_bullet = block.kind == "item" and not entry.url
            return not is_bullet or is_listed or named[shape] >= max(3, total[shape] * 0.6)
        is_like_the_rest = entry.url or linked[shape] * 2 < total[shape]
        return bool(is_like_the_rest) and named[shape] >= max(2, total[shape] * _VOUCHING)

    return list(filter(is_vouched, entries))


def _without_headings(entries: list[_Entry], blocks: Sequence[Block]) -> list[_Entry]:
    """A title is the page's or a section's if other entries stand under it. Else what stands there is its."""
    kept: list[_Entry] = []
    owned = -1
    for number, entry in enumerate(entries):
        block = blocks[entry.place]
        if entry.place < owned and block.kind != "title":
            continue
        if block.kind == "title":
            titles = (n for n in range(entry.place + 1, len(blocks)) if blocks[n].kind == "title")
            end = next(titles, len(blocks))
            under = [other for other in entries[number + 1 : number + 3] if other.place < end]
            is_bare = not entry.url and not any(
                link.url for b in blocks[entry.place : end] for link in b.links
            )
            is_section = is_plural(entry.name) and not entry.url and (len(under) > 1 or is_bare)
            if is_section or (block.shape == "h1" and not entry.url and len(entries) > 1):
                continue
            owned = -1 if len(under) > 1 and not entry.url else end
        kept.append(entry)
    return kept


def _described(entry: _Entry, blocks: Sequence[Block]) -> _Entry:
    """With the text that follows it, and a link from there if it has none of its own."""
    own = [blocks[0]]
    for block in blocks[1:40] if blocks[0].kind != "row" else ():
        is_next = block.kind == "title" and (block.shape == blocks[0].shape or blocks[0].kind != "title")
        is_label = block.shape == "bold" and (
            ":" in block.text[: len(block.name) + 2] or is_general(block.name)
        )
        if (is_next and not is_label) or (block.kind != "text" and blocks[0].kind != "title"):
            break
        own.append(block)
    links = [link for block in own for link in block.links]
    url = entry.url or (_best_link(entry.name, links) if blocks[0].kind == "title" else "")
    passage = " ".join(block.text for block in own if block.text)[:MAX_PASSAGE]
    return replace(entry, url=url, passage=passage, extent=len(own))


def _in_prose(blocks: Sequence[Block], entries: Sequence[_Entry]) -> Iterator[_Entry]:
    """Benefits linked from a sentence. Those in an entry's own description are only its asides."""
    taken = {place for entry in entries for place in range(entry.place, entry.place + entry.extent)}
    for place, block in enumerate(blocks):
        for link in block.links if place not in taken and block.kind in ("text", "item") else ():
            if link.url and is_one_benefit(name := tidied(link.text)):
                start = max(0, block.text.find(link.text) - MAX_PASSAGE // 2)
                yield _Entry(place, name, "prose", link.url, block.text[start : start + MAX_PASSAGE])


def _without_categories(entries: list[_Entry], hub: str) -> Iterator[_Entry]:
    """Links to more of the hub's own lists, such as "Texas Scholarships", where most of a run are such."""
    site = url_key(hub).partition("/")[0]

    def is_inward(entry: _Entry) -> bool:
        return url_key(entry.url).partition("/")[0] == site

    total = Counter(entry.shape for entry in entries)
    lists = Counter(entry.shape for entry in entries if is_inward(entry) and is_plural(entry.name))
    menus = {shape for shape, count in lists.items() if count * 2 > total[shape]}
    return (entry for entry in entries if not (entry.shape in menus and is_inward(entry)))
