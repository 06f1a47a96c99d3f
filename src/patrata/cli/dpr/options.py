"""What the `patrata dpr` commands read alike."""

from patrata.dpr.languages import LANGUAGES, report_language
from patrata.errors import InputError
from patrata.text.language import Language
from patrata.text.names import shown


def read_language(lang: str) -> Language:
    if lang.lower() not in LANGUAGES:
        raise InputError(f"Project reports are in English or Hindi. Give --lang en or hi, not {shown(lang)}.")
    return report_language(lang.lower())
