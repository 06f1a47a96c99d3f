"""The phrases that give a date its role. To teach the extractor a new wording, add it here."""

from patrata.upkeep.deadlines.phrasing import any_of, ending

_APPLICATION = (
    r"appl(?:y|ying|ications?)\b|nominat(?:e|ions?)\b|proposals?\b|entries\b|submissions?\b(?! of)"
    r"|sign[ -]?ups?\b|अर्ज़ी|प्रपत्र|प्रस्ताव|regist(?:er|rations?)\b|enrol(?:l?ments?|l)?\b|आवेदन"
    r"|पंजीकरण|पंजीयन|रजिस्ट्रेशन|नामांकन|फ़ॉर्म|फ़ार्म|प्रविष्टि"
    r"|अप्लाई|प्रार्थना[ -]?पत्र|aa?vedan|അപേക്ഷ"
)
APPLICATION = any_of(_APPLICATION)
# What is sent in, where a page never says "application".
ENTRY = any_of(
    r"(?:essay|paper|material|form|request|manuscript|abstract|portfolio|claim|candidature)s?\b|^file\b",
    r"(?:packet|dossier|everything|filing period|cv|r[eé]sum[eé]|bio-?data|cover letter|letter of interest"
    r"|expressions? of interest)\b|^enter\b",
)
SENDING = any_of(
    r"appl(?:y|ying)\b|nominate\b|register\b|enroll?\b|submi(?:t|ssion)|sen[dt]\b|receiv|reach\b|postmark",
    r"(?:e-?)?mail|file[d]?\b|fill|(?<=(?:application|form|be)s? )(?:completed?|in)\b|upload|accept"
    r"|invited\b|deliver|forwarded\b|made\b|open\b",
    r"do so\b|turn(?:ed)? in\b|hand(?:ed)? in\b|entertained|lodge|deposited\b|in hand\b",
    r"sign[ -]?up\b|tak(?:e[ns]?|ing)\b|(?:have|needs?) your\b|reopen|return|drop(?:ped)? off|complete\b"
    r"(?= the (?:\w+ )?(?:form|appl))|filing",
)
HANDING_IN = any_of(
    r"submi(?:t|tted)\b|sen[dt]\b|be received|reach(?:es)? (?:us|the|this|our)\b|postmarked|(?:turn|hand)"
    r"(?:ed)? in\b"
)
RUNNING = any_of(r"end|runs?\b|continues?\b|lasts?\b|live\b|active\b|available\b|taken?\b|taking|welcome")
# After one of these, "by 1 May" limits a condition and not the application.
CONDITION = any_of(r"(?:must|should|shall|if|provided|who|need to|required to)\b|to apply, ")
# Words that describe the applicant, and would be taken for a cue: "students who passed in 2025".
RELATIVE = any_of(
    r"who\b[^,;]{0,100}?(?=,| (?:can|may|should|must|are invited to) (?:apply|submit|register))"
)
# After one of these, it is the date of something that follows from applying.
OUTCOME = any_of(r"(?:to|and|will|you['’]ll) (?:receive|get|hear|be told)\b")
# What closes, or falls due, when a page does not say "application".
WINDOW = any_of(
    r"(?:portal|window|call|online form|wait(?:ing )?list|competition|contest|round|cycle|intake)\b|पोर्टल"
)
KEPT_OPEN = any_of(r"(?:re)?open")
ROUND = any_of(
    r"(?:admission|course|semester|term|student|applicant|candidate|funding|consideration|year)s?\b"
)

