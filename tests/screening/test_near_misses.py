import pytest

from tests.made_up import scheme

OLD = {"fact": "age", "at_least": 60}
LISTED = {"fact": "listed", "is": True}
PAID_UP = {"fact": "in_arrears", "is": False, "remedy": {"text": "Pay the dues.", "office": "board"}}
CARD = {"fact": "documents", "has": "card"}
BOARD = scheme(
    "board",
    {"fact": "work", "has": "build"},
    gateway={"grants": CARD, "clock": "member_months"},
    offices=["board"],
)
TOOLS = scheme(
    "tools",
    {"all": [CARD, {"fact": "member_months", "at_least": 3, "unit": "year"}, {"fact": "age", "below": 60}]},
)


def test_one_changeable_condition_gives_its_remedy_and_place(load):
    screening = load(scheme("a", {"all": [OLD, PAID_UP]})).screen({"age": 60, "in_arrears": True})
    (way,) = screening.as_json()["near_misses"]
    assert screening["a"].status == "not_eligible"
    assert (way["text"], way["would_be"], way["offices"]) == (
        "Pay the dues. Then you would appear to qualify.",
        "eligible",
        ["The board"],
    )


@pytest.mark.parametrize(
    "profile", [{"age": 59, "in_arrears": True}, {"age": 60, "in_arrears": True, "listed": False}]
)
def test_two_misses_are_not_near(load, profile):
    screening = load(scheme("a", {"all": [OLD, PAID_UP, LISTED]})).screen(profile)
    assert (screening["a"].near_miss, screening.near_misses) == (None, [])


@pytest.mark.parametrize(("age", "months"), [(58, (24, 24)), ("55-58", (24, 60))])
def test_an_age_to_be_reached_gives_the_wait_and_the_status_then(load, age, months):
    (way,) = load(scheme("a", {"all": [OLD, LISTED]})).screen({"age": age}).near_misses
    assert (way.would_be, way.wait.reach, (way.wait.least_months, way.wait.most_months)) == (
        "needs_info",
        60,
        months,
    )


def test_an_age_already_passed_is_not_near(load):
    assert (
        load(scheme("a", {"fact": "age", "at_least": 18, "at_most": 40})).screen({"age": 41}).near_misses
        == []
    )


def test_a_gateway_shows_what_it_unlocks_and_after_how_long(load):
    catalogue = load(BOARD, TOOLS, scheme("cover", CARD))
    screening = catalogue.screen({"work": ["build"], "documents": [], "age": 30})
    unlocks = [
        (way.id, way.would_be, way.wait and way.wait.most_months) for way in screening["board"].unlocks
    ]
    assert unlocks == [("cover", "eligible", None), ("tools", "eligible", 36)]
    assert [way.gateway for way in screening.near_misses] == ["board", "board"]
    assert screening.as_json()["near_misses"][1]["offices"] == ["The board"]
    assert (screening.plan.key_document.document, screening.plan.key_document.held) == ("card", False)


def test_a_wait_that_ends_past_an_age_limit_is_no_promise(load):
    assert load(BOARD, TOOLS).screen({"work": ["build"], "documents": [], "age": 58})["board"].unlocks == []


def test_nobody_is_sent_to_a_gateway_that_would_refuse_them(load):
    assert load(BOARD, TOOLS).screen({"work": ["farm"], "documents": [], "age": 30}).near_misses == []


def test_nor_to_one_that_is_open_to_them_only_by_exception(load):
    doubtful = {**BOARD, "when": {"any": [{"fact": "age", "below": 50}, {"confirm": "Ask"}]}}
    assert load(doubtful, TOOLS).screen({"documents": [], "age": 52}).near_misses == []


def test_a_member_is_not_offered_the_gateway_and_waits_only_for_the_rest(load):
    screening = load(BOARD, TOOLS).screen(
        {"work": ["build"], "documents": ["card"], "member_months": 30, "age": 30}
    )
    assert [result.id for result in screening.results] == ["tools"]
    assert (screening["tools"].near_miss.gateway, screening["tools"].near_miss.wait.most_months) == (None, 6)
