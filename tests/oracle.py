"""The meaning of a rule, as a plain walk over the mapping in its file. It shares no code with the engine.

A person here maps each fact to the list of values that it could still have.
"""

import operator
from fractions import Fraction

from tests.made_up import FACTS

_LIMITS = {"at_least": operator.ge, "at_most": operator.le, "above": operator.gt, "below": operator.lt}
_SCALE = {"acre": Fraction("0.40468564224"), "month": 12}


def count(values, need):
    """Kleene's "at least `need` of these"."""
    if sum(value is True for value in values) >= need:
        return True
    return False if sum(value is not False for value in values) < need else None


def opposite(value):
    return None if value is None else not value


def over(possible, holds):
    outcomes = {holds(value) for value in possible}
    return outcomes.pop() if len(outcomes) == 1 else None


def comparison(rule, person):
    fact = FACTS[rule["fact"]]
    test, wanted = next(item for item in rule.items() if item[0] not in ("fact", "unit", "per"))
    if "derived" in fact:
        value = comparison(fact["derived"], person)
        return value if wanted else opposite(value)
    listed = wanted if isinstance(wanted, list) else [wanted]
    if fact["type"] == "set":
        held = count([over(person[f"{rule['fact']}.{member}"], bool) for member in listed], 1)
        return held if test == "has" else opposite(held)
    possible = person[rule["fact"]]
    if fact["type"] == "number":
        wanted = Fraction(str(wanted)) * _SCALE.get(rule.get("unit") or rule.get("per"), 1)
        listed = [wanted]
    if test in ("is", "is_not"):
        return over(possible, lambda value: (value in listed) == (test == "is"))
    rank = list(fact["options"]).index if fact["type"] == "ordered" else lambda number: number
    return over(possible, lambda value: _LIMITS[test](rank(value), rank(wanted)))


def walk(rule, person, confirm=None, unknown=None, upright=True):
    """True, False or None. `confirm` and `unknown` say which way those go for the person, if either."""

    def down(part, upright=upright):
        return walk(part, person, confirm, unknown, upright)

    if "fact" in rule and (value := comparison(rule, person)) is not None:
        return value
    if "fact" in rule or "confirm" in rule:
        favour = unknown if "fact" in rule else confirm
        return favour if upright else opposite(favour)
    if "not" in rule:
        return opposite(down(rule["not"], not upright))
    if "if" in rule:
        return count([opposite(down(rule["if"], not upright)), down(rule["then"])], 1)
    parts = rule.get("all") or rule.get("any") or rule["of"]
    return count(list(map(down, parts)), len(parts) if "all" in rule else rule.get("at_least", 1))


def status(rule, person):
    verdict = walk(rule, person)
    if verdict is not None:
        return "eligible" if verdict else "not_eligible"
    could_fail = not walk(rule, person, confirm=True, unknown=False)
    could_qualify = walk(rule, person, confirm=False, unknown=True)
    return "needs_info" if could_fail or could_qualify else "to_confirm"
