"""What people type, against the shipped India facts."""

from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from patrata import ProfileError
from patrata.rules.answers import NO, YES, Interval
from patrata.rules.profile import read_profile

ACRE = Fraction("0.40468564224")


@pytest.fixture(scope="module")
def read(india):
    return lambda profile: read_profile(india.pack.vocabulary, profile)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ({"state": "Tamil Nadu"}, {"state": "tamil_nadu"}),
        ({"State": " ORISSA "}, {"state": "odisha"}),
        ({"state": "Jammu & Kashmir"}, {"state": "jammu_and_kashmir"}),
        ({"राज्य": "उत्तर प्रदेश"}, {"state": "uttar_pradesh"}),
        ({"Sex": "F"}, {"gender": "female"}),
        ({"social category": "O.B.C."}, {"social_category": "obc"}),
        ({"education": 10}, {"education": "class_10"}),
        ({"marital_status": "Widow"}, {"marital_status": "widowed"}),
        ({"is_bpl": "हाँ"}, {"is_bpl": True}),
        ({"is_bpl": "N"}, {"is_bpl": False}),
        ({"is_bpl": "don't know"}, {"is_bpl": None}),
        ({"is_bpl": ""}, {"is_bpl": None}),
        ({"age": "१८"}, {"age": 18}),
        ({"age": "sixty years old"}, {"age": 60}),
        ({"age": 59.9}, {"age": 59}),
        ({"age": "18 months"}, {"age": 1}),
        ({"age": Decimal(60)}, {"age": 60}),
        ({"age": "40–59"}, {"age": {"min": 40, "max": 59}}),
        ({"age": [40, 59]}, {"age": {"min": 40, "max": 59}}),
        ({"age": "60+"}, {"age": {"min": 60}}),
        ({"age": "under 18"}, {"age": {"max": 17}}),
        ({"family_income": "2.5 lakh"}, {"family_income": 250000}),
        ({"family_income": "Rs. 1,20,000/-"}, {"family_income": 120000}),
        ({"family_income": "1 20 000"}, {"family_income": 120000}),
        ({"family_income": "₹8,000 per month"}, {"family_income": 96000}),
        ({"family_income": "8 हज़ार महीना"}, {"family_income": 96000}),
        ({"age": "60 saal"}, {"age": 60}),
        ({"land_hectares": "half an acre"}, {"land_hectares": ACRE / 2}),
        ({"land_hectares": "2 1/2 acres"}, {"land_hectares": ACRE * 5 / 2}),
        ({"family_income": "2.3 lakh"}, {"family_income": 230000}),
        ({"family_income": "1-2 lakh"}, {"family_income": {"min": 100000, "max": 200000}}),
        ({"family_income": "50000 to 2 lakh"}, {"family_income": {"min": 50000, "max": 200000}}),
        ({"disability_percent": "40%"}, {"disability_percent": 40}),
        ({"land_hectares": "5 acres"}, {"land_hectares": 5 * ACRE}),
        ({"land_hectares": "50 cents"}, {"land_hectares": ACRE / 2}),
        ({"land_hectares": "nil"}, {"land_hectares": 0}),
        ({"occupations": "Farmer; street vendor"}, {"occupations": ["farmer", "street_vendor"]}),
        ({"occupations": "none"}, {"occupations": []}),
    ],
    ids=str,
)
def test_typed_answers_read_as_the_plain_ones(read, typed, plain):
    assert read(typed) == read(plain)


@pytest.mark.parametrize(
    ("profile", "message"),
    [
        ({"agee": 60}, "Unknown fact 'agee'. The nearest is 'age'"),
        ({"income": 5}, "Unknown fact 'income'. The nearest is '.*_income'"),
        ({"state": "Rajastan"}, "state: Unknown value 'Rajastan'. The nearest is 'rajasthan'"),
        ({"occupations": ["farmr"]}, "nearest is 'farmer'"),
        ({"age": -1}, "age: -1 is impossible. Give a number from 0 to 125"),
        ({"age": "-5"}, "impossible"),
        ({"age": -0.5}, "impossible"),
        ({"age": 200}, "impossible"),
        ({"age": float("nan")}, "not a usable number"),
        ({"age": "NaN"}, "cannot read"),
        ({"family_income": float("inf")}, "not a usable number"),
        ({"family_income": 10**5000}, "not a usable number"),
        ({"age": True}, "not a usable number"),
        ({"age": "60-40"}, "backwards"),
        ({"age": {"mn": 4}}, "nearest is 'min'"),
        ({"family_income": "2,5 lakh"}, "cannot read"),
        ({"family_income": "5000 per week"}, "cannot read"),
        ({"family_income": "5 acres"}, "cannot be read as money"),
        ({"land_hectares": "3 bigha"}, "differ from place to place"),
        ({"is_bpl": "maybe"}, "not yes or no"),
        ({"disability_percent": 0.8}, "Write 80 for 80%"),
        ({"is_bpl": 2}, "not yes or no"),
        ({"age": 5, "Age": 6}, "given twice"),
        (
            {"personal_income": 9, "family_income": 8},
            "personal_income and family_income|family_income and personal_income",
        ),
        ({"gender": "male", "is_pregnant_or_new_mother": True}, "contradict"),
        ({"has_disability": False, "disability_percent": 40}, "contradict"),
        ({"pays_income_tax": True, "household_pays_income_tax": False}, "contradict"),
        ({"has_bank_account": True, "documents": []}, "has_bank_account and documents"),
        ([1], "This is a list"),
    ],
    ids=range(29),
)
def test_bad_answers_are_refused_with_the_cause(read, profile, message):
    with pytest.raises(ProfileError, match=message):
        read(profile)


def test_nothing_has_a_default(read, india):
    assert read({}).values == india.pack.vocabulary.domains


def test_paise_are_not_rounded_across_a_limit(read):
    assert read({"family_income": 250000.5}).values["family_income"] == Interval.closed(250000, 250001)


def test_facts_constrain_one_another(read):
    values = read({"family_income": 40000, "gender": "male", "pays_income_tax": True}).values
    assert values["personal_income"] == Interval.closed(0, 40000)
    assert values["is_pregnant_or_new_mother"] == NO
    assert values["household_pays_income_tax"] == YES


def test_a_mapping_leaves_the_rest_of_a_set_open(read):
    profile = read({"occupations": {"farmer": True, "fisher": None}})
    assert [profile.can_ask(f"occupations.{job}") for job in ("farmer", "fisher", "weaver")] == [
        False,
        False,
        True,
    ]


def test_a_derived_fact_can_be_given_directly(read):
    assert read({"has_bank_account": False}).values["documents.bank_account"] == NO


words = st.lists(st.sampled_from([*"0159.,-+/<₹ ", "lakh", "to", "acres", "a month", "sixty", "१", "½"])).map(
    "".join
)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | words,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["min", "below", "final", "farmer"]), inner)
    ),
    max_leaves=4,
)


@settings(max_examples=600)
@given(st.sampled_from(["age", "family_income", "land_hectares", "state", "occupations", "is_bpl"]), anything)
def test_any_answer_is_screened_or_refused_by_name(india, fact, answer):
    try:
        outcome = len(india.screen({fact: answer}))
    except ProfileError as error:
        outcome = error.field
    assert outcome in (len(india.schemes), fact)
