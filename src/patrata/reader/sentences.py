"""One sentence: who it is about, and whether it requires, grants, bars or only prefers."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from patrata.reader.facts.relatives import CHILD, KIN
from patrata.reader.phrases import Token, terms_in, tokens_of
from patrata.reader.terms import plain_text, words

Mood = Literal["requires", "grants", "bars", "fragment"]
Party = Literal["applicant", "worker", "student", "child", "couple", "deceased", "family", "other"]

_NUMBERING = re.compile(
    r"^(?:(?:notes?|n\.?b\.?)\s*[-:.]?\s*(?:\d+|[ivx]+)?\s*[-:.)]+\s*|\d{1,2}\)\s*)", re.I
)
_AFTERTHOUGHT = re.compile(
    r"(?<=\w)(?:,| and| \() ?(?:particularly|preferably|especially|(?:while|but|however,?) (?:priority"
    r"|preference)|with (?:a )?(?:preference|priority))\b.*"
)
_LABEL = re.compile(r"^([^:.]{2,60}?)\s*:-?\s+(?=\S)")
TOPIC = (
    r"(?:(?:general|other|basic|essential|additional|common|main|key|minimum|total|annual|family|educational"
    r"|eligibility|eligible|age|income|gender|residen\w+|domicile|citizenship|nationality|qualifications?"
    r"|education|caste|category|criteria|criterion|conditions?|requirements?|limits?|terms|target|group|tax"
    r"|occupation|status|marital|disability|beneficiar(?:y|ies)|notes?|and|&|of|for|the|this|scheme|who|can"
    r"|apply|is|are|applicants?|candidates?|individuals?|required|land|holding|\d+)\b[\s?:,./-]*)+"
)
_PURPOSE = re.compile(
    r"^(?:(?:in order )?to (?:be|become|avail|qualify|apply|get|receive|claim|take|obtain)\b"
    r"|for (?:availing|getting|taking|claiming|being)\b|under (?:this|the) scheme|at the time of appl"
    r"|as on\b)"
    r"[^,]{0,90},\s*",
    re.I,
)
_CONDITIONAL = re.compile(
    r"\(?(?:if|in (?:the )?(?:case|event)|for|where|when|whenever|provided|however|but|except|unless"
    r"|in respect"
    r"|under|in|as a special|once|after|upon|on|to|among|otherwise|such)\b"
)
_CONDITION_WITHIN = words(
    r"if(?! any| applicable)|in (?:the )?case|unless|except(?:ing)?(?! the amount)|whichever"
    r"|to be eligible for (?:the )?(?:any|maturity)|wherever|as applicable|as the case"
    r"|to (?:receive|get|avail|claim) (?:the )?(?:additional|extra|higher|enhanced)"
)
PREFERS = words(
    r"prefer\w*|priorit(?:y|ies|i[sz]\w+)(?! (?:households?|famil|sector|ration|card))|desirable"
    r"|weightage|advantage"
    r"|reserv(?:ed|ation)(?! categor)|earmark\w*|allocat\w+|quotas?|encourag\w+|focus\w*|especially|emphasis"
    r"|particularly(?! vulnerable)|(?:additional|extra|enhanced|increased|higher"
    r"|highest) (?:\w+ )?(?:benefits?|subsid\w+"
    r"|assistance|incentives?|rates?|grants?)|eligible (?:for (?:an? )?\d+ ?%|without)|ideally|generally"
    r"|normally|primarily|mainly"
    r"|\d+ ?(?:%|percent) of (?:the )?(?:total |selected )?(?:beneficiaries|seats|loan|funds?"
    r"|scholarships?|slots)"
)
WIDENS = words(
    r"also|as well|in addition|even (?:if|though)|exempt\w*|(?<!no )relax\w*|waive\w*|irrespective"
    r"|regardless|need not"
    r"|not (?:be )?(?:required|necessary|mandatory|compulsory|applicable|apply)|abolished|removed"
    r"|(?:no|without any) (?:[\w/]+ ){0,5}?(?:limits?|bar|restrictions?|criteri\w+|ceiling|requirements?"
    r"|required)"
)
_BARS = re.compile(
    r"\b(?:(?:is|are|will|shall|would|should)(?: also)? (?:not (?:be )?(?:eligible|entitled|covered"
    r"|considered|allowed)"
    r"|(?:be )?(?:ineligible|excluded))|can ?not (?:apply|avail))\b"
)
_GRANTED_TO_SUBJECT = re.compile(
    r"\b(?:(?:is|are|(?:will|shall|would|should|may)(?: also| only)? be)(?: also| only| all)? "
    r"(?:(?:considered |held )?eligible|entitled|covered|benefit+ed|assisted)"
    r"|(?:can|may|will)(?: also| only)? (?:apply|avail|get|take|benefit|participate|receive|claim))\b"
)
_GRANTED_TO_OBJECT = re.compile(
    r"(?:scheme|yojana|benefits?|assistance|scholarships?|pension|subsidy|programme|program|loans?"
    r"|facility|it|fellowships?|reimbursement)\b"
    r"[^,]{0,50}?\b(?:(?:is|are|be)(?: also| only| exclusively| specifically)?(?: (?:open|available"
    r"|applicable|meant"
    r"|given|provided|payable|admissible|paid|awarded|granted|extended|intended|designed|availed"
    r"|restricted|sanctioned|offered"
    r"|limited))?|applies)(?: also| only| exclusively| specifically)? (?:to|for|by)\b"
)
_MODAL = re.compile(
    r"(?<!who )(?<!which )(?<!that )\b(?:should|must|shall|ha(?:s|ve) to|needs? to|(?:is|are) required to"
    r"|ought to"
    r"|will|would|is|are|has|have|belongs?|does|can ?not|may)\b"
)
_RUN_ON = re.compile(
    r"(?<=[a-z)'/-]{2}\.)(?:-? ?(?=(?:The|Applicants?) )|- (?=[A-Z])| \((?=[A-Z]\w+ .*\)\W*$))"
)
_COMPOUND = re.compile(r",? and (?=(?:the|their|his|her) [^,]{3,45}\b(?:should|must|shall) )(?=.*\d)")
_RELATIVE_CLAUSE = words(r"who|whose|which|that|where")
_ATTRIBUTES = words(
    r"the|an?|all|any|only|each|every|his|her|their|of|for|from|in|and|or|total|gross|annual|yearly"
    r"|monthly|net"
    r"|present|combined|minimum|maximum|upper|lower|age|ages|limits?|ceiling|income|salary|wages?"
    r"|sources?|level"
    r"|percentage|degree|extent|disability|educational|qualifications?|eligible|concerned|prospective"
    r"|registered"
    r"|group|range|at|time|application|this|scheme|per|annum|basic|pay|s|your|own|if|along|with|as|well"
    r"|under|eligibility|applying|apply"
    r"|criteria|requirement|taxable|overall|permanent|physical|either|both|current|entry|required|family's"
)
_PARTIES: tuple[tuple[Party, re.Pattern[str]], ...] = (
    ("deceased", words(r"deceased|dead|late|missing|victims?")),
    (
        "family",
        words(r"famil(?:y|ies)(?: members?)?|households?|parent(?:s|al)?|guardians?|father|no members?"),
    ),
    ("couple", words(r"brides?|(?:bride)?grooms?|couples?|partners|spouses?|husband|wife")),
    ("child", words(rf"{CHILD}|bab(?:y|ies)|infants?|new-?borns?")),
    ("student", words(r"students?|scholars?|pupils?")),
    ("worker", words(r"workers?|labou?rers?|employees?|members?|ex-servicem[ae]n|esm|pensioners?")),
    (
        "applicant",
        words(
            r"applicants?|beneficiar(?:y|ies)|candidates?|persons?|individuals?|s?he|they|youths?|trainees?"
            r"|participants?|subscribers?|claimants?|entrepreneurs?|nominees?|patients?|borrowers?|one|people"
            r"|fellows?|awardees?|interns?"
        ),
    ),
)
_ROLES = words(r"girls?|boys?|construction|building|unorgani[sz]ed")
_MENTIONS_KIN = words(KIN)


@dataclass(frozen=True)
class Sentence:
    text: str
    tokens: list[Token]
    mood: Mood
    party: Party
    # Words of the subject that narrow it: "the *female* applicant".
    subject: list[Token]
    # What is said of the subject or, in a grant, who is granted.
    said: list[Token]
    # It holds only in some case: "If ...", "For boys, ...".
    conditional: bool

    @cached_property
    def prefers(self) -> bool:
        return bool(PREFERS.search(self.text))

    @cached_property
    def widens(self) -> bool:
        return bool(WIDENS.search(self.text))


def sentences_of(clause: str) -> list[Sentence]:
    """The portal often loses the space after a full stop."""
    parts = _RUN_ON.split(clause)
    if (
        _CONDITIONAL.match(plain_text(_PURPOSE.sub("", _NUMBERING.sub("", clause))))
        or " or " in clause.lower()
    ):
        return [parse(part) for part in parts if part]
    return [parse(piece) for part in parts for piece in _compounded(part) if piece]


def _compounded(text: str) -> list[str]:
    pieces = _COMPOUND.split(text)
    return pieces if _MODAL.search(pieces[0]) else [text]


def parse_title(name: str) -> Sentence:
    """In a name every word has a capital, so capitals do not mark the name of a body."""
    text = plain_text(name)
    tokens = tokens_of(text)
    return Sentence(text, tokens, "fragment", "applicant", [], tokens, conditional=False)


@lru_cache(maxsize=8192)
def parse(sentence: str) -> Sentence:
    sentence = _PURPOSE.sub("", _NUMBERING.sub("", sentence))
    sentence = _AFTERTHOUGHT.sub("", sentence)
    label = _LABEL.match(sentence)
    topical = bool(label and re.fullmatch(TOPIC, plain_text(label[1])))
    if label and topical and _MODAL.search(sentence[label.end() :].lower()):
        sentence = sentence[label.end() :]
    text, tokens = plain_text(sentence), tokens_of(sentence)
    conditional = bool((label and not topical) or _CONDITIONAL.match(text) or _CONDITION_WITHIN.search(text))
    lower = sentence.lower() if len(sentence.lower()) == len(sentence) else text

    def made(mood: Mood, party: Party, subject: str, said: list[Token]) -> Sentence:
        return Sentence(text, tokens, mood, party, tokens_of(subject) if subject else [], said, conditional)

    if match := _BARS.search(lower):
        return made("bars", "applicant", "", tokens_of(sentence[: match.start()]))
    modal = _MODAL.search(lower)
    obliged = modal and modal[0] in ("should", "must")
    match = _GRANTED_TO_SUBJECT.search(lower)
    if match and (modal or "also" in match[0]) and not (obliged and modal and modal.start() <= match.start()):
        return made("grants", "applicant", "", tokens_of(sentence[: match.start()]))
    match = _GRANTED_TO_OBJECT.search(lower)
    if match and modal and match.start() < modal.start() and not _ATTRIBUTE_LED.match(lower):
        return made("grants", "applicant", "", tokens_of(sentence[match.end() :]))
    if re.match(r"(?:be|belong) ", lower):
        return made("requires", "applicant", "", tokens)
    if not modal or _RELATIVE_CLAUSE.search(lower, 0, modal.start()):
        return made("fragment", "applicant", "", tokens)
    subject = sentence[: modal.start()]
    party, rest = _party(subject)
    return made("requires", party, rest, _after(tokens, modal[0].split()[0]))


_ATTRIBUTE_LED = re.compile(r"(?:the )?(?:\w+ ){0,3}(?:age|income)\b")


def _after(tokens: list[Token], modal: str) -> list[Token]:
    """A limit's term can start before the verb: "the age of women should be ..."."""
    if modal in tokens:
        at = tokens.index(modal)
        return [*(term for term in terms_in(tokens[:at]) if term.group in ("age", "income")), *tokens[at:]]
    first = next(
        (at for at, token in enumerate(tokens) if not isinstance(token, str) and token.kind == "verb"), 0
    )
    return tokens[first:]


@lru_cache(maxsize=2048)
def _party(subject: str) -> tuple[Party, str]:
    """Who the subject is, and its words that are neither that nor an attribute such as "annual income"."""
    text = re.sub(r"\([^()]*\)|'s?|(?<=sources),? \(?includ.*", " ", plain_text(subject))
    party = next((party for party, pattern in _PARTIES if pattern.search(text)), None)
    rest = text
    for name, pattern in _PARTIES:
        rest = rest if name in ("student", "worker") else pattern.sub(" ", rest)
    rest = " ".join(_ATTRIBUTES.sub(" ", rest).replace("/", " ").replace(",", " ").split())
    if re.search(r" or |/", text) and " " in rest:
        rest = " or ".join(rest.split())
    known = _ROLES.sub("", _PARTIES[5][1].sub("", rest))
    unknown = (
        [token for token in tokens_of(known) if isinstance(token, str) and token != "or"]
        if known.strip()
        else []
    )
    if unknown:
        return ("deceased" if party == "deceased" else "other"), rest
    return party or "applicant", rest
