"""Gender, and pregnancy."""

from dataclasses import replace

from patrata.reader.logic import Atom, both, is_
from patrata.reader.terms import Phrase, Table

FEMALE = is_("gender", "female")
MALE = is_("gender", "male")

find = Table(
    "gender",
    "noun",
    Phrase(
        r"(?:pregnant|lactating|nursing|expect(?:ant|ing))(?: (?:wom[ae]n|mothers?|lad(?:y|ies)))|pregnant"
        r"|lactating",
        FEMALE,
        aim=both(FEMALE, is_("is_pregnant_or_new_mother")),
    ),
    Phrase(
        r"girl child(?:ren)?|wom[ae]n(?!'s)|females?|girls?(?!'s|')|lad(?:y|ies)|house ?wi(?:fe|ves)"
        r"|mahilaa?",
        FEMALE,
    ),
    Phrase(r"kanya|balika|beti|nari|kishori|mothers?", None, aim=FEMALE),
    Phrase(r"m[ae]n|males?|boys?", MALE),
    Phrase(r"trans-?\s?genders?|third gender|kinnars?|eunuchs?", is_("gender", "transgender")),
)


def widened(atom: Atom) -> Atom | None:
    """Rules that name only women, or only men, do not say whether a transgender person may apply."""
    if (atom.fact, atom.operator, set(atom.options)) == ("gender", "is", {"female", "male"}):
        return None
    others = {FEMALE: MALE, MALE: FEMALE}.get(atom.bare)
    return replace(atom, operator="is_not", value=others.value) if others else atom
