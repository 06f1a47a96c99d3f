"""What a scheme helps with, and how few people it is for."""

from collections.abc import Sequence

from patrata.reader.terms import words

_BY_NAME = [
    (category, words(pattern))
    for category, pattern in {
        "pension": r"pensions?|old[ -]age|vridh\w+|senior citizens?",
        "education": r"scholarships?|students?|education\w*|fellowships?|hostels?|coaching|schools?"
        r"|tuition|shiksha|chh?aa?tr\w+|vidya\w*|free ?ships?|matric|books?|uniforms?",
        "women": r"maternity|pregnan\w+|marriages?|viv?aa?h\w*|kanya\w*|girls?|janani|prasu\w+|child(?:ren)?"
        r"|widows?",
        "disability": r"disab\w+|divyang\w*|abled|handicap\w*|blind|impaired|pwds?|viklang",
        "housing": r"hous(?:e|es|ing)|aa?[wv]aa?s|shelter|toilets?|home loans?|electricity|bijli|solar",
        "insurance": r"insurance|bima|death|funeral|accident\w*|relief|ex-? ?gratia|compensation|victims?"
        r"|calamit\w+",
        "health": r"health|medical|treatment|patients?|cancer|hospital\w*|diseases?|arogya|swasthya|chikitsa",
        "food": r"food security|ration|rice|nutrition\w*|meals?|lpg|kerosene|annapurna|poshan|grains?",
        "farming": r"farm\w*|agricultur\w+|crops?|kisan|krishi|irrigation|seeds?|horticultur\w+|dairy|fish\w*"
        r"|poultry"
        r"|livestock|goats?|cattle|cultivation|sericulture",
        "work": r"unemploy\w+|employment(?<!self-employment)(?<!self employment)|skills?|training"
        r"|apprentice\w*"
        r"|internships?|rozgar|rojgar|wages?",
        "business": r"loans?|entrepreneur\w*|self[ -]employ\w+|swaro[jz]gaa?r|udyam\w*|udyog"
        r"|start-?ups?|business|vendors?|micro ?(?:finance|credit)|enterprises?",
        "culture": r"sports?\w*|athletes?|artiste?s?|kala\w*|cultur(?:e|al)|films?|games|khel\w*|literary",
        "savings": r"savings?|deposits?|bank accounts?",
    }.items()
]
_BY_PORTAL = {
    "education & learning": "education",
    "agriculture": "farming",
    "health & wellness": "health",
    "housing & shelter": "housing",
    "utility & sanitation": "housing",
    "women and child": "women",
    "skills & employment": "work",
    "business & entrepreneurship": "business",
    "sports & culture": "culture",
}
_A_PRIZE = words(
    r"awards?(?! of)|prizes?|medals?|puraskar\w*|fellowships?|fellows|toppers?|olympiad|competitions?"
    r"|research|internships?"
    r"|overseas|abroad|foreign|memorial|excellence|felicitation|winners?|innovat\w+|infrastructure|labs?"
    r"|vessels?"
)
_FOR_THE_ABLEST = words(r"merit\w*|medhavi|talent\w*|pratibha|top class|large|establishment|technical")
_A_FEW = words(
    r"freedom fighters?|martyrs?|gallantry|acid attack|riots?|prisoners?|jail|refugees?|devadasis?|emergency"
    r"|covid\S*|endosulfan|leprosy|silicosis|hiv|aids|atrocit\w+|naxal\w*|terroris\w+|priests?|archakas?"
    r"|imams?"
    r"|lawyers?|advocates?|doctors?|pilots?|police|pilgrim\w*|beedi|cine|mines?|salt|toddy|drivers?|tiatr"
    r"|inter[ -]?caste|adoption|scaveng\w+|unclean|volunteers?|nomadic|de-?notified|pvtg|primitive"
    r"|sahariya|saharia"
    r"|sitare|pariyojana|yatra|gopalak|thakor|koli|rabari|charmakar|dwarf|whale|travel grant|displaced"
    r"|swatantrata|icar|parsis?|small minority|andolankari\w*|mentally|leather|tanners?|brahmins?|corps"
    r"|tappers?|burial grounds?|youth hostels?|star college|to (?:colleges|universities|state)|wild animals"
)
_A_NAMED_GROUP = words(
    r"(?!scheduled? |inter|backward |general |other )[a-z]+ (?:caste|community|university)"
)
_PICKED = words(
    r"rank(?:ed|s)?|top \d+|first (?:position|three|division|class)|toppers?|merit list|won|medal\w*|selected"
    r"|qualified (?:in )?(?:the )?(?:gate|net|jee|neet|prelim\w+)|cleared|highest marks"
    r"|[789]\d ?% (?:or more |and above )?marks"
)
_ONE_PLACE = words(
    r"agricultural universit\w+|govind ballabh pant|pantnagar|districts? of (?!the|any)"
    r"|[a-z]+ (?:district|taluka|region)s? (?:only|of)"
    r"|(?:university|college|institute) of (?!the|any|india|higher|technology|national)[a-z]+|iit|iim|nit"
)


def read_categories(name: str, tags: str, portal: str) -> list[str]:
    """Its own category first."""
    named = [category for category, pattern in _BY_NAME if pattern.search(name)]
    listed = [category for label, category in _BY_PORTAL.items() if label in portal]
    tagged = [category for category, pattern in _BY_NAME if pattern.search(tags)]
    if "farming" in listed:
        # A green house is no home, and fish culture no art.
        named = [category for category in named if category in ("pension", "education", *listed)]
    return list(dict.fromkeys([*named, *listed, *([] if named else tagged[:1])]))[:4] or ["other"]


def narrowness(name: str, tags: str, rules: Sequence[str], strangers: int, amount: int) -> int:
    """`strangers` counts the clauses that say who someone must be, in words that the reader does not know."""
    text = " ".join(rules)
    signs = (
        2 * bool(_A_FEW.search(name)),
        bool(_A_FEW.search(" ".join([tags, *rules[:4]]))),
        bool(_A_NAMED_GROUP.search(tags)),
        2 * bool(_A_PRIZE.search(name)),
        bool(_FOR_THE_ABLEST.search(name)),
        # Nobody hands a household such a sum. It is for a project.
        (amount >= 10_00_000) + (amount >= 50_00_000),
        bool(_PICKED.search(text)),
        bool(_ONE_PLACE.search(text)),
        min(strangers, 2),
    )
    return min(sum(signs), 3)
