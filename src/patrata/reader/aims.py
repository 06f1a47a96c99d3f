"""Whom a scheme's name and tags point at. It rejects nobody: a dairy grant is merely no news to a tailor."""

from patrata.reader.facts import events
from patrata.reader.facts.occupation import work
from patrata.reader.facts.relatives import of_the_family
from patrata.reader.facts.studies import stage_in
from patrata.reader.logic import Atom, Claim, atoms, both, conjuncts, denied, either, is_
from patrata.reader.phrases import terms_in, tokens_of
from patrata.reader.terms import words

_WORK = frozenset({"occupations", "family_construction_worker", "family_board_member", "family_armed_forces"})
_TRADES = (
    (words(r"fish\w*|matsya|aqua\w*|pmmsy|shrimps?|prawns?|boats?|trout|biofloc"), work("fisher")),
    (
        words(
            r"dairy|poultry|goats?|sheep|pig\w*|cattle|cows?|livestock|milch|milk|fodder|breed\w*|pashu\w*"
        ),
        work("livestock_keeper"),
    ),
    (
        words(r"handlooms?|khadi|power ?looms?|looms?|yarn|coir|handicrafts?|crafts?|workshed"),
        work("weaver", "artisan"),
    ),
    (words(r"sports?|khel\w*|games|olympi\w+"), work("sportsperson")),
    (words(r"sainik|rmewf|veterans?|war|gallantry|armed forces|defence"), is_("family_armed_forces")),
    (
        words(r"employees?'?s?|epf\w*|esic?"),
        work("private_employee", "factory_worker", "government_employee"),
    ),
    (
        words(r"shrami?ko?n?|kaa?mgaa?r|karmakaa?r|mazdoor|labou?r welfare|unorgani[sz]ed"),
        either(is_("family_board_member"), is_("family_construction_worker")),
    ),
)
_A_CHILD = either(denied(is_("is_adult")), is_("has_children"))
_STAGES = (
    (words(r"child(?:ren)?|palanhar|bal|balika|kanya(?! viva)|beti\w*|bachch\w+|ladli|infants?"), _A_CHILD),
    (words(r"unemploy\w+|berojgari|skill\w*|training"), is_("is_young")),
    (words(r"parityakta"), is_("marital_status", "separated", "divorced")),
    (words(r"alpa?sh?ankhyak"), is_("is_minority")),
    (words(r"yogyajan"), is_("has_disability")),
)
_BY_CATEGORY = {
    "farming": work("farmer"),
    "education": is_("is_student"),
    "culture": work("artist", "sportsperson"),
    "business": either(is_("wants_business_support"), work("business_owner")),
    "disability": is_("has_disability"),
}
# Tags name everyone whom a scheme favours, so only these say whom it is for.
_TAGGED = {"occupation": _WORK, "disability": {"has_disability", "disability_percent"}}


def aim_of_name(name: str, category: str, stated: Claim | None, required: Claim | None) -> Claim | None:
    """`stated` is all that the rules point at, and `required` the part of it that is sure."""
    known = _settled(stated)
    trades = [
        aim for pattern, aim in _TRADES if pattern.search(name) and _WORK.isdisjoint(_settled(required))
    ]
    general = None if trades or (known & _WORK and category != "disability") else _BY_CATEGORY.get(category)
    if category in ("education", "disability") and any(atom.fact == "has_children" for atom in atoms(stated)):
        general = either(general, is_("has_children")) if category == "education" else general
    staged = (aim for pattern, aim in _STAGES if pattern.search(name))
    stage = (
        stage_in(name.replace("high schools", "class 9 to 12"), outside=False)
        if category == "education"
        else None
    )
    if stage and any(atom.fact == "has_children" for atom in atoms(stated)):
        stage = None
    return both(
        either(*trades),
        general,
        stage,
        *(aim for aim in staged if aim != is_("is_young") or not known & _WORK),
    )


def aim_of_tags(tags: str, category: str, stated: Claim | None) -> Claim | None:
    known, terms = _settled(stated), list(terms_in(tokens_of(tags)))
    aims = [events.in_name(tags) if known.isdisjoint(events.FACTS) else None]
    for group, facts in _TAGGED.items():
        named = [term.aim for term in terms if term.group == group and term.aim and not _is_a_lack(term.aim)]
        # Cover against disability is for those who have none.
        if known.isdisjoint(facts) and not (
            group == "disability" and "insurance" in (category, *tags.split())
        ):
            aims.append(either(*(of_the_family(aim) or aim for aim in named)))
    return both(*aims)


def _is_a_lack(claim: Claim) -> bool:
    return isinstance(claim, Atom) and claim.operator == "lacks"


def _settled(claim: Claim | None) -> set[str]:
    """The facts that some part of the claim is wholly about."""
    parts = ({atom.fact for atom in atoms(part) if atom.operator != "lacks"} for part in conjuncts(claim))
    return {fact for facts in parts if len(facts) == 1 or facts <= _WORK for fact in facts}
