"""The languages that a project report is made in."""

from patrata.text.language import Language

LANGUAGES = ("en", "hi")


def report_language(code: str) -> Language:
    return Language(code if code in LANGUAGES else "en", "IN", "INR")
