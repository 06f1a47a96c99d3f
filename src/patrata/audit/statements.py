"""The figures that a passage states, each with its unit, period and direction.

Directions are read from English and common Hindi phrasing. What is not read is left as None: the audit then
counts the condition as found only, and does not guess.
"""

from dataclasses import dataclass

import regex

from patrata.rules.conditions import OPPOSITE, Operator
from patrata.rules.units import PERIOD_WORDS, UNIT_WORDS, Period, Unit
from patrata.text.figures import Figure, Number, find_figures, standardise


@dataclass(frozen=True)
class Statement:
    value: Number
    unit: Unit | None
    period: Period | None
    # As the sentence has it, with "not" applied: "should not exceed" is at_most.
    direction: Operator | None
    # The sentence bars those it describes.
    bars: bool
    # It says what must not be, so it describes those who qualify even among exclusions.
    obliges: bool
    # Where the figure and its unit stand in the standardised text.
    start: int
    end: int


def _any_of(patterns: dict[Operator, str], template: str) -> list[tuple[Operator, regex.Pattern[str]]]:
    return [(operator, regex.compile(template.format(pattern))) for operator, pattern in patterns.items()]


_MORE = r"(?:more|greater|higher|older|larger)"
_LESS = r"(?:less|lesser|lower|younger|fewer|smaller)"
_FILLER = (
    r"(?:\s|[:(-]|[₹$]|rs\b\.?|inr\b"
    r"|\b(?:the|an?|age|aged|of|is|be|should|shall|must|will|limit|amount|sum|class)\b)*"
)
# Earlier entries win, so "equal to or more than" is tried before "more than".
_BEFORE = _any_of(
    {
        "at_least": rf"at ?least|equal to or (?:{_MORE} than|above)|{_MORE} than or equal to|>=|≥|"
        r"(?:have|has|having|had) (?:attained|completed|reached)|attaining|on completion of|कम से कम|न्यूनतम",
        "at_most": rf"at most|up ?to(?: and including)?|within|equal to or (?:{_LESS} than|below)|"
        rf"{_LESS} than or equal to|<=|≤|(?:restricted|limited) to|अधिकतम",
        "above": rf"{_MORE} than|above|over|exceed(?:s|ing|ed)?|in excess of|beyond|>",
        "below": rf"{_LESS} than|below|under|<",
    },
    r"(?<![\p{{L}}\p{{M}}])(?:{})" + _FILLER + "$",
)
_AFTER = _any_of(
    {
        "at_least": rf"(?:or|and|&) (?:{_MORE}|above|over|upwards?)\b(?! than|\s*(?:[₹$\d]|rs\b))|"
        r"onwards?|\+|या (?:उससे |इससे )?(?:अधिक|ज्यादा|ज़्यादा)",
        "at_most": rf"(?:or|and|&) (?:{_LESS}|below|under)\b(?! than|\s*(?:[₹$\d]|rs\b|poverty|the))|तक|"
        r"या (?:उससे |इससे )?कम|से (?:अधिक|ज्यादा|ज़्यादा) (?:नहीं|न हो)",
        "above": r"से (?:अधिक|ज्यादा|ज़्यादा|ऊपर)",
        "below": r"से कम(?! (?:नहीं|न हो))",
    },
    r"^(?:{})",
)
_EXTREME = regex.compile(r"\b(?:(?P<low>minimum|min|lower age)|maximum|max|ceiling|upper age|income limit)\b")
_NEGATION = regex.compile(r"\b(?:not|no|never|cannot|neither|nor|none)\b(?!\.)|n't\b")
_BARS = regex.compile(
    r"\b(?:not (?:be )?(?:eligible|entitled|covered|considered|qualify)|ineligible|(?:are|is|be) "
    r"(?:\w+ )?(?:excluded|barred|disqualified|filtered out)|cannot (?:apply|avail))\b"
)
_ALSO_DENIED = regex.compile(
    rf"(?:or|and) (?:be )?(?:(?:{_MORE}|{_LESS}) than|above|over|below|under|exceed)"
    + _FILLER
    + r"(?:maximum of )?"
)
_CLAUSE_BREAK = regex.compile(r"[;,(]|\b(?:and|but|who|whose|which|with|if|where)\b")
_OBLIGES = regex.compile(r"\b(?:should|must|shall) not\b")
# "up to 40,000 in villages and 60,000 in towns": the second figure is a limit of the same kind.
_FOR_OTHERS = regex.compile(
    r"(?:in|for) (?:the )?[\p{L}/-]+(?: \p{L}+){0,2},? (?:and|&|,) ?(?:[₹$]|rs\b\.?)? ?"
)
_RANGE_JOIN = regex.compile(r"\s*(?:-|to|and|से|up ?to)\s*(?:[₹$]|rs\.?)?\s*")
_MONEY_BEFORE = regex.compile(r"(?:[₹$]|\brs\.?|\binr|\brupees|रु\.?)\s*$")
# What may stand between a figure and the words that follow it up.
_TRAILING = regex.compile(
    r"(?:[\s)(,]|/-|of age\b|old\b|completed\b|only\b|"
    + "|".join(words.pattern for words in (*PERIOD_WORDS.values(), *UNIT_WORDS.values()))
    + r")*"
)


