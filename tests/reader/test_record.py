"""What is read besides the conditions."""

import pytest

from patrata.reader.families import Candidate, find_families
from tests.reader.records import row_of


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Toddy Pension", "A pension of ₹900 per month.", ("cash", "month", 900, False)),
        ("Book Grant", "Class 9: ₹500 per year\nClass 10: ₹800 per year", ("cash", "year", 800, True)),
        ("Shop Loan", "Up to ₹2 lakh, on a project costing ₹3 lakh.", ("loan", "once", 200000, True)),
        ("Seed Subsidy", "₹700 per hectare.", ("cash", None, None, False)),
        ("Cart Pension", "₹900 is paid.", ("cash", None, None, False)),
        ("Tool Kit Distribution", "One kit.", ("in_kind", None, None, False)),
    ],
)
def test_an_amount_is_given_only_where_the_text_is_plain(india, name, text, expected):
    (benefit,) = row_of(india, name=name, benefits=text)["benefits"]
    amount = benefit["amounts"][0]["value"] if "amounts" in benefit else None
    assert (benefit["kind"], benefit.get("period"), amount, benefit.get("up_to", False)) == expected


def test_documents_are_the_packs_own(india):
    text = (
        "Aadhaar card\nProof of age (birth certificate or school record)\nCaste certificate, if any\nA sketch"
    )
    listed = row_of(india, documents=text)["documents"]
    assert (listed["needed"], listed["sometimes"]) == (["aadhaar", "age_proof"], ["caste_certificate"])


def test_a_closing_date_is_kept_and_the_portals_placeholder_is_not(india):
    assert row_of(india, close_date="2027-03-31")["availability"][0]["until"] == "2027-03-31"
    assert "availability" not in row_of(india, open_date="2000-01-01", close_date="2020-01-01")


@pytest.mark.parametrize(
    ("tags", "text", "expected"),
    [
        ([], "The unit must be a registered enterprise.\nThe unit must have begun production.", ["business"]),
        ([], "The society must be three years old.", ["institution"]),
        (["Individual", "NGO"], "Ask the office.", ["person", "institution"]),
        (["Industries"], "The applicant must be at least 18 years old.", ["person", "business"]),
    ],
)
def test_who_can_apply(india, tags, text, expected):
    assert row_of(india, text, target_beneficiaries=tags)["applicants"] == expected


def test_a_row_holds_no_sentence_of_the_record(india):
    sentence = "must bring a very particular purple umbrella"
    fields = dict.fromkeys(("brief", "details", "benefits", "exclusions", "documents"), f"They {sentence}.")
    assert "umbrella" not in str(row_of(india, f"The applicant {sentence}.", **fields))


def test_families():
    known = [Candidate("ignwps", "Widow pension", None), Candidate("old", "Tool Help Scheme", "goa")]
    records = [
        Candidate("a", "Indira Gandhi National Widow Pension Scheme (Goa)", "goa", "1"),
        Candidate("b", "Tool Help", "goa", "2"),
        Candidate("elsewhere", "Tool Help", "bihar", "2"),
        Candidate("c", "Free Seats (UG students only)", "goa", "3"),
        Candidate("copy-of-c", "Free Seats (for UG students only)", "goa", "3"),
        Candidate("d", "Garden Mission: Mango", "goa", "4"),
        Candidate("e", "Garden Mission: Melon", "goa", "4"),
    ]
    assert find_families(records, known) == {"a": "ignwps", "b": "old", "copy-of-c": "c"}


@pytest.mark.parametrize(("path", "is_kept"), [("apply-here", True), ("apply\x02here", False)])
def test_a_damaged_address_is_not_offered(india, path, is_kept):
    url = f"https://example.org/{path}"
    row = row_of(india, application=[{"mode": "Online", "url": url, "steps": "Fill in the form."}])
    assert row.get("links") == ([{"url": url}] if is_kept else None)
