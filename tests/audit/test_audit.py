from datetime import date

import pytest

from patrata.audit.audit import audit_packs, surviving_mutants
from patrata.evidence.fingerprint import fingerprint
from patrata.evidence.snapshot import Snapshot
from tests.made_up import in_memory, scheme

URL = "https://example.org/rules"
TODAY = date(2026, 1, 1)


def cite(text):
    return f"page eligibility/1 {fingerprint(text)}"


def pack_of(when, **more):
    return in_memory(scheme("aid", when, **{"sources": {"page": {"url": URL}}, **more})).pack


def audit(when, sections, **more):
    snapshots = {URL: Snapshot(URL, "", tuple(sections.items()))} if sections else {}
    return audit_packs([pack_of(when, **more)], snapshots, TODAY)


def kinds(result):
    return [failure.kind for failure in result.failures]


STATED = [
    ("Income should not exceed ₹2,50,000/- per annum.", {"fact": "income", "at_most": 250000}),
    ("Annual income is less than Rs. 2.5 lakh.", {"fact": "income", "below": 250000}),
    ("Monthly income up to Rs.10,000.", {"fact": "income", "at_most": 120000}),
    ("Income of ₹1,20,000 a year or less.", {"fact": "income", "at_most": 10000, "per": "month"}),
    ("The maximum yearly income of the family should be ₹3,00,000.", {"fact": "income", "at_most": 300000}),
    ("Those earning more than 8 lakh a year are not eligible.", {"fact": "income", "at_most": 800000}),
    ("Income between 1 and 2 lakh a year.", {"fact": "income", "at_least": 100000}),
    ("The applicant is at least sixty years old.", {"fact": "age", "at_least": 60}),
    ("Aged 60 years and above.", {"fact": "age", "at_least": 60}),
    ("Must not be less than 18 years of age.", {"fact": "age", "at_least": 18}),
    ("In the age group of 40-79 years.", {"fact": "age", "at_most": 79}),
    ("Above 50 years and below 60 years.", {"fact": "age", "above": 50}),
    ("Above 50 years and below 60 years.", {"fact": "age", "at_most": 59}),
    ("Should have completed 23 years.", {"fact": "age", "at_least": 23}),
    ("The minimum age is 18 years and maximum is 40 years.", {"fact": "age", "at_most": 40}),
    ("Age ≥ 21", {"fact": "age", "at_least": 21}),
    ("आयु ६० वर्ष या उससे अधिक हो।", {"fact": "age", "at_least": 60}),
    ("वार्षिक आय 2 लाख से अधिक नहीं होनी चाहिए।", {"fact": "income", "at_most": 200000}),
    ("Land of up to 5 acres.", {"fact": "land", "at_most": 5, "unit": "acre"}),
    ("Land of up to 50 cents.", {"fact": "land", "at_most": 0.5, "unit": "acre"}),
    ("A member for at least 3 years.", {"fact": "member_months", "at_least": 36}),
]
OTHERS = {"at_least", "at_most", "above", "below"}


@pytest.mark.parametrize(("text", "rule"), STATED, ids=[text for text, _ in STATED])
def test_a_true_reading_is_verified_and_every_other_fails(text, rule):
    def run(rule):
        return audit({**rule, "cite": cite(text)}, {"eligibility": text})

    result = run(rule)
    assert (result.conditions, result.failures) == ({"verified": 1}, [])
    (operator,) = OTHERS & rule.keys()
    rest = {key: value for key, value in rule.items() if key != operator}
    for other in OTHERS - {operator}:
        assert kinds(run({**rest, other: rule[operator]})) in (["direction"], ["value"]), other
    for step in (-1, 1):
        assert kinds(run({**rule, operator: rule[operator] + step})) in (["direction"], ["value"])


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Income up to ₹10,000 per month.", {"fact": "income", "at_most": 10000}),
        ("Income up to ₹10,000 per year.", {"fact": "income", "at_most": 10000, "per": "month"}),
        ("Land of up to 5 acres.", {"fact": "land", "at_most": 5}),
        ("Land of up to 2 hectares.", {"fact": "land", "at_most": 2, "unit": "acre"}),
        ("A fee of at least ₹60.", {"fact": "age", "at_least": 60}),
        ("The applicant is old.", {"fact": "age", "at_least": 60}),
    ],
)
def test_the_same_figure_in_another_measure_fails(text, rule):
    assert kinds(audit({**rule, "cite": cite(text)}, {"eligibility": text})) == ["value"]


@pytest.mark.parametrize("text", ["Income is more than ₹50,000.", "Income should not be more than ₹50,000."])
def test_an_exclusion_is_read_from_the_side_of_those_who_qualify(text):
    above = {"fact": "income", "above": 50000, "cite": cite(text)}
    assert kinds(audit({"not": above}, {"exclusions": text})) == []
    assert kinds(audit(above, {"exclusions": text})) == ["direction"]


