"""Social category and religious minority."""

from patrata.reader.logic import either, is_
from patrata.reader.terms import Phrase, Table

_SC, _ST, _OBC, _GENERAL = (is_("social_category", name) for name in ("sc", "st", "obc", "general"))
MINORITY = is_("is_minority")
_CLASS = r"(?:class(?:es)?|castes?|communit(?:y|ies)|category)"

find = Table(
    "category",
    "trait",
    # Listed under different categories in different states, or under none.
    Phrase(
        r"(?:de-?\s?notified|semi[ -]nomadic|nomadic|vimukta?)(?: (?:tribes?|castes?|jatis?))?|dnts?"
        r"|ntdnt|vjnt",
        None,
        aim=_OBC,
    ),
    Phrase(
        rf"(?<!and )(?:other )?economically (?:weaker|backward)(?: (?:sections?|{_CLASS}))?|ews|ebcs?",
        None,
        aim=is_("social_category", "general", "obc"),
    ),
    Phrase(r"(?:ex-)?tea (?:garden )?tribes?", None),
    # A convert may have lost the category that the scheme still counts.
    Phrase(r"convert(?:s|ed)?(?: to)?(?: christian\w*)?", None),
    Phrase(
        rf"general(?: {_CLASS})? \((?:i\.e\.,? )?(?:not|other than) (?!.*(?:obc|backward))[^()]*\)",
        either(_GENERAL, _OBC),
    ),
    Phrase(r"scheduled? castes? (?:and|or|&) tribes?|scheduled? castes?/tribes?", either(_SC, _ST)),
    Phrase(
        r"scheduled?[ -]?cast(?:e|es|s)?|(?<![bmv]\.)(?<![bmv]\. )(?<![bm] )scs?|s\.c\.?"
        r"|adi[ -]?dravidar?|dalits?",
        _SC,
    ),
    Phrase(
        r"scheduled?[ -]?tribes?|(?<!\d)(?<!\d )sts?|s\.t\.?|apst|pvtgs?|adivasis?"
        r"|(?:particularly vulnerable|primitive) trib(?:al|e)s?(?: groups?)?"
        r"|(?<!non-)(?<!non )trib(?:als?|es?)(?! (?:areas?|districts?|blocks?|regions?|talukas?|sub"
        r"|villages?))",
        _ST,
    ),
    Phrase(
        r"(?:(?:socially (?:and|&) educationally|other|most|extremely|special"
        rf"|very) )?backwards?[ -]{_CLASS}(?: \(ebc\))?"
        r"|obcs?|o\.b\.c\.?|mbcs?|sebcs?|sbcs?|bcs?",
        _OBC,
    ),
    Phrase(
        rf"general(?= {_CLASS}|,|/| or | and )|(?:un-?|non-?\s?)reserved|open(?= category)|forward {_CLASS}"
        r"|brahmins?",
        _GENERAL,
    ),
    Phrase(
        r"(?<!linguistic )minorit(?:y|ies)|muslims?|christians?|sikhs?|buddhists?|jains?|parsis?", MINORITY
    ),
    Phrase(r"zoroastrians?|alpa?sankhyak", MINORITY),
)
