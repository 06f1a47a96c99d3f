"""What the rest of a text allows that one clause alone would forbid.

A clause says "up to 35", and three clauses on another says "40 for women" or "age may be relaxed". Every
comparison passes through here, and comes out as loose as anything in the text makes it.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from patrata.reader.facts import age, boards, education, income, land, occupation
from patrata.reader.facts.studies import stage_in
from patrata.reader.logic import Atom, Claim, atoms, both, cited, either, is_
from patrata.reader.outline import BODIES, Item
from patrata.reader.phrases import sure_of, terms_in, tokens_of
from patrata.reader.sentences import Sentence
from patrata.reader.terms import words
from patrata.rules.units import convert
from patrata.text.figures import Number

_WAIVERS = {
    "age": words(rf"{age.MENTIONED.pattern}|who (?:is|are) (?:under|below|above|over)"),
    "education": education.MENTIONED,
    "disability_percent": words(
        r"percent\w* of disab\w+|disab\w+ percent\w*|(?:regardless|irrespective).*(?:disability|percent\w*)"
    ),
    "is_bpl": words(r"bpl|poverty"),
    **dict.fromkeys(income.FACTS, income.MENTIONED),
}
_GROUPS = {
    "gender": "gender",
    "marital_status": "marital",
    "social_category": "category",
    "is_minority": "category",
    "occupations": "occupation",
    "residence": "residence",
    "is_bpl": "poverty",
    "ration_card": "poverty",
    "has_disability": "disability",
}
# Schemes for one of these groups are often opened to another.
_DISADVANTAGES = frozenset({"category", "poverty", "disability", "marital", "gender", "relative"})
_FOR_SOME = re.compile(
    r"\d.*(?:\(for |\bfor (?:the )?(?:[\w/]+ ){0,4}(?:categor|classes|castes?|communit|who|belonging|sc\b"
    r"|st\b|obc))"
)
_BARE_EXCEPTION = re.compile(
    r"\b(?:are|is|be) exempt(?:ed)?\W*$|^(?:however, )?(?:this|the above) (?:condition|criteri|limit"
    r"|restriction)\w* .*\b(?:not|only)\b"
    r"|^(?:however,? )?(?:this|these|it) (?:does|do|shall|will) not apply|^(?:however,? )?this applies only"
    r"|\b(?:meet|satisfy|fulfil+)\w* (?:this|that|the above) (?:condition|criteri|requirement)"
    r"|\b(?:are|is|be) (?:also )?(?:treated|deemed|regarded|counted) (?:as|to be)\b"
    r"|^(?:however,? )?others?(?: \w+)? (?:may|can|are)(?: also)? (?:apply|eligible|qualify)"
)
_OF_THEIR_CHILDREN = re.compile(r"if the (?:family|applicant) has child")
_RELAXED_TO = re.compile(r"relax\w*(?: is| will be| shall be)? (?:up ?)?to [3-7]\d years")
_LOWER_AGE = words(r"lower|minimum age")
_LOOKS_BACK = words(r"pass\w*|complet\w+|marks|after|not")
_ABOUT_OTHERS = words(r"for (?:dependent|unmarried)")
_FOR_WHOM = re.compile(
    r"relax.*?\b(?:for|belonging to|in (?:the )?case of|given to) (?!\d)(.*?)(?:\bfor \d|, as on|$)"
)
_OPEN_ENDED = words(r"etc|as per|rules|norms|deserving|discretion|exceptional|may|others?(?! backward)")
_OPTIONS = {"gender": ("female", "male"), "residence": ("rural", "urban")}


@dataclass(frozen=True)
class Mention:
    atom: Atom
    # It is stated for everyone, not only in some case.
    general: bool


class Leeway:
    def __init__(
        self,
        items: Sequence[Item],
        general: Iterable[Atom],
        waivers: Sequence[Item],
        joining: Collection[str],
        barring: Sequence[Item],
    ) -> None:
        """`general` are the comparisons stated for everyone. `joining` cites the rules for registering."""
        self._items, self._waivers, self._joining = items, waivers, joining
        self._topic = " ".join(item.sentence.text for item in items)
        self._for_some = {item.cite for item in items if _FOR_SOME.search(item.sentence.text)}
        # "Sanitary workers are exempted" can only be about the sentence before it.
        self._excepted = {
            before.cite
            for before, item in chain(pairwise(items), pairwise(barring))
            if _excepts(item.sentence) and item.cite != before.cite
        }
        stated = {replace(atom, only_for=None): atom for atom in general}
        self._limits = [
            Mention(stated.get(replace(atom, only_for=None), atom), replace(atom, only_for=None) in stated)
            for item in items
            for term in terms_in(item.sentence.tokens)
            for atom in atoms(cited(term.aim, item.cite))
            if atom.side and item.sentence.mood != "bars" and not _OF_THEIR_CHILDREN.match(item.sentence.text)
        ]

    def loosened(self, atom: Atom) -> Claim | None:
        needs_land = atom.fact in ("owns_farmland", "land_hectares") and atom.side != "upper"
        if atom.cites[0] in self._excepted or (needs_land and land.NOT_OWNED.search(self._topic)):
            return None
        spared = [_spared_by(item) for item in self._waivers if self._waives(item.sentence.text, atom)]
        if atom.side:
            return either(self._loosest(atom), *spared)
        if atom.operator in ("is", "has") and atom.value is not False:
            return either(atom, *spared, *self._akin(atom), *self._others(atom))
        return atom

    def usual_age(self) -> Claim | None:
        """The oldest age that the text names as a limit for adults, whatever it then relaxes."""
        uppers = self._mentions("age", "upper")
        floor = max(self._oldest_lower_age(), 18)
        return widest if uppers and _size(widest := _widest(uppers)) > floor else None

    def _oldest_lower_age(self) -> Number:
        return max((_size(mention.atom) for mention in self._mentions("age", "lower")), default=0)

    def _mentions(self, fact: str, side: str | None) -> list[Mention]:
        return [mention for mention in self._limits if (mention.atom.fact, mention.atom.side) == (fact, side)]

    def _waives(self, text: str, atom: Atom) -> bool:
        if atom.fact not in _WAIVERS or _ABOUT_OTHERS.search(text):
            return False
        if atom.fact == "education" and "also" in text.split() and education.levels_in(text):
            return True
        # The relaxed limit is given, and is among the mentions.
        if atom.fact == "age" and _RELAXED_TO.search(text) and not _OPEN_ENDED.search(text):
            return False
        # Where there is an upper age, that is the one that a relaxation means.
        if (atom.fact, atom.side) == ("age", "lower") and "relax" in text and self._mentions("age", "upper"):
            return bool(_LOWER_AGE.search(text))
        return bool(_WAIVERS[atom.fact].search(text))

    def _loosest(self, atom: Atom) -> Claim | None:
        mentions = self._mentions(atom.fact, atom.side) or [Mention(atom, True)]
        if len(mentions) == 1 and atom.cites[0] in self._for_some and not atom.only_for:
            return None
        # "Up to 60" here and "over 60" there are two components.
        if (atom.fact, atom.side) == ("age", "upper") and self._oldest_lower_age() >= _size(
            _widest(mentions)
        ):
            return None
        if atom.cites[0] not in self._joining:
            # A limit on joining does not loosen a limit on claiming.
            mentions = [m for m in mentions if m.atom.cites[0] not in self._joining]
        guards = {m.atom.only_for.fact for m in mentions if m.atom.only_for}
        if len(guards) != 1:
            return _widest(mentions)
        (fact,) = guards
        limits = {
            option: [m for m in mentions if not m.atom.only_for or option in m.atom.only_for.options]
            for option in _OPTIONS[fact]
        }
        widest = _widest(mentions) if all(limits.values()) else None
        own_limits = {option: _widest(own) for option, own in limits.items() if any(m.general for m in own)}
        narrower = (
            either(Atom(fact, "is_not", (option,), cites=limit.cites), limit)
            for option, limit in own_limits.items()
            if not widest or limit.bare != widest.bare
        )
        return both(widest, *narrower)

    def _akin(self, atom: Atom) -> Iterable[Claim]:
        if atom.fact == boards.OTHER_BOARD.fact and boards.BUILDERS.search(self._topic):
            yield replace(is_("family_construction_worker"), cites=atom.cites)
        if atom.fact == "occupations" and "farmer" in atom.options:
            for pattern, name in occupation.FARMER_TOO:
                if pattern.search(self._topic):
                    yield replace(atom, value=(name,))

    def _others(self, atom: Atom) -> Iterator[Claim | None]:
        """Other people whom the text lets in."""
        if atom.fact == "education":
            yield from self._other_stages(atom)
        for item in self._items if atom.fact in _GROUPS else ():
            if item.cite not in atom.cites and _may_open(item.sentence):
                yield from (cited(claim, item.cite) for claim in _opened_to(item.sentence, atom))

    def _other_stages(self, atom: Atom) -> Iterable[Claim | None]:
        for item in self._items:
            text = item.sentence.text
            if item.cite not in atom.cites and education.levels_in(text) and not _LOOKS_BACK.search(text):
                yield cited(stage_in(text, outside=True), item.cite)


def _excepts(sentence: Sentence) -> bool:
    """It lifts the rule before it for some people. So does "X can also apply", where no table knows X."""
    known = any(term.sure for term in terms_in(sentence.said))
    strangers = sentence.mood == "grants" and " also " in sentence.text and not known
    return bool(_BARE_EXCEPTION.search(sentence.text)) or (strangers and not BODIES.search(sentence.text))


def _may_open(sentence: Sentence) -> bool:
    """A plain requirement, a bar, a preference, or a sentence about a thing lets nobody new in."""
    if (
        sentence.mood == "bars"
        or sentence.prefers
        or (sentence.party == "other" and not sentence.conditional)
    ):
        return False
    return sentence.mood != "requires" or bool(sentence.conditional or sentence.subject or sentence.widens)


def _opened_to(sentence: Sentence, atom: Atom) -> Iterator[Claim | None]:
    """People of the same kind as the atom's wherever they are named, and of a like kind after "also"."""
    group, grants = _GROUPS[atom.fact], sentence.mood == "grants"
    terms = list(terms_in(sentence.said if grants else sentence.tokens))
    named = {term.group for term in terms}
    also = grants and sentence.widens and not any(atom.bare in atoms(term.sure) for term in terms)
    for term in terms:
        if term.group == group and term.sure:
            yield from (a for a in atoms(term.sure) if _GROUPS.get(a.fact) == group and a.operator != "lacks")
        elif term.group == group and (grants or sentence.conditional):
            yield None
        elif also and (term.group == "relative" or {term.group, group} <= _DISADVANTAGES):
            yield term.sure
    if group == "poverty" and grants and "income" in named and group not in named:
        yield None
    if also and group == "occupation" and not BODIES.search(" ".join(sentence.text.split()[:4])):
        yield None


def _spared_by(waiver: Item) -> Claim | None:
    """Whom a relaxation is for. None, and so everybody, unless the whole list can be read."""
    text = waiver.sentence.text
    whom = _FOR_WHOM.search(text)
    if not whom or _OPEN_ENDED.search(text):
        return None
    named = tokens_of(re.sub(r"\bph\b", "pwd", whom[1]).replace("ex-servicemen", "others"))
    claim = sure_of(named, listing=True)
    return cited(claim, waiver.cite) if not any(atom.side for atom in atoms(claim)) else None


def _size(limit: Atom) -> Number:
    if isinstance(limit.value, str):
        return education.LEVELS.index(limit.value)
    assert not isinstance(limit.value, tuple)
    size = convert(limit.value, limit.unit, "hectare") if limit.unit else limit.value
    return size * (12 if limit.per == "month" else 1)


def _widest(mentions: Sequence[Mention]) -> Atom:
    def reach(limit: Atom) -> tuple[Number, bool]:
        return _size(limit) * (1 if limit.side == "upper" else -1), limit.operator.startswith("at_")

    return replace(max((mention.atom for mention in mentions), key=reach), only_for=None)
