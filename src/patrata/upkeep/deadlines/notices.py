"""Statements with no date: closed, open now, or open all year."""

import regex

from patrata.upkeep.deadlines import cues
from patrata.upkeep.deadlines.passages import Passage
from patrata.upkeep.deadlines.phrasing import any_of
from patrata.upkeep.deadlines.values import Closure, Day, PageDate

_WHAT = (
    r"(?:applications?|nominations?|registrations?|submissions?|enrol?lments?|admissions?|scheme|programme"
    r"|program|yojana|scholarship|fellowship|grant|award|competition|call|window|wait(?:ing )?list|intake)"
)
_NOW = r"(?:(?:now|currently|presently|already|since|officially|permanently|temporarily) )?"
CLOSED = any_of(
    rf"{_WHAT}\b[^.;:]{{0,80}}? (?:is|are|ha(?:s|ve)(?: been)?|was|were|stands?|remains?) {_NOW}(?:been )?"
    r"(?:closed|discontinued|suspended|paused|on hold|wound up|scrapped)\b(?! (?:on \w+days|to the public))",
    rf"(?:{_WHAT}|notification|advertisement|notice)\b[^.;:]{{0,80}}? (?:ha(?:s|ve) been|stands?|is hereby) "
    r"(?:withdrawn|cancell?ed|terminated|rescinded|abolished|phased out)",
    r"no (?:new|fresh|further|more) (?:applications?|registrations?|enrol?lments?) (?:is|are|will be|shall be) "
    r"(?:being )?(?:accepted|taken|entertained|invited)(?! (?:after|beyond|by|from|without|through))",
    r"(?:new|fresh) applications (?:will|shall|are) (?:not|no longer) (?:be )?(?:accepted|entertained)"
    r"(?! (?:after|beyond|by|from|without|through))",
    rf"{_WHAT}(?: (?:period|window|cycle|portal|process|deadline))? (?:has|have|is) {_NOW}"
    r"(?:ended|expired|passed|over\W*$|been (?:withdrawn|terminated|cancell?ed))",
    rf"{_WHAT}(?: (?:period|window|cycle|portal|status))?\W{{1,3}}{_NOW}closed\b",
    r"^\W*(?:status\W{1,3})?closed\W*$|closed (?:to|for) (?:new |fresh )?(?:appli|enrol|regist|nomin|submi)",
    rf"(?:no longer|not(?: currently| presently)?|n['’]t|stopped) (?:accepting|taking) (?:any |new |fresh )*{_WHAT}",
    rf"{_WHAT}\b[^.;:]{{0,60}}? (?:is|are) (?:no longer|not(?: currently)?(?= being| open\W*$)) (?:being )?"
    r"(?:accepted|offered|available|open|active|in operation|operational)",
    r"^\W*the deadline (?:to apply |for (?:applications|this (?:year|cycle|round)) )?has (?:now )?passed",
    r"(?:आवेदन|पंजीकरण|पंजीयन|योजना|नामांकन|पोर्टल)[^।,]{0,60}(?:बंद|समाप्त|स्थगित)"
    r"(?: (?:है|हैं|हो (?:गय|गई|गए|चुक)|कर (?:दिय|दी|दिए)\w* (?:गय|गई|गए)|की जा चुक)|\W*$)",
    r"आवेदन[^।,]{0,30}(?:स्वीकार नहीं किए जा रहे|नहीं लिए जा रहे)|अंतिम तिथि (?:निकल|बीत|समाप्त हो) (?:चुकी|गई)",
)
# A rule about when something would close, or a closing of something else.
NOT_A_NOTICE = any_of(
    r"(?:if|once|when|whenever|after|until|unless|before|whether|in case|where|which|who)\b",
    r"that (?:is|are|was|were|has|have)\b",
    r"(?:office|cent(?:re|er)|campus|building|library|account|unit|loan|case|file|mill|factory|road)s? "
    r"(?:is|are|was|were|has|have|remains?|closed)\b|late (?:appli|submi)|incomplete|(?:paper|offline|postal) appli",
    r"यदि|अगर|जब\b|होने (?:पर|के बाद)|कार्यालय|खाता",
)
_NOT_FOR_GOOD = any_of(
    r"maintenance|holidays?\b|weekends?\b|(?:sun|satur)days|by (?:post|mail|e-?mail|phone|fax)|in person|रखरखाव",
    r"(?:if|when|once|unless)\b",
)
_HABITUAL = any_of(r"(?:is|are) closed$")
_ON_A_DATE = regex.compile(r" (?:on|after) (?:\w+,? ){0,2}\d", regex.I)
PARTIAL = any_of(
    r"(?:round|phase) (?:\d|one|i)\b|(?:first|early|priority) (?:round|phase|deadline|decision)|पहले चरण",
    r"applications? from\b|(?:earlier|old|erstwhile|previous|former) (?:scheme|program)|पुरानी योजना",
)
INVITATION = any_of(
    rf"{_WHAT}\b[^.;]{{0,60}}? (?:is|are) (?:now |currently |still )?open\b(?! to\b)|now (?:accepting|open)\b",
    r"ha(?:s|ve) (?:been )?re-?opened|आवेदन[^।]{0,30}(?:शुरू हो (?:गए|गया|गई|चुक)|खुले हैं|चालू है)",
)

