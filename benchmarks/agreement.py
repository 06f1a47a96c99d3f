"""The shipped rules against a second, independent encoding of a random sample of schemes.

Each file in cases/second-encoding was model-encoded from the source alone. Profiles start from either
encoding's ordinary beneficiary. Up to three facts are then moved to a side of a limit or to another option.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

import yaml

import patrata
from patrata.catalogue.outcomes import payment
from patrata.catalogue.scheme import Scheme
from patrata.rules.answers import Interval
from patrata.rules.conditions import Condition
from patrata.rules.formula import Outcomes, each_test, status_of
from patrata.rules.profile import read_profile
from patrata.rules.syntax import parse_condition
from patrata.rules.vocabulary import Vocabulary

SECOND = Path(__file__).parent / "cases/second-encoding"
DAY = date(2026, 12, 1)
PROFILES = 300

Profile = dict[str, Any]


def candidates(vocabulary: Vocabulary, *rules: Condition) -> dict[str, list[Any]]:
    """For each fact that a rule tests, the answers worth trying."""
    answers: dict[str, list[Any]] = {}
    for test in (test for rule in rules for test in each_test(vocabulary.formula(rule))):
        fact = vocabulary.fact(test.variable)
        if isinstance(test.allowed, Interval):
            step, most = 1 if fact.whole else 0.01, fact.max or 10**9
            near = (round(float(end) + n * step, 4) for end, _ in test.allowed for n in (-1, 0, 1))
            values = [value for value in near if fact.min <= value <= most]
        elif fact.type == "set":
            values = [[], [test.variable.partition(".")[2]]]
        else:
            values = sorted(fact.domain)
        known = answers.setdefault(fact.name, [])
        known.extend(value for value in values if value not in known)
    return answers


def profiles(
    vocabulary: Vocabulary, bases: list[Profile], answers: dict[str, list[Any]]
) -> Iterator[Profile]:
    """Each answers every fact that either rule tests. One that contradicts itself is left out."""
    rng = random.Random(1)
    usual = {name: rng.choice(values) for name, values in answers.items()}
    for _ in range(20 * PROFILES):
        rng.shuffle(bases)
        moved = rng.sample(sorted(answers), rng.randint(0, min(3, len(answers))))
        profile = {**usual, **bases[0], **bases[1], **{name: rng.choice(answers[name]) for name in moved}}
        try:
            read_profile(vocabulary, profile)
        except patrata.ProfileError:
            continue
        yield profile


def compare(scheme: Scheme, second: dict[str, Any], vocabulary: Vocabulary) -> tuple[Counter[str], list[str]]:
    """How often each kind of outcome occurs, and one profile for each kind of disagreement on rejecting."""
    rules = scheme.rule_on(DAY), parse_condition(second["when"], vocabulary.facts)
    formulas, bases = list(map(vocabulary.formula, rules)), [scheme.typical, second["typical"]]
    counts: Counter[str] = Counter()
    examples: dict[str, list[str]] = {}
    for profile in profiles(vocabulary, bases, candidates(vocabulary, *rules)):
        ours, theirs = (status_of(formula, read_profile(vocabulary, profile).values) for formula in formulas)
        if "not_eligible" in (ours, theirs) and ours != theirs:
            kind = "only ours rejects" if ours == "not_eligible" else "only the second rejects"
            moved = {name: value for name, value in profile.items() if scheme.typical.get(name) != value}
            examples.setdefault(kind, []).append(f"{kind} ({ours}, {theirs}): {moved}")
        else:
            kind = "same" if ours == theirs else "one qualifies, one confirms"
        counts[kind] += 1
        if counts.total() == PROFILES:
            break
    return counts, [min(each, key=len) for each in examples.values()]


def same_amount(scheme: Scheme, second: dict[str, Any], vocabulary: Vocabulary) -> bool:
    """Whether the second encoding's main figure is among those that ours gives the same person."""
    outcomes = Outcomes(read_profile(vocabulary, second["typical"]).values)
    paid = (payment(benefit, vocabulary, outcomes, DAY) for benefit in scheme.benefits)
    figures = {amount.value for each in paid for amount in (*each.amounts, *each.outdated)}
    return second["amount"] in figures if second["amount"] else True


def main() -> int:
    total: Counter[str] = Counter()
    files = sorted(SECOND.glob("*/*.yaml"))
    packs = {name: patrata.load(name).pack for name in {file.parent.name for file in files}}
    differing = amounts = 0
    for file in files:
        pack, second = packs[file.parent.name], yaml.safe_load(file.read_text("utf-8"))
        scheme = pack.schemes[file.stem]
        counts, examples = compare(scheme, second, pack.vocabulary)
        total += counts
        differing += bool(examples)
        if not same_amount(scheme, second, pack.vocabulary):
            amounts += 1
            examples.append(f"the second's amount is {second['amount']}")
        print(f"{scheme.id}: " + ", ".join(f"{kind} {n}" for kind, n in counts.most_common()))
        print("".join(f"    {example}\n" for example in examples), end="")
    print(f"\n{len(files)} schemes, {total.total():,} profiles")
    for kind, n in total.most_common():
        print(f"  {kind}: {n / total.total():.1%}")
    print(f"Schemes that differ on rejecting anyone: {differing}. On the main amount: {amounts}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