def statements_in(passage: str) -> list[Statement]:
    text = standardise(passage)
    figures = list(find_figures(text))
    ends = [_TRAILING.match(text, figure.end).end() for figure in figures]  # type: ignore[union-attr]
    starts_range = [
        _joins(text, figure, end, following)
        for figure, end, following in zip(figures, ends, figures[1:], strict=False)
    ] + [False]
    # A period that follows a figure is its own: "6000 a year in parts of 2000" says none for the parts.
    free = text
    for figure, end in zip(figures, ends, strict=True):
        free = free[: figure.end] + " " * (end - figure.end) + free[end:]
    bars = bool(_BARS.search(text))
    statements: list[Statement] = []
    negated: int = False
    for index, figure in enumerate(figures):
        before = text[ends[index - 1] if index else 0 : figure.start]
        wording = _wording(before, text[ends[index] :])
        # The two ends of "1 to 2 lakh a year" share the second's scale, unit and period.
        last = index + starts_range[index]
        tail = text[figure.end : ends[index]] + " " + text[figures[last].end : ends[last]]
        value = figure.value
        if starts_range[index]:
            wording = wording or "at_least"
            if figure.scale == 1 and value * figures[last].scale <= figures[last].value:
                value *= figures[last].scale
        elif index and starts_range[index - 1]:
            wording = "at_most"
        clause = _CLAUSE_BREAK.split(_BARS.sub(",", before))[-1]
        # "not less than 18 or more than 50" denies both.
        negated = len(_NEGATION.findall(clause)) % 2 or (negated and bool(_ALSO_DENIED.fullmatch(before)))
        direction = OPPOSITE[wording] if wording and negated else wording
        unit = _unit(text[: figure.start], tail)
        if not wording and statements and statements[-1].unit == unit and _FOR_OTHERS.fullmatch(before):
            direction = statements[-1].direction
        period = _period(free, figure, tail)
        obliges = bool(_OBLIGES.search(clause))
        statements.append(Statement(value, unit, period, direction, bars, obliges, figure.start, ends[index]))
    return statements


def _joins(text: str, figure: Figure, end: int, following: Figure) -> bool:
    join = _RANGE_JOIN.fullmatch(text, end, following.start)
    if not join or following.value <= figure.value:
        return False
    return "and" not in join[0] or "between" in text[max(0, figure.start - 40) : figure.start]


def _wording(before: str, after: str) -> Operator | None:
    for patterns, text in ((_AFTER, after), (_BEFORE, before[-90:])):
        for operator, pattern in patterns:
            if pattern.search(text):
                return operator
    extremes = list(_EXTREME.finditer(before))
    if extremes:
        return "at_least" if extremes[-1]["low"] else "at_most"
    return None


def _unit(before: str, tail: str) -> Unit | None:
    if _MONEY_BEFORE.search(before[-12:]):
        return "money"
    for words in PERIOD_WORDS.values():
        tail = words.sub(" ", tail)
    found = [(match.start(), unit) for unit, words in UNIT_WORDS.items() if (match := words.search(tail))]
    return min(found)[1] if found else None


def _period(text: str, figure: Figure, tail: str) -> Period | None:
    """The period right after the figure, else the last one before it, else the first after it."""
    for part, pick in ((tail, min), (text[: figure.start], max), (text[figure.end :], min)):
        found = [
            (match.start(), name) for name, words in PERIOD_WORDS.items() for match in words.finditer(part)
        ]
        if found:
            return pick(found)[1]
    return None


def is_readable(passage: str) -> bool:
    """Whether it is mostly in Latin letters, so that a figure not found in it is not there."""
    letters = regex.findall(r"\p{L}", passage)
    return len(regex.findall(r"\p{Latin}", passage)) * 2 >= len(letters)
