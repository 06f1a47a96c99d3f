"""Which resource each passage speaks of, on a page that may list several."""

from collections.abc import Iterator, Sequence

import regex

from patrata.upkeep.deadlines import cues
from patrata.upkeep.deadlines.naming import TITLE, Names
from patrata.upkeep.deadlines.passages import Passage
from patrata.upkeep.deadlines.phrasing import any_of
from patrata.upkeep.deadlines.spellings import dates_in

# Any other owner is the name of a neighbour.
OURS, ANYONE = "=", ""

_BELOW_HEADINGS = 7
_LINES_IN_A_CARD = 2
_LONGEST_TITLE = 150
_PASSAGES_IN_A_CARD = 5
_BARE_TITLE = regex.compile(
    r"[\p{Lu}\p{Lo}][\w'’-]*+(?: (?:[\p{Lu}\p{Lo}][\w'’-]*+|of|for|and|in|the|&)){1,7}"
)
_ELSEWHERE = any_of(
    r"^(?:related|similar|other|more) "
    r"(?:opportunit|scheme|scholarship|program|award|grant|fund|link|post|article)",
    r"^(?:you (?:may|might) also|see also)|^(?:अन्य|संबंधित) (?:योजना|लिंक)",
)
# Whatever else such a sentence names, it is about the resource in hand.
_THIS_ONE = any_of(
    r"^(?:this|the) (?:scheme|program(?:me)?|scholarship|award|grant) (?:has|is|was)\b|^यह योजना"
)
_SPONSORING = any_of(r"(?:pays for|funds|sponsors|supports|administers|offers) (?:it|this|the)\b")
_CONJUNCTION = regex.compile(r";|,? (?:and|while|but|whereas|और|जबकि|तथा) ")
_ITEM = regex.compile(r"([\p{Lu}\p{Lo}][^:(,]{2,80}?)(?::| [-–—] |—| \()")
# A label with one of these is a part of a page or a step, and not the name of a resource.
_PART = any_of(
    r"(?:about|overview|details?|eligib\w+|benefits?|how|who|what|when|where|faqs?|contact|timeline"
    r"|schedule)\b",
    r"(?:dates?|process|procedure|requirements?|criteria|guidelines|instructions|notes?|notices?"
    r"|updates?|news)\b",
    r"(?:status|important|calendar|steps?|round|phase|cycle|corrigendum|please|attention|alert"
    r"|announcements?)\b",
    r"(?:information|materials?|selection|started|documents?|description|purpose|amount|summary|terms)\b",
    r"(?:background|objectives?|conditions|checklist|participat\w+|enter|prepare|questions?|key|next)\b",
    r"पात्रता|लाभ|विवरण|तिथि|प्रक्रिया|सूचना|संपर्क|नोट|स्थिति|चरण|महत्वपूर्ण|शुद्धि",
)


def owned(passages: Sequence[Passage], names: Names) -> Iterator[tuple[str, Passage]]:
    """Each passage with the resource that it names, or else that of its row, line or section."""
    listed_as = _listed_as(passages, names)
    sections: list[tuple[int, str]] = []
    of_line = ANYONE
    lines_since_title = 0
    for passage in passages:
        named = _subject(passage.text, names)
        if passage.row:
            named = _subject(passage.lead.partition("\n")[2], names) or named
        place, label = _label(passage)
        is_entry = place in listed_as and _could_be_a_name(label)
        if is_entry:
            named = named or _subject(label, names) or label
        if passage.level and _ELSEWHERE.search(passage.text):
            named = named or passage.text
        if "column" in listed_as and passage.row and _could_be_a_name(column := _column(passage)):
            named = _subject(column, names) or column
        title = TITLE.search(passage.text) if passage.starts_line else None
        level = _level(passage, title) or (_BELOW_HEADINGS if is_entry and place == "line" else 0)
        lines_since_title += passage.starts_line
        is_under_ours = len(sections) == 1 and sections[0][1] == OURS and sections[0][0] < level
        if named and is_under_ours and lines_since_title == 1 and _is_subtitle(passage, names):
            named = OURS
        # A bold line such as "Deadline" belongs to the title before it, whatever their levels.
        if level and (named or level < _BELOW_HEADINGS - 1):
            sections = [section for section in sections if section[0] < level]
            sections += [(level, named)] if named else []
            lines_since_title = 0
        elif lines_since_title > _LINES_IN_A_CARD and _is_card(sections):
            sections.pop()
        if passage.starts_line or passage.row:
            of_line = ANYONE
        is_aside = bool(sections) and sections[-1][1] == OURS and bool(_SPONSORING.search(passage.text))
        if named and (is_entry or (title and title.start() <= 20 and not is_aside)):
            of_line = named
        yield named or of_line or (sections[-1][1] if sections else ANYONE), passage


