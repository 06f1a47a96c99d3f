"""A seeded pack of made-up schemes of varied shape, and people to screen against it."""

import json
import random
from pathlib import Path
from typing import Any

Json = dict[str, Any]

YES_NO = [f"flag_{n}" for n in range(22)]
CHOICES = {f"choice_{n}": [f"o{k}" for k in range(size)] for n, size in enumerate((2, 3, 4, 4, 5, 6, 9, 36))}
# Each number's highest value, and the step between its thresholds.
NUMBERS = {
    f"number_{n}": shape
    for n, shape in enumerate([(100, 1), (100, 5), (12, 1), (600, 6), *[(1_000_000, 10_000)] * 4])
}
SETS = {"set_0": [f"m{k}" for k in range(20)], "set_1": [f"m{k}" for k in range(8)]}


def _facts() -> Json:
    def options(names: list[str]) -> Json:
        return {name: {"en": name} for name in names}

    asked = {"scope": "person", "question": "?"}
    labelled = {**asked, "label": "fact"}
    return {
        **{name: {**asked, "type": "yes_no", "yes": "yes", "no": "no"} for name in YES_NO},
        **{name: {**labelled, "type": "choice", "options": options(o)} for name, o in CHOICES.items()},
        **{name: {**labelled, "type": "number", "max": top} for name, (top, _) in NUMBERS.items()},
        **{name: {**labelled, "type": "set", "options": options(o)} for name, o in SETS.items()},
    }


def _comparison(rng: random.Random) -> Json:
    kind = rng.choices((YES_NO, CHOICES, NUMBERS, SETS), (3, 3, 3, 1))[0]
    name = rng.choice(list(kind))
    if name in YES_NO:
        return {"fact": name, "is": rng.random() < 0.5}
    if name in NUMBERS:
        top, step = NUMBERS[name]
        return {
            "fact": name,
            rng.choice(("at_least", "at_most", "above", "below")): rng.randrange(step, top, step),
        }
    if name in SETS:
        return {"fact": name, rng.choice(("has", "lacks")): rng.sample(SETS[name], rng.randint(1, 3))}
    options = CHOICES[name]
    return {
        "fact": name,
        rng.choice(("is", "is_not")): rng.sample(options, rng.randint(1, min(3, len(options) - 1))),
    }


def _condition(rng: random.Random, depth: int) -> Json:
    if depth == 0 or rng.random() < 0.7:
        return _comparison(rng)
    form = rng.choices(("any", "all", "not", "at_least"), (5, 2, 2, 1))[0]
    if form == "not":
        return {"not": _condition(rng, depth - 1)}
    if form == "at_least":
        return {"at_least": 2, "of": [_comparison(rng) for _ in range(rng.randint(3, 5))]}
    return {form: [_condition(rng, depth - 1) for _ in range(rng.randint(2, 4))]}


def make_rules(count: int, seed: int = 1) -> dict[str, Json]:
    """From one requirement to ten, each a comparison or a tree up to two levels deep."""
    rng = random.Random(seed)
    return {
        f"s{n:05}": {"all": [_condition(rng, 2) for _ in range(rng.randint(1, 10))]} for n in range(count)
    }


def write_pack(folder: Path, rules: dict[str, Json], seed: int = 1) -> Path:
    """Three schemes in ten also get a point to confirm, for which the peers have no word."""
    rng = random.Random(seed)
    manifest = {"format": 1, "id": "synthetic", "name": "Synthetic", "region": "IN", "currency": "INR"}
    (folder / "pack.yaml").write_text(json.dumps({**manifest, "categories": {"any": "Any"}}))
    (folder / "facts.yaml").write_text(json.dumps({"facts": _facts()}))
    (folder / "schemes").mkdir()
    for name, rule in rules.items():
        amounts = [{"value": int(rng.lognormvariate(9, 1)) + 1}]
        scheme = {"id": name, "name": name, "summary": name, "category": "any", "authority": "Nobody"}
        if rng.random() < 0.3:
            rule = {"all": [*rule["all"], {"confirm": "Ask the office"}]}
        scheme |= {
            "when": rule,
            "benefits": [{"kind": "cash", "period": "year", "text": "Cash", "amounts": amounts}],
        }
        (folder / "schemes" / f"{name}.yaml").write_text(json.dumps(scheme))
    return folder


def make_person(rng: random.Random) -> Json:
    return {
        **{name: rng.random() < 0.5 for name in YES_NO},
        **{name: rng.choice(options) for name, options in CHOICES.items()},
        **{name: rng.randint(0, top) for name, (top, _) in NUMBERS.items()},
        **{name: rng.sample(options, rng.randint(0, 4)) for name, options in SETS.items()},
    }
