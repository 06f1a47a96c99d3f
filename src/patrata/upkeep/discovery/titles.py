"""Telling the name of an opportunity from the other short texts of a page."""

import regex

_KINDS = (
    r"scheme|yojana|yojna|scholarship|fellowship|grant|award|prize|bursar(?:y|ie)|internship|program(?:me)?"
    r"|pension|subsid(?:y|ie)|loan|allowance|stipend|fund|benefit|scholar|fellow|incentive|voucher|waiver"
    r"|exemption|credit|rebate|concession|assistantship|studentship|apprenticeship|mission|card"
)
_HINDI = (
    r"योजना|छात्रवृ|पेंशन|पेन्शन|अनुदान|सहायता|पुरस्कार|बीमा|ऋण|भत्ता|मिशन|अभियान|कार्यक्रम|निधि|प्रोत्साहन"
    r"|शिष्यवृत्ती|പദ്ധതി|പെൻഷൻ|ധനസഹായം|സ്കോളർഷിപ്പ്|திட்டம்|பதகம்|పథకం|ಯೋಜನೆ|প্রকল্প|યોજના"
)
_BENEFIT = regex.compile(
    rf"\b(?:(?:{_KINDS})s?|assistance|aid|insurance|relief|reimbursement|compensation|funding"
    r"|financial support"
    rf"|abhiy?aa?n|bima|nidhi|sahay(?:a?ta)?|samman|pradhan ?mantri|mukhya ?mantri)\b|{_HINDI}",
    regex.I,
)
_PLURAL = regex.compile(rf"\b(?:{_KINDS})s\b|योजना(?:एं|एँ|ओं|यें|ये)", regex.I)
_MARKER = regex.compile(r"^\s*(?:\(?\d{1,3}[.)]|\(?[a-z]\)|[-•●▪»›>*])\s*(?=\D)")
# A file's size or type, or a flag, that a site puts after a name.
_TRAILER = regex.compile(
    r"(?:\s*[(\[][^()\[\]]{0,30}\b(?:\d[\d.]* ?[km]b|pdf|new|opens in[a-z ]*"
    r"|external[a-z ]*)\b[^()\[\]]{0,30}[)\]]"
    r"|[\s:|,–—-]+)+$",
    regex.I,
)
_ACTION_WORDS = (
    r"(?:please )?(?:click|view|download|read more|learn more|know more|find out|more info|apply|visit|see"
    r"|register|log ?in|sign (?:in|up))\b|(?:यहाँ|यहां|देखें|देखे|डाउनलोड|क्लिक|और पढ़ें"
    r"|अधिक जानकारी|आवेदन करें)"
)
_ACTION = regex.compile(
    rf"\W*(?:{_ACTION_WORDS}|https?:|www\.|(?:here|more|details?|links?|(?:official )?website|pdf"
    r"|open|go|विवरण)\W*$|$)",
    regex.I,
)
_AFTER_NAME = regex.compile(
    rf":\s|\s[|–—-]\s+(?=\p{{Lu}}?\p{{Ll}}+ \p{{Ll}}+ \p{{Ll}})|[\s(\[]+(?=(?i:{_ACTION_WORDS}))"
)
_GENERAL = regex.compile(
    rf"(?:(?:{_KINDS})s?|and|&|of|the|for|all|our|other|more|list|name|title|new|latest|featured"
    r"|related|central"
    r"|state|centrally|sponsored|sector|government|govt|welfare|department|ongoing|current|available|external"
    r"|internal|outside|financial|aid|assistance|funding|opportunities|services|details?|amount|type|search"
    r"|directory|finder|portal|description|overview|information|categor(?:y|ies)|deadlines?|dates?"
    r"|योजना\p{M}*(?:एं|एँ|ओं|यें)?|की|का|नाम|सूची|सभी|अन्य|प्रमुख|सरकारी|विभागीय|राज्य|केंद्र"
    r"|विवरण|एवं|और|\W|\d)+",
    regex.I,
)
# General words all, which together name one scheme: "State Welfare Pension".
_PLAIN_NAME = regex.compile(
    rf"(?:(?:new|state|central|sector|welfare) )+(?!scheme|program)(?:{_KINDS})(?: scheme)?", regex.I
)
_ABOUT = regex.compile(
    r"\?|^(?:how|what|who|why|when|where|about|list of|types? of|eligibility|objectives?"
    r"|benefits? (?:of|under)"
    r"|documents?|required|application|guidelines?|faqs?|frequently|contact|terms|privacy|disclaimer|home$"
    r"|note|important|related|browse|search|find|back|next|previous|share|follow|subscribe|site ?map|feedback"
    r"|last (?:date|updated)|deadline|(?:the )?(?:top|\d+ best)|पात्रता|उद्देश्य|संपर्क|आवेदन"
    r"|मुख्य पृष्ठ)(?!\p{L})"
    r"|\b(?:faqs?|winners|recipients|providers|application form)$",
    regex.I,
)
# Words of a site's own controls also open real names: "Back to Work Grant", "Share Capital Assistance".
_ONLY_OPENS_SO = regex.compile(
    r"(?:Back|Next|Share|Top|Follow|Search|Application|Visit)[ -](?:to[ -])?(?!Form|This|The|Our|Your|All)"
    rf"\p{{Lu}}[\p{{L}}-]* (?:\S+ )*?(?i:{_KINDS}|assistance|education)\b(?!.*\?)"
)
_SENTENCE = regex.compile(
    r"(?<!\b(?i:who|which|that) )\b(?:is|are|was|were|will|shall|must|should|may|can|has|have|you"
    r"|we|offers|provides|funds)\b"
    r"|\s(?:है|हैं|होगा|होगी|चाहिए)(?!\p{L})"
)
_COLUMN = regex.compile(
    rf"(?:(?:name|title)s? of (?:the )?)?(?:(?:{_KINDS})s?[ /&]*(?:and |or )?)+(?:name|title)?|name|title"
    r"|opportunity|(?:योजना|छात्रवृत्ति|कार्यक्रम)(?: का नाम)?|नाम|शीर्षक",
    regex.I,
)
_LONGEST = 300


