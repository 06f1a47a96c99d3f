"""Whether a page, or one passage of it, speaks of this resource or of another."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import regex
from rapidfuzz import fuzz

from patrata.upkeep.deadlines.phrasing import ending, spelt

_KINDS = "Scholarship|Fellowship|Award|Prize|Grant|Scheme|Yojana|Pension|Bursary|Internship|Program(?:me)?"
_KINDS += "|Subsidy|Stipend|Allowance|Rebate|Voucher|Assistantship|(?<!(?:Welfare|Relief|Provident) )Fund"
_HINDI_KINDS = spelt("योजना|छात्रवृत्ति|पुरस्कार|पेंशन|फ़ेलोशिप|स्कॉलरशिप|स्कीम|अध्येतावृत्ति")
_HINDI_LINKS = "इस|यह|उक्त|की|के|का|में|को|से|लिए|हेतु|और|तथा|एवं|है|हैं|अंतर्गत|तहत|पर|तक"
# The name of some resource: "Rao Memorial Prize", "कन्या विवाह योजना".
TITLE = regex.compile(
    rf"(?<!\w)(?:(?:\p{{Lu}}[\w.'’-]{{0,30}}+ ){{1,6}}(?:{_KINDS})s?"
    rf"|(?:(?!(?:{_HINDI_LINKS}) )\p{{Devanagari}}{{1,30}}+ ){{1,5}}{_HINDI_KINDS})\b"
    r"(?! (?:Portal|Committee|Office|Director|Coordinator|Manager|Section|Board|पोर्टल))"
)
_COMMON = regex.compile(
    rf"(?:{_KINDS}|scholar|fellow|yojna|application|deadline|date|detail)s?|{_HINDI_KINDS}|{_HINDI_LINKS}"
    r"|the|this|that|our|your|all|an?|of|for|and|in|to|with|on|under|about|apply|how|s|\d+"
    r"|fall|spring|summer|winter|annual|past|previous|new|each|important|online|final",
    regex.I,
)
_VAGUE_KIND = regex.compile(r"scheme|yojana|program(?:me)?|योजना|स्कीम", regex.I)
_KIND = regex.compile(rf"(?:{_KINDS})s?|{_HINDI_KINDS}", regex.I)
# Consonants that sound alike, so that Kanya meets कन्या.
_SOUNDS = "kकखcq gगघ jजझz tटठतथ dडढदध nनणञङं pपफf bबभवvw mम rरृऋ lल sशषस Cचछ"
_SKELETON = str.maketrans(
    {letter: alike[0] for alike in _SOUNDS.split() for letter in alike} | dict.fromkeys("aeiouyh", "")
)
# "Students in the Honors Program" says who may apply, and not for what.
_MEMBERS = ending(
    r"(?:students?|members?|participants?|beneficiaries)(?: enrolled)? (?:in|of|under)(?: the)?"
)
_TOKEN = regex.compile(r"\w+")
_NASAL = regex.compile(r"[नमण]\u094d(?=[कगचजटडतदपब])")
_SILENT = regex.compile(r"[.'’](?=\p{L}\b)|\p{Cf}")
_BRACKETS = regex.compile(r"\(([^()]*)\)")
_SAME_WORD, _SAME_NAME = 84, 0.75
_LONGEST_NAME = 300


def words_of(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).casefold().replace("\u093c", "").replace("\u0901", "\u0902")
    return _TOKEN.findall(_SILENT.sub("", _NASAL.sub("\u0902", text)))


def _telling(text: str) -> list[str]:
    return [word for word in words_of(text) if not _COMMON.fullmatch(word)]


def _needed(name: str) -> list[str]:
    """One or two telling words need their kind: "widow" alone does not name a widow's pension."""
    telling = _telling(name)
    kinds = [word for word in words_of(name) if _KIND.fullmatch(word) and not _VAGUE_KIND.fullmatch(word)]
    return telling + kinds[:1] * (len(telling) <= 2) if telling else words_of(name)


@lru_cache(maxsize=50_000)
def _skeleton(word: str) -> str:
    sounds = regex.sub(r"[^A-Za-z]", "", word.replace("ch", "C").replace("x", "ks").translate(_SKELETON))
    return regex.sub(r"(.)\1", r"\1", sounds)


def _is_same(word: str, other: str) -> bool:
    if word.isascii() == other.isascii():
        return bool(fuzz.ratio(word, other, score_cutoff=_SAME_WORD))
    return len(_skeleton(word)) > 1 and _skeleton(word) == _skeleton(other)


def _is_among(word: str, words: Iterable[str]) -> bool:
    return any(_is_same(word, other) for other in words)


class Names:
    """A resource's names, with the forms that a page shortens them to."""

    def __init__(self, names: Iterable[str]) -> None:
        whole = [name[:_LONGEST_NAME].strip() for name in names if _TOKEN.search(name)]
        short = [part for name in whole for part in _BRACKETS.findall(name) if part.isupper()]
        # Catalogues add the state after a dash, and the parent scheme before a colon.
        parts = (regex.split(r" [-–] ", name.rpartition(":")[2])[0].strip() for name in whole)
        short += [part for part in parts if len(_telling(part)) >= 3]
        forms = [*whole, *(_BRACKETS.sub("", name).strip() for name in whole), *short]
        self._forms = [words for form in dict.fromkeys(forms) if (words := _needed(form))]
        self._joined = {"".join(words_of(form)) for form in forms if len(form) >= 6} - {""}
        initials = ("".join(word[0] for word in regex.findall(r"\b\p{Lu}", form)).lower() for form in forms)
        self._words = {*(word for words in self._forms for word in words), *initials}
        literal = "|".join(regex.escape(form) for form in forms if " " in form) or "(?!)"
        self._literal = regex.compile(rf"(?<!\w)(?:{literal})(?!\w)", regex.I)

    def masked(self, text: str) -> str:
        return self._literal.sub("programme", text)

    def are_in(self, text: str) -> bool:
        """Most of a name's telling words stand close together, however they are spelt."""
        words = words_of(text)
        joined = "".join(words)
        if any(name in joined for name in self._joined):
            return True
        distinct = set(words)
        return any(self._is_near(form, words, distinct) for form in self._forms)

    @staticmethod
    def _is_near(form: list[str], words: list[str], distinct: set[str]) -> bool:
        wanted = set(form)
        # In a short name every word counts: a widow's pension is not an old age pension.
        needed = len(wanted) if len(wanted) <= 5 else _SAME_NAME * len(wanted)
        meant = {word: own for own in wanted for word in distinct if _is_same(word, own)}
        meant.update((word, word) for word in wanted)
        seen: dict[str, int] = {}
        for position, word in enumerate(words):
            if word in meant:
                seen[meant[word]] = position
                if sum(position - at <= 2 * len(form) + 2 for at in seen.values()) >= needed:
                    return True
        return False

    def share_a_word(self, title: str) -> bool:
        return any(_is_among(word, self._words) for word in _telling(title))

    def other_in(self, text: str) -> str:
        """The name of another resource in this text, if there is one."""
        for title in TITLE.finditer(text):
            words = [] if _MEMBERS.match(text[: title.start()]) else _telling(title[0])
            if words and not all(_is_among(word, self._words) for word in words):
                return " ".join(words)
        return ""


def is_named(names: Iterable[str], text: str) -> bool:
    return Names(names).are_in(text)
