import json
from dataclasses import replace
from datetime import date

import pytest

from benchmarks import drift as benchmark
from patrata.catalogue.scheme import Scheme
from patrata.clients.fetched import Fetched
from patrata.evidence.fingerprint import fingerprint
from patrata.evidence.myscheme import PORTAL
from patrata.evidence.snapshot import Snapshot
from patrata.reader.record import read_scheme
from patrata.upkeep.copies import snapshot_from
from patrata.upkeep.drift import drift_of
from tests import made_up

URL = "https://board.example/pension"
AGE, HOME, PAY = "You must be 60 or older.", "You must live by the sea.", "The pension is Rs. 500 a month."
NEW = "You must not own a boat."
LINES = ["Home", "Fisher Pension", AGE, HOME, "How to apply", PAY, "Last updated on 1 May 2026"]


def cite(text, locator="text/1"):
    return f"page {locator} {fingerprint(text)}"


def scheme_citing(age, home, pay, **source):
    when = {"all": [{"fact": "age", "at_least": 60, "cite": age}, {"confirm": "By the sea", "cite": home}]}
    benefits = made_up.cash(500, amounts=[{"value": 500, "cite": pay}])
    raw = made_up.scheme("pension", when, benefits=benefits, sources={"page": {"url": URL, **source}})
    return made_up.in_memory(raw).pack.schemes["pension"]


def page(*lines):
    return Snapshot(URL, "", (("text", "\n".join(lines)),))


def edited(old, new):
    return page("\n".join(LINES).replace(old, new))


def record(**sections):
    return Snapshot(
        URL, "", tuple({"eligibility": f"- {AGE}\n- {HOME}", "benefits": PAY, **sections}.items())
    )


PAGE, RECORD = page(*LINES), record()


@pytest.fixture(scope="module")
def of_page():
    scheme = scheme_citing(*map(cite, (AGE, HOME, PAY)), covers=[[cite(AGE), cite(HOME)]])
    return lambda after, before=PAGE: drift_of(scheme, "page", before, after)


@pytest.fixture(scope="module")
def of_record():
    scheme = scheme_citing(cite(AGE, "eligibility/1"), cite(HOME, "eligibility/2"), cite(PAY, "benefits/1"))
    return lambda after, before=RECORD: drift_of(scheme, "page", before, after)


@pytest.fixture(scope="module")
def corpus(shared):
    return benchmark.records("schemes")


def test_a_reworded_passage_is_gone_and_paired_with_its_successor(of_page):
    drift = of_page(edited("60", "65"))
    assert [(gone.text, gone.now[0].text) for gone in drift.gone] == [(AGE, AGE.replace("60", "65"))]
    words = json.loads(json.dumps(drift.as_json()))["pairs"][0]["words"]
    assert words == [["same", "You must be"], ["old", "60"], ["new", "65"], ["same", "or older."]]


@pytest.mark.parametrize("lines", [(NEW, AGE, HOME), (AGE, NEW, HOME), (AGE, HOME, NEW)])
def test_a_new_rule_is_seen_within_the_rules_or_next_to_them(of_page, lines):
    drift = of_page(edited(f"{AGE}\n{HOME}", "\n".join(lines)))
    assert ([clause.text for clause in drift.added], drift.gone) == ([NEW], ())


@pytest.mark.parametrize(
    ("old", "new"),
    [("Rs. 500", "Rs. 50.0"), ("by the sea.", "by the sea or a lake."), ("older.", "older, if poor.")],
)
def test_small_changes_of_wording_are_flagged(of_page, old, new):
    assert of_page(edited(old, new))


def test_the_page_around_the_rules_may_change(of_page):
    for old, new in (("1 May", "9 June"), ("Home", "Home\nTenders"), (HOME, f"{HOME}\nVisitors: 1,204")):
        assert of_page(edited(old, new)) is None


