import json
from datetime import date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from patrata.errors import InputError
from patrata.upkeep.deadlines import MAX_TEXT, decide, read_page
from patrata.upkeep.deadlines.saved import judge_saved
from patrata.upkeep.pages import kind_of, text_of

CASES = Path(__file__).parents[2] / "benchmarks" / "cases" / "deadlines"
ZONES = {"DMY": ZoneInfo("Asia/Kolkata"), "MDY": ZoneInfo("America/New_York")}
NAME = "Riverbank Scholarship"
NOW = datetime(2026, 3, 10, tzinfo=ZONES["DMY"])


def read(text, order="DMY"):
    return read_page(text, [NAME], order)


def misses(file):
    """Each wrong status, and how many statuses there are."""
    wrong, total = [], 0
    for case in map(json.loads, file.read_text("utf-8").splitlines()):
        body = case["text"].encode() if "text" in case else (file.parent / case["file"]).read_bytes()
        text, order = text_of(kind_of(body, "page"), body), case["date_order"]
        for expected in case["expected"]:
            now = datetime.fromisoformat(expected["as_of"])
            now = now.astimezone(ZONES[order]) if now.tzinfo else now.replace(tzinfo=ZONES[order])
            has_window = case.get("has_window", True)
            status = judge_saved(text, case["resource_name"], order, now, has_window=has_window)[1].status
            total += 1
            if status != expected["status"]:
                wrong.append((case.get("id") or case["file"], status))
    return wrong, total


def test_the_real_pages_have_no_false_valid_and_are_mostly_right(shared):
    wrong, total = misses(shared / "sources/deadline-pages/labels.jsonl")
    assert [page for page, status in wrong if status == "valid"] == []
    assert len(wrong) <= 0.15 * total


def test_our_own_pages_are_all_right():
    assert misses(CASES / "own.jsonl")[0] == []


def test_a_wording_that_is_not_understood_is_unverifiable():
    wrong, total = misses(CASES / "wordings.jsonl")
    assert {status for _, status in wrong} <= {"unverifiable"}, wrong
    assert len(wrong) <= 0.05 * total, wrong


@pytest.mark.parametrize(
    ("written", "order", "meant"),
    [
        ("04/03/2026", "DMY", "2026-03-04"),
        ("04/03/2026", "MDY", "2026-04-03"),
        ("25/03/2026", "MDY", "2026-03-25"),
        ("०४.०३.२०२६", "DMY", "2026-03-04"),
        ("१५ सितम्बर २०२६", "DMY", "2026-09-15"),
        ("15 फ़रवरी, 2026", "DMY", "2026-02-15"),
        ("Sept. 3rd, 2026", "DMY", "2026-09-03"),
        ("March 2026", "DMY", "2026-03"),
        ("31 March", "DMY", "--03-31"),
        ("29 February 2026", "DMY", None),
    ],
)
def test_a_date_is_as_much_as_is_written(written, order, meant):
    assert [(found.text, found.date) for found in read(f"Deadline: {written}", order).dates] == [
        (written, meant)
    ]


def test_each_date_has_its_role_and_passage():
    lines = {
        "opens": "Applications open on 5 January 2026.",
        "priority_deadline": "The priority deadline is 1 February 2026.",
        "final_deadline": "Apply by 31 March 2026.",
        "event": "Interviews are held on 20 April 2026.",
        "prior_cycle": "Last year the deadline was 2 April 2025.",
        "other": "Pupils born after 1 June 2010 qualify.",
        "rolling": "Applications are reviewed on a rolling basis.",
        "last_updated": "Last updated: 02/01/2026",
    }
    assert {found.role: found.passage for found in read("\n".join(lines.values())).dates} == lines


@given(st.dates(date(2001, 1, 1), date(2044, 1, 1)), st.sampled_from(["%d/%m/%Y", "%B %d, %Y", "%d-%b-%y"]))
@settings(max_examples=40)
def test_a_deadline_holds_to_the_end_of_its_day(day, form):
    reading = read(f"Apply by {day:{form}}.")
    last_minute = datetime(day.year, day.month, day.day, 23, 59, tzinfo=ZONES["DMY"])
    assert (decide(reading, last_minute).status, decide(reading, last_minute).deadline) == ("valid", day)
    assert decide(reading, last_minute.replace(tzinfo=ZONES["MDY"]).astimezone(NOW.tzinfo)).status == "stale"


@pytest.mark.parametrize("year", [2025, 2026, 2027])
def test_no_year_is_taken_from_the_clock_or_the_page(year):
    reading = read("# Round of 2026\n\nApply by 31 March.\n\nLast updated: 02/01/2026")
    assert decide(reading, NOW.replace(year=year)).status == "unverifiable"


def test_a_bare_date_is_quoted_with_the_sentence_that_explains_it():
    said = "The last date was 1 March 2026. It has been extended to 31 March 2026."
    assert decide(read(f"# {NAME}\n\n{said}"), NOW).evidence == said


def test_the_next_of_several_deadlines_is_reported():
    decision = decide(read("Round 1 deadline: 1 April 2026\nRound 2 deadline: 1 June 2026"), NOW)
    assert (decision.deadline, decision.closes.date()) == (date(2026, 4, 1), date(2026, 6, 1))


def test_an_unfamiliar_notice_withholds_valid_and_hides_nothing():
    decision = decide(read("Apply by 31 March 2026.\n\nSadly, our funds have run out."), NOW)
    assert (decision.status, decision.evidence) == ("unverifiable", "Sadly, our funds have run out.")


def test_too_long_a_page_is_refused():
    with pytest.raises(InputError, match="characters"):
        read("a" * (MAX_TEXT + 1))
    with pytest.raises(InputError, match="20,000 lines"):
        read("a\n" * 20_001)
    with pytest.raises(InputError, match="20,000 numbers"):
        read("1 " * 20_001)


WORDS = "apply by|deadline|closed|extended to|31|March|2026|04/03/26|तक|मार्च|-|:|\n|\n# |\n| | |5 pm|IST|to"


@given(st.lists(st.sampled_from([*WORDS.split("|"), "|", NAME, "0000", "99/99/9999"]), max_size=25))
@settings(max_examples=100)
def test_any_jumble_gets_a_reason(words):
    assert decide(read(" ".join(words)), NOW).reason
