"""Whether a candidate is worth an editor's time. It goes by the hub's words alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal
from urllib.parse import unquote

import regex

from patrata.upkeep.discovery.candidates import Candidate
from patrata.upkeep.discovery.keys import name_key, url_key
from patrata.upkeep.discovery.titles import names_a_benefit


@dataclass(frozen=True)
class Vetting:
    verdict: Literal["keep", "irrelevant", "scam"]
    reason: str


def _pattern(text: str) -> regex.Pattern[str]:
    return regex.compile(text, regex.I)


_SUM = r"(?:(?:[₹$£]|rs\.?|inr|usd) ?\d[\d,.]*(?:/-)?|\d[\d,]* (?:rupees|dollars))"
_FEE = (
    r"(?:application|processing|registration|handling|entry|claim|release|redemption|disbursement|activation"
    r"|verification|transfer|administrat\w+|upfront|advance|one.time) (?:fees?|charges?)"
)
_PAY = r"\b(?:pay|send|transfer|wire|deposit|remit)\b"
_FEE_TO_CLAIM = _pattern(
    rf"{_PAY}.{{0,40}}(?:{_SUM}|\bfees?\b|\bcharges?\b).{{0,40}}\b(?:to|and) (?:claim|release"
    r"|unlock|redeem|collect"
    r"|(?:receive|get|secure) (?:your|the (?:award|grant|prize|money|scholarship|funds?)))\b"
    rf"|\bto (?:claim|release|unlock|redeem)\b.{{0,40}}{_PAY}.{{0,30}}(?:{_SUM}|\bfee\b)"
    r"|\b(?:fee|payment)\b.{0,40}\bto (?:claim|release|unlock|redeem) (?:your|the|it)\b"
    rf"|{_PAY}.{{0,40}}\b(?:gift cards?|western union|bitcoin)"
    r"|(?:पाने|प्राप्त करने) के लिए.{0,40}(?:शुल्क|फीस|फ़ीस|रुपये|₹).{0,20}(?:भेजें|जमा करें|दें)"
)
_FEE_TO_APPLY = _pattern(
    rf"{_PAY}.{{0,30}}{_FEE}|{_SUM} (?:\S+ ){{0,2}}{_FEE}|{_FEE}(?: (?:of|is|only|just)|:)* ?{_SUM}"
    rf"|{_FEE} (?:\S+ ){{0,2}}(?:required|applies|payable|due|must be paid)|\brequires? (?:\S+ ){{0,3}}{_FEE}"
    rf"|(?:{_PAY}.{{0,20}}{_SUM}|\bfee\b).{{0,25}}\bto (?:apply|enter|register)\b"
    r"|(?:आवेदन|पंजीकरण|प्रोसेसिंग|रजिस्ट्रेशन) (?:शुल्क|फीस|फ़ीस).{0,25}(?:भेजें|जमा करें|दें|\d)"
)
_GUARANTEE = _pattern(
    r"\bguaranteed (?:\S+ ){0,2}(?:approval|selection|scholarships?|grants?|awards?|winners?|acceptance)\b"
    r"|\bguaranteed (?:money|cash|funding)\b"
    r"|\bguaranteed to (?:win|get|receive|be (?:selected|approved))|\b100 ?% (?:guaranteed|approval"
    r"|selection)"
    r"|\b(?:approval|selection|scholarship|grant|award|success|winning) (?:is )?(?:100 ?% )?guaranteed\b"
    r"|\bwe guarantee\b|\bguarantees? (?:that )?you\b|\bmoney.back guarantee|\bor your money back"
    r"|\beveryone (?:wins|is approved)|\byou(?: have|['’]ve) (?:won|been selected)"
    r"|(?:चयन|मंजूरी|मंज़ूरी|पैसा मिलने) की (?:पक्की )?गारंटी|100 ?% गारंटी"
)
_SECRET = _pattern(
    r"\b(?:share|send|tell|give|forward|whatsapp|reply with|provide us|read out)\b.{0,40}\b(?:otp"
    r"|one.time password)"
    r"|\b(?:share|send|tell|give|provide|enter|submit|confirm|reply with)\b.{0,50}"
    r"(?:\b(?:bank|atm|upi|card|your) pin\b(?! ?code)|\bcvv\b|\bbanking password|\bcredit card number)"
    r"|(?:ओटीपी|otp|पिन(?! ?कोड)).{0,25}(?:बताएं|बताएँ|भेजें|साझा करें)"
)
_DENIED = _pattern(r"\b(?:no|not|never|without|nobody|beware|don['’]t)\b(?:\W+\w+){0,6}\W*$")
# A denial does not reach past these: "no essay, just pay".
_TURN = _pattern(r",|\b(?:just|simply|only)\b")
_DENIED_WITHIN = _pattern(r"\b(?:no|not|never|nil)\b|नहीं|(?:^|\s)(?:न|मत)\s")
_COVERS = _pattern(r"\bcover(?!.*\b(?:with|after|for|plus) an?\b)")
_COVERED = _pattern(r"waive|reimburs|refunded|exempt|\bcovered|borne by|subsid|free of|नि[:ः]शुल्क|माफ")
_CLAUSE_END = regex.compile(r"(?<!\b(?i:rs|no))[.!?।;]\s+|\s\|\s|,? but ")
_OFFICIAL = regex.compile(r"[^/?#]*\.(?:gov|gov\.in|nic\.in)(?:[/?#]|$)")
_NOTICE = _pattern(
    r"^(?:e-?)?tenders?\b|\btender (?:notice|for|document)|\b(?:quotations?|corrigendum|vacanc(?:y"
    r"|ies)|auction"
    r"|annual report|press release|minutes of|(?:merit|seniority|selection) list|transfer orders?"
    r"|photo gallery"
    r"|privacy policy|terms of use|right to information|rti|newsletter|webinar|holiday list"
    r"|citizen.{0,2} charter"
    r"|request for proposals?|list of (?:selected|beneficiaries)|recruitment (?:of|for|notice|rules|\d))\b"
    r"(?! (?:fellowship|scholarship|award|grant|subsidy)$)|सूचना का अधिकार|निविदा|भर्ती (?:सूचना"
    r"|विज्ञापन)|वार्षिक (?:रिपोर्ट|प्रतिवेदन)"
)
# What follows says what the help is for, as in "Subsidy on the auction of ponds".
_PURPOSE = _pattern(r"\b(?:subsidy|assistance|grant|incentive) (?:on|for|to|towards)\b.*")
_HELP = _pattern(
    r"eligib|\bappl(?:y|ica)|financ|\bsupport|\bfree\b|welfare|beneficiar|\btraining|tuition|\bhelp|\bprovid"
    r"|\boffer|[₹$£€]|\brs\b|पात्र|लाभ|आवेदन|रुपये"
)


def vet(candidate: Candidate, *, topics: Sequence[str] = ()) -> Vetting:
    """`topics` are a hub's keywords. If there are any, the name or the passage must have one."""
    text = f"{candidate.name}. {candidate.passage}"
    signs = {
        "It asks for money to release the benefit": _FEE_TO_CLAIM,
        "It promises that the applicant will succeed": _GUARANTEE,
        "It asks for a one-time password or a bank's secret": _SECRET,
    }
    # Offices do charge small fees, so on a government's own site that is no sign.
    if not _OFFICIAL.match(url_key(candidate.url)):
        signs["It charges a fee to apply"] = _FEE_TO_APPLY
    for clause in _CLAUSE_END.split(" ".join(text.split())):
        for reason, sign in signs.items():
            if (match := sign.search(clause)) and not _is_harmless(match):
                return Vetting("scam", f"{reason}: “{match[0]}”.")
    if notice := _NOTICE.search(_PURPOSE.sub("", candidate.name)):
        return Vetting("irrelevant", f"It is a notice or a page of the site, and no benefit: “{notice[0]}”.")
    words = f" {name_key(text)}"
    wanted = [key.removesuffix("s") for key in map(name_key, topics) if key]
    if wanted and not any(f" {key}" in words for key in wanted):
        return Vetting("irrelevant", f"It mentions none of the hub's topics: {', '.join(topics)}.")
    # A bare name such as "Kanyashree" gives nothing to judge by, and is left to an editor.
    is_described = len(candidate.passage.split()) > len(candidate.name.split()) + 2
    has_help = names_a_benefit(f"{text} {unquote(candidate.url)}") or _HELP.search(text)
    if is_described and not (wanted or has_help):
        return Vetting("irrelevant", "Nothing in it speaks of a benefit or of applying.")
    return Vetting("keep", "It has no sign of a scam, and may be a benefit.")


def _is_harmless(match: regex.Match[str]) -> bool:
    """It is denied or warned against, or the fee is one that the scheme pays."""
    clause = match.string
    opening = clause[: match.start()]
    if _DENIED.search(_TURN.split(opening)[-1]) or _DENIED_WITHIN.search(match[0]):
        return True
    return match.re is _FEE_TO_APPLY and bool(_COVERED.search(clause) or _COVERS.search(opening))