def test_one_change_has_one_key_wherever_it_stands(of_page):
    moved = page("News", *edited("60", "65").sections[0][1].split("\n"))
    assert of_page(edited("60", "65")).key == of_page(moved).key != of_page(edited("60", "66")).key


def test_with_no_earlier_copy_the_cites_are_enough(of_page):
    assert of_page(page(*LINES), None) is None
    assert [gone.cite for gone in of_page(edited("500", "600"), None).gone] == [cite(PAY)]
    assert [clause.text for clause in of_page(edited(HOME, f"{NEW}\n{HOME}"), None).added] == [NEW]


def test_a_rule_that_became_an_exclusion_is_gone(of_record):
    drift = of_record(record(eligibility=AGE, exclusions=HOME))
    assert [(gone.text, gone.now) for gone in drift.gone] == [(HOME, ())]


def test_a_part_that_was_not_captured_says_nothing(of_record):
    assert of_record(record(benefits="", details="A new history of the board.")) is None
    assert of_record(record(exclusions="NA"), record(exclusions="<br>")) is None


def test_cells_that_a_record_runs_together_are_the_same_words(of_record):
    table = f"{PAY}<table><tr><td>Class</td><td>Amount</td><tr><td>1</td><td>Ten</td><td>₹{{}}</td></table>"
    before = record(benefits=f"{PAY}\n**Class****Amount**1Ten₹300")
    assert of_record(record(benefits=table.format(300)), before) is None
    assert of_record(record(benefits=table.format(400)), before)


def test_entities_escaped_many_times_over_are_markup(of_record):
    assert of_record(record(exclusions="Net & boat"), record(exclusions=f"Net &{'amp;' * 9} boat")) is None


def test_the_portals_other_versions_are_flagged_when_their_wording_differs(india, corpus):
    rows = list(benchmark.replay(india.pack.schemes, corpus))
    assert len(rows) > 100
    assert [slug for slug, is_reworded, is_flagged in rows if is_reworded != is_flagged] == []


def test_markup_is_never_flagged_and_a_planted_rewording_always_is(india, corpus):
    for before in map(benchmark.snapshot, corpus[::120]):
        scheme = india.pack.schemes[before.url.rpartition("/")[2]]
        assert list(benchmark.flagged_variants(scheme, before)) == [], scheme.id
        assert [name for name, is_flagged in benchmark.rewordings(scheme, before) if not is_flagged] == []


def test_the_portals_own_pages_differ_from_its_records_only_where_a_figure_does(india, corpus, shared):
    records, changed = {each["slug"]: each for each in corpus}, {}
    for file in (shared / "sources/kerala/myscheme").iterdir():
        scheme, before = india.pack.schemes[file.stem], benchmark.snapshot(records[file.stem])
        after = snapshot_from(
            Fetched(before.url, "ok", kind="text", body=file.read_bytes()), date(2026, 12, 1)
        )
        if drift := drift_of(scheme, benchmark.source_of(scheme, before), before, after):
            changed[scheme.id] = drift.gone[0].text
    # Its record insures a life for seven lakh, and its page for five.
    assert (list(changed), "7,00,000" in changed["ksis"]) == (["ksis"], True)


def test_a_machine_read_schemes_home_state_needs_no_cite_however_it_is_wrapped(india):
    rules = "1. The applicant should be a resident of Kerala.\n1. The applicant should be a widow."
    copy = Snapshot(PORTAL + "made-up", "Aid", (("name", "Aid"), ("state", "Kerala"), ("eligibility", rules)))
    raw = read_scheme(copy, india.pack, "kerala")
    scheme = Scheme.model_validate(raw, context={"facts": india.pack.vocabulary.facts})
    for new, is_flagged in (("of\nKerala.", False), (f"of Kerala.\n1. {NEW}", True)):
        after = replace(
            copy, sections=(*copy.sections[:2], ("eligibility", rules.replace("of Kerala.", new)))
        )
        assert bool(drift_of(scheme, "portal", None, after)) == is_flagged
