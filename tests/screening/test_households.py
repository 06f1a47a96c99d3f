import pytest

from patrata import ProfileError
from patrata.screening.interview import Interview
from tests.made_up import cash, scheme

OLD = {"fact": "age", "at_least": 60}


def statuses(household, id):
    return [member[id].status for member in household.members]


def test_one_members_facts_reach_another_only_where_the_rule_says(load):
    catalogue = load(
        scheme("own", {"fact": "taxed", "is": False}), scheme("all", {"fact": "anyone_taxed", "is": False})
    )
    household = catalogue.screen_household({}, [{"taxed": True}, {"taxed": False}, {}])
    assert statuses(household, "own") == ["not_eligible", "eligible", "needs_info"]
    assert statuses(household, "all") == ["not_eligible"] * 3


def test_the_members_screened_may_not_be_everyone(load):
    household = load(scheme("all", {"fact": "anyone_taxed", "is": False})).screen_household(
        {}, [{"taxed": False}] * 2
    )
    assert statuses(household, "all") == ["needs_info"] * 2


def test_a_household_fact_holds_for_all_whoever_gives_it(load):
    catalogue = load(scheme("a", {"fact": "listed", "is": True}))
    assert statuses(catalogue.screen_household({}, [{"listed": True}, {}]), "a") == ["eligible"] * 2


@pytest.mark.parametrize(
    ("shared", "members", "message"),
    [
        ({}, [{"state": "north"}, {"state": "south"}], "state is one fact for the whole household"),
        ({"anyone_taxed": False}, [{}, {"taxed": True}], "contradict"),
        ({"family_income": 5}, [{"income": 6}], "contradict"),
        ({"age": 5}, [{}], "about one person"),
        ({}, [], "1 to 30"),
        ({}, [{}] * 31, "1 to 30"),
        ({}, [5], "A profile maps"),
    ],
)
def test_bad_households_are_refused(load, shared, members, message):
    with pytest.raises(ProfileError, match=message):
        load(scheme("a", OLD)).screen_household(shared, members)


def test_a_household_benefit_counts_once_and_a_pension_for_each(load):
    catalogue = load(
        scheme("pension", OLD, benefits=cash(100), one_of=["pension"]),
        scheme("farm", OLD, benefits=cash(6000, "year", per="household")),
    )
    assert catalogue.screen_household({}, [{"age": 60}, {"age": 70}, {"age": 5}]).plan.yearly_total == 8400
    drawing = [{"age": 60}, {"age": 70, "already_receives": ["farm", "pension"]}]
    assert catalogue.screen_household({}, drawing).plan.yearly_total == 1200
    assert [result.id for result in catalogue.screen_household({}, drawing).members[0].results] == ["pension"]


def test_household_facts_are_asked_once_and_personal_ones_of_each(load):
    interview = Interview(load(scheme("a", {"all": [OLD, {"fact": "listed", "is": True}]})))
    interview.add_member()
    while question := interview.screening.next_question:
        interview.answer(question, question.answer([1 if question.kind == "bands" else 0]))
    asked = [(step.question.facts, step.question.member) for step in interview.steps]
    assert sorted(asked, key=str) == [(("age",), 0), (("age",), 1), (("listed",), None)]
    assert statuses(interview.screening, "a") == ["eligible"] * 2
