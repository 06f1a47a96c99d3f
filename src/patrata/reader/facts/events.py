"""Life events that a scheme is about: a death, a wedding, a birth, an illness. The name says which."""

from patrata.reader.logic import Claim, either, is_
from patrata.reader.terms import words

DEATH = is_("death_in_family")
WEDDING = is_("wedding_in_family")
BIRTH = is_("birth_in_family")
ILLNESS = is_("illness_in_family")
FACTS = frozenset(event.fact for event in (DEATH, WEDDING, BIRTH, ILLNESS))

# Cover is taken out before anything has happened.
_BEFOREHAND = words(r"insurance|bima|beema|screening|check[ -]?ups?|awareness|vaccin\w+|prevention")
_OF_SOMETHING_ELSE = words(
    r"animals?|cattle|livestock|crops?|seeds?|soil|water|effluent|sewage|waste|plants?"
)
_EVENTS = (
    (
        words(
            r"death|deceased|funeral|cremation|last rites|burial|anty?[ae]sh?h?ti|antayoshti|antim"
            r"|mri?tyu|mr[ia]tak|martyrs?"
            r"|bereaved|obsequies"
        ),
        DEATH,
    ),
    (
        words(
            r"marriages?|re-?marriage|married couples?|wedding|viv?aa?h\w*|shaa?di|kanyadaa?n|nikah|lagna"
            r"|shagun"
        ),
        WEDDING,
    ),
    (
        words(
            r"maternity|paternity|pregnan\w+|prasu?o*ti|prasav|janani|matri?u\w*|matritva|new[ -]?borns?"
            r"|miscarriage|delivery"
        ),
        BIRTH,
    ),
    (
        words(
            r"treatment|patients?|diseases?|illness\w*|ailments?|cancer|dialysis|surger(?:y|ies)"
            r"|transplant\w*|tb"
            r"|tuberculosis|leprosy|hiv|silicosis|thalass?a?emia|ha?emophilia|hospitali[sz]ation|chikitsa"
            r"|medical (?:assistance|aid|expenses?|reimbursement|benefit|treatment)|accident\w*|injur\w+"
        ),
        ILLNESS,
    ),
)


def in_name(name: str) -> Claim | None:
    if _BEFOREHAND.search(name) or _OF_SOMETHING_ELSE.search(name):
        return None
    return either(*(event for pattern, event in _EVENTS if pattern.search(name)))
