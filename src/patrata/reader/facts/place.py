"""Village or town, and whether a state's scheme is for those who live there."""

from collections.abc import Iterable

from patrata.reader.facts import income
from patrata.reader.logic import is_
from patrata.reader.terms import Phrase, Table, Term, words

_NOT_A_BODY = r"(?! (?:development|local|bank|self|bod|livelihood|employment|college|school|industr))"

_WORDS = Table(
    "residence",
    "trait",
    Phrase(rf"(?<!semi-)(?<!semi )rural{_NOT_A_BODY}", is_("residence", "rural")),
    Phrase(rf"(?<!semi-)(?<!semi )urban{_NOT_A_BODY}", is_("residence", "urban")),
    Phrase(r"semi[ -](?:urban|rural)", None),
)


def find(text: str) -> Iterable[Term]:
    """Beside an income, town and village only say which limit applies."""
    return () if income.MENTIONED.search(text) and "₹" in text.replace("rs.", "₹") else _WORDS(text)


LIVES_THERE = words(
    r"residents?|resid(?:e|es|ing)|domicile[ds]?|natives?|bona ?fide|inhabitants?|citizens? of (?!india)\w+"
)
ONLY_LIVING_THERE = words(
    r"(?:the )?(?:applicant|beneficiary|student|candidate)s? (?:should|must) be an? (?:resident"
    r"|resident/native)"
    r" of (?:the )?(?:state of |union territory of )?(?:(?!for|since|district|and)[a-z&]+ ?){1,3}\.?"
)
# With no word about living there, these are tied to the state by a college or a venture, not by a home.
NOT_BY_HOME = words(
    r"universit(?:y|ies)|colleges? of|invest\w+|visitors?|tourists?|coach(?:es)?|internships?|films?"
    r"|indian citizens?"
)
OPEN_TO_OUTSIDERS = words(
    r"not (?:be )?required to be a (?:domicile|resident)|(?:residing in"
    r"|resident of) \w+(?: \w+)? or (?:be )?a native|"
    r"(?:from|of|belong\w* to) (?:any |all )?other states?|non[ -]?residents? (?:indians?|keralites?"
    r"|goans?|tamils?)"
    r"|from outside (?:the state|india)|irrespective of (?:\w+ ){0,3}(?:domicile|residen\w+|state)"
    r"|(?:inter[ -]?state|registered) migrants?|migrant (?:workers?|labou?rers?)|\w+ origin|born in"
    r"|(?:living|residing|working|settled) (?:outside the state|abroad)|foreign(?:ers| nationals?)|nris?"
    r"|(?:domicile|residence) (?:is )?not (?:required|necessary)"
)
