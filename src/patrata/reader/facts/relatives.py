"""Words for a relative. What follows "the child of" is the parent's fact, and so the family's."""

from patrata.reader.logic import Atom, Claim, either, is_, rewritten
from patrata.reader.terms import Phrase, Table

CHILD = r"child(?:ren)?|sons?|daughters?|wards?|kids?|grand(?:sons?|daughters?|child(?:ren)?)"
KIN = (
    rf"{CHILD}|spouses?|wi(?:fe|ves)|husbands?|depend[ae]nts?|nominees?|(?:legal )?heirs?|next of kin|kin"
    r"|family members?|members? of (?:the|his/her|their|his) family|relatives?|successors?|survivors?"
)

find = Table(
    "relative",
    "noun",
    Phrase(r"orphan(?:s|ed)?", is_("is_orphan")),
    Phrase(rf"{KIN}|(?:parents?|guardians?|fathers?|mothers?|care-?givers?)(?= of)", None),
)

_IN_THE_FAMILY = {
    "construction_worker": is_("family_construction_worker"),
    "ex_serviceman": is_("family_armed_forces"),
    "government_employee": is_("household_government_job"),
}
FAMILY_FACTS = frozenset(
    {
        *("family_income", "is_bpl", "ration_card", "residence", "social_category", "is_minority"),
        *(
            "household_pays_income_tax",
            "family_board_member",
            *(atom.fact for atom in _IN_THE_FAMILY.values()),
        ),
    }
)


def of_the_family(claim: Claim | None) -> Claim | None:
    """What still follows for the person when the claim is about a relative."""

    def shared(atom: Atom) -> Claim | None:
        if atom.fact == "occupations" and atom.operator == "has":
            return either(*map(_IN_THE_FAMILY.get, atom.options))
        return atom if atom.fact in FAMILY_FACTS else None

    return rewritten(claim, shared)
