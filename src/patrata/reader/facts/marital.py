"""Marital status."""

from patrata.reader.facts.gender import FEMALE
from patrata.reader.logic import both, is_
from patrata.reader.terms import Phrase, Table

WIDOWED = is_("marital_status", "widowed")
_ALONE = is_("marital_status", "widowed", "divorced", "separated", "never_married")

find = Table(
    "marital",
    "noun",
    Phrase(r"widowers?|widowed", WIDOWED),
    Phrase(r"widows?|vidha?wa|vidhva", both(WIDOWED, FEMALE)),
    Phrase(r"divorce[de]e?s?", is_("marital_status", "divorced")),
    Phrase(r"(?:legally |judicially )?separated|deserted", is_("marital_status", "separated", "divorced")),
    Phrase(r"abandoned(?= wom| wi[fv]|,| or|/)", is_("marital_status", "separated", "divorced")),
    Phrase(r"un-?married|never[ -]married|spinsters?", is_("marital_status", "never_married")),
    Phrase(r"single(?= wom| mother|,| or)|ekal nari", _ALONE),
    Phrase(
        r"(?:spouse|wife|husband)(?= of (?:the |an? )?(?:deceased|late))",
        is_("marital_status", "widowed", "married"),
    ),
    # Someone about to wed, or wed once, is called married too.
    Phrase(r"married", None),
)
