"""Statements with no date: closed, open now, or open all year."""

import regex

from patrata.upkeep.deadlines import cues
from patrata.upkeep.deadlines.passages import Passage
from patrata.upkeep.deadlines.phrasing import any_of
from patrata.upkeep.deadlines.spellings import dates_in
from patrata.upkeep.deadlines.values import Closure, Day, PageDate

_WHAT = (
    r"(?:applications?|nominations?|registrations?|submissions?|enrol?lments?|admissions?|scheme|programme"
    r"|program|yojana|scholarship|fellowship|grant|award|competition|call|window|wait(?:ing )?list|intake"
    r"|portal|form|opportunity|contest|prize|entries|subsidy)"
)
_NOW = r"(?:(?:now|currently|presently|already|since|officially|permanently|temporarily) )?"
CLOSED = any_of(
    rf"{_WHAT}\b[^.;:]{{0,80}}? (?:is|are|ha(?:s|ve)(?: been)?|was|were|stands?|remains?) {_NOW}(?:been )?"
    r"(?:closed|shut|discontinued|suspended|paused|on hold|wound up|scrapped"
    r"|(?:kept |held )?in abeyance)\b(?! (?:on \w+days|to (?:the public|non|those|anyone who)))",
    rf"(?:{_WHAT}|notification|advertisement|notice)\b[^.;:]{{0,80}}? (?:ha(?:s|ve) been|stands?|is hereby) "
    r"(?:withdrawn|cancell?ed|terminated|retired|stopped|rescinded|abolished|phased out)",
    rf"(?:we|ha(?:s|ve)) {_NOW}(?:closed|paused|suspended|discontinued|ended|cancell?ed|withdrawn|stopped) "
    rf"(?:(?:the|this|our|all|new|fresh) )*{_WHAT}",
    r"(?:scheme|program(?:me)?|competition|contest|call|scholarship) (?:is (?:now )?(?:full\W*$|cancell?ed)"
    r"|(?:has )?ceased|(?:was |has been )(?:subsumed|replaced)|(?:ended|closed) (?:in|on)\b(?= \d{4}))",
    r"(?:scheme|program(?:me)?|scholarship|fellowship|award|grant|prize) will not be (?:offered|run|held)\b"
    r"(?= (?:in|for|this|again)\b)",
    r"(?:^|(?<=: |, |as |because ))all (?:the |available )?(?:seats|slots|places|spots) (?:have been|are)"
    r"(?: now)? (?:filled|taken)",
    r"(?:cannot|can['’]t|unable to|can no longer) (?:take|accept) (?:any )?(?:more|new|further) appli",
    r"(?:no longer|not|stopped) (?:accepting|taking|enrolling) (?:any )?new "
    r"(?:applicants|participants|members)",
    r"[\[(]\W*(?:closed(?: early)?|cancell?ed|expired)\W*[\])]|(?<=\d )[-–—] "
    r"(?:closed|cancell?ed|expired)\W*$",
    r"(?:this|the) (?:benefit|scheme|program(?:me)?) ended (?:on|in)\b",
    r"आवेदन प्रक्रिया (?:पूरी|पूर्ण) हो चुकी|अब आवेदन नहीं लिए",
    r"^\W*the last date (?:to apply )?(?:is over|has (?:now )?(?:passed|expired))",
    r"(?:विज्ञापन|विज्ञप्ति|अधिसूचना|योजना)[^।,]{0,40}(?:निरस्त|रद्द) (?:कर (?:दिय|दी)\w*|किया|की) "
    r"(?:गय|गई|जात)",
    r"(?:नए|नये|नवीन) (?:आवेदन|पंजीकरण)[^।,]{0,20}(?:नहीं (?:लिए|किए)|रोक लगा)|योजना अब "
    r"(?:संचालित|लागू|चालू) नहीं",
    r"no (?:new|fresh|further|more) (?:applications?|registrations?|enrol?lments?) "
    r"(?:is|are|will be|shall be) "
    r"(?:being )?(?:accepted|taken|entertained|invited)(?! (?:after|beyond|by|from|without|through))",
    r"(?:new|fresh) applications (?:will|shall|are) (?:not|no longer) (?:be )?(?:accepted|entertained)"
    r"(?! (?:after|beyond|by|from|without|through))",
    rf"{_WHAT}(?: (?:period|window|cycle|portal|process|deadline))? (?:has|have|is) {_NOW}"
    r"(?:ended|expired|passed|over\W*$|been (?:withdrawn|terminated|cancell?ed))",
    rf"{_WHAT}(?: (?:period|window|cycle|portal|status))?\W{{1,3}}{_NOW}closed\b",
    r"^\W*(?:status\W{1,3})?closed\W*$|closed (?:to|for) (?:new |fresh )?(?:appli|enrol|regist|nomin|submi)",
    r"(?:no longer|not(?: currently| presently)?|n['’]t|stopped) (?:accepting|taking) "
    rf"(?:any |new |fresh )*{_WHAT}",
    rf"{_WHAT}\b[^.;:]{{0,60}}? (?:is|are) (?:no longer|not(?: currently)?(?= being| open\W*$)) (?:being )?"
    r"(?:accepted|taken|offered|available|open|active|in operation|operational|in force)",
    r"^\W*the deadline (?:to apply |for (?:applications|this (?:year|cycle|round)) )?has (?:now )?passed",
    r"(?:आवेदन|पंजीकरण|पंजीयन|योजना|नामांकन|पोर्टल)[^।,]{0,60}(?:बंद|समाप्त|स्थगित)"
    r"(?: (?:है|हैं|हो (?:गय|गई|गए|चुक)|कर (?:दिय|दी|दिए)\w* (?:गय|गई|गए|है)|की जा चुक)|\W*$)",
    r"आवेदन[^।,]{0,30}(?:स्वीकार नहीं किए जा रहे|नहीं लिए जा रहे)|अंतिम तिथि (?:निकल|बीत|समाप्त हो) "
    r"(?:चुकी|गई)",
)
# The words of a notice, however they are put together.
_HINT = any_of(
    r"(?:is|are|was|were|been|has|have|had|now|stands?) (?:\w+ )?(?:closed|shut|ended|cancell?ed|discontinued"
    r"|halted|frozen|stopped|paused|suspended|exhausted|depleted|lapsed|concluded|retired|called off|run out"
    r"|fully (?:subscribed|booked|committed|allocated|spent))\b",
    r"page (?:is|has been) archived|ran out|on hiatus|at capacity|no longer "
    r"(?:offer|fund|run|tak|accept|award)|until further "
    r"(?:notice|orders)",
    r"(?:बंद|समाप्त|निरस्त|रद्द|स्थगित|ख़त्म|रोक) (?:\w+ ){0,2}(?:गय|गई|गए|चुक)",
)
_HINT_SUBJECT = any_of(rf"{_WHAT}\b|fund(?:s|ing)\b|archived|budget|आवेदन|योजना|पंजीकरण|बजट|पोर्टल")
_RULE = any_of(r"(?:will|shall|may|would|could|should|must|can)\b|not\b|नहीं")
# A rule about when something would close, or a closing of something else.
NOT_A_NOTICE = any_of(
    r"(?:if|once|when|whenever|after|until|unless|before|whether|in case|where|which|who)\b",
    r"that (?:is|are|was|were|has|have)\b",
    r"(?:office|cent(?:re|er)|campus|building|library|account|unit|loan|case|file|mill|factory|road)s? "
    r"(?:is|are|was|were|has|have|remains?|closed)\b|late (?:appli|submi)|incomplete|"
    r"(?:paper|offline|postal) (?:appli|form)",
    r"यदि|अगर|जब\b|होने (?:पर|के बाद)|कार्यालय|खाता",
)
_NOT_FOR_GOOD = any_of(
    r"maintenance|holidays?\b|weekends?\b|(?:sun|satur)days|by (?:post|mail|e-?mail|phone|fax)"
    r"|in person|रखरखाव",
    r"(?:if|when|once|unless)\b|(?:is|are) (?:false|fake|untrue|baseless)|अफ़वाह|फ़र्जी",
)
_HABITUAL = any_of(r"(?:is|are) closed$")
_ON_A_DATE = regex.compile(r" (?:on|after) (?:\w+,? ){0,2}\d", regex.I)
_BUT_OPEN = any_of(r"but\b[^.]{0,80}(?:reopened|takes|accepts|(?:is|are|remains?) (?:still )?open)")
PARTIAL = any_of(
    r"(?:round|phase) (?:\d|one|i)\b|(?:first|early|priority) (?:round|phase|deadline|decision)|पहले चरण",
    r"(?:fall|spring|summer|winter|autumn) (?:\d{4} )?(?:round|cycle|term|semester|intake|applications?)",
    r"applications? from\b|(?:earlier|old|erstwhile|previous|former) (?:scheme|program)|पुरानी योजना",
)
INVITATION = any_of(
    rf"{_WHAT}\b[^.;]{{0,60}}? (?:is|are) (?:now |currently |still )?open\b(?! to\b)|now "
    r"(?:accepting|open)\b",
    r"ha(?:s|ve) (?:been )?re-?opened|आवेदन[^।]{0,30}(?:शुरू हो (?:गए|गया|गई|चुक)|खुले हैं|चालू है)",
)

