"""What each column of a roster means, as far as its heading and cells make that plain."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import regex

from patrata.catalogue.pack import Pack
from patrata.errors import InputError
from patrata.rosters.meanings import ROLES, Meaning, meanings_of, parse_meaning, targets_of
from patrata.rosters.table import Table
from patrata.rules.facts import Fact
from patrata.rules.typed import is_not_known, read_yes_no
from patrata.rules.units import PERIOD_WORDS, UNIT_WORDS, convertible
from patrata.text.figures import standardise
from patrata.text.names import fold, unknown

_ROLE_HEADINGS = {
    "name": "full name|beneficiary|beneficiary name|name of beneficiary|name of the beneficiary|applicant|"
    "applicant name|name of applicant|member name|name of member|person|person name|naam|नाम|पूरा नाम|"
    "लाभार्थी का नाम|सदस्य का नाम|nombre",
    "id": "person id|member id|beneficiary id|unique id|registration no|registration number|reg no|आईडी",
    "household": "household id|household no|household number|household code|hh|hh id|hh no|family id|"
    "family no|family number|family code|परिवार आईडी|परिवार संख्या|परिवार क्रमांक",
    "village": "village name|name of village|ward|hamlet|village/ward|gram|gaon|गाँव|ग्राम|गाँव का नाम|वार्ड",
    "phone": "mobile|mobile no|mobile number|phone no|phone number|contact|contact no|contact number|मोबाइल|"
    "मोबाइल नंबर|फ़ोन|फ़ोन नंबर",
    "language": "preferred language|lang|भाषा",
    "birth_date": "dob|date of birth|birthday|born|year of birth|birth year|yob|जन्म तिथि|"
    "जन्म तारीख|जन्म वर्ष|जन्म दिनांक",
}
_SCALE_WORDS = {
    "lakh": regex.compile(r"\b(?:lakhs?|lacs?|लाख)\b"),
    "thousand": regex.compile(r"\bthousands?\b|'000"),
}
# Words around a heading that add nothing to it.
_FILLER = regex.compile(
    r"\b(?:y\s*/\s*n|yes\s*(?:/|or)\s*no|हाँ\s*/\s*नहीं|in|of|the|no|num|number|has|have|is|holder|card|approx|"
    r"status|total|में|नंबर|संख्या|कार्ड)\b"
)
_BRACKETS = regex.compile(r"\(([^()]*)\)|\[([^][]*)\]")
# A list of the answers, as in "Sex (M/F)", or of a date's parts.
_HINT = regex.compile(r"[/,=]|dd|yy|if any|optional|completed|as on|as of")
_OTHER_MEASURE = regex.compile(r"day|daily|week|bigha|guntha|kanal|marla|katha|decimal|sq|बीघा|दैनिक")


class Column(NamedTuple):
    heading: str
    meaning: Meaning | None = None
    # What was assumed, or why it is not read.
    note: str = ""
    # What it might mean, when that is not plain.
    choices: tuple[Meaning, ...] = ()


class Recogniser:
    def __init__(self, pack: Pack) -> None:
        self._pack, self._facts = pack, pack.vocabulary.facts
        self._targets: dict[str, list[str]] = {}
        for target in targets_of(pack):
            # A role wins over a document of the same name, and a fact over an option.
            for key in filter(None, map(fold, self._headings(target))):
                held = self._targets.setdefault(key, [])
                if target not in held and (not held or (target in self._facts and held[0] in self._facts)):
                    held.append(target)

    def _headings(self, target: str) -> Iterator[str]:
        yield target
        yield from self._pack.roster_words.headings.get(target, ())
        if target in ROLES:
            yield from _ROLE_HEADINGS[target].split("|")
            return
        fact, option = self._pack.vocabulary.fact(target), target.partition(".")[2]
        named, label = (fact.options[option], fact.options[option].label) if option else (fact, fact.label)
        yield from (option, *named.aliases, *(text for _, text in (label.versions if label else ())))
        if fact.type == "yes_no":
            yield target.removeprefix("is_").removeprefix("has_")

    def is_known(self, heading: str) -> bool:
        return bool(heading) and len(heading) < 200 and bool(self._candidates(heading))

    def _candidates(self, heading: str) -> list[Meaning]:
        text = regex.sub(r"[_*]", " ", standardise(regex.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", heading)))
        if found := self._targets.get(fold(text)):
            own = self._facts.get(found[0]) if fold(text) == fold(found[0]) else None
            return [Meaning(found[0], own.unit)] if own and own.also_in else list(map(Meaning, found))
        measure = Meaning("")
        if period := next((name for name, words in PERIOD_WORDS.items() if words.search(text)), None):
            text, measure = PERIOD_WORDS[period].sub(" ", text), measure._replace(per=period)
        if scale := next((name for name, words in _SCALE_WORDS.items() if words.search(text)), None):
            text, measure = _SCALE_WORDS[scale].sub(" ", text), measure._replace(scale=scale)
        hinted = _BRACKETS.sub(lambda m: " " if _is_hint(m[0]) else m[0], text)
        if unit := next((name for name, words in UNIT_WORDS.items() if words.search(hinted)), None):
            hinted, measure = UNIT_WORDS[unit].sub(" ", hinted), measure._replace(unit=unit)
        # The last two are a heading's halves when it is in two languages.
        halves = regex.sub(r"[a-z]+", " ", hinted), regex.sub(r"[^\x00-\x7f]+", " ", hinted)
        for rest in (hinted, *(halves if all(map(fold, halves)) else ())):
            for key in (fold(rest), fold(_FILLER.sub(" ", rest))):
                fitting = (self._measured(target, measure) for target in self._targets.get(key, ()))
                if meanings := list(filter(None, fitting)):
                    return meanings
        return []

    def _measured(self, target: str, measure: Meaning) -> Meaning | None:
        fact = self._facts.get(target)
        if not any(measure):
            return Meaning(target)
        if not fact or fact.type != "number":
            return None
        if fact.per and measure.unit in ("month", "year") and not measure.per:
            measure = measure._replace(unit=None, per="month" if measure.unit == "month" else "year")
        if (measure.unit and not convertible(measure.unit, fact.unit)) or (measure.per and not fact.per):
            return None
        unit = measure.unit if measure.unit != fact.unit or fact.also_in else None
        return None if measure.scale and fact.unit != "money" else measure._replace(target=target, unit=unit)

    def columns(self, table: Table, chosen: Mapping[str, str] | None = None) -> list[Column]:
        """`chosen` corrects columns, each named by its heading, or by its number as "2" or "#2"."""
        columns = list(map(self._column, table.headings, table.samples))
        for name, text in (chosen or {}).items():
            is_number = name.startswith("#") and name[1:].isdecimal()
            places = [
                n for n, heading in enumerate(table.headings) if fold(name) == fold(heading) and not is_number
            ]
            if (
                not places
                and (number := name.removeprefix("#")).isdecimal()
                and 0 < int(number) <= len(columns)
            ):
                places = [int(number) - 1]
            if not places:
                raise InputError(unknown("column", name, table.headings))
            for place in places:
                columns[place] = Column(table.headings[place], parse_meaning(self._pack, text))
        return _once_each(columns)

    def _column(self, heading: str, sample: list[str]) -> Column:
        found = self._candidates(heading) if heading else []
        if not found:
            return Column(heading)
        cells = {cell for cell in sample if not is_not_known(cell)}
        facts = [self._facts.get(meaning.target) for meaning in found]
        if len({fact and fact.type for fact in facts}) > 1:
            # "Disability" holds either yes and no, or percentages.
            ticks = not any(regex.match(r"\d", cell) and not _is_yes_or_no(cell) for cell in cells)
            found = [
                m for m, f in zip(found, facts, strict=True) if f and (f.type == "yes_no") == ticks
            ] or found
        meaning, fact = found[0], self._facts.get(found[0].target)
        choices = tuple(each for one in found for each in meanings_of(self._pack, one.target))
        if len(found) > 1:
            shared = [one for one in found if self._pack.vocabulary.fact(one.target).scope == "household"]
            if not meaning.per or len(shared) != 1:
                doubt = "whose it is, or for what period" if fact and fact.per else "which is meant"
                return Column(heading, None, f"The heading does not say {doubt}.", choices)
            meaning, note = shared[0], "The heading does not say whose it is. It is taken as the household's."
        else:
            note = ""
        if fact and fact.type == "number":
            return _number_column(Column(heading, meaning, note, choices), fact, cells)
        return Column(heading, meaning)


def _is_hint(bracket: str) -> bool:
    measures = UNIT_WORDS["acre"], UNIT_WORDS["hectare"], _OTHER_MEASURE
    return bool(_HINT.search(bracket)) and not any(words.search(bracket) for words in measures)


def _is_yes_or_no(cell: str) -> bool:
    try:
        read_yes_no(cell.removesuffix(".0"))
    except ValueError:
        return False
    return True


def _number_column(column: Column, fact: Fact, cells: set[str]) -> Column:
    meaning = column.meaning
    assert meaning
    bare = [float(cell) for cell in cells if regex.fullmatch(r"\d*\.?\d+", cell)]
    if fact.unit == "money" and not meaning.scale and len(bare) * 2 > len(cells) > 2 and max(bare) < 100:
        scaled = meaning._replace(per=meaning.per or fact.per, scale="lakh")
        return Column(column.heading, None, "Its figures are too small to be plain amounts.", (scaled,))
    if fact.per and not meaning.per:
        named = column.heading == fact.name
        note = "" if named else f"The heading gives no period. It is taken as a {fact.per}."
        return column._replace(
            meaning=meaning._replace(per=fact.per), note=note, choices=column.choices * bool(note)
        )
    if fact.also_in and not meaning.unit:
        return column._replace(note="The heading gives no unit, so only cells that give their own are read.")
    return column if column.note else column._replace(choices=())


def _once_each(columns: list[Column]) -> list[Column]:
    """Two columns may give one fact, but a person has one name and one number."""
    seen = set()
    for place, column in enumerate(columns):
        if column.meaning and column.meaning.target in ROLES:
            if column.meaning.target in seen:
                columns[place] = Column(column.heading, None, "An earlier column gives this.")
            seen.add(column.meaning.target)
    return columns
