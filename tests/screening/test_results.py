from datetime import date

import pytest

import patrata
from patrata.evidence.fingerprint import fingerprint
from patrata.evidence.snapshot import Snapshot
from tests.made_up import cash, scheme, write_pack

OLD = {"fact": "age", "at_least": 60}
LISTED = {"fact": "listed", "is": True}
ANYONE = {"fact": "age", "at_least": 0}
NEWS = {"news": {"url": "https://example.org/news", "date": "2026-01-02", "text": "A change"}}


def ids(results):
    return [result.id for result in results]


def test_the_five_statuses_in_rank_order(load):
    catalogue = load(
        scheme("a-no", {"fact": "age", "below": 18}),
        scheme("b-link", None, tier="listed"),
        scheme("c-ask", LISTED),
        scheme("d-check", {"all": [OLD, {"confirm": "A test"}]}),
        scheme("e-yes", OLD),
    )
    statuses = [result.status for result in catalogue.screen({"age": 60}).results]
    assert statuses == ["eligible", "to_confirm", "needs_info", "undetermined", "not_eligible"]


def test_a_machine_read_scheme_is_never_eligible(load):
    assert load(scheme("a", OLD, tier="machine_read")).screen({"age": 60})["a"].status == "to_confirm"


def test_an_unknown_id_names_the_nearest(load):
    screening = load(scheme("pension", OLD)).screen({})
    with pytest.raises(KeyError, match="nearest is 'pension'"):
        screening["pention"]


@pytest.mark.parametrize(
    ("age", "status"),
    [("60-69", "eligible"), ("55-65", "needs_info"), ("under 60", "not_eligible"), (None, "needs_info")],
)
def test_a_band_decides_only_when_all_of_it_agrees(load, age, status):
    assert load(scheme("a", OLD)).screen({"age": age})["a"].status == status


@pytest.mark.parametrize(
    ("income", "status"), [(120000, "eligible"), (120001, "not_eligible"), (11000, "eligible")]
)
def test_a_yearly_income_meets_a_monthly_limit_exactly(load, income, status):
    catalogue = load(scheme("a", {"fact": "income", "at_most": 10000, "per": "month"}))
    assert catalogue.screen({"income": income})["a"].status == status


@pytest.mark.parametrize(
    ("land", "status"), [("5 acres", "eligible"), ("500 cents", "eligible"), (2.0235, "not_eligible")]
)
def test_rounding_does_not_move_a_limit_in_acres(load, land, status):
    catalogue = load(scheme("a", {"fact": "land", "at_most": 5, "unit": "acre"}))
    assert catalogue.screen({"land": land})["a"].status == status


def test_a_july_to_june_rule_is_applied_by_the_day(load):
    catalogue = load(scheme("a", {"all": [OLD, {**LISTED, "since": "2025-07-01", "until": "2026-06-30"}]}))
    days = ["2025-06-30", "2025-07-01", "2026-01-01", "2026-06-30", date(2026, 7, 1), "2025-06-30"]
    rejected = [
        catalogue.screen({"age": 60, "listed": False}, day)["a"].status == "not_eligible" for day in days
    ]
    assert rejected == [False, True, True, True, False, False]


def test_only_facts_that_can_still_matter_are_missing(load):
    routes = {"any": [{"all": [OLD, LISTED]}, {"fact": "banked", "is": True}]}
    idle = {"all": [OLD, {"any": [{"fact": "age", "at_least": 55}, LISTED]}]}
    capped = {"all": [{"confirm": "A test"}, {"any": [LISTED, {"confirm": "Or this"}]}]}
    catalogue = load(scheme("routes", routes), scheme("idle", idle), scheme("capped", capped))
    assert catalogue.screen({"age": 30})["routes"].missing == ["documents"]
    assert catalogue.screen({"age": 70, "listed": None})["routes"].missing == ["documents", "listed"]
    assert catalogue.screen({})["idle"].missing == ["age"]
    assert (catalogue.screen({})["capped"].status, catalogue.screen({})["capped"].missing) == (
        "to_confirm",
        [],
    )


def test_each_condition_carries_the_answer_the_outcome_and_the_quote(load):
    url, words = "https://example.org/rules", "Aged sixty or more."
    rule = {
        "all": [OLD, LISTED, {"not": {"fact": "work", "has": "fish"}}],
        "cite": f"page p1/1 {fingerprint(words)}",
    }
    result = load(scheme("a", rule, sources={"page": {"url": url}})).screen({"age": "40-59", "listed": None})[
        "a"
    ]
    reasons = result.explain(snapshots={url: Snapshot(url, "", (("p1", words),))})
    assert [(reason.text, reason.answer, reason.outcome) for reason in reasons] == [
        ("Age: 60 years or more", "40 to 59 years", "not_met"),
        ("Yes", "don't know", "unknown"),
        ("Fact: not fish", "not asked", "unknown"),
    ]
    assert reasons[0].evidence[0].quote == words
    unloaded = result.explain()[0].evidence[0]
    assert (unloaded.quote, unloaded.locator, unloaded.url) == (None, "p1/1", url)
    drifted = result.explain(snapshots={url: Snapshot(url, "", (("p1", "Aged seventy."),))})[0].evidence[0]
    assert (drifted.quote, drifted.found) == (None, False)