# Things with a last date of their own, which is not the last date to apply.
SIDE_MATTER = any_of(
    r"renew|recertif|re-?validat|verif|correct(?:ion|ing)|edit(?:s|ing)?\b|modif|defective|scrutin",
    r"(?:e-?)?kyc|seeding|(?<!(?:application|registration) )link(?:ing|age|ed)?\b"
    r"(?! (?:below|above|to apply))|life certificate|muster",
    r"recommend(?:ation|er)|referee|references?\b|letters? of (?:support|reference)|transcripts?\b"
    r"|documents?\b",
    r"forwarding|approv(?:al|ing)\b|sanction|processing|download|dinner|banquet|reception|tickets?\b",
    r"hard ?cop|print|report(?:s|ing)?\b|utili[sz]|receipts\b|reimburs|invoice|expenses?\b|spent\b",
    r"pay(?:ment|ing)?\b|paid\b|fees?\b(?! (?:waiver|reimb))|deposit\b|instal?lments?\b|premium|repay"
    r"|refund|disburs|release",
    r"join(?:ing)?\b|(?:accept|decline|confirm)\w* (?:of )?(?:the |an |your |their )?"
    r"(?:offer|award|seat|place)",
    r"acceptance\b|withdraw(?!n)|appeal|objection|grievance|tenders?\b|bids?\b|quotation|recruitment"
    r"|vacanc|rsvp",
    r"complaint|suggestion|empanel|(?:to|for) the posts? of|banks? (?:must|shall|should|may)|volunteer judge",
    r"(?:institut\w+|college|school|principal|officer)s? (?:must|shall|should|may|will) (?:forward|approve)",
    r"fafsa|admit card|hall ticket|comments?\b|feedback|survey|questions?\b",
    r"(?:recipient|awardee|grantee|winner|finalist)s?\b|(?:selected|admitted|successful|approved) "
    r"(?:candidate|student|applicant)",
    r"those selected|already applied|closed for maintenance|apply to the (?:university|college)",
    r"(?:existing|current) (?:beneficiar|pensioner|holder)|webinar|workshop|info(?:rmation(?:al)?)? session",
    r"नवीनीकरण|नवीकरण|सत्यापन|सुधार|संशोधन|त्रुटि|केवाईसी|के\.वाई\.सी|सीडिंग|लिंक|जीवन प्रमाण|जीवित प्रमाण",
    r"दस्तावेज़|हार्ड ?कॉपी|शुल्क(?! प्रतिपूर्ति)|भुगतान|किस्त|आपत्ति|निविदा|भर्ती|अग्रसारित|अनुशंसा",
    r"प्रवेश[ -]पत्र|एडमिट|डाउनलोड|जोड़ने|अग्रेषित|अनुमोदन|स्वीकृति|प्रिंट|चयनित|शिकायत|सुझाव|जांच|निपटारा"
    r"|निस्तारण|प्राप्त हुए",
)
# An application that comes with other things is still the application.
ENCLOSURES = any_of(
    rf"(?:(?<=(?:{_APPLICATION})(?: \w+){{0,2}},? \(?)(?:and|&|with|plus|which include)"
    rf"|(?<=(?:{_APPLICATION}|materials)(?: \w+){{0,5}},? \(?)(?:including|(?:along ?|together )with))"
    r"(?:(?! (?:must|should|shall|are|is|will|by|before|due|no later|deadline)\b)[^.;:]){0,150}",
    r"(?:new|fresh)(?: applications?)? ?(?:and|&|/|or) ?renewals?|(?:नवीन|नए|नये) (?:एवं|और|व|तथा) नवीनीकरण",
    r"(?<=(?:essay|r[eé]sum[eé]|cv|statement|proposal),? )(?:and|with) (?:\w+ ){0,2}"
    r"(?:transcript|reference)s?",
    r"(?<=(?:submit|send) (?:\w+ ){0,2}applications?), (?:(?! (?:by|before|no later|on or)\b)[^.;:]){0,150}",
    r"following (?:documents|items)|शुल्क (?:सहित|के साथ)|परीक्षा (?=(?:के लिए|हेतु) (?:\w+ )?आवेदन)",
    r"(?:pay|upload|attach) (?:\w+ ){1,3}and (?=apply|submit (?:\w+ )?application)",
    r"(?<=apply )or (?:renew|recertify)|fee (?:waiver|reimbursement|concession)",
    r"(?:required|supporting|necessary) documents|दस्तावेज़ों (?:के साथ|सहित)|no (?:application )?fee",
)