def test_an_if_is_read_as_written():
    text = "Those above 40 years must be listed."
    rule = {"then": {"fact": "listed", "is": True}, "cite": cite(text)}
    assert kinds(audit({"if": {"fact": "age", "above": 40}, **rule}, {"eligibility": text})) == []
    assert kinds(audit({"if": {"fact": "age", "at_most": 40}, **rule}, {"eligibility": text})) == [
        "direction"
    ]


LISTED = "Must be listed."
RULE = {"fact": "listed", "is": True, "cite": cite(LISTED)}


@pytest.mark.parametrize(
    ("value", "period", "expected"),
    [(500, "month", []), (6000, "year", []), (500, "year", ["value"]), (501, "month", ["value"])],
)
def test_amounts_are_checked_with_their_period(value, period, expected):
    text = "Under PM-AID, Rs. 500/- is paid to each person every month."
    benefit = {
        "kind": "cash",
        "text": "Cash",
        "period": period,
        "amounts": [{"value": value, "cite": cite(text)}],
    }
    assert kinds(audit(RULE, {"eligibility": LISTED, "benefits": text}, benefits=[benefit])) == expected


def test_an_instalment_does_not_borrow_the_period_of_the_total():
    text = "Rs. 6000 per annum in parts of Rs. 2000."
    benefit = {
        "kind": "cash",
        "text": "Cash",
        "period": "year",
        "amounts": [{"value": 2000, "cite": cite(text)}],
    }
    case = {"name": "listed", "given": {"listed": True}, "expect": "eligible", "amounts": [6000]}
    assert kinds(
        audit(RULE, {"eligibility": LISTED, "benefits": text}, benefits=[benefit], cases=[case])
    ) == ["case_fails"]


def test_a_condition_needs_a_citation_even_with_no_snapshot():
    assert kinds(audit({"fact": "listed", "is": True}, {})) == ["no_citation"]


def test_a_missing_snapshot_is_not_checked_and_not_passed():
    result = audit(RULE, {}).as_json()
    assert (result["no_snapshot"], result["verified"], result["missing_snapshots"]) == (1, 0, [URL])


def test_a_reworded_passage_fails():
    assert kinds(audit(RULE, {"eligibility": "Must not be listed."})) == ["passage_missing", "unaccounted"]


@pytest.mark.parametrize(
    "sections",
    [
        {"eligibility": f"{LISTED}\nMust be kind."},
        {"eligibility": LISTED, "exclusions": "The unkind."},
        {"eligibility": "Must be listed or be poor."},
    ],
)
def test_a_new_clause_or_new_words_are_unaccounted(sections):
    assert kinds(audit(RULE, sections)) == ["unaccounted"]


def test_a_clause_can_be_set_aside():
    aside = [{"cite": cite("Note:"), "reason": "a heading"}]
    assert kinds(audit(RULE, {"eligibility": f"Note:\n{LISTED}", "exclusions": "NA"}, set_aside=aside)) == []


def test_a_document_must_say_where_its_rules_are():
    pages = {"p1": f"Preface. {LISTED} Must be kind. Must be tall. Annex."}
    assert kinds(audit(RULE, pages)) == ["unaccounted"]
    sources = {"page": {"url": URL, "covers": [[cite(LISTED), cite("Must be tall.")]]}}
    reasons = [failure.reason for failure in audit(RULE, pages, sources=sources).failures]
    assert [reason.rpartition(": ")[2] for reason in reasons] == ["Must be kind.", "Must be tall."]


def test_an_unreadable_figure_is_found_only_and_needs_cases_on_both_sides():
    text = "അറുപത് വയസ്സ് പൂർത്തിയാകണം."
    rule = {"fact": "age", "at_least": 60, "cite": cite(text)}
    inside = {"name": "60", "given": {"age": 60}, "expect": "eligible"}
    outside = {"name": "59", "given": {"age": 59}, "expect": "not_eligible"}
    assert kinds(audit(rule, {"eligibility": text}, cases=[inside])) == ["no_boundary_case"]
    result = audit(rule, {"eligibility": text}, cases=[inside, outside])
    assert (result.conditions, result.failures) == ({"found_only": 1}, [])


def test_mutation_reports_the_slips_that_nothing_catches():
    text = "Must be a listed citizen."
    pack = pack_of(
        {"all": [{"fact": "listed", "is": True}, {"fact": "citizen", "is": True}], "cite": cite(text)}
    )
    snapshots = {URL: Snapshot(URL, "", (("eligibility", text),))}
    survivors = surviving_mutants(pack.schemes["aid"], pack, snapshots, TODAY)
    assert sorted(mutant.kind for mutant in survivors) == ["direction", "direction", "drop", "drop"]
