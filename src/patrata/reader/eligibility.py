"""A record's eligibility and exclusions as one claim that everyone who qualifies meets."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from patrata.evidence.snapshot import Passage
from patrata.reader.assembly import Assembly, head_of
from patrata.reader.bars import bar_in
from patrata.reader.cast import Cast
from patrata.reader.facts import place
from patrata.reader.leeway import Leeway
from patrata.reader.logic import Claim, atoms, both, cited, rewritten
from patrata.reader.outline import Item, Part, outline
from patrata.reader.phrases import is_all_read, sure_of, terms_in
from patrata.reader.sentences import parse_title, sentences_of
from patrata.reader.terms import plain_text, words

_SAFE_FROM_A_NAME = ("gender", "has_disability", "social_category", "is_minority")
_RELAXATIONS = words(r"relax\w*|exempt\w*")
_AN_AGE = re.compile(r"\b(?:under|below|less than|above|over) \d\d\b(?! ?%)")
_MUST_BE_SOMEONE = words(
    r"(?:should|must) (?:be (?:an?|the) (?!citizen|indian|individual|adult|first|only|head|new|regular)"
    r"|belong to (?!the state|any|all)|be (?:employed|working|engaged|affected|suffering|a member) "
    r"|have (?:served|worked|participated|represented|lost|suffered) )[a-z]+"
)


@dataclass(frozen=True)
class Reading:
    required: Claim | None
    # Whom the text points at, where that is too unsure to reject anyone by.
    aims: Claim | None
    # The clauses of which every word was compiled.
    settled: frozenset[str]
    # Those that say only that one must live in the state.
    of_the_place: frozenset[str]
    # How many requirements say who someone must be in words that no table knows.
    strangers: int


def read_eligibility(name: Passage, eligibility: Sequence[Passage], exclusions: Sequence[Passage]) -> Reading:
    parts = outline(eligibility)
    title = Item(name, parse_title(name.text))
    items = [item for part in parts if part.setting != "bodies" for item in _each(part)]
    barring = [Item(clause, sentence) for clause in exclusions for sentence in sentences_of(clause.text)]
    cast = Cast(title.sentence.text, items)
    stated = both(
        Assembly(cast, sure=True).of(parts),
        _titled(title) if cast.is_plain and all(part.setting != "bodies" for part in parts) else None,
        cast.scholar(title, items),
        cast.girl(items),
        *(cited(bar_in(item.sentence, excluded=True), item.cite) for item in barring),
    )
    stated = rewritten(stated, cast.still_holds)
    joining = {item.cite for part in parts if part.setting == "joining" for item in part.items}
    leeway = Leeway([title, *items], atoms(stated), list(_waivers(parts, items, barring)), joining, barring)
    required = rewritten(stated, leeway.loosened)
    partly = {item.cite for item in items if not is_all_read(item.sentence.tokens)}
    used = {cite for atom in atoms(required) for cite in atom.cites}
    return Reading(
        required=both(required, cited(cast.event, title.cite)),
        aims=both(
            cited(cast.aim_of_name(title), title.cite),
            Assembly(cast, sure=False).of(parts),
            leeway.usual_age() if cast.is_plain else None,
        ),
        settled=frozenset(used - partly - {item.cite for item in barring}),
        of_the_place=frozenset(
            item.cite for item in items if place.ONLY_LIVING_THERE.fullmatch(plain_text(item.clause.text))
        ),
        strangers=sum(map(_is_about_strangers, items)),
    )


def _each(part: Part) -> Iterator[Item]:
    if part.heading and part.setting == "component":
        yield part.heading
    for item in part.items:
        yield from (item, *item.listed)


def _waivers(parts: Sequence[Part], items: Sequence[Item], barring: Sequence[Item]) -> Iterator[Item]:
    """The sentences that may lift a limit for someone."""
    yield from (item for item in (*items, *barring) if item.sentence.widens and item.sentence.mood != "bars")
    for part in parts:
        if part.heading and part.setting == "remarks" and _RELAXATIONS.search(part.heading.sentence.text):
            yield from (item for item in _each(part) if not item.sentence.prefers)
    # "Disabled artists under 60 are eligible" lifts an age limit without saying so.
    required = (item.sentence for item in items if item.sentence.mood == "requires")
    if any(term.group == "age" for each in required if not each.conditional for term in terms_in(each.said)):
        grants = (item for item in items[1:] if item.sentence.mood == "grants" and head_of(item))
        yield from (item for item in grants if _AN_AGE.search(item.sentence.text))


def _titled(title: Item) -> Claim | None:
    """A name that ends "for Scheduled Caste Students" says whom the scheme is for."""
    tokens = title.sentence.tokens
    start = max((at for at, token in enumerate(tokens) if token in ("for", "to")), default=len(tokens))
    if not is_all_read(tokens[start + 1 :]):
        return None
    claim = sure_of(tokens[start + 1 :], listing=True)
    return cited(rewritten(claim, lambda atom: atom if atom.fact in _SAFE_FROM_A_NAME else None), title.cite)


def _is_about_strangers(item: Item) -> bool:
    sentence = item.sentence
    plain = sentence.mood == "requires" and sentence.party == "applicant" and not sentence.conditional
    known = any(terms_in(sentence.said)) or place.LIVES_THERE.search(sentence.text)
    return plain and not known and bool(_MUST_BE_SOMEONE.search(sentence.text))
