"""Who can apply: a person, a business, an institution, or several of these."""

from collections.abc import Sequence

from patrata.reader.logic import Claim, atoms
from patrata.reader.terms import word_set, words

_TAGGED = {
    "person": words(r"individual|artists?|journalist|sportsperson|visitor|all"),
    "household": words(r"family"),
    "business": words(r"business entity|industries"),
    "institution": words(
        r"societies|groups|ngo|university|institution|organisation|trust|government|village"
    ),
}
_BUSINESS = words(
    r"units?|enterprises?|industr(?:y|ies|ial)|compan(?:y|ies)|firms?|investors?|investments?|start-?ups?"
    r"|msmes?"
    r"|manufactur\w+|commercial production|exporters?|turnover|llps?|hotels?|business(?:es)?|gst|udyam"
    r"|developers?"
    r"|producers? of|production house|plant (?:and|&) machinery|entit(?:y|ies)"
)
_INSTITUTION = words(
    r"institut(?:es?|ions?)|organi[sz]ations?|ngos?|societ(?:y|ies)|trusts?|panchayats?|universit(?:y|ies)"
    r"|agenc(?:y|ies)|co-?operatives?|associations?|librar(?:y|ies)|federations?|municipal\w+|clubs?"
    r"|shgs?|fpos?"
    r"|state governments?|self[ -]help groups?|gaushalas?|villages?"
)
_FOR_BODIES = words(
    r"(?:to|for) (?:the )?(?:\w+ ){0,3}?(?:organi[sz]ations?|ngos?|societ(?:y|ies)|institutions"
    r"|panchayats?|librar(?:y|ies)"
    r"|associations)(?! (?:members?|students?|employees?|workers?))"
    r"|grants?[ -]in[ -]aid to (?!.*(?:student|person|artist))\w+"
)
_A_PERSON = words(
    r"individuals?|persons?|citizens?|residents?|natives?|domicile\w*|students?|farmers?|wom[ae]n"
    r"|workers?|child\w*"
    r"|famil(?:y|ies)|households?|patients?|youths?|candidates?|anyone|he|she|his|her|artisans?|weavers?"
    r"|fisher\w+"
)
_OF_A_PERSON = word_set(
    "age gender marital_status is_student education family_income personal_income is_bpl has_disability "
    "disability_percent occupations"
)


def read_applicants(name: str, tags: str, sentences: Sequence[str], required: Claim | None) -> list[str]:
    """The portal's own tags where it has any, corrected by what the rules are about."""
    if _FOR_BODIES.search(name) and not any(atom.fact == "age" for atom in atoms(required)):
        return ["institution"]
    heads = [" ".join(sentence.split()[:9]) for sentence in sentences]
    business, institution, person = (
        sum(bool(pattern.search(text)) for text in texts)
        for pattern, texts in ((_BUSINESS, sentences), (_INSTITUTION, heads), (_A_PERSON, heads))
    )
    personal = any(atom.fact in _OF_A_PERSON for atom in atoms(required))
    kinds = [kind for kind, pattern in _TAGGED.items() if pattern.search(tags)]
    if not kinds:
        bodies = [
            kind for kind, count in (("business", business), ("institution", institution)) if count > person
        ]
        kinds = bodies[:1] if business >= institution else bodies[-1:]
        return kinds if kinds and not personal else ["person", *kinds]
    if personal and not {"person", "household"}.intersection(kinds):
        return ["person", *kinds]
    if not personal and not person and business >= max(2, len(sentences) / 2):
        return ["business", *(kind for kind in kinds if kind == "institution")]
    return kinds
