"""How much of the claimable benefit twelve screens settle, beside two simpler ways to order questions.

All three use the same screens and bands, and none asks what cannot change a result. Only the order differs.
"""

import random
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date

import patrata
from benchmarks.population import Person, make_person, reply
from patrata import Catalogue, Question, Screening
from patrata.screening.asking import ask_screen, screen_of
from patrata.screening.gains import GainModel
from patrata.screening.interview import SCREENS_A_ROUND
from patrata.screening.question import merge

PEOPLE = 500
DAY = date(2026, 12, 1)
MARKS = (4, 8, SCREENS_A_ROUND)
# As a paper form would have it. The pack's other facts follow.
FORM = [
    *("state", "age", "gender", "marital_status", "residence", "social_category", "family_income", "is_bpl"),
    *("occupations", "disability_percent", "is_student", "education", "land_hectares", "pays_income_tax"),
]

Strategy = Callable[[Catalogue, Screening], Question | None]


def first_open(catalogue: Catalogue, screening: Screening, facts: Iterable[str]) -> Question | None:
    askers = [screening._asker()]
    questions = (ask_screen(askers, None, screen_of(catalogue.facts[name])) for name in facts)
    return next(filter(None, questions), None)


def most_mentioned(catalogue: Catalogue, screening: Screening) -> Question | None:
    open_results = (result for result in screening.results if result.entry.is_claimable)
    mentions = Counter(name for result in open_results for name in result.missing)
    return first_open(catalogue, screening, [name for name, _ in mentions.most_common()])


STRATEGIES: dict[str, Strategy] = {
    "Patrata": lambda _, screening: screening.next_question,
    "Fixed order": lambda catalogue, screening: first_open(catalogue, screening, [*FORM, *catalogue.facts]),
    "Most-mentioned fact first": most_mentioned,
}


def settled(
    catalogue: Catalogue, strategy: Strategy, person: Person, claims: dict[str, float]
) -> list[list[str]]:
    """After each screen, the claimable families that the person has been told of."""
    profile: Person = {}
    screening, progress = catalogue.screen(profile, DAY), []
    for _ in range(SCREENS_A_ROUND):
        if question := strategy(catalogue, screening):
            profile = merge(profile, reply(catalogue, question, person))
            screening = catalogue.screen(profile, DAY)
        progress.append([scheme for scheme in claims if screening[scheme].recommended])
    return progress


def main() -> int:
    catalogue, rng = patrata.load("india"), random.Random(7)
    worth = catalogue.edition(DAY).tool(GainModel).worth
    people = [make_person(catalogue, rng) for _ in range(PEOPLE)]
    # A machine-read scheme counts at the capped worth that the interview gives it.
    truths = [
        {
            result.id: (result.tier == "encoded" and result.score.worth) or float(worth[result.entry.index])
            for result in catalogue.screen(person, DAY).results
            if result.recommended
        }
        for person in people
    ]
    total, count = sum(sum(claims.values()) for claims in truths), sum(map(len, truths))
    print(
        f"{PEOPLE} people, {len(catalogue.schemes)} schemes, {count / PEOPLE:.1f} claimable schemes a person."
    )
    print(
        f"{'Share of worth settled after':28}"
        + "".join(f"{n:>4} screens" for n in MARKS)
        + "   of schemes   of encoded worth"
    )
    encoded = {scheme.id for scheme in catalogue.pack.schemes.written()}
    encoded_total = sum(value for claims in truths for scheme, value in claims.items() if scheme in encoded)
    gained: dict[str, list[float]] = {}
    for name, strategy in STRATEGIES.items():
        runs = [
            (claims, settled(catalogue, strategy, person, claims))
            for person, claims in zip(people, truths, strict=True)
        ]
        values = {n: [sum(claims[scheme] for scheme in run[n - 1]) for claims, run in runs] for n in MARKS}
        gained[name] = values[SCREENS_A_ROUND]
        schemes = sum(len(run[-1]) for _, run in runs) / count
        own = sum(claims[scheme] for claims, run in runs for scheme in run[-1] if scheme in encoded)
        shares = "".join(f"{sum(values[n]) / total:12.1%}" for n in MARKS)
        print(f"{name:28}{shares}{schemes:13.1%}{own / encoded_total:19.1%}")
    ours, ahead = gained.pop("Patrata"), True
    for name, theirs in gained.items():
        leads = [(a - b) * PEOPLE / total for a, b in zip(ours, theirs, strict=True)]
        lead, margin = statistics.mean(leads), 1.96 * statistics.stdev(leads) / PEOPLE**0.5
        print(f"Lead over {name.lower()}: {lead * 100:+.1f} ± {margin * 100:.1f} points (95% interval).")
        ahead &= lead > 0
    return 0 if ahead else 1


if __name__ == "__main__":
    sys.exit(main())
