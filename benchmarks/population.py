"""Made-up Indian adults with every fact known, and how such a person replies to a question.

Their traits hang together (the poor are more often listed, farmers own land). The frequencies are invented
here, apart from the pack's own `share` and `spread`, so the interview is not handed the true distribution.
"""

import random
from collections.abc import Mapping
from typing import Any

from patrata import Catalogue, Question
from patrata.rules.answers import Interval, within
from patrata.rules.profile import read_profile

Person = dict[str, Any]

_POPULOUS = ["uttar_pradesh", "bihar", "maharashtra", "madhya_pradesh", "rajasthan", "karnataka", "jharkhand"]
_COURSES = ((15, "class_9_to_10"), (17, "class_11_to_12"), (21, "degree"), (23, "postgraduate"))


def make_person(catalogue: Catalogue, rng: random.Random) -> Person:
    def chance(share: float) -> bool:
        return rng.random() < share

    def options(fact: str) -> list[str]:
        return list(catalogue.facts[fact].options)

    age, rural = int(rng.triangular(14, 90, 28)), chance(0.7)
    gender = rng.choices(["female", "male", "transgender"], [52, 47, 1])[0]
    income = int(rng.lognormvariate(11.6 if rural else 12.2, 0.9))
    poor, working = income < 100_000, 18 <= age < 70
    marital = (
        "never_married" if age < 22 else rng.choices(options("marital_status"), [8, 75, age // 3, 1, 2])[0]
    )
    shares = {
        "farmer": 0.5 if rural else 0.03,
        "construction_worker": 0.12,
        "street_vendor": 0.06,
        "artisan": 0.06,
    }
    work = [job for job in options("occupations") if working and chance(shares.get(job, 0.02))]
    couple = int(income * rng.choice([0.1, 0.5, 1, 1]))
    taxed, pensioned = income > 700_000 and chance(0.5), age >= 60 and chance(0.06)
    disability = rng.choice([20, 40, 60, 80, 100]) if chance(0.07) else 0
    registered = "construction_worker" in work and chance(0.4)
    papers = [name for name in options("documents") if name != "construction_board_card" and chance(0.8)]
    studying, settled = age < 24 and chance(0.6), chance(0.92)
    course = next(name for most, name in _COURSES if age <= most) if studying else "none"
    person: Person = {
        "state": rng.choice(_POPULOUS if chance(0.6) else options("state")),
        "residence": "rural" if rural else "urban",
        "age": age,
        "gender": gender,
        "marital_status": marital,
        "social_category": rng.choices(options("social_category"), [25, 42, 21, 12])[0],
        "education": rng.choices(options("education"), [30, 20, 15, 14, 11, 2, 6, 2, 0.2])[0],
        "is_student": studying,
        "course": course,
        "marks_percent": rng.randint(35, 95),
        "is_citizen": chance(0.995),
        "is_domiciled": settled,
        "years_in_state": age if settled else rng.randint(0, 9),
        "occupations": work,
        "land_hectares": round(rng.lognormvariate(-0.3, 0.9), 2) if "farmer" in work and chance(0.8) else 0,
        "family_income": income,
        "couple_income": couple,
        "personal_income": couple // 2 if marital == "married" else couple,
        "is_bpl": chance(0.65 if poor else 0.15),
        "ration_card": rng.choices(options("ration_card"), [25, 55, 8, 12] if poor else [3, 45, 37, 15])[0],
        "pays_income_tax": taxed,
        "household_pays_income_tax": taxed or (income > 500_000 and chance(0.3)),
        "household_government_job": "government_employee" in work or chance(0.04),
        "receives_service_pension": pensioned,
        "household_service_pension": pensioned or chance(0.02),
        "receives_social_pension": age >= 60 and chance(0.25),
        "has_disability": disability > 0,
        "disability_percent": disability,
        "is_pregnant_or_new_mother": gender == "female" and 19 <= age <= 40 and chance(0.15),
        "wants_business_support": working and chance(0.25),
        "owns_pucca_house": chance(0.35 if poor else 0.75),
        "has_lpg_connection": chance(0.6 if poor else 0.9),
        "documents": papers + ["construction_board_card"] * registered,
        "construction_board_months": rng.randint(0, 90) if registered else 0,
    }
    # Every other fact: a rare yes, or any value that agrees with the rest.
    for name, fact in catalogue.facts.items():
        if name in person or fact.derived:
            continue
        possible = read_profile(catalogue.pack.vocabulary, person).values.get(name)
        if isinstance(possible, Interval):
            person[name] = rng.randint(
                int(possible.low[0]), int(min(possible.high[0], possible.low[0] + 100))
            )
        elif possible is None:
            person[name] = {}
            for option in fact.options:
                left = read_profile(catalogue.pack.vocabulary, person).values[f"{name}.{option}"]
                person[name][option] = chance(0.3) if len(left) == 2 else True in left
            person[name] = [option for option, held in person[name].items() if held]
        elif fact.type == "yes_no" and len(possible) == 2:
            person[name] = chance(0.06) == (fact.tick == "yes")
        else:
            person[name] = rng.choice(sorted(possible))
    return person


def reply(catalogue: Catalogue, question: Question, person: Mapping[str, Any]) -> Person:
    return question.answer(true_choices(catalogue, question, person))


def true_choices(catalogue: Catalogue, question: Question, person: Mapping[str, Any]) -> list[int]:
    """A number is given only as its band."""
    vocabulary = catalogue.pack.vocabulary
    truth = read_profile(vocabulary, person).values

    def is_true(answers: Person) -> bool:
        return all(
            within(truth[name], said) for name, said in read_profile(vocabulary, answers).given.items()
        )

    return [position for position, choice in enumerate(question.choices) if is_true(choice.answers)]
