"""Paying income tax."""

from patrata.reader.logic import is_
from patrata.reader.terms import Phrase, Table

find = Table(
    "tax",
    "noun",
    Phrase(r"income[ -]?tax[ -]?(?:payers?|payees?|assessees?)|tax[ -]?payers?", is_("pays_income_tax")),
    Phrase(r"pay(?:s|ing)? (?:any )?income[ -]?tax(?:es)?", is_("pays_income_tax"), kind="verb"),
)
