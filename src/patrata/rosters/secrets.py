"""Aadhaar and account numbers, which are dropped and never kept.

Any run of nine or more digits counts as one. A hash would be no protection: twelve digits are soon guessed.
"""

import re

REMOVED = "[number removed]"
# In fours, in one run that is not a figure's decimals, or as a spreadsheet shortens it.
LONG_NUMBER = re.compile(r"\d{4}(?:[ .-]+\d{4}){2,}\d*|(?<!\d)(?<!\d\.)\d{9,}|\d\.\d+[eE]\+(?:09|1\d)")
# Registers give people and households numbers of up to ten digits.
_LONGEST_ID = 10
_LONGEST_PHONE = 11
_VERHOEFF_STEP = (1, 5, 7, 6, 2, 8, 3, 0, 9, 4)


def masked(text: str) -> str:
    return LONG_NUMBER.sub(REMOVED, text)


def is_safe_id(text: str) -> bool:
    return all(len(found) <= _LONGEST_ID and found.isdigit() for found in LONG_NUMBER.findall(text))


def phone_in(text: str) -> str:
    """The phone number, or nothing if it could be one of the numbers that are not kept."""
    number = re.sub(r"[^\d+]", "", text.removesuffix(".0").replace("/", ",").split(",")[0])
    with_country = len(number) == 12 and not has_verhoeff_digit(number.lstrip("+"))
    fits = len(number) <= _LONGEST_PHONE or with_country or (number.startswith("+") and len(number) <= 16)
    return number if fits and len(number) >= 6 and "E+" not in text.upper() else ""


def has_verhoeff_digit(digits: str) -> bool:
    """The check that every Aadhaar number passes."""
    check = 0
    for position, sign in enumerate(reversed(digits)):
        digit = int(sign) if sign.isdigit() else 0
        for _ in range(position % 8):
            digit = _VERHOEFF_STEP[digit]
        check = (check + (digit if check < 5 else -digit)) % 5 + 5 * ((check < 5) != (digit < 5))
    return check == 0
