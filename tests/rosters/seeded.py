"""Seeded people with gaps, whose numbers lie on and beside the rules' limits."""

import csv
import random

import patrata
from patrata.rules.answers import INFINITY
from patrata.rules.profile import read_profile


def seeded_profiles(catalogue, day, count, seed=1):
    vocabulary, rng = catalogue.pack.vocabulary, random.Random(seed)
    values = {}
    for variable, column in catalogue.edition(day).rules.columns.items():
        fact = vocabulary.fact(variable)
        if fact.type == "number":
            ends = {end for test in column.tests for end, _ in test.allowed if abs(end) != INFINITY}
            near = (end + step for end in ends for step in ((-1, 0, 1) if fact.whole else (-0.01, 0, 0.01)))
            kind = int if fact.whole else float
            values[variable] = sorted(kind(n) for n in near if fact.min <= n <= min(fact.max or 10**8, 10**8))
        elif fact.type in ("choice", "ordered"):
            values[variable] = list(fact.options)
        else:
            values[variable] = [True, False] if fact.type == "yes_no" else [True, False, False, False]
    for _ in range(count):
        answered, profile = rng.choice((0.1, 0.5, 0.9)), {}
        for variable, options in values.items():
            if rng.random() < answered:
                name, _, option = variable.partition(".")
                (profile.setdefault(name, {}) if option else profile)[option or name] = rng.choice(options)
        while True:
            try:
                read_profile(vocabulary, profile)
                break
            except patrata.ProfileError as error:
                del profile[error.field if error.field in profile else rng.choice(sorted(profile))]
        yield profile


def flat(profile):
    """By variable."""
    row = {name: value for name, value in profile.items() if not isinstance(value, dict)}
    sets = ((name, value) for name, value in profile.items() if isinstance(value, dict))
    return row | {f"{name}.{option}": held for name, options in sets for option, held in options.items()}


def write_roster(path, profiles):
    rows = [{"name": f"P{number}", **flat(profile)} for number, profile in enumerate(profiles, 1)]
    with path.open("w", newline="") as stream:
        writer = csv.DictWriter(stream, list(dict.fromkeys(name for row in rows for name in row)))
        writer.writeheader()
        writer.writerows(rows)
    return path
