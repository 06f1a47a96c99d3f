"""Who is barred. Only plain bars are read: a bar with any qualification could hide someone wrongly."""

import re

from patrata.reader.facts import income
from patrata.reader.facts.occupation import UNEMPLOYED
from patrata.reader.facts.relatives import KIN
from patrata.reader.logic import Atom, Claim, atoms, both, denied, is_
from patrata.reader.phrases import FILLER, Token
from patrata.reader.sentences import Sentence
from patrata.reader.terms import Term, figures_in, word_set, words
from patrata.rules.conditions import OPPOSITE
from patrata.rules.units import Period

_QUALIFIED = words(
    r"class|group|grade|rank|except\w*|exclud\w+ \w+|other than|regular|permanent|retired|former|above"
    r"|more than"
    r"|salary|contract\w*|but|however|provided|unless|if|gazetted|officers?|only"
)
_OF_THE_FAMILY = words(r"famil(?:y|ies)|households?")
_OF_A_RELATIVE = words(rf"{KIN}|parents?|father|mother|guardians?")
_NO_JOB = words(
    r"not be (?:employed(?:/| or )self|in any (?:kind of )?employment|employed anywhere|gainfully employed)"
)
_EARNS_MORE = re.compile(
    r"(?:the )?(?:students?|applicants?|famil(?:y|ies)|households?|individuals?|persons?|candidates?) "
    r"(?:whose|with|having)(?: (?:an?|total|annual|monthly|family|parents'?|parental|household))* income "
    r"(?:from all sources )?(?:is |of )?(?:exceed\w*|above|more than) [^a-z]*(?:rs[^a-z]*)?(?:lakhs? )?"
    r"(?:per \w+)?(?: ?(?:are|is|will) not (?:be )?eligible.*)?\W*"
)
_HIMSELF = words(r"(?:applicants?|self|beneficiary|student|s?he)(?: or| and|/|,)")
_PASSED_OVER = FILLER | word_set(
    "should must shall is are be been does do who not no none of in central state as well and or / , "
    "member members applicant's family's their his her an belong to whose with serving working "
    "currently current"
)
_HOUSEHOLD = {"pays_income_tax": "household_pays_income_tax", "occupations": "household_government_job"}


def bar_in(sentence: Sentence, *, excluded: bool) -> Claim | None:
    """`excluded` says that the sentence stands in a list of exclusions."""
    if excluded and (ceiling := _income_ceiling(sentence)):
        return ceiling
    tokens = sentence.said
    if sentence.mood == "requires":
        if "not" in tokens[:3]:
            tokens = tokens[tokens.index("not") :]
        elif sentence.tokens[0] not in ("no", "none"):
            return None
    elif sentence.mood == "grants" or (sentence.mood == "fragment" and (not excluded or "not" in tokens)):
        return None
    if _QUALIFIED.search(sentence.text) or sentence.conditional or sentence.party in ("other", "deceased"):
        return None
    if sentence.party in ("applicant", "student") and _NO_JOB.search(sentence.text):
        return UNEMPLOYED
    barred = [atom for term in _listed(tokens) for atom in atoms(term.sure) if _is_plain_bar(atom, sentence)]
    if _OF_THE_FAMILY.search(sentence.text):
        return both(*(denied(is_(_HOUSEHOLD[atom.fact])) for atom in barred if atom.fact in _HOUSEHOLD))
    if _OF_A_RELATIVE.search(sentence.text) and not _HIMSELF.search(sentence.text):
        return None
    return both(*map(denied, barred))


def _income_ceiling(sentence: Sentence) -> Claim | None:
    """Such as "families whose annual income exceeds ₹2 lakh", with nothing else to narrow it."""
    match = _EARNS_MORE.fullmatch(sentence.text)
    figures = figures_in(sentence.text) if match else []
    if len(figures) != 1 or figures[0].direction not in ("above", "at_least") or not figures[0].period:
        return None
    per: Period | None = "month" if figures[0].period == "month" else None
    return Atom(income.whose(sentence.text), OPPOSITE[figures[0].direction], figures[0].value, per=per)


def _listed(tokens: list[Token]) -> list[Term]:
    """The terms that open the phrase, if nothing narrows them."""
    terms: list[Term] = []
    for at, token in enumerate(tokens):
        if isinstance(token, Term):
            terms.append(token)
        elif token not in _PASSED_OVER:
            return (
                terms
                if (at and tokens[at - 1] in ("or", "/", ",", "and")) or "including" in tokens[at : at + 2]
                else terms[:-1]
            )
    return terms


def _is_plain_bar(atom: Atom, sentence: Sentence) -> bool:
    if atom.fact == "social_category":
        return sentence.mood == "requires" and "creamy" not in sentence.text
    return atom.fact == "pays_income_tax" or (atom.operator, atom.options) == (
        "has",
        ("government_employee",),
    )
