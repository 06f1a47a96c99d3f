"""Being a student, and at what stage."""

import re
from collections.abc import Iterator
from dataclasses import replace

from patrata.reader.facts.education import LEVELS, levels_in
from patrata.reader.logic import Atom, both, is_
from patrata.reader.terms import Phrase, Table, Term, words

STUDENT = is_("is_student")
# The word "student" outlasts the course.
FINISHED = words(
    r"complet(?:ed?|ing|ion of) (?:\S+ ){0,3}?(?:degree|courses?|graduation|studies|ph\.? ?d)"
    r"|passed the courses?"
)
STUDYING = words(r"studying|pursuing|enrolled|admitted|admission|continu\w+")
SCHOLARSHIP = words(r"scholarships?|chh?aa?tra?v\w+|free ?ships?|tuition fees?")

_COURSE = (
    r"(?:class(?:es)?|std|standard|courses?|schools?|colleges?|universit(?:y|ies)|degree|diploma|studies"
    r"|study"
    r"|education(?:al)?|ph\.? ?d|m\.? ?phil|(?:post|under)?[ -]?graduat\w+|b\.? ?tech|m\.? ?tech|mbbs|itis?"
    r"|institutions?|institutes?|subjects|b\.? ?sc|m\.? ?sc|polytechnics?|madrasa\w*|semester|master'?s"
    r"|bachelor'?s|matric\w*|student)"
)
_WORDS = Table(
    "studies",
    "verb",
    Phrase(r"studying|undergoing (?:studies|education)|(?:stud(?:y|ies)|reading) in", STUDENT),
    Phrase(rf"(?:pursuing|pursue|enrolled|attending)(?=.{{0,70}}?\b{_COURSE}\b)", STUDENT),
    Phrase(
        r"(?:(?:secured|taken|obtained|got|gained|received) (?:an )?admission"
        rf"|admitted)(?=.{{0,70}}?\b{_COURSE}\b)"
        r"(?!.*(?:abroad|foreign|overseas))",
        STUDENT,
    ),
    Phrase(
        r"students?|pupils?|(?:research|ph\.? ?d\.?|doctoral) scholars?|hostell?ers?|day scholars?",
        STUDENT,
        kind="noun",
    ),
    Phrase(
        r"scholarships?|chh?aa?tr\w+|tuition|hostels?|free ?ships?|text ?books?|uniforms?|vidyarthi",
        None,
        aim=STUDENT,
        kind="noun",
    ),
)
# What someone in a course may have completed: as a rule, and at the outside (lateral entry, integrated
# courses, a second degree).
_DURING = {
    "none": ("none none", "none class_5"),
    "class_5": ("none class_5", "none class_8"),
    "class_8": ("class_5 class_8", "class_5 class_8"),
    "class_10": ("class_8 class_10", "class_8 class_10"),
    "class_12": ("class_10 class_10", "class_10 class_12"),
    "diploma": ("class_10 class_12", "class_8 doctorate"),
    "graduate": ("class_12 diploma", "class_10 doctorate"),
    "postgraduate": ("graduate graduate", "class_12 doctorate"),
    "doctorate": ("postgraduate postgraduate", "class_12 doctorate"),
}
_STAGES = {
    r"pre[ -]?m[ae]i?tri[ck]\w*": ("none", "class_10"),
    r"post[ -]?m[ae]i?tri[ck]\w*|higher (?:education|studies)": ("class_12", "doctorate"),
    r"engineering|medic(?:al|ine)|professional|technical": ("diploma", "graduate"),
}
_AND_BEYOND = words(r"onwards?|above|higher(?! secondary)|colleges?|universit\w+|courses?|itis?|etc")
_AND_BEFORE = words(
    r"up ?to|till|within|lower|nursery|[lu]?kg|any|other|etc|vocational|certificate|equivalent"
    r"|schools?(?= or|/|,)"
)


def find(text: str) -> Iterator[Term]:
    for term in _WORDS(text):
        courses = text[term.end :] if term.kind == "verb" else text
        sure = (
            stage_in(courses, outside=True)
            if term.sure and (term.kind == "verb" or len(text) < 140)
            else None
        )
        yield replace(term, sure=both(term.sure, sure), aim=both(term.aim, stage_in(courses, outside=False)))


def stage_in(text: str, *, outside: bool) -> Atom | None:
    """What someone who is taking the courses named here has completed."""
    if re.search(r"\b(?:pass|complet|marks|after|secured|scored|qualif|hold)", text):
        return None
    named: list[str] = []
    for pattern, ends in _STAGES.items():
        text, count = re.subn(pattern, "", text)
        # A subject says the stage only where no course is named.
        named += ends * count if "diploma" not in ends or not levels_in(text) or "ph" in text else ()
    ranks = [
        LEVELS.index(end) for level in named + levels_in(text) for end in _DURING[level][outside].split()
    ]
    if not ranks:
        return None
    lowest = 0 if outside and _AND_BEFORE.search(text) else min(ranks)
    beyond = _AND_BEYOND.search(text) and (outside or re.search("onward|above|higher(?! sec)", text))
    levels = LEVELS[lowest : None if beyond else max(ranks) + 1]
    return is_("education", *levels) if levels != LEVELS else None
