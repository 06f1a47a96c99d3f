import pytest

from patrata import ProfileError
from tests.made_up import cash, scheme

ANYONE = {"fact": "age", "at_least": 0}
PAPERS = {"reported": {"r": {"url": "https://example.org", "text": "A list"}}}


def needing(id, *documents, when=ANYONE):
    return scheme(id, when, documents={"needed": documents, "cite": "reported r"}, **PAPERS)


def test_only_sure_recurring_cash_is_totalled(load):
    plan = (
        load(
            scheme("monthly", ANYONE, benefits=cash(100)),
            scheme("yearly", ANYONE, benefits=cash(6000, "year")),
            scheme("once", ANYONE, benefits=cash(7, "once")),
            scheme("ceiling", ANYONE, benefits=cash(7, up_to=True)),
            scheme("loan", ANYONE, benefits=cash(7, "once", kind="loan")),
            scheme("cover", ANYONE, benefits=cash(7, "year", kind="insurance")),
            scheme("unsure", {"confirm": "A test"}, benefits=cash(7)),
            scheme("unasked", {"fact": "listed", "is": True}, benefits=cash(7)),
            scheme("closed", ANYONE, benefits=cash(7), availability=[{"status": "closed"}]),
        )
        .screen({})
        .plan
    )
    assert plan.yearly_total == 7200
    apart = [[claim.result.id for claim in claims] for claims in (plan.one_time, plan.loans, plan.insurance)]
    assert apart == [["once"], ["loan"], ["cover"]]


def test_five_matching_pensions_are_one_pension(load):
    catalogue = load(
        *(scheme(f"p{n}", ANYONE, benefits=cash(n * 100), one_of=["pension"]) for n in range(1, 6))
    )
    plan = catalogue.screen({}).plan
    assert (plan.yearly_total, len(plan.counted), len(plan.alternatives)) == (6000, 1, 4)
    assert catalogue.screen({"already_receives": "p1"}).plan.yearly_total == 0
    assert catalogue.screen({"has_pension": True}).plan.yearly_total == 0


def test_a_second_pension_is_shown_as_a_swap(load):
    catalogue = load(
        scheme("mine", ANYONE, benefits=cash(100), one_of=["pension"]),
        needing("other", "photo") | {"benefits": cash(200), "one_of": ["pension"]},
        scheme("top-up", ANYONE, benefits=cash(300), excludes=["pension"]),
        scheme("strict", {"fact": "has_pension", "is": False}),
    )
    screening = catalogue.screen({"already_receives": ["mine"]})
    assert [result.would_replace for result in screening.results] == [True, True, False]
    assert screening["strict"].status == "not_eligible"
    assert (screening.plan.yearly_total, len(screening.plan.alternatives), screening.plan.checklist) == (
        0,
        2,
        (),
    )
    with pytest.raises(ProfileError, match="contradicts has_pension"):
        catalogue.screen({"already_receives": ["mine"], "has_pension": False})


def test_a_family_counts_once(load):
    catalogue = load(
        scheme("a", ANYONE, benefits=cash(200)), scheme("b", ANYONE, benefits=cash(900), family="a")
    )
    assert catalogue.screen({}).plan.yearly_total == 10800


def test_two_schemes_can_beat_the_one_that_excludes_both(load):
    big = scheme("big", ANYONE, benefits=cash(30), excludes=["a", "b"])
    catalogue = load(big, *(scheme(id, ANYONE, benefits=cash(20)) for id in "ab"))
    assert catalogue.screen({}).plan.yearly_total == 480


def test_an_amount_that_depends_on_an_unknown_counts_at_its_lowest_or_not_at_all(load):
    young, old = {"fact": "age", "below": 80}, {"fact": "age", "at_least": 80}
    both, one = cash(0), cash(0)
    both[0]["amounts"] = [{"value": 200, "when": young}, {"value": 500, "when": old}]
    one[0]["amounts"] = [{"value": 1, "when": old}]
    catalogue = load(scheme("both", ANYONE, benefits=both), scheme("one", ANYONE, benefits=one))
    assert [catalogue.screen({"age": age}).plan.yearly_total for age in (None, 80)] == [2400, 6012]


def test_the_checklist_is_merged_and_honest_about_gaps(load):
    catalogue = load(
        needing("a", "photo", "account"),
        needing("b", "photo", "account", "card"),
        needing("c", "photo"),
        needing("rejected", "card", when={"fact": "age", "above": 99}),
        scheme("silent", ANYONE),
    )
    plan = catalogue.screen({"age": 9, "documents": ["photo"]}).plan
    assert [(need.document, need.schemes, need.held) for need in plan.checklist] == [
        ("photo", ("a", "b", "c"), True),
        ("account", ("a", "b"), False),
        ("card", ("b",), False),
    ]
    assert (plan.key_document.document, plan.unlisted, plan.partly_listed) == (
        "account",
        ("silent",),
        ("a", "b", "c"),
    )