def test_a_report_alone_neither_rejects_nor_qualifies(load):
    claim = {"reported": "news", "when": OLD, "confirm": "As reported"}
    catalogue = load(
        scheme("looser", {"any": [LISTED, claim]}, reported=NEWS),
        scheme("tighter", {"all": [LISTED, claim]}, reported=NEWS),
        scheme("alone", claim, reported=NEWS),
    )
    assert catalogue.screen({"age": 70, "listed": False})["looser"].status == "to_confirm"
    assert catalogue.screen({"age": 30, "listed": True})["tighter"].status == "to_confirm"
    assert {catalogue.screen({"age": age})["alone"].status for age in (30, 70)} == {"to_confirm"}


def test_a_reported_amount_is_shown_beside_the_official_one(load):
    benefits = cash(1000)
    benefits[0]["amounts"].append({"value": 1300, "since": "2026-01-01", "cite": "reported news"})
    catalogue = load(scheme("a", ANYONE, benefits=benefits, reported=NEWS))
    before, after = (
        catalogue.screen({}, day).as_json()["results"][0]["benefits"][0]
        for day in ("2025-12-31", "2026-01-01")
    )
    assert (before["amount"], before["reported"]) == ("₹1,000 a month", False)
    assert (after["amount"], after["reported"], after["official_amount"]) == (
        "₹1,300 a month",
        True,
        "₹1,000 a month",
    )


def test_availability_is_apart_from_status_and_follows_the_date(load):
    spells = [
        {"status": "open", "since": "2020-01-01", "until": "2025-03-31"},
        {"status": "replaced", "by": "b", "since": "2026-01-01"},
    ]
    catalogue = load(scheme("a", ANYONE, availability=spells, benefits=cash(9)), scheme("b", ANYONE))
    days = {
        "2019-12-31": "closed",
        "2020-01-01": "open",
        "2025-03-31": "open",
        "2025-04-01": "closed",
        "2026-01-01": "replaced",
    }
    for day, availability in days.items():
        screening = catalogue.screen({}, day)
        result = screening["a"]
        assert (result.status, result.availability, result.recommended) == (
            "eligible",
            availability,
            availability == "open",
        )
        assert ids(screening.results) == (["a", "b"] if result.recommended else ["b", "a"])
        assert screening.plan.yearly_total == 108 * result.recommended


def test_fit_ranks_before_worth_and_preferences_only_rank(load):
    catalogue = load(
        scheme("rich", ANYONE, benefits=cash(900)),
        scheme("poor", ANYONE, benefits=cash(1)),
        scheme("aimed", {"fact": "work", "has": "fish"}, benefits=cash(5)),
        scheme("preferring", ANYONE, benefits=cash(2), prefer=[LISTED]),
    )
    screening = catalogue.screen({"work": ["fish"], "listed": False})
    assert ids(screening.results) == ["aimed", "rich", "preferring", "poor"]
    assert (screening["aimed"].score.matches, screening["aimed"].score.relevance) == (
        (("work", 2),),
        "medium",
    )
    assert screening["preferring"].status == "eligible"
    assert ids(catalogue.screen({"work": ["fish"], "listed": True}).results) == [
        "aimed",
        "preferring",
        "rich",
        "poor",
    ]


def test_a_scheme_open_only_by_exception_sinks(load):
    either = {"all": [OLD, {"any": [LISTED, {"confirm": "An exception"}]}]}
    catalogue = load(
        scheme("a", either, benefits=cash(900)), scheme("b", {"all": [OLD, {"confirm": "X"}]}, prefer=[OLD])
    )
    screening = catalogue.screen({"age": 60, "listed": False})
    assert (ids(screening.results), screening["a"].score.doubts) == (["b", "a"], 1)


def test_a_family_is_one_result_under_its_best_name(load):
    local = scheme(
        "local", {"all": [OLD, {"fact": "state", "is": "north"}]}, family="national", benefits=cash(900)
    )
    catalogue = load(scheme("national", OLD, benefits=cash(200)), local)
    (north,), (south,) = (
        catalogue.screen({"age": 60, "state": state}).results for state in ("north", "south")
    )
    assert (north.id, north.also, south.id, south.also) == ("local", ["national"], "national", ["local"])


def test_a_collection_limits_results_questions_and_the_total(tmp_path):
    schemes = (
        scheme("in", OLD, benefits=cash(1)),
        scheme("out", ANYONE, benefits=cash(9)),
        scheme("asks", LISTED),
    )
    catalogue = patrata.load(
        write_pack(tmp_path, *schemes, collections={"few": {"name": "A", "summary": "B", "schemes": ["in"]}})
    )
    screening = catalogue.screen({"age": 60}, collection="few")
    assert (ids(screening.results), screening.next_question, screening.plan.yearly_total) == (
        ["in"],
        None,
        12,
    )


def test_a_benefit_already_received_is_left_out_with_its_family(load):
    catalogue = load(scheme("national", OLD, benefits=cash(200)), scheme("local", LISTED, family="national"))
    screening = catalogue.screen({"age": 60, "already_receives": ["national"]})
    assert (screening.results, screening.plan.yearly_total, screening.next_question) == ([], 0, None)
    assert screening["national"].status == "eligible"