DEADLINE = any_of(
    r"dead ?lines?\b|(?:last|closing|close|final|due|(?<![\p{L}] )end) (?:date|day)s?\b|due\b"
    r"(?! to (?!the \w+ office))",
    r"clos(?:es?|ed|ing)\b(?! to\b)|(?:अंतिम|आख़िरी|आख़री) (?:तिथि|तारीख़|दिनांक|दिन|मौका)|समय[ -]?सीमा"
    r"|लास्ट डेट",
    r"(?:last|final) cut-?off\b",
    r"last (?:dt\b\.?|chance)|cut-?off (?=for (?:\w+ ){0,3}(?:appl|entr|submi))|stops? (?:taking|accepting)",
    r"shuts?(?: off| down)?\b|when to (?:apply|submit)|how long do (?:i|you) have\W*(?:until|till|$)|कब तक",
    r"cut-? ?off date (?=(?:for|of) (?:\w+ ){0,3}(?:appl|submi))|antim (?:tithi|tarikh)|അവസാന (?:തീയതി|തിയതി)",
)
DEADLINE_NOUN = any_of(
    r"dead ?lines?\b|(?:last|closing|close|final|due|(?<![\p{L}] )end) (?:date|day)s?\b|date of clos"
    r"(?:ing|ure)",
    r"antim (?:tithi|tarikh)|when to (?:apply|submit)|last dt\b|how long do (?:i|you) have",
)
# "The thesis deadline" is not the application's.
OTHER_DEADLINE = any_of(
    r"(?:thesis|dissertation|tax(?: filing)?|housing|graduation|add/drop|withdrawal|completion|visa|voting"
    r"|spending|census|tuition|billing|deferral|response|reply|commitment) (?:dead ?line|due date)"
)
END_DATE = any_of(r"end date")
# Under these headings even "applications are due" is not for a newcomer.
AFTERWARDS = any_of(
    r"^(?:for |how to )?(?:renew|recertif|reporting|after (?:the |your? )?(?:award|selection|are selected))",
    r"^(?:for )?(?:current|existing|continuing|selected) "
    r"(?:recipient|scholar|fellow|holder|beneficiar|awardee)",
    r"^नवीनीकरण",
)
# A deadline put as what happens to latecomers.
LATE = ending(
    r"(?:received|submitted|sent|postmarked|made|arriving|accepted|entertained|considered|disabled"
    r"|deactivated) (?:after|beyond)(?: the)?"
)
REFUSED = any_of(r"no\b|nothing|disabled|deactivated|not\b|cannot|won['’]t|reject|ineligible|नहीं|निरस्त|अस्वीक")
HINDI_LATE = any_of(r"^\W*के (?:बाद|पश्चात|उपरांत)")
TIME_LEFT = ending(r"(?:have|has|there is)(?: time)? (?:until|till|up ?to)")
TO_APPLY = any_of(r"^\W*to (?:apply|register|enroll?|nominate|(?:submit|send|file) (?:\w+ ){0,2}appl)")
NAMED_AFTER = any_of(r"^(?:application |submission )?deadline\b")
STATED = ending(r"is|was|will be")
# "Last date for X" is the deadline only if X is applying.
PURPOSE = any_of(
    r"(?:dead ?line|date|day)s? (?:for|of|to) (?!receipt\W*$|(?:the )?(?:\d|fall|spring|summer|winter))"
)
LIMIT = ending(
    r"(?:by|before|not? later than|prior to|until|till|through|thru|up ?to|latest(?: by)?|ends?(?: on)?"
    r"|end date)"
    r"(?: (?:the|on|end of|close of business|day|date|at|of|is)\b)*"
)
HINDI_LIMIT = any_of(
    r"^\W*(?:को |की )?(?:(?:\w+ ){1,3}(?:बजे|समय|अवधि) )?\W*"
    r"(?:तक|से पहले|से पूर्व|के पहले|के पूर्व|(?:को )?(?:बंद|समाप्त))"
)
DESCRIBING = ending(r"(?:for|in|during)(?: the)?|(?:of|to) the|starting|beginning|class of")
DUE_IN = ending(
    r"(?:clos(?:es?|ed)|due|is|falls|ends?|(?:extended|moved) to the) in|(?:extended|moved) to the"
)
LINKING = any_of(r"^\W*(?:\w+ ){0,3}(?:is|are|must|should|shall)\b")
PRIORITY = any_of(
    r"priority|preference|preferred|early[ -](?:bird|action|decision|deadline|application|round|admission)",
    r"(?:full|first|best|early) consideration|(?:best|better) chance|early, ",
    r"encouraged to (?:apply|submit)|प्राथमिकता|वरीयता",
)
FINAL = any_of(r"final\b|regular\b|last\b")
OPENING = any_of(
    r"(?:re-?)?open(?:s|ed|ing)?\b(?! (?:to|until|till|through|up ?to)\b)|start|begin|began|commenc|launch",
    r"(?:available|accepted|invited|apply|live) (?:from|on|starting|beginning|after)\b",
    r"शुरू|शुरु|प्रारंभ|आरंभ|खुल",
)
EVENT = any_of(
    r"notif(?:y|ied|ications?)\b|announc|decisions?\b|results?\b|interview|review(?:ed|s)?\b|selections?\b",
    r"selected\b|shortlist|merit list|declar|ceremony|present(?:ed|ation)|held\b|takes? place|happening",
    r"(?<!apply for (?:\w+ ){0,4})exam(?:ination)?s?\b|test\b|orientation|onboarding|workshop|webinar"
    r"|session\b|save the date|hear back",
    r"competition\b(?! (?:deadline|clos))",
    r"conference|classes|awarded\b|processed|credited|lottery|draw\b|camps?\b",
    r"(?:program(?:me)?|project|course|term|internship|fellowship|benefit)s? (?:dates|runs?|will run|period)",
    r"परीक्षा|साक्षात्कार|परिणाम|घोषणा|सूची|समारोह|शिविर|आयोजित|वितरण|लॉटरी",
)
# How long the scheme itself lasts.
PERIOD = any_of(
    r"operative\b(?<!co-operative)|(?:remain\w*|be) in force",
    r"(?:scheme|policy|programme|yojana|it|guidelines)\b[^.]{0,80}(?:in force|in operation|operational)\b"
    r"(?! since)",
    r"(?:scheme|policy|programme|yojana)\b(?: \w+){0,4} "
    r"(?:valid|effective|extended|continued?|ends?|expires?)\b",
    r"(?:scheme|policy|programme|yojana)\b[^.]{0,120}(?:remains? valid|is continued|for continuation)",
    r"^it\b.{0,200}remains? valid|(?:time period|duration|validity|tenure) of (?:the|this) scheme",
    r"योजना[^।]{0,60}(?:लागू|प्रभावी)|योजना की अवधि",
)

