"""Whose fact it is. A text may speak of a worker, a widow, a child and a bride, and only one applies."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from patrata.reader.facts import events, studies
from patrata.reader.facts.gender import FEMALE
from patrata.reader.facts.marital import WIDOWED
from patrata.reader.facts.relatives import CHILD, FAMILY_FACTS, KIN, of_the_family
from patrata.reader.logic import Atom, Claim, atoms, both, cited, either, is_, rewritten
from patrata.reader.outline import Item, Setting
from patrata.reader.phrases import sure_of, terms_in, tokens_of
from patrata.reader.terms import words

_THROUGH_A_RELATIVE = words(
    rf"(?:{KIN}|widows?|parents?|family)(?:\(s\))?(?:(?:/| or |, "
    rf"| and )[\w/ ]{{1,30}}?)? of (?:[\w/-]+ ){{0,6}}?"
    r"(?:workers?|labou?rers?|members?|beneficiar(?:y|ies)|employees?|farmers?|fisher\w+|weavers?|artisans?"
    r"|artists?|journalists?|ex-?\s?service\w+|esm|deceased|pensioners?|teachers?|personnel|soldiers?"
    r"|karam\w+)"
    rf"|(?:or|and|/|,) ?(?:(?:his|her|their|the)(?:/her| or her)? )(?:\w+ )?(?:{KIN}|family|famil(?:y|ies)"
    r"|widows?)"
    rf"|(?:or|/) ?(?:an? )?(?:{KIN})|(?:be|are|is) (?:the |an? )?(?:\w+ )?(?:{KIN})"
    rf"|(?:worker|member|beneficiary|labou?rer)'?s'? (?:{KIN}|family)"
    r"|(?:parents?|guardians?|father|mother)\)? (?:should|must) be (?:an? )?(?:active|registered)"
)
_FOR_RELATIVES = words(
    rf"{KIN}|family pension|widows? of|putra|putri|(?<!self )educat\w+|scholarships?|shiksha|chh?aa?tr\w+"
)
_FORMER = words(r"pension\w*|retire\w*|old[ -]age|superannuat\w+|former|ex-?gratia|veterans?")
_A_WEDDING = words(r"(?:time|date) of (?:the |their |her )?marriage|bride")
_A_DEATH = words(
    r"in (?:the )?case of death,? the (?:claimants?|nominees?)|be deceased|have died"
    r"|date of (?:the )?death|successors?|posthumous\w*"
    r"|(?:on|after|upon|of) (?:the )?death of (?:the|an?) (?!husband|spouse|father|mother|parent)\w+"
    r"|(?:relative|nominee|heir)s? \(?in (?:the )?case of (?:the )?death"
)
_HEIR_APPLIES = words(
    rf"(?:applicant|beneficiary) (?:should|must) be (?:the |an? )?(?:\w+ )?(?:widow|orphan|{KIN})"
)
_BEFORE_A_COURSE = words(r"overseas|abroad|foreign|talent|sports?|arts?|artistes?|awards?|coaching|training")
_EITHER = words(r"either|one of|one spouse")
_DENIES = words(r"(?:should|must|shall) not|^no")
_IN_THE_PAST = words(
    r"(?:at the time of|on|for|while) (?:enrol?l?ment|registration|joining|entry)|entry age"
    r"|(?:should|must) have been (?:aged|below|under|between|less)"
    r"|at the time of (?:the |his |her |their )?(?:accident|death|incident|injury|admission|discharge)"
)
_A_GUARDIAN_APPLIES = words(
    r"(?:should|must) be (?:the |an? )?(?:\w+ )?(?:guardian|parent|mother|father|care-?(?:giver"
    r"|taker))\S* (?:or \w+ )?of"
)
_A_GIRL = re.compile(r"(?:the |an? |all |any |only )*(?:applicant |single |school )?(?:girl|female student)")
_NOT_ONLY_GIRLS = words(r"boys?|males?|m[ae]n|sons?|he|his|him|both|genders?|transgenders?|also")
_PARENT = both(is_("is_adult"), is_("has_children"))
_ABOUT_A_CHILD = words(rf"{CHILD}|bab(?:y|ies)|infants?|new-?borns?")


class Cast:
    def __init__(self, name: str, items: Sequence[Item]) -> None:
        required = [item.sentence for item in items if item.sentence.mood == "requires"]
        parties = Counter(sentence.party for sentence in required)
        affirmed = (item.sentence for item in items if item.sentence.mood != "bars")
        text = " ".join(s.text for s in affirmed if not _DENIES.search(s.text))
        self._named_event = events.in_name(name)
        event = set(atoms(self._named_event))
        self._of_a_wedding = events.WEDDING in event or bool(_A_WEDDING.search(text))
        self._of_a_death = events.DEATH in event or bool(parties["deceased"] or _A_DEATH.search(text))
        self._workers_children = bool(parties["worker"]) or "children of" in text
        self._heir_applies = bool(_HEIR_APPLIES.search(text))
        self._guardian_applies = bool(_A_GUARDIAN_APPLIES.search(text))
        worker_led = bool(parties["worker"]) or any(
            term.group in ("board", "occupation") and term.aim and not _is_unemployed(term.aim)
            for item in items
            for term in terms_in(item.sentence.tokens)
        )
        # The worker earns the right, and a relative may be the one who claims.
        self._through_relative = self._of_a_death or bool(
            worker_led and (_THROUGH_A_RELATIVE.search(text) or _FOR_RELATIVES.search(name))
        )
        self._through_relative |= bool(worker_led and self._of_a_wedding and _ABOUT_A_CHILD.search(text))
        self._studies_over = bool(studies.FINISHED.search(text)) and not any(
            studies.STUDYING.search(sentence.text) for sentence in required if not sentence.conditional
        )
        self._former = bool(_FORMER.search(name))
        self._first = required[0] if required else None
        plainly = (s.said for s in required if s.party == "applicant" and not s.subject and not s.conditional)
        claims = (*map(sure_of, plainly), *(term.sure for term in terms_in(tokens_of(name))))
        self._known = {atom for claim in claims for atom in atoms(claim)}

    @property
    def is_plain(self) -> bool:
        """The scheme speaks of one person only."""
        return not (self._through_relative or self._of_a_wedding)

    def claim_of(
        self, item: Item, said: Claim | None, setting: Setting, *, aiming: bool = False
    ) -> Claim | None:
        """What follows for the person screened, from what the sentence says of its subject."""
        sentence = item.sentence
        party = sentence.party
        if party == "other":
            return None
        if party in ("family", "deceased"):
            return of_the_family(said)
        role = sure_of(sentence.subject)
        if party == "couple" or (self._of_a_wedding and (role or party == "child")):
            return None if _EITHER.search(sentence.text) else rewritten(said, _of_a_couple)
        if self._through_relative:
            if (
                party == "worker"
                or setting == "joining"
                or (role and self._of_a_death and not self._heir_applies)
            ):
                return of_the_family(both(role, said))
            said = rewritten(said, self._of_a_relative)
            role = rewritten(role, self._of_a_relative)
        a_workers_child = party == "student" and self._through_relative and self._workers_children
        if (
            party == "child"
            or (self._guardian_applies and not re.search("applicant|mother|father", sentence.text))
            or a_workers_child
            or (sentence.mood != "requires" and _ABOUT_A_CHILD.search(sentence.text))
        ):
            return rewritten(said, _of_a_child)
        if role and not self._is_everyones(role, item):
            return self._for_some(said, role)
        # That the subject is "the weaver" shows whom it is for, and is too little to reject anyone by.
        claim = both(role if aiming or self._known.issuperset(atoms(role)) else None, said)
        if self._of_a_wedding:
            claim = rewritten(claim, _after_a_wedding)
        if setting == "joining" or _IN_THE_PAST.search(sentence.text):
            # They may have joined twenty years ago.
            claim = rewritten(
                claim, lambda atom: None if (atom.fact, atom.side) == ("age", "upper") else atom
            )
        return claim

    @property
    def event(self) -> Claim | None:
        """The life event that the name requires. A pension after a death goes on for years."""
        event = self._named_event
        if events.DEATH in atoms(event):
            return None if self._former else either(event, WIDOWED)
        return None if self._former else event

    def aim_of_name(self, title: Item) -> Claim | None:
        """Every term of the name points at someone, wherever it stands."""
        groups: dict[str, list[Claim]] = {}
        for term in terms_in(title.sentence.tokens):
            groups.setdefault(term.group, []).extend(filter(None, [term.aim]))
        claim = both(*(either(*aims) for aims in groups.values()))
        if self._through_relative:
            claim = rewritten(claim, self._of_a_relative)
        if self._of_a_wedding:
            claim = rewritten(claim, lambda atom: atom if atom.fact != "gender" else None)
        return both(claim, self._named_event)

    def scholar(self, title: Item, items: Sequence[Item]) -> Claim | None:
        """A scholarship whose rules speak of students is for a student, or for a student's parent."""
        name = title.sentence.text
        spoken_of = any("student" in item.sentence.text for item in items)
        if not studies.SCHOLARSHIP.search(name) or not spoken_of or _BEFORE_A_COURSE.search(name):
            return None
        plain = self.is_plain and not _ABOUT_A_CHILD.search(name)
        return cited(studies.STUDENT if plain else _of_a_child(studies.STUDENT), title.cite)

    def girl(self, items: Sequence[Item]) -> Claim | None:
        """Rules that keep speaking of "the girl", and never of anyone else, are for a girl or her parent."""
        sentences = [item.sentence for item in items]
        own = [
            item
            for item in items
            if _A_GIRL.match(item.sentence.text)
            and not (item.sentence.prefers or item.sentence.mood == "bars")
        ]
        if not own or not self.is_plain or any(_NOT_ONLY_GIRLS.search(each.text) for each in sentences):
            return None
        return cited(_of_a_child(FEMALE), own[0].cite) if own[0] is items[0] or len(own) > 1 else None

    def knows(self, atom: Atom) -> bool:
        """Whether the name, or a plain requirement, says this of the applicant."""
        return atom in self._known

    def still_holds(self, atom: Atom) -> Claim | None:
        """Someone who draws a trade's pension may have left the trade, and a prize may follow the course."""
        if atom.fact == "is_student" or (atom.fact, atom.operator) == ("education", "is"):
            return None if self._studies_over else atom
        in_a_trade = atom.fact == "occupations" and atom.operator == "has" and not _is_for_life(atom)
        return None if self._former and in_a_trade else atom

    def _of_a_relative(self, atom: Atom) -> Claim | None:
        if self._of_a_death and not self._heir_applies:
            return atom if atom.fact in ("marital_status", "gender") else of_the_family(atom)
        return (
            of_the_family(atom)
            if atom.fact in ("occupations", "documents") and atom.operator == "has"
            else atom
        )

    def _is_everyones(self, role: Claim, item: Item) -> bool:
        """One who writes "the farmer must" takes farming for granted. "SC applicants must" is about some."""
        if self._known.issuperset(atoms(role)):
            return True
        opening = " ".join(item.sentence.text.split()[:4])
        if all(atom.fact in ("occupations", "is_student") for atom in atoms(role)):
            return opening.startswith("the ") or item.sentence is self._first
        return item.sentence is self._first and not re.search("applicant|candidate|beneficiar", opening)

    @staticmethod
    def _for_some(said: Claim | None, role: Claim) -> Claim | None:
        if not isinstance(role, Atom) or role.fact != "gender":
            return None
        return rewritten(said, lambda atom: replace(atom, only_for=role) if atom.fact == "age" else None)


def _is_for_life(work: Atom) -> bool:
    return "ex_serviceman" in work.options


def _is_unemployed(claim: Claim) -> bool:
    return any(atom.operator == "lacks" or atom.fact == "wants_business_support" for atom in atoms(claim))


def _after_a_wedding(atom: Atom) -> Claim | None:
    """The status may have changed by now, and a disability may be the spouse's."""
    if (atom.fact, atom.operator) == ("marital_status", "is") and "never_married" not in atom.options:
        return either(atom, replace(atom, value=("married",)))
    return None if atom.fact in ("marital_status", "has_disability", "disability_percent") else atom


def _of_a_couple(atom: Atom) -> Claim | None:
    """Whoever applies, bride, groom or parent, is at least as old as the younger of the two may be."""
    if (atom.fact, atom.side) == ("age", "lower"):
        return replace(atom, only_for=None)
    return atom if atom.fact in ("family_income", "couple_income", "is_bpl") else None


def _of_a_child(atom: Atom) -> Claim | None:
    """The child may be the one screened, or the parent who applies for them."""
    return atom if atom.fact in FAMILY_FACTS else either(atom, _PARENT)
