"""Putting the sentences together: requirements add up, while components, lists and "or" give alternatives."""

from collections.abc import Sequence

from patrata.reader.bars import bar_in
from patrata.reader.cast import Cast
from patrata.reader.logic import Atom, Claim, atoms, both, cited, conjuncts, either, rewritten
from patrata.reader.outline import BODIES, Item, Part, Setting
from patrata.reader.phrases import Token, aim_of, sure_of, terms_in, tokens_of
from patrata.reader.terms import words

_PEOPLE = words(
    r"persons?|people|individuals?|citizens?|residents?|famil(?:y|ies)|households?|workers?|labou?rers?"
    r"|members?|candidates?|applicants?|beneficiar(?:y|ies)|youths?|those|anyone|employees?|patients?"
    r"|child(?:ren)?|entrepreneurs?|owners?|victims?|holders?|graduates?|officers?|one who"
)
_LISTS_PEOPLE = words(
    r"(?:be|belongs? to|fall\w* (?:under|in|into|within)|from|refers? to)(?: either| an?| the)?"
    r"(?: (?:at least |any )?(?:one|any) (?:of|among))?(?: the| these)?(?: following| below)?"
    r"(?:[ -]mentioned)?(?: categor\w+| groups?| communit\w+| castes?| criteria| conditions?)?\W*$"
    r"|(?:following|below).{0,50}\b(?:eligible|can apply|avail)"
    r"|(?:one|any) of the following (?:criteri|condition)\w+"
)
_GROUPS = words(r"shgs?|self[ -]help")
_ONLY = words(r"only(?! once| one| \d| two| for one| daughter| child)|exclusively")
_RATIONS = words(r"once|only one|maximum|not|per family|one time")
_APPLYING = ("applicant", "family", "student", "worker")


class Assembly:
    """Run twice: for what is sure, and for what is only aimed at."""

    def __init__(self, cast: Cast, *, sure: bool) -> None:
        self._cast, self._sure = cast, sure

    def of(self, parts: Sequence[Part]) -> Claim | None:
        common = [self._part(part) for part in parts if part.setting in ("common", "joining")]
        routes = [self._component(part) for part in parts if part.setting == "component"]
        # A group's members are people too, and its rules are not read.
        headings = " ".join(part.heading.sentence.text for part in parts if part.heading)
        if routes and _GROUPS.search(headings) and "individual" not in headings:
            routes.append(None)
        # After rules for everyone, a lone component holds extra rules for some.
        opened = bool(parts) and parts[0].setting == "common" and bool(parts[0].items)
        return both(*common, self._one_of(*routes) if len(routes) > 1 or not opened else None)

    def _one_of(self, *claims: Claim | None) -> Claim | None:
        return either(*(claims if self._sure else filter(None, claims)))

    def _read(self, tokens: list[Token], item: Item, setting: Setting, *, listing: bool) -> Claim | None:
        said = (sure_of if self._sure else aim_of)(tokens, listing=listing)
        return cited(self._cast.claim_of(item, said, setting, aiming=not self._sure), item.cite)

    def _component(self, part: Part) -> Claim | None:
        assert part.heading
        tokens = part.heading.sentence.tokens
        named = tokens[tokens.index("for") + 1 :] if "for" in tokens else tokens
        return both(self._read(named, part.heading, "component", listing=True), self._part(part))

    def _part(self, part: Part) -> Claim | None:
        runs: list[list[Claim | None]] = []
        grants: list[Item] = []
        for item, following in zip(part.items, [*part.items[1:], None], strict=False):
            names_who = _names_who(item)
            if names_who and not item.alternative and not (following and following.alternative):
                grants.append(item)
            elif not item.sentence.prefers:
                claim = (self._granted if names_who else self._required)(item, part.setting)
                if item.alternative and runs:
                    runs[-1].append(claim)
                else:
                    runs.append([claim])
        # Where "or" stands between sentences, how far back it reaches is lost.
        doubted = {fact for run in runs for fact in _not_in_all(run)}
        alone = both(*(run[0] for run in runs if len(run) == 1))
        return both(
            rewritten(alone, lambda atom: None if atom.fact in doubted else atom),
            *(self._one_of(*run) for run in runs if len(run) > 1),
            self._grants(grants, part),
        )

    def _grants(self, named: list[Item], part: Part) -> Claim | None:
        """Sentences that name who qualifies: different people are alternatives, the same people add up."""
        if named and self._sure and (not _leads(named[0], part) or len(named) > 2):
            # After requirements, or among many, "X are eligible" is as often an aside as a rule.
            heads = {atom for item in named for atom in atoms(sure_of(item.sentence.said, listing=True))}
            if not heads or not all(self._cast.knows(a) or (a.side and not a.only_for) for a in heads):
                named = [item for item in named if _ONLY.search(item.sentence.text)]
        groups: dict[Claim | str, list[Claim | None]] = {}
        general: list[Claim | None] = []
        for item in named:
            claim, head = self._granted(item, part.setting), head_of(item)
            if _ONLY.search(item.sentence.text) or (not head and _is_aside(item, claim)):
                general.append(claim)
            else:
                groups.setdefault(head or item.cite, []).append(claim)
        routes = (both(either(*claims), *map(_ages, claims)) for claims in groups.values())
        return both(*general, self._one_of(*routes))

    def _granted(self, item: Item, setting: Setting) -> Claim | None:
        sentence = item.sentence
        if sentence.conditional and ":" not in sentence.text and self._sure:
            return None
        own = self._read(sentence.said, item, setting, listing=True)
        # "General candidates with 55% are eligible" gives their terms, and bars nobody else.
        own = rewritten(own, lambda atom: None if atom.options == ("general",) else atom)
        return both(own, self._list(item, setting))

    def _required(self, item: Item, setting: Setting) -> Claim | None:
        sentence = item.sentence
        if bar := bar_in(sentence, excluded=False):
            own = bar if sentence.party == "family" else self._cast.claim_of(item, bar, setting)
            return cited(own, item.cite)
        if sentence.mood in ("bars", "grants"):
            return None
        claim = self._read(sentence.said, item, setting, listing=False)
        if sentence.conditional:
            return rewritten(claim, lambda atom: atom if atom.only_for else None)
        if sentence.widens and self._sure:
            # A limit that is relaxed in the same breath is kept, for the relaxation to be applied to.
            claim = rewritten(claim, lambda atom: atom if atom.side else None)
        return both(claim, self._list(item, setting))

    def _list(self, lead: Item, setting: Setting) -> Claim | None:
        """The people that a lead-in lists, or the limits that complete it."""
        sentence = lead.sentence
        if _LISTS_PEOPLE.search(sentence.text) and sentence.party in _APPLYING:
            entries = [item.sentence.said for item in lead.listed]
        elif sentence.party != "other" and ("age" in sentence.tokens or "income" in sentence.tokens):
            subject = sentence.text.partition(" should")[0]
            entries = [tokens_of(f"{subject} {item.clause.text}") for item in lead.listed]
        else:
            return None
        pairs = zip(entries, lead.listed, strict=True)
        return self._one_of(*(self._read(tokens, item, setting, listing=True) for tokens, item in pairs))


