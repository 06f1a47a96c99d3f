"""Farmland owned."""

from collections.abc import Iterator

from patrata.reader.facts.limits import Limit, limit_term
from patrata.reader.logic import Atom, denied, is_
from patrata.reader.terms import Phrase, Table, Term, figures_in, words

# A tenant owns none, and land in a relative's name is not the person's own.
NOT_OWNED = words(
    r"leas(?:es?|ed|ing|ehold\w*)|tenan\w+|rent\w*|share-?\s?cropp\w+|forest rights?|in favou?r of"
    r"|landless|own(?:ed)? or"
    r"|contract|agreement"
)
OWNER = is_("owns_farmland")

_OWNS = words(r"own|owns|owning|owner|ownership|holds?|holding|land ?holdings?|possess\w*|ha(?:ve|s|ving)")
_NOT_HOLDING = words(r"subsidy|grant|assistance|payable|per|pond|water|cluster|group|project|unit")
_WORDS = Table(
    "land",
    "verb",
    Phrase(r"landless", None, aim=denied(OWNER), kind="noun"),
    Phrase(
        r"(?:own|owns|owning|possess(?:es)?|holds?|ha(?:ve|s|ving)|owners? of)(?: (?:an?|his|her|their|own))*"
        r"(?: (?:agricultur(?:e|al)|cultivable|farm|cultivated)) ?land|land-?\s?(?:holding|owning) farmers?"
        r"|(?:ha(?:ve|s)|possess) (?:valid )?(?:agricultural )?land ownership|land (?:should|must) be owned"
        r"|(?:possess|own|have) .{1,30} land (?:to|in|on) (?:his|her|their)(?:\Wher| or her)? (?:own )?name",
        OWNER,
    ),
)


def find(text: str) -> Iterator[Term]:
    if "land" not in text and "holding" not in text:
        return
    limits: list[Limit] = []
    if _OWNS.search(text) and not _NOT_HOLDING.search(text):
        for figure in figures_in(text):
            # "0.25 acres (0.1 ha)" is two slightly different limits.
            restated = text[figure.start : figure.end].endswith("(") and figure.direction != "at_most"
            if figure.unit in ("hectare", "acre") and figure.direction and not restated:
                if "irrigated" in text and figure.direction in ("at_most", "below"):
                    continue
                unit = None if figure.unit == "hectare" else figure.unit
                limits.append((figure, Atom("land_hectares", figure.direction, figure.value, unit)))
    yield from limit_term(text, "acreage", limits)
    yield from _WORDS(text)
