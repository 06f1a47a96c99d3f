"""Poverty lists and ration cards."""

from patrata.reader.logic import either, is_
from patrata.reader.terms import Phrase, Table

_BPL = is_("is_bpl")
_POOR = either(_BPL, is_("ration_card", "antyodaya", "priority"))

find = Table(
    "poverty",
    "trait",
    Phrase(r"above (?:the )?poverty line|apl|non[ -]?bpl", None),
    Phrase(r"(?:below|under) (?:the )?poverty[ -](?:line|level)|bpl|b\.p\.l\.?", _BPL),
    Phrase(r"ant[yo]+daya?(?: anna yojana)?|aay", is_("ration_card", "antyodaya")),
    Phrase(r"priority (?:households?|famil(?:y|ies))|phh", is_("ration_card", "priority")),
    Phrase(r"nfsa|national food security act", is_("ration_card", "antyodaya", "priority")),
    Phrase(r"destitutes?|poor|indigent|needy", None, aim=_POOR),
)
