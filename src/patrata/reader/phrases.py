"""How the terms of one phrase combine: lists, alternatives, and what is said of whom.

Two rules keep this safe. Words that might be alternatives are read as alternatives, and an alternative
that cannot be read makes the whole unsure. A term counts only while it still describes the subject.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from patrata.reader import facts
from patrata.reader.facts.relatives import of_the_family
from patrata.reader.logic import Claim, both, either
from patrata.reader.terms import Term, plain_text, word_set, words

Token = Term | str

_CAPITALS = r"(?:[A-Z][\w'’.-]*,? (?:(?:and|&|of|for) )?)"
_NAME_OF_A_BODY = re.compile(
    rf"\b{_CAPITALS}{{1,9}}\(?(?:Department|Corporation|Board|Bank|Commission|Scheme|Yojana|Yojna|Act"
    r"|University"
    r"|Mission|Programme|Policy|Federation|Council|Society|Nigam|Authority|Fund|Portal|Sub[ -]?Plan)\b"
    rf"|\b(?:Department|Directorate|Ministry|Commissioner|Director|Institute) (?:of|for) {_CAPITALS}*[A-Z]\w*"
)
_KEPT_NAMES = re.compile(r"Antyodaya|Food Security|^The (?:Applicant|Beneficiary)")
# These hold a joining word and join nothing.
_IDIOMS = words(
    r"(?:less|more|greater) than or equal to|equal to or \w+|(?:or|and|&) (?:above|more|older|below|less"
    r"|higher|over)"
    r"(?! than| (?:the )?poverty)|or (?:its |an |any )?equivalent|on or (?:before|after)|small(?: (?:or"
    r"|and|&) |/)marginal|marginal(?: (?:or|and|&) |/)small|s?he(?:/| or )s?he"
    r"|h(?:is|er)(?:/| or )h(?:is|er)|parents?(?:\(s\))?(?:/| or )guardians?|state(?:/| or )(?:ut"
    r"|union territory)"
    r"|(?:residents?|natives?|domiciles?)(?:/| or )(?:permanent )?(?:residents?|natives?|domiciles?)"
)
_WORD = re.compile(r"[a-z][a-z'-]*|\d[\d,.]*|[,;/&()]")
_ASIDE = re.compile(r"\(([^()]*)\)")

_OR = frozenset({"or", "/", "including"})
_AND = frozenset({"and", "&", ",", ";", "but"})
_EXAMPLES = frozenset({"such", "like", "viz", "namely", "e"})
_VERBS = word_set(
    "be been being is are was have has had having should must shall belong belongs belonging hold holds "
    "holding possess possesses reside resides residing living live lives who whose aged with also come "
    "comes fall falls hail hails not own owns"
)
_LINKS = word_set("be been being is are was who as belong belongs belonging")
_PREPOSITIONS = word_set("of from to in under among amongst within below")
# After these, nothing more is said of the subject until the next verb.
_ELSEWHERE = word_set(
    "for by with on at than against towards through per between about into if when where unless except "
    "excluding other without marry marrying employ employing submit provide produce ensure have has "
    "having willing wish intend intending aspiring designated called treated run running managed "
    "serving adopt"
)
_MODALS = frozenset({"should", "must", "shall"})
_DENIALS = frozenset({"not", "no", "non", "non-", "neither", "shouldn't"})
_LIMITS = frozenset({"age", "income", "acreage", "percentage"})
_NOTHING, _VERBS_ONLY, _TRAITS, _NOUNS = range(4)
_NEEDS = {"verb": _VERBS_ONLY, "trait": _TRAITS, "noun": _NOUNS}
_THINGS = word_set(
    "school schools hostel hostels college colleges society societies cooperative co-operative group "
    "groups quota seat seats population village villages shg shgs self-help self institution "
    "institutions organisation organization organisations organizations association associations "
    "welfare development commission component sub-plan dominated pig pigs calf calves animal animals "
    "goat goats cell"
)
FILLER = word_set(
    "a an the any all only either both one every each category categories community communities family "
    "families household households person persons people individual individuals applicant applicants "
    "beneficiary beneficiaries candidate candidates bonafide bona fide registered section sections "
    "class classes caste castes area areas card cardholder cardholders holder holders list those small "
    "marginal"
)
_EMPTY = (
    FILLER
    | _VERBS
    | _PREPOSITIONS
    | _OR
    | _AND
    | word_set(
        "( ) ~ age ages years year old annual annually monthly income sources per annum month total "
        "exceed exceeding more less than least at up upto minimum maximum between above limit group rs "
        "lakh lakhs regular currently his her their applicant's student's family's gross does resident "
        "residents native permanent domicile domiciled state citizen india indian"
    )
)


@lru_cache(maxsize=4096)
def tokens_of(sentence: str) -> list[Token]:
    """The sentence as words and terms. Names of bodies and schemes say nothing about the person."""
    text = blanked = plain_text(sentence)
    for name in _NAME_OF_A_BODY.findall(sentence) if not sentence[1:].islower() else ():
        if not _KEPT_NAMES.search(name):
            blanked = blanked.replace(plain_text(name), "name".ljust(len(plain_text(name))))
    found = [term for find in facts.OF_NAMES for term in find(text)]
    found += [term for find in facts.OF_WORDS for term in find(blanked)]
    tokens: list[Token] = []
    position = 0
    for term in _longest(found):
        tokens += [*_words(blanked[position : term.start]), term]
        position = term.end
    return tokens + _words(blanked[position:])


def _longest(terms: list[Term]) -> list[Term]:
    kept: list[Term] = []
    for term in sorted(terms, key=lambda term: term.start - term.end):
        if all(term.end <= other.start or other.end <= term.start for other in kept):
            kept.append(term)
    return sorted(kept, key=lambda term: term.start)


def _words(text: str) -> list[Token]:
    found = _WORD.findall(
        _IDIOMS.sub(" ~ ", text.replace("and/or", "or").replace("/-", " ")).replace("~", "idiom")
    )
    return ["~" if word == "idiom" else word for word in found]


def terms_in(tokens: Sequence[Token]) -> Iterator[Term]:
    return (token for token in tokens if isinstance(token, Term))


def is_all_read(tokens: Sequence[Token]) -> bool:
    return all(token.sure if isinstance(token, Term) else token in _EMPTY for token in tokens)


def sure_of(tokens: Sequence[Token], *, listing: bool = False) -> Claim | None:
    """What must be true of the subject. In a `listing` of who qualifies, "and" adds people."""
    return _Phrase(lambda term: term.sure, either, listing).read(tokens)


def aim_of(tokens: Sequence[Token], *, listing: bool = False) -> Claim | None:
    """Whom the words point at, passing over the alternatives that cannot be read."""

    def known(*claims: Claim | None) -> Claim | None:
        return either(*filter(None, claims))

    return _Phrase(lambda term: term.aim, known, listing).read(tokens)


class _Phrase:
    def __init__(
        self, meaning: Callable[[Term], Claim | None], one_of: Callable[..., Claim | None], listing: bool
    ) -> None:
        self._meaning, self._one_of, self._listing = meaning, one_of, listing

    def read(self, tokens: Sequence[Token]) -> Claim | None:
        if not any(terms_in(tokens)):
            return None
        joined = self._join_runs(_without_asides(tokens))
        return self._one_of(*map(self._route, _split(joined, _opens_route)))

    def _route(self, tokens: list[Token]) -> Claim | None:
        return both(*map(self._statement, _split(tokens, _opens_statement)))

    def _statement(self, tokens: list[Token]) -> Claim | None:
        listed = (
            self._listing or "," in tokens or any(token in _OR for token in tokens if isinstance(token, str))
        )
        items = _split(tokens, lambda tokens, at: _opens_item(tokens, at, listed))
        # Later items stand where the first one does: "reserved for widows or orphans".
        if len(items) > 1 and not any(terms_in(items[0])) and not _ELSEWHERE.isdisjoint(items[0]):
            return None
        return self._one_of(*map(self._item, items))

    def _item(self, tokens: list[Token]) -> Claim | None:
        """`reach` is how much can still be said of the subject. It shrinks as the sentence moves on."""
        claims: list[Claim | None] = []
        reach, of_relative = _NOUNS, False
        for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
            if isinstance(token, Term):
                if reach >= _NEEDS[token.kind] and (token.kind == "verb" or after not in _THINGS):
                    claim = self._meaning(token)
                    claims.append(of_the_family(claim) if of_relative else claim)
                if token.kind == "verb":
                    reach = min(reach, _TRAITS if token.group in _LIMITS else _VERBS_ONLY)
                elif token.group == "relative" and reach < _NOUNS:
                    reach = _NOTHING
            elif token in _EXAMPLES and after in ("as", "g"):
                break
            elif token == "of" and isinstance(before, Term) and before.group in ("relative", "marital"):
                of_relative = True
            elif token in _LINKS:
                reach = _NOUNS if reach == _TRAITS and token != "belonging" else reach
            elif token in _PREPOSITIONS:
                plain = before in ("belong", "belongs", "one", "any", "categories") or of_relative
                reach = reach if plain else min(reach, _TRAITS)
            elif token in ("have", "has", "having", "with"):
                reach = reach if after == "been" else min(reach, _TRAITS)
            elif token in _ELSEWHERE:
                reach = min(
                    reach, _VERBS_ONLY if token in ("for", "on", "at", "between", "than") else _NOTHING
                )
            elif token in _DENIALS:
                reach = reach if _limits_follow(tokens[tokens.index(token) :]) else _NOTHING
            elif before in _MODALS and token not in _VERBS | FILLER and not token.endswith("ly"):
                reach = min(reach, _VERBS_ONLY)
        return both(*claims)

    def _join_runs(self, tokens: list[Token]) -> list[Token]:
        """Neighbours of one group become one term, so that "SC/ST girls" is not "SC, or ST girls"."""
        joined: list[Token] = []
        for token in tokens:
            at = len(joined) - 1
            while at >= 0 and isinstance(joined[at], str) and joined[at] in FILLER | _OR | _AND:
                at -= 1
            last = joined[at] if at >= 0 else ""
            if isinstance(token, Term) and isinstance(last, Term) and last.group == token.group:
                adjacent = at == len(joined) - 1 and token.group in ("occupation", "studies", "poverty")
                combine = both if adjacent else self._one_of
                claim = combine(self._meaning(last), self._meaning(token))
                joined[at:] = [replace(last, end=token.end, sure=claim, aim=claim)]
            else:
                joined.append(token)
        return joined


def _limits_follow(tokens: Sequence[Token]) -> bool:
    """A limit has its own "not" applied already."""
    term = next(terms_in(tokens), None)
    return bool(term and term.group in _LIMITS)


def _without_asides(tokens: Sequence[Token]) -> list[Token]:
    """Brackets restate or illustrate, unless they hold a limit or add an alternative."""
    kept: list[Token] = []
    aside: list[Token] | None = None
    for token in tokens:
        if token == "(" and aside is None:
            aside = []
        elif aside is None:
            kept += [token] if token != ")" else []
        elif token != ")":
            aside.append(token)
        else:
            before = kept[-1] if kept else ""
            groups = {term.group for term in terms_in(aside)}
            restates = (
                isinstance(before, Term)
                and groups == {before.group}
                and _DENIALS.isdisjoint(aside)
                and "than" not in aside
            )
            glosses = len(aside) == 1 and groups and isinstance(before, str) and before not in _VERBS | FILLER
            if aside[:1] in (["or"], ["including"]) or glosses or (_limits_follow(aside) and len(aside) < 4):
                kept += aside
            elif restates:
                kept += [part for term in terms_in(aside) for part in ("/", term)]
            aside = None
    return kept + (aside or [])


def _split(tokens: list[Token], opens: Callable[[list[Token], int], bool]) -> list[list[Token]]:
    pieces: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        if isinstance(token, str) and 0 < at < len(tokens) - 1 and opens(tokens, at):
            pieces.append([])
        else:
            pieces[-1].append(token)
    return [piece for piece in pieces if any(token not in _AND for token in piece)]


def _is_verb(token: Token) -> bool:
    return token.kind == "verb" if isinstance(token, Term) else token in _VERBS


def _opens_route(tokens: list[Token], at: int) -> bool:
    return tokens[at] == "or" and (
        _is_verb(tokens[at + 1]) or tokens[at + 1] in ("if", "in", "else", "whose")
    )


def _opens_statement(tokens: list[Token], at: int) -> bool:
    if tokens[at] not in _AND:
        return False
    following = tokens[at + 1]
    return _is_verb(following) or (
        following in ("the", "their", "his", "her", "annual") and _limits_follow(tokens[at:])
    )


def _opens_item(tokens: list[Token], at: int, listed: bool) -> bool:
    joiner = tokens[at]
    if joiner not in _OR and not (listed and joiner in _AND):
        return False
    before = next((token for token in reversed(tokens[:at]) if token not in FILLER | _AND), "")
    after = next((token for token in tokens[at + 1 :] if token not in FILLER | _AND | _OR), "")
    if any(isinstance(token, Term) and token.kind != "verb" for token in (before, after)):
        return True
    if joiner == "or" and isinstance(before, Term):
        return before.group not in ("studies", "education")
    # "a school or college" is inside one item; "or a ..." starts another.
    return (
        joiner == "or"
        and tokens[at + 1] in ("a", "an", "any", "the", "their", "his", "her", "~")
        and (not any(term.kind == "verb" for term in terms_in(tokens[:at])))
    )
