"""Each text is written for the test. `turned_away` must be rejected, and `let_in` must not."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from patrata.catalogue.scheme import Scheme
from tests.reader.records import rejects, row_of

A = "The applicant must"
TEACHER, BUILDER = {"occupations": ["teacher"]}, {"occupations": ["construction_worker"]}
JOINING = (
    f"For Registration:\n{A} be a construction worker.\n{A} be between 18 and 60 years.\nFor Application:\n"
)


def case(name, text, turned_away=(), let_in=(), **more):
    return pytest.param(text, turned_away, let_in, more, id=name)


PLAIN = [
    case(
        "an age band", f"{A} be aged 21 - 45 years.", [{"age": 20}, {"age": 46}], [{"age": 21}, {"age": 45}]
    ),
    case(
        "one not for two limits",
        "The age should not be less than 19 years or more than 44 years.",
        [{"age": 18}, {"age": 45}],
        [{"age": 19}, {"age": 44}],
    ),
    case("exactly on above", f"{A} be above 58 years of age.", [{"age": 57}], [{"age": 58}]),
    case("years that are no age", f"{A} have lived here for at least 15 years.", [], [{"age": 10}]),
    case(
        "a monthly household income",
        "The family income must not exceed ₹9,000 per month.",
        [{"family_income": 108001}],
        [{"family_income": 108000}],
    ),
    case(
        "own income",
        "The annual income of the applicant should be less than Rs. 1.5 lakh.",
        [{"personal_income": 150000}],
        [{"personal_income": 149999, "family_income": 900000}],
    ),
    case(
        "adjectives share a noun",
        f"{A} be an SC/ST girl student.",
        [{"social_category": "obc"}, {"gender": "male"}, {"is_student": False}],
        [{"social_category": "st", "gender": "female"}],
    ),
    case("women only", f"{A} be a woman.", [{"gender": "male"}], [{"gender": "transgender"}]),
    case(
        "the girl throughout",
        "The girl must live in a hostel.\nThe girl must sit the test.",
        [{"gender": "male", "age": 12}],
        [{"gender": "male", "age": 40, "has_children": True}],
    ),
    case(
        "girls and boys",
        "The girl must score 50%.\nThe boy must score 60%.",
        [],
        [{"gender": "male", "age": 9}],
    ),
    case("all of a kind", f"{A} be a citizen.\nAll weavers are eligible.", [TEACHER]),
    case("an age with no unit", "The age of the applicant should be between 20 to 44.", [{"age": 45}]),
    case(
        "a lower age in brackets",
        f"{A} be at least 60 years old (55 years for women).",
        [],
        [{"gender": "female", "age": 57}],
    ),
    case(
        "a later age", f"{A} be below 30 years; for women, 35 years.", [], [{"gender": "female", "age": 33}]
    ),
    case(
        "a guardian applies",
        f"{A} be the guardian of a child.\nThe age should be below 18 years.",
        [],
        [{"age": 40}],
    ),
    case(
        "others may apply",
        f"{A} belong to a Scheduled Caste.\nOthers may apply if they are landless.",
        [],
        [{"social_category": "obc"}],
    ),
    case("strangers too", f"{A} be a student.\nDropouts can also apply.", [], [{"is_student": False}]),
    case(
        "a rule for some",
        f"{A} be unmarried.\nThis condition applies only to daughters.",
        [],
        [{"marital_status": "married"}],
    ),
    case(
        "a lifted exclusion",
        f"{A} be kind.",
        [],
        [{"occupations": ["government_employee"]}],
        exclusions="Government employees are not eligible.\nThis does not apply to Class IV staff.",
    ),
    case(
        "any percentage for some",
        f"{A} have a disability of 40% or more.\nThe blind qualify regardless of the percentage.",
        [],
        [{"disability_percent": 20}],
    ),
    case("an age in the past", f"{A} have been below 25 years of age when it happened.", [], [{"age": 57}]),
    case(
        "either spouse",
        f"{A} be aged 60 years or above.\nIn a couple, either spouse may meet this condition.",
        [],
        [{"age": 57}],
    ),
    case(
        "treated as rural",
        f"{A} live in a rural area.\nSmall towns are treated as rural.",
        [],
        [{"residence": "urban"}],
    ),
    case(
        "part of the income",
        "The family income must not exceed ₹2,00,000, excluding income from agriculture.",
        [],
        [{"family_income": 250000}],
    ),
    case(
        "a man in her place",
        f"{A} be a woman.\nIf there is no woman in the household, a male member may apply.",
        [],
        [{"gender": "male"}, {"gender": "transgender"}],
    ),
    case("a degree is no caste", f"{A} be enrolled in a B.Sc. course.", [], [{"social_category": "general"}]),
    case(
        "a minority",
        f"{A} belong to a minority community.",
        [{"is_minority": False}],
        [{"is_minority": True}],
    ),
    case("a poverty list", f"{A} come from a Below Poverty Line family.", [{"is_bpl": False}]),
    case("a ration card", f"{A} belong to an Antyodaya household.", [{"ration_card": "other"}]),
    case("a percentage", f"{A} have a disability of 60% or more.", [{"disability_percent": 59}]),
    case("schooling", f"{A} have passed Class X.", [{"education": "class_8"}], [{"education": "diploma"}]),
    case(
        "a stage",
        f"{A} be studying in Class 6 to 8.",
        [{"education": "graduate"}],
        [{"education": "class_5"}],
    ),
    case("land", f"{A} own at least 2 acres of land.", [{"land_hectares": 0.8}], [{"land_hectares": 0.81}]),
    case("a village", f"{A} reside in a rural area.", [{"residence": "urban"}]),
    case("a widow", f"{A} be a widow.", [{"marital_status": "married"}, {"gender": "male"}]),
    case("another state", f"{A} be a resident of Goa.", [{"state": "bihar"}], [{"state": "goa"}]),
    case(
        "a board", f"{A} be registered with the State Labour Welfare Board.", [{"family_board_member": False}]
    ),
    case("an event", "Apply in a year.", [{"wedding_in_family": False}], name_="Marriage Grant"),
    case(
        "negation",
        f"{A} not be an income tax payer.",
        [{"pays_income_tax": True}],
        [{"pays_income_tax": False}],
    ),
    case(
        "exclusions",
        "Apply in time.",
        [{"occupations": ["government_employee"]}, {"family_income": 300001}],
        [{**TEACHER, "family_income": 300000}],
        exclusions="Government employees.\nFamilies whose annual income exceeds ₹3,00,000.",
    ),
]

TRAPS = [
    case("the dead worker's age", "The deceased should have been 18 to 60 years old.", [], [{"age": 70}]),
    case(
        "the parent's trade",
        f"{A} be the child of a construction worker.",
        [{"family_construction_worker": False}],
        [{"occupations": []}],
    ),
    case(
        "the child's age", "The child must be below 6 years of age.", [{"age": 9}], [{"age": 5}, {"age": 30}]
    ),
    case(
        "the bride's age",
        "The bride must be between 18 and 35 years of age.\nThe groom must be at least 21 years old.",
        [{"age": 17}],
        [{"age": 19}, {"age": 55, "gender": "male"}],
    ),
    case("an animal's age", "The calf must be below 2 years of age.", [], [{"age": 40}]),
    case("someone else in the sentence", f"{A} sell the seed to farmers.", [], [TEACHER]),
    case(
        "the name of a body", f"{A} be known to the Women Development Corporation.", [], [{"gender": "male"}]
    ),
    case("a preference", "Preference will be given to women.", [], [{"gender": "male"}]),
    case(
        "a quota",
        "The family income must not exceed ₹3 lakh a year.\nHalf the loans are reserved for family "
        "incomes up to ₹1 lakh.",
        [{"family_income": 300001}],
        [{"family_income": 200000}],
    ),
    case("a subsidy rate", "SC farmers are eligible for 60% subsidy.", [], [{"social_category": "obc"}]),
    case(
        "a relaxation for named groups",
        f"{A} be at most 30 years of age.\nAge is relaxed by 5 years for SC/ST candidates.",
        [{"age": 31, "social_category": "general"}],
        [{"age": 34, "social_category": "st"}],
    ),
    case(
        "a relaxation at discretion",
        f"{A} be under 30 years of age.\nThe age may be relaxed.",
        [],
        [{"age": 50}],
    ),
    case(
        "an exemption",
        "The family income must be below ₹50,000 a year.\nBPL families are exempt from the income limit.",
        [],
        [{"family_income": 90000}],
    ),
    case(
        "either of two",
        f"{A} be from a BPL family or have a family income of up to ₹80,000 a year.",
        [{"is_bpl": False, "family_income": 80001}],
        [{"is_bpl": True, "family_income": 90000}, {"is_bpl": False, "family_income": 80000}],
    ),
    case("an alternative that cannot be read", f"{A} be a farmer or a beekeeper.", [], [TEACHER]),
    case(
        "a flattened list",
        f"{A} be one of the following:\nWidow\nPerson with a disability",
        [{"marital_status": "married", "disability_percent": 0}],
        [{"marital_status": "married", "disability_percent": 40}],
    ),
    case("or between sentences", f"{A} be a student.\nOR\n{A} be a graduate.", [], [{"is_student": False}]),
    case(
        "components",
        f"For sewing:\n{A} be a woman.\n{A} be at least 18 years old.\n"
        f"For driving:\n{A} be at least 21 years old.",
        [{"age": 17}],
        [{"age": 30, "gender": "male"}, {"age": 18, "gender": "female"}],
    ),
    case(
        "the age on joining",
        f"{JOINING}{A} have paid the dues.",
        [{"age": 17}, TEACHER],
        [{"age": 64, **BUILDER}],
    ),
    case(
        "joining, when a child claims",
        f"{JOINING}{A} be a member or his son.",
        [],
        [{"age": 12, "occupations": []}],
    ),
    case(
        "town and village",
        "The family income must not exceed ₹40,000 in rural areas and ₹60,000 in urban areas, per annum.",
        [{"family_income": 50000, "residence": "rural"}, {"family_income": 60001}],
        [{"family_income": 50000, "residence": "urban"}, {"family_income": 50000}],
    ),
    case(
        "women and men",
        "The female applicant must be 55 years or older.\nThe male applicant must be 58 years or older.",
        [{"age": 56, "gender": "male"}, {"age": 54}],
        [{"age": 56, "gender": "female"}, {"age": 56, "gender": "transgender"}],
    ),
    case("about to start", f"{A} be willing to take up weaving as a weaver.", [], [TEACHER]),
    case("a former trade", f"{A} be a journalist.", [], [{"occupations": []}], name_="Press Pension"),
    case(
        "leased land",
        f"{A} have at least 1 hectare of land.\nLeased land counts.",
        [],
        [{"land_hectares": 0}],
    ),
    case(
        "also eligible",
        f"{A} belong to a Scheduled Caste.\nWidows are also eligible.",
        [],
        [{"social_category": "obc"}],
    ),
    case("outsiders", "Students from other states may apply.", [], [{"state": "bihar"}]),
    case(
        "a bar with an exception",
        f"{A} not be a government employee, except Class IV.",
        [],
        [{"occupations": ["government_employee"]}],
    ),
    case(
        "a contradiction", f"{A} be a woman.\n{A} be a man.", [], [{"gender": "male"}, {"gender": "female"}]
    ),
]


@pytest.mark.parametrize(("text", "turned_away", "let_in", "more"), PLAIN + TRAPS)
def test_who_is_rejected(india, text, turned_away, let_in, more):
    row = row_of(india, text, **{key.rstrip("_"): value for key, value in more.items()})
    assert [profile for profile in turned_away if not rejects(india, row, profile)] == []
    assert [profile for profile in let_in if rejects(india, row, profile)] == []


def test_a_clause_stays_unread_unless_every_word_was_compiled(india):
    row = row_of(india, f"Eligibility\n{A} be a woman.\n{A} be a farmer with a borewell.\n{A} be kind.")
    assert [cite.split()[1] for cite in row["unread"]] == ["eligibility/3", "eligibility/4"]


WORDS = (
    f"{A}|should not|be|a|or|and|,|/|(|)|:|\n|For|of|the following|widow|SC|child|farmer|age|between|"
    "18|60 years|"
    "income|₹2 lakh|per month|below|above|40%|disability|relaxed|are "
    "eligible|also|only|rural|studying|Class 10|land"
)


@given(st.lists(st.sampled_from(WORDS.split("|")), min_size=1, max_size=30))
def test_any_text_gives_a_valid_scheme_that_rejects_nobody_unasked(india, words):
    row = row_of(india, "Rules " + " ".join(words))
    assert Scheme.model_validate(row, context={"facts": india.facts}).tier == "machine_read"
    assert not rejects(india, row, {})
