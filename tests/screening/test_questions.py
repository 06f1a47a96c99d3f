import json

from patrata.screening.question import merge
from tests.made_up import cash, scheme

LISTED = {"fact": "listed", "is": True}
FEMALE = {"fact": "gender", "is": "female"}


def texts(question):
    return [choice["text"] for choice in question.as_json()["choices"]]


def test_the_question_that_settles_more_benefit_comes_first(load):
    small = [scheme(f"s{n}", FEMALE, benefits=cash(10)) for n in range(3)]
    assert load(scheme("big", LISTED, benefits=cash(900)), *small).screen({}).next_question.facts == (
        "listed",
    )


def test_a_farmer_is_asked_about_land_sooner_than_others(india):
    def screens_before_land(work):
        profile, count = {"state": "rajasthan", "gender": "male", "age": 60, "occupations": work}, 0
        while (question := india.screen(profile, "2026-12-01").next_question).facts != ("land_hectares",):
            profile, count = (
                merge(profile, question.answer([] if question.kind == "ticks" else [0])),
                count + 1,
            )
        return count

    assert screens_before_land(["farmer"]) < screens_before_land([])


def test_nothing_is_asked_for_a_rejected_closed_or_settled_scheme(load):
    catalogue = load(
        scheme("rejected", {"all": [{"fact": "age", "above": 90}, LISTED]}),
        scheme("closed", FEMALE, availability=[{"status": "closed"}]),
        scheme("settled", {"any": [{"fact": "age", "below": 90}, LISTED]}),
    )
    screening = catalogue.screen({"age": 40})
    assert screening.next_question is None
    assert screening.question_for("closed").facts == ("gender",)
    assert screening.question_for("settled") is None


def test_dont_know_is_not_asked_again_nor_what_it_makes_pointless(load):
    either = {"any": [LISTED, FEMALE]}
    catalogue = load(scheme("a", {"all": [either, {"fact": "age", "above": 1}]}))
    assert catalogue.screen({"listed": None, "age": 9}).next_question.facts == ("gender",)
    assert catalogue.screen({"listed": None, "age": None}).next_question is None


def test_bands_are_cut_only_at_thresholds_in_play(load):
    catalogue = load(
        scheme("a", {"fact": "age", "at_least": 18, "at_most": 40}),
        scheme("b", {"all": [FEMALE, {"fact": "age", "at_least": 55}]}),
    )
    question = catalogue.screen({"gender": "male"}).next_question
    assert texts(question) == ["Up to 17 years", "18 to 40 years", "41 years or more"]


def test_bands_keep_which_side_a_limit_is_on(load):
    catalogue = load(scheme("a", {"fact": "land", "above": 0, "below": 5, "unit": "acre"}))
    question = catalogue.screen({}).next_question
    assert texts(question) == ["None", "Less than 2.02 hectares", "2.02 hectares or more"]
    replies = (json.loads(json.dumps(question.answer([n]))) for n in range(3))
    assert [catalogue.screen(reply)["a"].status for reply in replies] == [
        "not_eligible",
        "eligible",
        "not_eligible",
    ]


def test_a_number_is_asked_in_seven_bands_and_narrowed_only_once(load):
    catalogue = load(*(scheme(f"s{age}", {"fact": "age", "at_least": age}) for age in range(1, 100)))
    first = catalogue.screen({}).next_question
    second = catalogue.screen(first.answer([3])).next_question
    assert (len(first.choices), len(second.choices)) == (7, 7)
    for reply in (*(second.answer([n]) for n in range(7)), second.dont_know):
        assert catalogue.screen(reply).next_question is None
    assert catalogue.screen(second.dont_know).counts == catalogue.screen(first.answer([3])).counts


def test_related_facts_share_a_screen_that_offers_the_rare_statement(load):
    catalogue = load(scheme("a", {"all": [{"fact": "taxed", "is": False}, {"fact": "citizen", "is": True}]}))
    question = catalogue.screen({}).next_question
    assert (question.kind, question.facts, texts(question)[1]) == (
        "ticks",
        ("taxed", "citizen"),
        "Not a citizen",
    )
    assert question.answer() == {"taxed": False, "citizen": True}
    assert question.answer([1], unsure=[0]) == {"taxed": None, "citizen": False}
    assert question.dont_know == {"taxed": None, "citizen": None}


def test_options_of_a_set_that_were_not_shown_stay_unknown(load):
    catalogue = load(scheme("a", {"fact": "work", "has": ["farm", "fish"]}))
    question = catalogue.screen({}).next_question
    assert merge({"work": {"build": True}}, question.answer([0])) == {
        "work": {"build": True, "farm": True, "fish": False}
    }


def test_a_question_waits_for_the_one_that_gives_it_sense(load):
    catalogue = load(scheme("a", {"fact": "member_months", "at_least": 12}))
    question = catalogue.screen({}).next_question
    assert question.facts == ("documents",)
    assert catalogue.screen(question.answer([0])).next_question.facts == ("member_months",)
    assert catalogue.screen(question.answer()).next_question is None
