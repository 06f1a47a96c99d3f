"""Comparisons and answers in words. They are generated, so that one translation serves every scheme."""

from collections.abc import Sequence

from patrata.rules.answers import INFINITY, Interval, Possible
from patrata.rules.conditions import LIMITS, Comparison, Confirm, Leaf, Operator
from patrata.rules.facts import Fact, Variable
from patrata.rules.formula import truth
from patrata.rules.profile import Profile
from patrata.rules.units import Period, Unit, convert
from patrata.rules.vocabulary import Vocabulary
from patrata.text.figures import Number, exact
from patrata.text.language import Language


def quantity(language: Language, value: Number, unit: Unit) -> str:
    match unit:
        case "money":
            return language.money(value)
        case "percent":
            return f"{language.number(value)}%"
        case "year":
            return language.count("{n} year", "{n} years", value)
        case "month":
            return language.count("{n} month", "{n} months", value)
        case "day":
            return language.count("{n} day", "{n} days", value)
        case "hectare":
            return language.count("{n} hectare", "{n} hectares", value)
        case "acre":
            return language.count("{n} acre", "{n} acres", value)
        case "cent":
            return language.count("{n} cent", "{n} cents", value)
    return language.number(value)


def with_period(language: Language, text: str, period: Period | None) -> str:
    if period == "month":
        return language.say("{amount} a month", amount=text)
    return language.say("{amount} a year", amount=text) if period else text


def limit(language: Language, operator: Operator, value: str) -> str:
    match operator:
        case "at_least":
            return language.say("{value} or more", value=value)
        case "at_most":
            return language.say("up to {value}", value=value)
        case "above":
            return language.say("more than {value}", value=value)
        case "below":
            return language.say("less than {value}", value=value)
        case "is_not" | "lacks":
            return language.say("not {value}", value=value)
    return value


def condition_text(language: Language, leaf: Leaf) -> str:
    if isinstance(leaf, Confirm):
        if leaf.on_limit:
            edge = condition_text(language, leaf.on_limit)
            return language.say("This is exactly on the limit ({edge}). Ask whether it counts.", edge=edge)
        if leaf.text:
            return language.pick(leaf.text)
        return language.say("Check the official rules, which may have conditions that are not shown here.")
    fact = leaf.fact
    if fact.type == "yes_no":
        return language.pick(fact.yes if leaf.operator == "is" else fact.no)
    return f"{language.pick(fact.label)}: {_requirement(language, leaf)}"


def _requirement(language: Language, comparison: Comparison) -> str:
    fact, operator, first = comparison.fact, comparison.operator, comparison.values[0]
    if isinstance(first, str):
        labels = [language.pick(fact.options[str(value)].label) for value in comparison.values]
        return limit(language, operator, labels[0] if operator in LIMITS else language.either(labels))
    unit = comparison.unit or fact.unit
    if first == 0 and operator == "above":
        return language.say("any amount")
    return with_period(
        language, limit(language, operator, quantity(language, first, unit)), comparison.per or fact.per
    )


def band_text(language: Language, fact: Fact, band: Interval) -> str:
    domain = fact.domain
    assert isinstance(domain, Interval)
    if band == Interval.closed(0, 0) and not fact.grows:
        return language.say("none")
    text = with_period(language, _span(language, band, domain, fact.unit, fact.unit), fact.per)
    if fact.also_in and (band.low[0] or band.high != domain.high):
        text += f" ({_span(language, band, domain, fact.unit, fact.also_in)})"
    return text


def _span(language: Language, band: Interval, domain: Interval, own: Unit, unit: Unit) -> str:
    (low, low_side), (high, high_side) = band

    def figure(end: Number | float) -> Number:
        return convert(exact(end), own, unit)

    if band.is_exact:
        return quantity(language, figure(low), unit)
    lower = limit(language, "above" if low_side else "at_least", quantity(language, figure(low), unit))
    if high == INFINITY or band.high == domain.high:
        return language.say("some") if low == 0 and low_side else lower
    upper = limit(language, "below" if high_side else "at_most", quantity(language, figure(high), unit))
    if low == domain.low[0]:
        return upper
    if low_side or high_side:
        return f"{lower}, {upper}"
    start = language.money(figure(low)) if unit == "money" else language.number(figure(low))
    return language.say("{low} to {high}", low=start, high=quantity(language, figure(high), unit))


def answer_text(
    language: Language, fact: Fact, variables: Sequence[Variable], vocabulary: Vocabulary, profile: Profile
) -> str:
    """What the person said, or what follows from it, about these variables of a fact."""
    values = profile.values
    if fact.type == "yes_no":
        holds = truth(vocabulary.statement(fact.name, True), values)
        if holds is not None:
            return language.pick(fact.yes if holds else fact.no)
    elif fact.type == "set":
        if text := _members_text(language, fact, variables, profile):
            return text
    elif values[fact.name] != fact.domain:
        return _value_text(language, fact, values[fact.name])
    return language.say("don't know") if profile.closed.intersection(variables) else language.say("not asked")


def _members_text(language: Language, fact: Fact, variables: Sequence[Variable], profile: Profile) -> str:
    labels = {
        variable: language.pick(fact.options[variable.partition(".")[2]].label) for variable in variables
    }
    if held := [label for variable, label in labels.items() if False not in profile.values[variable]]:
        return language.each(held)
    if all(True not in profile.values[variable] for variable in variables):
        return language.say("no") if len(variables) == 1 else language.say("none of these")
    return ""


def _value_text(language: Language, fact: Fact, possible: Possible) -> str:
    if isinstance(possible, Interval):
        return band_text(language, fact, possible)
    return language.either(
        language.pick(option.label) for name, option in fact.options.items() if name in possible
    )