ROLLING = any_of(
    r"(?:ongoing ?/ ?)?rolling(?: (?:basis|admissions?|deadlines?|applications?))?\b(?! (?:out|mill|stock|plan))",
    r"(?:accepted|open|invited|submitted|received|apply|enroll?|made|welcomed?|taken)(?: (?:online|for \w+))? (?:all )?"
    r"(?:(?:throughout|all through|round|around) the year|year[ -]round|all year|(?:at )?any ?time)",
    r"accept(?:s|ing)? \w+ (?:throughout the year|year[ -]round|all year|at any time)",
    r"(?:accepted|open|received) on an? (?:ongoing|continuous|continuing) basis",
    r"(?<=(?:deadline|last date|closing date)\W{1,3})(?:ongoing|always open|open always|continuous)\W*$",
    r"(?:is|are) always open|considered as they (?:arrive|are received)",
    r"no (?:application |fixed |specific )?(?:deadline|last date|closing date)",
    r"(?:पूरे|पूरा) (?:वर्ष|साल)|(?:वर्ष|साल) ?भर|कभी भी|किसी भी समय|कोई अंतिम (?:तिथि|तारीख़) नहीं",
)
_NOT_ROLLING = any_of(
    r"(?:not|no longer|never|cannot|n['’]t)\b(?: \w+){0,5} ?$|नहीं(?! है)",
    r"(?:status|changes?|updates?|cancel|track|interviews?|notified|appointments?)\b",
)
_BOUNDED = any_of(
    r"^\W*(?:during(?! the year)|within|before|after(?! that| this)|between|from|prior|in the|of (?!the year)|extension)"
)
_CALL = any_of(r"(?:call|scheme)s? (?:is|are|remains?|will be) (?:kept )?open")
_REVIEW = any_of(r"review|consider|evaluat|assess|decision|award|admi(?:t|ssion)|select|process|made\b")
_ACCEPTING = any_of(r"accept|open\b|apply\b|submit|no (?:\w+ )?(?:deadline|last date)|आवेदन")
_YEAR = regex.compile(r"(?<!\d)((?:20|२०)\d\d)(?:[-–/](\d\d(?:\d\d)?)(?![-/\d]))?(?!\d)")


def years_in(text: str) -> list[tuple[int, int]]:
    """The first and last year of each "2025" or "2025-26"."""
    return [(int(match[1]), int(match[1]) + bool(match[2])) for match in _YEAR.finditer(text)]


def closure_in(passage: Passage, text: str) -> Closure | None:
    match = CLOSED.search(text)
    if not match or text.endswith("?"):
        return None
    said = text[: match.end()]
    # "Applications are closed on 31 March" is a deadline.
    if _HABITUAL.search(said) and _ON_A_DATE.match(text[match.end() :]):
        return None
    if NOT_A_NOTICE.search(said) or _NOT_FOR_GOOD.search(text[match.end() :]):
        return None
    if cues.SIDE_MATTER.search(cues.ENCLOSURES.sub("", f"{passage.row} {said}")):
        return None
    years = years_in(said) or years_in(regex.split(r"[;,] | and |।", text[match.end() :])[0][:40])
    is_partial = bool(PARTIAL.search(f"{passage.row} {text}") or cues.EARLIER_CYCLE.search(said))
    return Closure(passage.row or passage.text, years[0][0] if years else None, is_partial)


def rolling_in(passage: Passage) -> PageDate | None:
    text = passage.text
    match = ROLLING.search(text)
    if not match or text.endswith("?"):
        return None
    before, after = text[: match.start()], text[match.end() :]
    context = f"{passage.lead} {text}" if len(text.split()) <= 6 else text
    if not (cues.APPLICATION.search(context) or cues.DEADLINE.search(context) or _CALL.search(context)):
        return None
    if _NOT_ROLLING.search(before) or _BOUNDED.search(after) or regex.match(r"[^,।]{0,30}नहीं", after):
        return None
    if cues.SIDE_MATTER.search(cues.ENCLOSURES.sub("", context)):
        return None
    is_accepting = bool(_ACCEPTING.search(text[: match.end() + 20])) and not _REVIEW.search(before)
    return PageDate(match[0], Day(), "rolling", passage.row or text, is_explicit=is_accepting)