def tidied(text: str) -> str:
    return _TRAILER.sub("", _MARKER.sub("", " ".join(text[: _LONGEST * 2].split())))


def opening_of(text: str) -> str:
    """What stands before a description or a "click here"."""
    return tidied(_AFTER_NAME.split(text[: _LONGEST * 2], maxsplit=1)[0])


def names_a_benefit(text: str) -> bool:
    return bool(_BENEFIT.search(text))


def is_plural(name: str) -> bool:
    return bool(_PLURAL.search(name))


def is_action(text: str) -> bool:
    """A link that says what to do and not where it leads, or says nothing."""
    return bool(_ACTION.match(text))


def is_name_column(label: str) -> bool:
    return len(label) < 60 and bool(_COLUMN.fullmatch(label.strip(" .:")))


def is_general(name: str) -> bool:
    """Such as "List of schemes", which could head any page."""
    if _PLAIN_NAME.fullmatch(name):
        return False
    return all(_GENERAL.fullmatch(word) for word in name.split() if len(word) < 30) and name.count(" ") < 9


def could_be_a_name(text: str) -> bool:
    if not 3 <= len(text) <= _LONGEST or not regex.match(r"\W*[\p{Lu}\p{Lo}\d]|\p{Ll}-?\p{Lu}", text):
        return False
    is_of_the_site = (is_action(text) or _ABOUT.search(text)) and not _ONLY_OPENS_SO.match(text)
    return not (is_of_the_site or is_general(text) or _SENTENCE.search(text))


def is_one_benefit(text: str) -> bool:
    """A name that needs no list or heading around it to be taken for a scheme's."""
    return " " in text and names_a_benefit(text) and not is_plural(text) and could_be_a_name(text)
