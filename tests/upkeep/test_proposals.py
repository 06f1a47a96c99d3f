from copy import deepcopy
from dataclasses import replace

from patrata.catalogue.scheme import Scheme
from patrata.evidence.fingerprint import fingerprint
from patrata.evidence.snapshot import Snapshot
from patrata.reader.record import read_scheme
from patrata.upkeep.drift import drift_of
from patrata.upkeep.proposals import propose
from tests import made_up

URL = "https://board.example/pension"
AGE, HOME, PAY = "You must be 60 or older.", "You must live by the sea.", "The pension is Rs. 500 a month."
TEXT = f"{AGE}\n{HOME}\n{PAY}"
CITES = [f"page text/{number} {fingerprint(text)}" for number, text in enumerate((AGE, HOME, PAY), 1)]
RAW = made_up.scheme(
    "pension",
    {"all": [{"fact": "age", "at_least": 60, "cite": CITES[0]}, {"confirm": "By the sea", "cite": CITES[1]}]},
    benefits=made_up.cash(500, amounts=[{"value": 500, "cite": CITES[2]}]),
    sources={"page": {"url": URL, "copied": "2026-01-01", "covers": [CITES[:2]]}},
)


def scheme_of(raw):
    return made_up.in_memory(raw).pack.schemes["pension"]


def proposed(old, new, raw=RAW):
    """The draft, its notes, and whether anything is left for an editor to account for."""
    before = Snapshot(URL, "", (("text", TEXT),), copied="2026-01-01")
    after = Snapshot(URL, "", (("text", TEXT.replace(old, new)),), copied="2026-12-01")
    given = deepcopy(raw)
    draft, notes = propose(given, "page", drift_of(scheme_of(RAW), "page", before, after), after)
    assert given == raw
    return draft, " ".join(notes), drift_of(scheme_of(draft), "page", None, after) is not None


def test_a_changed_limit_is_carried_into_the_draft_with_its_cite():
    draft, notes, is_open = proposed("60", "65")
    assert (draft["when"]["all"][0]["at_least"], is_open) == (65, False)
    assert (draft["sources"]["page"]["copied"], "from 60 to 65" in notes) == ("2026-12-01", True)


def test_a_changed_amount_is_carried_and_the_sign_off_is_not():
    draft, notes, is_open = proposed("500", "1,200", {**RAW, "review": {"by": "Asha"}})
    assert (draft["benefits"][0]["amounts"][0]["value"], draft["when"], is_open) == (1200, RAW["when"], False)
    assert ("review" in draft, "sign-off" in notes) == (False, True)


def test_a_figure_is_left_to_the_editor_when_the_words_around_it_changed_too():
    draft, notes, _ = proposed("60 or older", "18 or younger")
    assert (draft["when"]["all"][0]["at_least"], "18 or younger" in notes) == (60, True)


def test_a_lost_rule_stays_in_the_draft_and_a_new_one_is_not_guessed_at():
    for old, new, words in (
        (HOME, "", "is gone"),
        (HOME, f"{HOME}\nIncome must be below Rs. 900.", "New text"),
    ):
        draft, notes, is_open = proposed(old, new)
        assert (draft["when"], words in notes, is_open) == (RAW["when"], True, True)


def test_a_machine_read_scheme_is_read_again_and_keeps_what_the_new_copy_lacks(india):
    rule = ("eligibility", "1. The applicant's age should be 60 years or above.")
    sections = (("name", "Fisher Pension"), ("state", "Kerala"), ("tags", "Boat"), rule)
    before = Snapshot("https://www.myscheme.gov.in/schemes/made-up", "Fisher Pension", sections)
    after = replace(before, title="", sections=((rule[0], rule[1].replace("60", "65")),))
    raw = read_scheme(before, india.pack, "kerala")
    scheme = Scheme.model_validate(raw, context={"facts": india.pack.vocabulary.facts})
    draft, notes = propose(raw, "portal", drift_of(scheme, "portal", before, after), after, pack=india.pack)
    assert ["'at_least': 65" in str(each["when"]) for each in (raw, draft)] == [False, True]
    assert ({**draft, "when": None}, "when" in notes[0]) == ({**raw, "when": None}, True)
