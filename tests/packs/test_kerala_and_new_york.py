import random
from datetime import date

import pytest

import patrata
from patrata.screening.question import merge
from tests.packs.people import GRADUATE, WIDOW

DAY = date(2026, 12, 1)


@pytest.fixture(scope="module")
def new_york():
    return patrata.load("new-york")


def any_interview(catalogue, seed, profile, collection=None):
    """The questions that someone meets who picks at random, and mostly ticks."""
    rng, asked = random.Random(seed), []
    while question := catalogue.screen(profile, DAY, collection=collection).next_question:
        asked.append(question)
        for _ in range(50):
            places = range(len(question.choices))
            picked = (
                [n for n in places if rng.random() < 0.6]
                if question.kind == "ticks"
                else [rng.choice(places)]
            )
            try:
                catalogue.screen(answered := merge(profile, question.answer(picked)), DAY)
            except patrata.ProfileError:
                continue
            profile = answered
            break
    return asked


def test_keralas_boards_take_at_most_thirteen_screens_with_the_state(india):
    lengths = [len(any_interview(india, n, {"state": "kerala"}, "kerala_boards")) for n in range(40)]
    assert 6 < max(lengths) <= 12


def test_arrears_are_a_near_miss_with_a_remedy(india):
    paid, behind = (india.screen({**WIDOW, "kerala_board_dues": dues}, DAY) for dues in ("paid", "behind"))
    assert paid["kerala-fisher-death-assistance"].status == "to_confirm"
    assert behind["kerala-fisher-death-assistance"].status == "not_eligible"
    assert behind["kerala-fisher-death-assistance"].near_miss.change.remedy


def test_keralas_offices_cover_every_district(india):
    branches = [b for office in india.pack.offices.values() for b in office.branches if b.state == "kerala"]
    assert (len(branches), len({str(branch.district) for branch in branches})) == (52, 14)


def test_resident_tuition_is_asked_first_and_status_last(new_york):
    interviews = [any_interview(new_york, seed, {}) for seed in range(60)]
    assert {asked[0].facts for asked in interviews} == {("pays_resident_tuition",)}
    assert max(map(len, interviews)) <= 12
    places = {
        len(asked) - n for asked in interviews for n, q in enumerate(asked) if "immigration_status" in q.facts
    }
    assert places == {1}


def test_a_new_york_graduate_need_not_give_a_status(new_york):
    for status in ("undocumented", None):
        screening = new_york.screen({**GRADUATE, "immigration_status": status}, DAY)
        assert "not_eligible" not in {screening[name].status for name in ("cuny-resident-tuition", "tap")}