ROLLING = any_of(
    r"(?:ongoing ?/ ?)?rolling(?: (?:basis|admissions?|deadlines?|applications?))?\b"
    r"(?! (?:out|mill|stock|plan))",
    r"(?:accepted|open(?:ed)?|invited|submitted|received|apply|enroll?|made|welcomed?|taken)"
    r"(?: (?:online|for(?: \w+){1,6}))? (?:all )?"
    r"(?:(?:throughout|all through|round|around) the year|year[ -]round|all year|(?:at )?any ?time"
    r"|at any point|in any month|whenever (?:required|needed)|continuously|on (?:any|all) working days?)",
    r"accepted on an? [\w ,-]{1,30} basis (?:throughout the year|year[ -]round)",
    r"accept(?:s|ing)? \w+ (?:throughout the year|year[ -]round|all year|at any time)",
    r"(?:accepted|open|received) on an? (?:ongoing|continuous|continuing) basis",
    r"(?<=(?:deadline|last date|closing date)\W{1,3})(?:ongoing|always open|open always|continuous)\W*$",
    r"(?:is|are) always open|(?:considered|applications) as they (?:arrive|come in|are received)",
    r"(?<=(?:enrol?lment|registration|applications?) (?:is|are) )ongoing|किसी भी कार्य ?दिवस",
    r"no (?:application |fixed |specific )?(?:deadline|last date|closing date)",
    r"(?:पूरे|पूरा) (?:वर्ष|साल)|(?:वर्ष|साल) ?भर|कभी भी|किसी भी समय|कोई अंतिम (?:तिथि|तारीख़) नहीं",
)
_NOT_ROLLING = any_of(
    r"(?:not|no longer|never|cannot|n['’]t)\b(?: \w+){0,5} ?$|नहीं(?! है)",
    r"in the past|previously|used to|(?:was|were) $",
    r"(?:status|changes?|updates?|cancel|track|interviews?|notified|appointments?)\b",
)
_BOUNDED = any_of(
    r"^\W*(?:during(?! the year)|within|before|after(?! that| this)|between|from|prior|in the(?! year)"
    r"|of (?!the year)|extension)"
)
_CALL = any_of(
    r"accepts? (?:requests|claims|forms)|(?:call|scheme)s? (?:is|are|remains?|will be) (?:kept )?open"
)
_REVIEW = any_of(r"review|consider|evaluat|assess|decision|award|admi(?:t|ssion)|select|process|made\b")
_ACCEPTING = any_of(r"accept|open\b|apply\b|submit|no (?:\w+ )?(?:deadline|last date)|आवेदन")
_YEAR = regex.compile(r"(?<!\d)((?:20|२०)\d\d)(?:[-–/](\d\d(?:\d\d)?)(?![-/\d]))?(?!\d)")


def years_in(text: str) -> list[tuple[int, int]]:
    """The first and last year of each "2025" or "2025-26"."""
    return [(int(match[1]), int(match[1]) + bool(match[2])) for match in _YEAR.finditer(text)]


def closure_in(passage: Passage, text: str) -> Closure | None:
    known = CLOSED.search(text)
    match = known or _HINT.search(text)
    if not match or text.endswith("?"):
        return None
    # A hint beside a date is most often an ordinary deadline, which has been read as one.
    if not known and (not _HINT_SUBJECT.search(text) or _RULE.search(text) or dates_in(text, "DMY")):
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
    is_partial = is_partial or bool(_BUT_OPEN.search(text[match.end() :]))
    return Closure(passage.row or passage.text, years[0][0] if years else None, is_partial, not known)


def rolling_in(passage: Passage) -> PageDate | None:
    found = (_rolling(passage, match) for match in ROLLING.finditer(passage.text))
    return None if passage.text.endswith("?") else next(filter(None, found), None)


def _rolling(passage: Passage, match: regex.Match[str]) -> PageDate | None:
    text = passage.text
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
