"""The schooling that a person has completed."""

import re
from collections.abc import Iterator

from patrata.reader.logic import Atom
from patrata.reader.terms import Term, words

LEVELS = (
    *("none", "class_5", "class_8", "class_10", "class_12"),
    *("diploma", "graduate", "postgraduate", "doctorate"),
)
MENTIONED = words(r"qualifications?|educational|education criteri\w+")

_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii"
_ROMAN = {name: n for n, name in enumerate(_NUMERALS.split(), 1)}
_SPELT = {"fifth": 5, "seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "twelfth": 12}
_NUMBER = rf"(?:1[0-2]|[1-9]|{'|'.join(reversed(_ROMAN))})"
_CLASS = r"(?:class(?:es)?|std|standards?|grades?)"
_CLASSES = re.compile(
    rf"\b{_CLASS}[ .-]*{_NUMBER}(?:st|nd|rd|th)?\b(?: ?(?:,|to|-|or|and|&|/) ?{_NUMBER}(?:st|nd|rd|th)?\b)*"
    rf"|\b(?:{_NUMBER} ?(?:st|nd|rd|th)? ?(?:,|to|-|or|and|&|/) ?)*{_NUMBER} ?(?:st|nd|rd|th)? {_CLASS}\b"
    rf"|\b(?:[5-9]|1[0-2])th\b(?! (?:year|sem|pay|of))|\b(?:{'|'.join(_SPELT)})\b"
)
_NAMES = [
    (words(pattern), level)
    for pattern, level in (
        (r"ph\.? ?d|doctora(?:l|te)|d\.? ?phil", "doctorate"),
        (
            r"post[ -]?graduat\w+|master'?s?'?(?: degree)?|p\.?g\.?|m\.? ?(?:tech|phil|sc|com|pharm|ba"
            r"|ca)|m\.[ade]",
            "postgraduate",
        ),
        (
            r"(?:under[ -]?)?graduat\w+|bachelor'?s?'?|u\.?g\.?|mbbs|ll\.?b|b\.? ?(?:tech|sc|com|pharm"
            r"|ed)|b\.[ae]"
            r"|(?<!doctoral )(?<!graduate )(?<!phd )(?<!ph\.d\. )(?<!ph\.d )degree",
            "graduate",
        ),
        (r"diploma|polytechnic", "diploma"),
        (
            r"10 ?\+ ?2|plus two|intermediate|(?:higher|senior) secondary|hsc|hsslc|hssc|puc",
            "class_12",
        ),
        (r"matric\w*|high school|ssc|sslc|hslc|secondary|madhyamik", "class_10"),
        (r"itis?|middle|certificate courses?", "class_8"),
        (r"primary|literate", "none"),
    )
]
_COMPLETED = words(
    r"passed|pass|completed|cleared|qualifications?|qualified|graduated|holds?|holding|possess\w*|obtained"
    r"|studied up ?to|been awarded|(?:secured|scored)(?=.{0,50} in (?:the )?(?:class|std|standard|1[02]"
    r"|matric|grad))"
    r"|(?:be|is|are)(?: at least)?(?: an?)?(?= (?:\w+ )?(?:post[ -]?)?graduate(?!.{0,20} (?:student"
    r"|course|level)))"
    r"|(?:ha(?:ve|s|ving)) (?:at least )?an?(?= (?:[\w.']+ ){0,2}?(?:degree|diploma|ph\.? ?d))"
)
_NOT_YET = words(
    r"appear\w*|pursuing|final year|studying|fail\w*|drop\w*|awaiting|submitted|enrol\w+|semesters?|years? of"
    r"|maximum|below|up ?to|experience|(?<!industrial )train\w+|entrance"
)
_NEXT_DEMAND = words(
    r"and (?:should|must|shall|be|have|is|obtained|secured|taken|pursuing|enrolled|studying)"
)


def levels_in(text: str) -> list[str]:
    """The courses named, each as the level that finishing it gives."""
    found = []
    for match in _CLASSES.finditer(text):
        for word in re.findall(r"\d+|[a-z]+", re.sub(r"(?<=[ivx])th\b", "", match[0])):
            number = int(word) if word.isdigit() else _ROMAN.get(word) or _SPELT.get(word)
            if number:
                found.append(LEVELS[sum(number >= step for step in (5, 8, 10, 12))])
    # In Odisha the HSC is class 10, and elsewhere class 12.
    found.extend(["class_10"] if re.search(r"\bhsc\b", text) else [])
    for pattern, level in _NAMES:
        text, count = pattern.subn("", text)
        found.extend([level][:count])
    return found


def find(text: str) -> Iterator[Term]:
    cue = _COMPLETED.search(text)
    if not cue:
        return
    start = (
        0
        if cue[0] in ("pass", "qualification", "passed") and not levels_in(text[cue.end() :])
        else cue.start()
    )
    stretch = _NEXT_DEMAND.split(text[start:])[0]
    named = levels_in(stretch)
    if named and (lowest := min(named, key=LEVELS.index)) != "none":
        claim = Atom("education", "at_least", lowest)
        sure = None if _NOT_YET.search(stretch.replace("studied up", "")) else claim
        yield Term(
            cue.start(),
            max(cue.end(), _last_named(text, start + len(stretch))),
            "education",
            "verb",
            sure,
            claim,
        )


def _last_named(text: str, limit: int) -> int:
    patterns = (_CLASSES, *(pattern for pattern, _ in _NAMES))
    return max((match.end() for pattern in patterns for match in pattern.finditer(text, 0, limit)), default=0)