PHASE = any_of(r"phase")

UPDATED = ending(
    r"(?:updated?|modified|(?:last|page) reviewed|last revised|published|posted)(?: (?:on|at|date))?",
    r"(?:अद्यतन|अपडेट|अद्यतित|प्रकाशित|अंतिम संशोधन|अंतिम समीक्षा)(?: (?:किया गया|की|तिथि|दिनांक))*",
)
# Who qualifies, and which order said so.
CUT_OFF = ending(
    r"(?:born|birth|aged?|as (?:on|of|at)|dated|dtd?\.?|w\.?e\.?f\.?|with effect from|since|graduat\w+)"
    r"(?: (?:on|or|before|after|between|by|in|from|prior to|than|no|later|earlier)\b)*",
    r"(?<!^applications\b[^,;]{0,30}(?=were (?:received|accepted|invited) (?:up ?to|until)))"
    r"(?:who|that|have|has|had|been|were)(?: been)? "
    r"(?!decided|closed|extended|opened|started|moved|changed|revised|\w+poned)"
    r"\w+ed\b(?: \w+){0,5} (?:by|before|after|between|on|till|until|up ?to|prior to)",
    r"(?<!be )(?:registered|established|incorporated|married|retired|passed) (?:on or )?(?:before|after)",
    r"(?:years?(?: of age| old)?|turn \d+|enrolled|employed) (?:on|by|before|on or before)",
    r"(?:जन्म|(?:आयु|उम्र)(?! (?:वर्ग )?(?:के|वाले) )|शासनादेश|आदेश|अधिसूचना|पत्रांक)[^,।]{0,30}",
)
HINDI_CUT_OFF = any_of(
    r"^[^,।]{0,25}(?:जन्म|पंजीकृत(?! डाक)|उत्तीर्ण|आयु|की स्थिति)|^[^,।]{0,40}(?<!प्राप्त |जमा )"
    r"(?:हो|हों)\W*$"
)
EARLIER_CYCLE = any_of(
    r"(?:last|previous|prior|past) (?:year|cycle|round|session)|(?:पिछले|गत|विगत) (?:वर्ष|साल|सत्र)",
)
REPLACED = ending(
    r"(?<=\()was|first (?:announced|set|fixed) (?:as|for|at)|was to (?:close|end) on",
    r"instead of|in place of|rather than|(?:previously|originally|formerly|earlier)(?: \w+){0,3}",
    r"पूर्व में|पहले",
    r"(?:original|previous|old|earlier) (?:deadline|last date|date)(?: \w+){0,2}",
    r"(?:extended|moved|changed|revised|postponed|preponed|advanced|pushed back|forward) (?:from|beyond)",
)
HINDI_REPLACED = any_of(
    r"^\W*(?:से (?:बढ़ा|घटा|बदल)|में वृद्धि|के (?:स्थान पर|बजाय|बजाए)|की जगह"
    r"|(?:\w+ ){0,3}थी\W+(?:जिसे|अब|लेकिन))"
)
MOVED = any_of(
    r"extend|extension|moved\b|changed\b|revised\b|postponed|preponed|pushed\b|brought forward|new deadline",
    r"reopened|be read as|now (?:remains?|stays?|closes?)\b|वृद्धि कर|संशोधित (?:अंतिम )?तिथि|now ha"
    r"(?:ve|s)\b|(?:keep|continue) (?:accepting|to accept|taking)|अब (?=आवेदन|\d)",
    r"बढ़ा|घटाकर|विस्तारित|नई (?:अंतिम )?तिथि",
)
SHORTENED = any_of(r"moved (?:up|forward|earlier)|brought forward|preponed|advanced (?:to|from)|घटाकर")
MOVED_TO = ending(r"(?:to|extended|new deadline(?: is)?)(?: the)?")
CALL = any_of(r"call(?:ing)? for (?:applications|proposals|nominations)")
DOUBT = any_of(
    r"tentative|expect(?:ed|s)?\b|likely\b|probabl|anticipated|(?:may|might|could|not) "
    r"(?:be|been) extended|proposed to",
    r"would be\b|proposed (?:last|deadline|date)|hopes? to|to be confirmed|tbc\b|provisional"
    r"(?:ly\b| deadline)|प्रस्तावित",
    r"for example|e\.g\.|rumou?r|fake\b|संभावित|संभावना|फ़र्जी|नहीं बढ़ा|बढ़ाई जा सकती",
)
# Words that only say which round or group a date is for, so that its heading gives its role.
NEUTRAL = any_of(
    r"(?:fall|spring|summer|winter|autumn|semester|term|round|cycle|phase|cohort|batch|intake|year"
    r"|academic)s?\b",
    r"(?:first|second|third|final|regular|priority|new|fresh|all|general|international|domestic|transfer)\b",
    r"(?:under)?graduates?\b|(?:student|applicant|candidate|date|time|award|grant|project)s?\b"
    r"|activities|funding",
    r"(?:the|for|of|and|or|at|on|by|is|it|to|before|every|each|till|until|up|now|no|later|than|i+|sl)\b",
    r"(?:yes|has|have|been|was|are|will|be|this|they|further|remains?)\b",
    r"\d\w*|extended|revised|(?:को|तक|है|तिथि|दिनांक|चरण|सत्र|वर्ष|प्रथम|द्वितीय|बढ़ाकर)\b",
)
# All the words of a plain statement of when to apply. Any other word may narrow it to something else.
PLAIN = any_of(
    rf"(?:{_APPLICATION})\w*",
    r"(?:submi|receiv|receipt|accept|invit|complet|clos|open|extend|extension|fil|sen[dt]|postmark|reach)\w*",
    r"(?:dead ?line|due|last|day|end|form|material|portal|window|period|call|next|upcoming|current"
    r"|session)s?\b",
    r"(?:must|should|shall|can|may|please|we|you|your|their|our|a|an|in|from|through|not|upto|still"
    r"|latest)\b",
    r"(?:slot|batch|ist|now|been|date|government|department|online|eligible|interested|full|late|second"
    r"|spot|remain|its|prior|s|admission|consideration)s?\b",
    r"(?:अंतिम|आख़िरी|तारीख़|की|के|का|लिए|हेतु|करने|करें|कर|सकते|हैं|ऑनलाइन|जमा|पत्र|भरने|से|अब|छात्र"
    r"|दूसरे|नए|है)\b",
)
WEEKDAY = any_of(
    r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?,?",
    r"(?:सोम|मंगल|बुध|गुरु|शुक्र|शनि|रवि)वार",
)
