"""The shape of an eligibility text. The portal flattens it, so headings and lists are known by wording."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from patrata.evidence.citation import Citation
from patrata.evidence.snapshot import Passage
from patrata.reader.sentences import TOPIC, Sentence, parse, sentences_of
from patrata.reader.terms import plain_text, words

SOURCE = "portal"
# common: for everyone. joining: to register with a board, perhaps long ago. component: for one of several
# routes. remarks: preferences and procedure. bodies: for someone other than a person who applies.
Setting = Literal["common", "joining", "component", "remarks", "bodies"]

_REMARKS = words(
    r"prefer\w*|priorit\w+|reserv\w+|relax\w+|selection|weightage|renewals?|cancel\w+|obligations?"
    r"|definitions?"
    r"|desirable|earmark\w*|documents?|allocation|terminat\w+|special (?:cases?|provisions?|categor\w+)"
    r"|exemptions?|assessment|disqualif\w+|stopped|duration|procedure|process|not eligible|ineligible"
)
_TITLED = re.compile(r"for |eligibility|(?:category|component|group|part|type)\W+\w{1,3}\b|criteria")
_JOINING = re.compile(r"(?:eligibility (?:criteria )?)?for (?:the )?(?:registration|membership)")
_APPLYING = re.compile(
    r"(?:eligibility )?(?:criteria |conditions )?(?:for|of|to avail) (?:the |an? |this )?(?:application"
    r"|availing"
    r"|welfare|scheme|nominee|award|students?|beneficiar|benefit|child|individuals?\W*$)"
)
BODIES = words(
    r"institut\w+|organi[sz]ations?|agenc\w+|ngos?|compan(?:y|ies)|societ(?:y|ies)|shgs?|fpos?|groups?"
    r"|entit\w+"
    r"|mentors?|universit\w+|colleges?|schools?|trusts?|firms?|co-?operatives?|nominations?|panchayats?"
    r"|enterprises?|units?|industr\w+|corporations?|federations?|associations?|departments?|start-?ups?"
    r"|msmes?"
)
_ALL_OF = re.compile(
    r"(?:following|below|these|under)\b.{0,25}\b(?:criteri|condition|requirement|eligibilit|norms|terms)"
    r"|(?:criteri\w+|conditions?|eligibility).{0,80}\b(?:follows?|under|below|following|are|fulfill?ed"
    r"|namely)\b"
)
_ONE_OF = words(r"one of|any of|either|any one|categories")
_LEADS_IN = re.compile(r":\s*-?\s*$|\s-$|\bfollowing\b|\bas (?:follows|under)\b|\bbelow[ -]mentioned")
_OR_BEFORE = re.compile(r"^\(?or\b\)?[,.:]?\s*", re.I)
_OR_AFTER = re.compile(r"[,;.]?\s*\(?\bor\)?[,.:]?$", re.I)


@dataclass(eq=False)
class Item:
    """A sentence, with the list that it leads in to."""

    clause: Passage
    sentence: Sentence
    listed: list["Item"] = field(default_factory=list)
    # An "or" stands between it and the item before.
    alternative: bool = False

    @property
    def cite(self) -> str:
        return cite_of(self.clause)


@dataclass
class Part:
    setting: Setting
    heading: Item | None = None
    items: list[Item] = field(default_factory=list)


def cite_of(clause: Passage) -> str:
    return str(Citation(SOURCE, clause.locator, clause.fingerprint))


def says_nothing(clause: Passage) -> bool:
    """A bare heading or joining word, which is no point to confirm."""
    return bool(
        re.fullmatch(
            rf"(?:{TOPIC}|(?:or|na|n/a|nil|none|exclusions?(?: \(if any\))?)\W*)", plain_text(clause.text)
        )
    )


def outline(clauses: Iterable[Passage]) -> list[Part]:
    parts = [Part("common")]
    lead: Item | None = None
    pending = False
    for clause in clauses:
        text = _OR_BEFORE.sub("", clause.text)
        pending |= text != clause.text
        text, trailing = _OR_AFTER.subn("", text)
        if setting := _heading(plain_text(text)):
            resumes = setting == "common" and parts[-1].setting == "component" and "note" in text.lower()
            if not resumes:
                parts.append(Part(setting, Item(clause, parse(text))))
            lead, pending = None, False
            continue
        for sentence in sentences_of(text):
            item = Item(clause, sentence, alternative=pending)
            pending = False
            if lead and _continues(lead, item):
                lead.listed.append(item)
            else:
                parts[-1].items.append(item)
                lead = item if _LEADS_IN.search(sentence.text) else None
        pending |= bool(trailing)
    return [part for part in parts if part.items or part.heading]


def _heading(text: str) -> Setting | None:
    if not text:
        return None
    if re.fullmatch(TOPIC, text) and not re.search(r":.*\d", text):
        return "common"
    colon, length = bool(re.search(r":\s*-?$", text)), len(text.split())
    if colon and _ALL_OF.search(text) and not _ONE_OF.search(text):
        return "remarks" if _REMARKS.search(text) else "common"
    if length > (14 if colon else 9) or re.search(r":.*\w|following", text):
        return None
    if not (colon or _TITLED.match(text) or _REMARKS.search(text)) or parse(text).mood != "fragment":
        return None
    titled = _TITLED.match(text)
    if (
        _REMARKS.search(text)
        and not re.search(r"criteria for (?:students|candidates|benef)", text)
        and (colon or not text.endswith("."))
        and length < 7
    ):
        return "remarks"
    if not colon and not (titled and not text.endswith(".")):
        return None
    if _JOINING.match(text):
        return "joining"
    if _APPLYING.match(text) or (text.startswith(("common ", "general ")) and "categor" not in text[:20]):
        return "common"
    return "bodies" if BODIES.search(text) and not re.search(r"individual|student", text) else "component"


def _continues(lead: Item, item: Item) -> bool:
    """A list runs on until a sentence with its own subject, unless it is a list of such sentences."""
    sentence = item.sentence
    if sentence.mood == "fragment" or re.match(
        r"(?:should|must|be|have|has|is|belongs?|holds?|possess|if)\b", sentence.text
    ):
        return True
    # A list that is given after the colon is over.
    given = re.search(r"following[^:]*: \w.{20}", lead.sentence.text)
    of_sentences = lead.listed[0].sentence.text.startswith("the ") if lead.listed else not given
    return of_sentences and bool(_ONE_OF.search(lead.sentence.text)) and "following" in lead.sentence.text