def head_of(item: Item) -> Claim | str | None:
    """The kind of people that a sentence names, if it is more than "applicants"."""
    terms = [term for term in terms_in(item.sentence.said) if term.kind != "verb"]
    return both(*(term.aim for term in terms)) or (item.cite if terms else None)


def _leads(grant: Item, part: Part) -> bool:
    """It comes first, or begins "All ..." after requirements that name nobody, such as where one lives."""
    earlier = part.items[: part.items.index(grant)]
    unnamed = not any(any(terms_in(item.sentence.tokens)) for item in earlier)
    return not earlier or (unnamed and grant.sentence.text.startswith("all "))


def _not_in_all(claims: Sequence[Claim | None]) -> set[str]:
    facts = [{atom.fact for atom in atoms(claim)} for claim in claims]
    return set.union(*facts) - set.intersection(*facts)


def _names_who(item: Item) -> bool:
    """A grant, or a bare noun phrase, that describes people who qualify."""
    sentence = item.sentence
    if sentence.prefers or sentence.mood not in ("grants", "fragment"):
        return False
    if sentence.mood == "grants" and sentence.widens:
        return False
    head = sentence.said[:7]
    nouns = any(term.kind != "verb" for term in terms_in(head))
    named = " ".join(token for token in head if isinstance(token, str))
    return nouns or (bool(_PEOPLE.search(named)) and not BODIES.match(named))


def _is_aside(item: Item, claim: Claim | None) -> bool:
    """Such as "applicants aged 18 to 55 are eligible": a limit for everyone, and no route of its own."""
    if claim:
        return all(atom.fact == "age" and not atom.only_for for atom in atoms(claim))
    return bool(_RATIONS.search(item.sentence.text))


def _ages(claim: Claim | None) -> Claim | None:
    return both(*(part for part in conjuncts(claim) if isinstance(part, Atom) and part.fact == "age"))
