import hashlib

import pytest

from patrata.evidence.citation import Citation
from patrata.evidence.fingerprint import fingerprint
from patrata.evidence.segments import split_clauses
from patrata.evidence.snapshot import Snapshot

PASSAGE = "A widow's income must be < Rs. 2.5 lakh at age 60. आयु सीमा"


def test_format_one_is_as_specified():
    tokens = "a widow s income must be < rs 2.5 lakh at age 60 आयु सीमा"
    assert fingerprint(PASSAGE) == hashlib.sha256(tokens.encode()).hexdigest()[:12] + "-15"


@pytest.mark.parametrize(
    "same",
    [
        PASSAGE.upper(),
        "1. " + PASSAGE,
        "> - " + PASSAGE,
        "### " + PASSAGE,
        PASSAGE.replace(" ", "\r\n"),
        PASSAGE.replace(" ", "&nbsp;"),
        PASSAGE.replace("'", "&amp;#39;").replace("<", "&amp;lt;"),
        PASSAGE.replace("'", "’"),
        PASSAGE.replace("2.5 lakh", "**2.5 lakh**").replace("income", "_income_"),
        PASSAGE.replace("income", '<b class="x">in</b>come<br/>'),
        PASSAGE.replace("income", "[income](https://example.org/a_(b))"),
        PASSAGE.replace("Rs. 2", "Rs.2"),
        "\ufeff" + PASSAGE.replace("widow", "wid\u00adow"),
    ],
    ids=range(13),
)
def test_markup_case_and_wrapping_do_not_count(same):
    assert fingerprint(same) == fingerprint(PASSAGE)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("must", "may"),
        ("must", "must not"),
        ("60", "61"),
        ("2.5", "25"),
        ("2.5", "2 5"),
        ("2.5", "2,5"),
        ("60", ".60"),
        ("<", ">"),
        ("<", "\n>"),
        ("<", "<="),
        ("<", "≤"),
        ("< ", ""),
        ("सीमा", "सिमा"),
        ("आयु", "आय"),
    ],
)
def test_any_changed_word_digit_sign_or_vowel_does(old, new):
    assert fingerprint(PASSAGE.replace(old, new)) != fingerprint(PASSAGE)


def test_comparison_signs_are_not_taken_for_tags():
    assert fingerprint("a <b and c> 5") != fingerprint("a 5")


def test_clauses_are_list_items_and_sentences():
    text = "1. Pay Rs. 5 to Dr. Rao. Then wait 2 years.1. Bring a card<br>- Or a photo"
    assert split_clauses(text, wrapped=False) == [
        "Pay Rs. 5 to Dr. Rao.",
        "Then wait 2 years.",
        "Bring a card",
        "Or a photo",
    ]


def test_a_wrapped_figure_is_not_taken_for_a_list_number():
    text = "1. Ages run from 18 to\n60. Others wait.\n2. Next"
    assert split_clauses(text, wrapped=True) == ["Ages run from 18 to 60.", "Others wait.", "Next"]


def test_a_passage_is_found_after_it_moves_and_is_rewrapped():
    citation = Citation("page", "eligibility/1", fingerprint("aged 60 or more"))
    moved = Snapshot("u", "", (("p1", "Intro."), ("p2", "Anyone AGED\n60 or more, they say.")), wrapped=True)
    assert (moved.find(citation).locator, moved.find(citation).text) == ("p2/1", "AGED 60 or more")
    assert Snapshot("u", "", (("p1", "Anyone aged 65 or more"),)).find(citation) is None
