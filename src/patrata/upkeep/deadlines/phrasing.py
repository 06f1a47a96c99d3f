"""Tables of phrases, compiled so that one Hindi spelling stands for its usual variants."""

import unicodedata

import regex

_VARIANTS = str.maketrans({"\u093c": "\u093c?", "\u0902": "(?:[\u0901\u0902]|[नमणञङ]\u094d)"})


def spelt(*phrases: str) -> str:
    """Typists drop the nukta, and write the anusvara as a candrabindu or a half letter."""
    return f"(?:{unicodedata.normalize('NFC', '|'.join(phrases)).translate(_VARIANTS)})"


def any_of(*phrases: str) -> regex.Pattern[str]:
    """Matches where a phrase starts a word. End a phrase with \\b if it must also end one."""
    return regex.compile(rf"(?:(?<!\w)|(?!\w)){spelt(*phrases)}", regex.I | regex.M)


def ending(*phrases: str) -> regex.Pattern[str]:
    """Its `match` succeeds if the text ends with one of the phrases."""
    return regex.compile(rf"(?<!\w){spelt(*phrases)}[\s:,(–—-]*", regex.I | regex.REVERSE)