def owner_of(written: str, passage: Passage, owner: str, names: Names) -> str:
    """One sentence may date two resources, in a clause each."""
    clauses = [clause for clause in _CONJUNCTION.split(passage.text) if dates_in(clause, "DMY")]
    if owner != OURS or len(clauses) < 2:
        return owner
    subjects = [_subject(clause, names) for clause in clauses if written in clause]
    return subjects[0] if len(subjects) == 1 and subjects[0] else owner


def _label(passage: Passage) -> tuple[str, str]:
    """Where a list would put a name (a heading of some level, a row or an item), and what stands there."""
    if passage.level:
        return f"h{passage.level}", passage.text
    if passage.row:
        cells = (cell for cell in passage.row.split(" | ") if regex.search(r"\p{L}", cell))
        return "row", next(cells, "")
    item = _ITEM.match(passage.text) if passage.starts_line else None
    if item:
        return "item", item[1]
    return ("line", passage.text) if passage.starts_line and _BARE_TITLE.fullmatch(passage.text) else ("", "")


def _column(passage: Passage) -> str:
    return passage.lead.rpartition("\n")[2]


def _listed_as(passages: Sequence[Passage], names: Names) -> set[str]:
    """The places in which our name is one entry of a list, so that its peers are other resources."""
    places = set()
    headings = [index for index, passage in enumerate(passages) if passage.level]
    ours = next((index for index in headings if names.are_in(passages[index].text)), None)
    if ours is not None:
        end = next((index for index in headings if index > ours), len(passages))
        is_dated = _has_deadline(passages[ours:end])
        # Under a title that is not marked as a heading, the headings are that resource's own.
        has_title = any(
            names.are_in(p.text) and len(p.text) <= _LONGEST_TITLE for p in passages[: headings[0]]
        )
        if is_dated or (ours != headings[0] and not has_title):
            places.add(f"h{passages[ours].level}")
    header = ""
    for index, passage in enumerate(passages):
        header = passage.row and (header or passage.row)
        place, label = _label(passage)
        is_header = bool(header) and header == passage.row and not dates_in(header, "DMY")
        is_title = is_header or (index == 0 and not dates_in(passage.row or passage.text, "DMY"))
        if place in ("row", "item") and place not in places and not is_title and names.are_in(label):
            places.add(place)
        is_card = place == "line" and index > 0 and ours is None and names.are_in(label)
        if is_card and _has_deadline(passages[index : index + _PASSAGES_IN_A_CARD]):
            places.add(place)
        if is_header and passage.text != header.partition(" | ")[0] and names.are_in(passage.text):
            places.add("column")
    return places


def _has_deadline(passages: Sequence[Passage]) -> bool:
    is_cued = any(cues.DEADLINE.search(p.text) or cues.SENDING.search(p.text) for p in passages)
    return is_cued and any(dates_in(passage.text, "DMY") for passage in passages)


def _could_be_a_name(label: str) -> bool:
    if not regex.search(r"\w", cues.PLAIN.sub("", cues.NEUTRAL.sub("", label))) or dates_in(label, "DMY"):
        return False
    return not any(cue.search(label) for cue in (_PART, cues.APPLICATION, cues.DEADLINE, cues.MOVED))


def _level(passage: Passage, title: regex.Match[str] | None) -> int:
    """A line that holds little but a resource's name is a heading, marked or not."""
    is_title = title and title.start() == 0 and len(passage.text) - title.end() <= 12
    return passage.level or (_BELOW_HEADINGS if is_title and passage.text[-1] not in ".।" else 0)


def _is_subtitle(passage: Passage, names: Names) -> bool:
    return bool(passage.level) and names.share_a_word(passage.text)


def _is_card(sections: list[tuple[int, str]]) -> bool:
    """An unmarked title inside our own section, which nothing else would end."""
    return len(sections) > 1 and sections[-1][0] == _BELOW_HEADINGS and sections[-2][1] == OURS


def _subject(text: str, names: Names) -> str:
    if names.are_in(text):
        return OURS
    return ANYONE if _THIS_ONE.match(text) else names.other_in(text)
