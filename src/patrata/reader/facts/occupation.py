"""Kinds of work."""

from patrata.reader.logic import Atom, has
from patrata.reader.terms import Phrase, Table, words


def work(*names: str) -> Atom:
    return has("occupations", *names)


UNEMPLOYED = Atom("occupations", "lacks", ("government_employee", "private_employee"))

_WORKER = r"(?:workers?|labou?rers?|labou?r)"
_DOING = r"(?:engaged|involved|employed|working|work|worked)(?: \w+ly)? in (?:the |any )?"

find = Table(
    "occupation",
    "noun",
    Phrase(r"unemployed|jobless", UNEMPLOYED),
    # One is born into a community, and may do other work.
    Phrase(
        r"fisher\w+ (?:communit(?:y|ies)|by birth)|weavers? communit(?:y|ies)",
        None,
        aim=work("fisher", "weaver"),
    ),
    Phrase(
        rf"(?:building(?: (?:and|or|&) |/)(?:other )?)?construction {_WORKER}|building {_WORKER}",
        work("construction_worker"),
    ),
    Phrase(
        rf"{_DOING}(?:building(?: (?:and|or|&) |/)(?:any )?(?:other )?)?construction",
        work("construction_worker"),
        kind="verb",
    ),
    Phrase(rf"(?:agricultur(?:e|al)|farm) {_WORKER}", work("farm_labourer")),
    Phrase(
        r"fisher(?:m[ae]n|wom[ae]n|folks?|s|persons?)?|(?:fish|aqua|shrimp|prawn) ?farmers?|pisciculturists?",
        work("fisher"),
    ),
    Phrase(
        rf"{_DOING}(?:marine |inland |active )?(?:fishing|fish farming|fisheries)",
        work("fisher"),
        kind="verb",
    ),
    Phrase(
        r"(?:livestock|dairy|cattle|animal|poultry|sheep|goat|pig) (?:farmers?|keepers?|rearers?|breeders?)"
        r"|milk producers?|shepherds?|pashupalaks?",
        work("livestock_keeper", "farmer"),
        aim=work("livestock_keeper"),
    ),
    Phrase(r"(?:livestock|cattle|animal) owners?", None, aim=work("livestock_keeper", "farmer")),
    Phrase(
        r"farmers?(?!'? (?:producer|group|interest|co-?op|club))|cultivators?|growers?|agriculturists?|ryots?"
        r"|orchardists?|horticulturists?|kisan|krishak",
        work("farmer"),
    ),
    Phrase(
        rf"{_DOING}(?:agricultur\w+|farming|cultivation)|cultivating|practi[cs]ing (?:natural"
        r"|organic) farming",
        work("farmer"),
        kind="verb",
    ),
    Phrase(rf"(?:plantation|tea garden|tea estate) {_WORKER}", work("plantation_worker")),
    Phrase(rf"(?:factory|industrial|mill) {_WORKER}", work("factory_worker", "private_employee")),
    Phrase(
        rf"{_DOING}(?:an? )?(?:registered )?(?:factory|industrial (?:or|and) commercial establishment)",
        work(
            "factory_worker",
            "private_employee",
            "sanitation_worker",
            "plantation_worker",
            "weaver",
            "artisan",
        ),
        aim=work("factory_worker", "private_employee"),
        kind="verb",
    ),
    Phrase(rf"domestic (?:{_WORKER}|servants?|helps?)", work("domestic_worker")),
    Phrase(
        r"safai (?:karam?\w+|kamdars?)|(?:manual )?scavengers?|sanitation workers?|sweepers?|(?:rag"
        r"|waste) ?pickers?",
        work("sanitation_worker"),
    ),
    Phrase(r"street vendors?|hawkers?", work("street_vendor")),
    Phrase(r"weavers?|bunkars?", work("weaver")),
    Phrase(r"spinners?", work("weaver", "artisan")),
    Phrase(rf"{_DOING}(?:handloom )?weaving", work("weaver"), kind="verb"),
    Phrase(
        r"artisans?|(?:handi)?crafts?\s?(?:m[ae]n|persons?|people|wom[ae]n)|potters?|karigars?",
        work("artisan", "weaver"),
    ),
    Phrase(r"artiste?s?|kalakars?|musicians?", work("artist", "artisan"), aim=work("artist")),
    Phrase(r"writers?|authors?|poets?|litterateurs?|film ?makers?", None, aim=work("artist")),
    Phrase(r"sports\s?(?:persons?|m[ae]n|wom[ae]n)|athletes?|wrestlers?", work("sportsperson")),
    Phrase(r"players?", None, aim=work("sportsperson")),
    Phrase(r"teachers?|faculty(?: members?)?|professors?|lecturers?", work("teacher")),
    Phrase(r"scientists?|researchers?", None, aim=work("teacher", "government_employee")),
    Phrase(r"journalists?|media ?(?:persons?|representatives?|personnel)|patrakar", work("journalist")),
    Phrase(
        r"ex[ -]?service\s?(?:m[ae]n|persons?|personnel)|esm|(?:ex-?\s?|former )soldiers?",
        work("ex_serviceman"),
    ),
    Phrase(
        r"(?:government|govt\.?)(?:(?: or |/| and )semi[ -]?(?:government|govt\.?))? "
        r"(?:employees?|servants?|officers?|jobs?|service)"
        r"|employees? of (?:either |the |any )?(?:central(?: or |/))?(?:state )?(?:government|govt)",
        work("government_employee"),
    ),
    Phrase(
        r"employed (?:in|with|by) (?:any |an? |the )?(?:central(?: or |/))?(?:state )?(?:government|govt)",
        work("government_employee"),
        kind="verb",
    ),
    Phrase(
        r"entrepreneurs?|self[ -]employment|start-?\s?ups?",
        None,
        aim=Atom("wants_business_support", "is", True),
    ),
)

# In a scheme about these, "farmer" means these people too.
FARMER_TOO = (
    (
        words(
            r"dairy|milk|milch|cattle|cows?|buffalo\w*|livestock|animals?|poultry|goats?|sheep|pig\w*|fodder"
        ),
        "livestock_keeper",
    ),
    (words(r"fish\w*|aqua\w*|shrimp|prawn"), "fisher"),
    (words(r"landless|labou?rers?"), "farm_labourer"),
)
