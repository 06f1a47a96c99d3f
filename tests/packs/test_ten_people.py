"""The first 20 results after twelve screens. The choice of what must and must not be there is model-made."""

from datetime import date

import pytest

import patrata
from benchmarks.population import reply
from patrata.screening.interview import SCREENS_A_ROUND
from patrata.screening.ranking import FIRST

DAY = date(2026, 12, 1)
USUAL = {
    "gender": "male",
    "marital_status": "married",
    "residence": "rural",
    "social_category": "obc",
    "family_income": 90000,
    "couple_income": 70000,
    "personal_income": 40000,
    "ration_card": "priority",
    "disability_percent": 0,
    "education": "class_5",
    "occupations": [],
    "land_hectares": 0,
    "earlier_children": "one",
    "ration_card_head": "self",
    "construction_board_months": 0,
    "documents": ["aadhaar", "bank_account", "ration_card"],
    "deceased_age": 68,
    "course": "none",
    "marks_percent": 70,
    "years_in_state": 19,
    **dict.fromkeys(("is_domiciled", "is_citizen", "has_bank_account", "has_lpg_connection"), True),
}
NO_INCOME = {"personal_income": 0, "couple_income": 0}
SINGLE = {"marital_status": "never_married", **NO_INCOME}
WOMAN, IN_TOWN, PARENT = {"gender": "female"}, {"residence": "urban"}, {"has_children": True}
FOUNDER = {"wants_business_support": True, **IN_TOWN, **PARENT}


def person(name, state, age, facts, raised, strays):
    """`raised` must be in the first 20, or with a + the first 30. No name in the 20 may have a stray word."""
    return pytest.param({"state": state, "age": age, **facts}, raised.split(), strays.split(), id=name)


PEOPLE = [
    person(
        "a poor widow",
        "tamil_nadu",
        65,
        {**WOMAN, **NO_INCOME, "marital_status": "widowed", "is_bpl": True, "family_income": 20000}
        | {"education": "none", "ration_card": "antyodaya", "has_lpg_connection": False},
        "ignwps nsap-ignoaps dwps pm-gkay ab-pmjay pmuy2 pmay-g tnztbtsfw",
        "scholarship fish sports research disab",
    ),
    person(
        "a small farmer",
        "rajasthan",
        46,
        {**PARENT, "occupations": ["farmer"], "land_hectares": 1.2},
        "pm-kisan kcc pmfby maayr kt ky dsr",
        "widow fish sports research disab weaver",
    ),
    person(
        "an SC student",
        "maharashtra",
        19,
        {**WOMAN, **SINGLE, **PARENT, "social_category": "sc", "is_student": True, "education": "class_12"}
        | {"family_income": 150000, "course": "degree", "marks_percent": 88},
        "pmsfss els-nsfdc csss-cus psgs-deg",
        "widow fish sports doctoral disab colleges",
    ),
    person(
        "a disabled job-seeker",
        "haryana",
        27,
        {**FOUNDER, **SINGLE, "disability_percent": 70, "education": "graduate", "has_children": False},
        "hdps fadpd +nap-sdp nhis pmegp",
        "widow fish sports research kisan",
    ),
    person(
        "a street vendor",
        "uttar_pradesh",
        38,
        {**FOUNDER, "occupations": ["street_vendor"]},
        "pm-svanidhi pmmy pmay-u nps-tsep ab-pmjay pm-gkay",
        "widow fish sports research disab rubber",
    ),
    person(
        "a pregnant labourer",
        "madhya_pradesh",
        24,
        {**WOMAN, "social_category": "st", "occupations": ["construction_worker"], "is_bpl": True}
        | {"is_pregnant_or_new_mother": True, "earlier_children": "none"}
        | {"birth_in_family": True, "family_construction_worker": True},
        "pmmvy mmsspsy jssk pmsma construction-board-card",
        "widow fish sports research disab",
    ),
    person(
        "a fisher",
        "gujarat",
        44,
        {**PARENT, "occupations": ["fisher"], "family_fish_worker": True},
        "kcc +dvrsf +aobofpk tpfkcc pmsby",
        "widow sports research disab weaver",
    ),
    person(
        "a weaver",
        "west_bengal",
        52,
        {**WOMAN, **PARENT, "occupations": ["weaver"], "is_minority": True, "social_category": "general"},
        "aihw lbs-wb pmv pmmy +vls-nmdfc",
        "widow fish sports research disab",
    ),
    person(
        "a retired soldier",
        "uttarakhand",
        68,
        {"occupations": ["ex_serviceman"], "social_category": "general", "education": "class_10"}
        | {"family_income": 300000, "couple_income": 280000, "personal_income": 280000}
        | dict.fromkeys(
            ("family_armed_forces", "receives_service_pension", "household_service_pension"), True
        )
        | {"owns_pucca_house": True},
        "scss pmsby ab-pmjay",
        "widow fish sports research disab scholarship",
    ),
    person(
        "a first-time entrepreneur",
        "karnataka",
        29,
        {**WOMAN, **FOUNDER, "social_category": "sc", "education": "class_12"},
        "pmegp pmmy gls mcfnsfdc esdp",
        "widow fish sports research disab corporations",
    ),
]


@pytest.mark.parametrize(("facts", "raised", "strays"), PEOPLE)
def test_the_first_twenty_are_what_a_caseworker_would_raise(india, facts, raised, strays):
    denied = {name: False for name, fact in india.facts.items() if fact.type == "yes_no" and not fact.derived}
    truth, profile = {**denied, **USUAL, **facts}, {}
    truth["has_disability"] = truth["disability_percent"] > 0
    for _ in range(SCREENS_A_ROUND):
        profile = patrata.merge(profile, reply(india, india.screen(profile, DAY).next_question, truth))
    results = india.screen(profile, DAY).results
    first = {result.id: str(result.scheme.name) for result in results[:FIRST]}
    found = {*first, *(f"+{result.id}" for result in results[:30])}
    assert [scheme for scheme in raised if scheme not in found] == []
    assert [name for name in first.values() if any(word in name.lower() for word in strays)] == []


def listed(india, profile, **options):
    return [r for r in india.screen(profile, DAY, **options).results if r.status != "not_eligible"]


def test_schemes_for_firms_and_institutions_come_only_when_asked_for(india):
    def for_bodies(profile):
        return {
            r.entry.digest.categories[0] for r in listed(india, profile) if not r.entry.digest.is_for_people
        }

    assert for_bodies({"state": "goa"}) == set()
    assert "business" in for_bodies({"state": "goa", "needs": ["business"]})
    assert "organisations" in for_bodies({"state": "goa", "needs": ["organisations"]})


def test_a_stated_need_comes_first_and_rejects_nothing(india):
    profile = {"state": "kerala", "age": 30, "gender": "female", "is_bpl": True, "disability_percent": 0}
    plain, asked = listed(india, profile), listed(india, {**profile, "needs": "housing"})
    assert all("housing" in result.entry.digest.categories for result in asked[:3])
    assert "housing" not in plain[0].entry.digest.categories
    assert {result.id for result in asked} >= {result.id for result in plain}
