"""Reading answers that are already in their plain form, as programs send them.

Understanding typed text costs more than evaluating four thousand schemes, so these are tried first. Each
gives the variables' values, or None to hand the answer to the full reader.
"""

from collections.abc import Callable, Mapping

from patrata.rules.answers import NO, YES, Interval, Possible
from patrata.rules.facts import Fact, Variable
from patrata.rules.typed import MAX_NUMBER

Known = Mapping[Variable, Possible]
Shortcut = Callable[[object], Known | None]


def shortcut(fact: Fact) -> Shortcut:
    name = fact.name
    if fact.type == "yes_no":
        yes, no = {name: YES}, {name: NO}
        return lambda raw: yes if raw is True else no if raw is False else None
    if fact.type == "number":
        low, high = fact.min, MAX_NUMBER if fact.max is None else fact.max
        return lambda raw: (
            {name: Interval((raw, 0), (raw, 0))} if type(raw) is int and low <= raw <= high else None
        )
    if fact.type == "set":
        return _members(fact)
    options: dict[str, Known] = {option: {name: frozenset({option})} for option in fact.options}
    return lambda raw: options.get(raw) if type(raw) is str else None


def _members(fact: Fact) -> Shortcut:
    variables = dict(zip(fact.options, fact.variables, strict=True))
    none: dict[Variable, Possible] = dict.fromkeys(fact.variables, NO)

    def read(raw: object) -> Known | None:
        if type(raw) is not list:
            return None
        known = none.copy()
        for member in raw:
            if type(member) is not str or member not in variables:
                return None
            known[variables[member]] = YES
        return known

    return read
