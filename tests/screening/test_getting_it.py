"""The order of documents, sources that disagree, and questions that go first or last."""

import json
from datetime import date

import pytest

import patrata
from patrata.catalogue.checks import check_pack
from tests.made_up import FACTS, scheme, write_pack

OLD = {"fact": "age", "at_least": 60}
CITE = "page text/1 000000000000-1"
PAGE = {"page": {"url": "https://example.org/page", "copied": "2026-09"}}


def with_documents(folder, needs, *lists):
    schemes = (
        scheme(f"s{n}", OLD, sources=PAGE, documents={"needed": names, "cite": CITE})
        for n, names in enumerate(lists)
    )
    write_pack(folder, *schemes)
    documents = {
        name: {"name": name, "needs": needs.get(name, []), "source": {"title": "A leaflet"}}
        for name in ("card", "account", "photo")
    }
    (folder / "documents.yaml").write_text(json.dumps({"documents": documents}, indent=1))
    return patrata.load(folder)


def test_a_document_comes_after_what_it_needs_even_through_one_that_is_not_listed(tmp_path):
    pack = with_documents(tmp_path, {"card": ["account"], "account": ["photo"]}, ["card"], ["card", "photo"])
    plan = pack.screen({"age": 70}).plan
    assert [need.document for need in plan.checklist] == ["photo", "card"]
    assert plan.key_document.document == "card"


def test_what_a_missing_document_needs_joins_the_list(tmp_path):
    pack = with_documents(tmp_path, {"card": ["account"], "account": ["photo"]}, ["card"])
    plan = pack.screen({"age": 70, "documents": ["photo"]}).as_json()["plan"]
    listed = [(need["document"], need["held"], need["schemes"]) for need in plan["checklist"]]
    assert listed == [("photo", True, []), ("account", False, []), ("card", False, ["s0"])]
    assert plan["key_document"]["how"] == "You need these first: account."


@pytest.mark.parametrize(
    ("needs", "reason"),
    [({"card": ["photo"], "photo": ["card"]}, "need each other"), ({"card": ["foto"]}, "'photo'")],
)
def test_needs_that_cannot_be_met_are_refused(tmp_path, needs, reason):
    with pytest.raises(patrata.PackError, match=rf"documents.yaml:\d+.*{reason}"):
        with_documents(tmp_path, needs, ["card"])


def in_conflict(folder, follow, other):
    order = {"url": "https://example.org/order", "kind": "order", "dated": "2025", "transcribed": True}
    sides = {
        "follow": {"text": "Ours.", "cite": CITE.replace("page", follow)},
        "other": {"text": "Theirs.", "cite": CITE.replace("page", other)},
    }
    made = scheme("pension", OLD, sources={**PAGE, "order": order}, conflicts=[sides])
    return patrata.load(write_pack(folder, made))


def test_both_sides_of_a_conflict_are_shown_with_their_dates(tmp_path):
    (result,) = in_conflict(tmp_path, "order", "page").screen({}).as_json()["results"]
    (conflict,) = result["conflicts"]
    assert conflict["follow"]["source"] == "Government order or guideline (second-hand transcription), 2025"
    assert conflict["other"]["source"] == "Official page, copy of September 2026"
    assert "second-hand" in result["provenance"]


@pytest.mark.parametrize(("follow", "other", "faults"), [("order", "page", 0), ("page", "order", 1)])
def test_following_the_lighter_source_needs_a_reason(tmp_path, follow, other, faults):
    problems = check_pack(in_conflict(tmp_path, follow, other).pack, date(2026, 1, 1))
    assert sum("add `why`" in problem.reason for problem in problems) == faults


def test_a_sensitive_fact_is_asked_last_and_only_if_it_still_matters(tmp_path):
    facts = {**FACTS, "listed": {**FACTS["listed"], "sensitive": True}}
    listed, school = {"fact": "listed", "is": True}, {"fact": "school", "at_least": "secondary"}
    schemes = scheme("a", {"any": [listed, school]}), scheme("b", {"all": [listed, OLD]})
    pack = patrata.load(write_pack(tmp_path, *schemes, facts=facts, ask_first=["school"]))

    def asked(**profile):
        question = pack.screen(profile).next_question
        return question and question.facts[0]

    assert [asked(), asked(school="none"), asked(school="none", age=30)] == ["school", "age", "listed"]
    assert asked(school="college", age=30) is None
    assert pack.screen({"school": "none", "age": 70, "listed": None}).counts["not_eligible"] == 0


def test_a_scheme_for_very_few_is_kept_but_not_put_forward(tmp_path):
    rule = {"all": [OLD, {"confirm": "You have won a medal."}]}
    pack = patrata.load(write_pack(tmp_path, scheme("medal", rule, narrow=2), scheme("wide", rule)))
    results = pack.screen({"age": 70}).results
    assert [(r.id, r.status, r.recommended) for r in results] == [
        ("wide", "to_confirm", True),
        ("medal", "to_confirm", False),
    ]
