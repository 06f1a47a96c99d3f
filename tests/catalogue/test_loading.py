from datetime import date

import pytest

import patrata
from patrata.catalogue.checks import check_pack
from tests.made_up import FACTS, cash, scheme, write_pack

HEAD = "id: aid\nname: Aid\nsummary: Help\ncategory: help\nauthority: Office\n"
ADULT = {"fact": "age", "at_least": 18}


@pytest.mark.parametrize(
    ("body", "line", "reason"),
    [
        ("when:\n  all:\n    - {fact: age, above: 1}\n    - {fact: agee, above: 1}", 9, "nearest is 'age'"),
        ("when:\n  fact: state\n  is: nort", 8, "nearest is 'north'"),
        ("when:\n  fact: age\n  at_lest: 5", 8, "nearest is 'at_least'"),
        ("when: {fact: age, at_least: sixty}", 6, "plain number"),
        ("when: {fact: listed, above: 1}", 6, "compare it with is"),
        ("when: {fact: age, above: 1, unit: acre}", 6, "counted in year"),
        ("when: {fact: age, above: 1, unit: [a]}", 6, "counted in year"),
        ("when: {any: []}", 6, "one or more"),
        ("when: {at_least: 3, of: [{confirm: A}]}", 6, "from 1 to 1"),
        ("when: {confirm: A, since: 1/2/2026}", 6, "YYYY-MM-DD"),
        ("when: {confirm: {en: One, and two}}", 6, "quote text"),
        ("when: {confirm: A, cite: somewhere}", 6, "SOURCE LOCATOR FINGERPRINT"),
        ("when: {confirm: A, cite: page p1/1 0123456789ab-3}", 6, "Unknown source 'page'"),
        ("when: {fact: age, above: 1, cite: reported news}", 6, "cannot decide alone"),
        ("when: {not: {any: [{reported: x, when: {confirm: A}, confirm: B}]}}", 6, "not within not"),
        ("when: {confirm: A}\nsummery: x", 7, "nearest is 'summary'"),
        ("when: {confirm: A}\noffices: [bnak]", 7, "nearest is 'bank'"),
        ("when: {confirm: A}\nfamily: nobody", 7, "Unknown scheme"),
        ("when: {confirm: A}\nlinks:\n  - {url: 'javascript:x', label: X}", 8, "http"),
        (
            "when: {confirm: A}\nbenefits:\n  - {kind: cash, text: X, amounts: [{value: 5}]}",
            8,
            "needs period",
        ),
        ("when: {confirm: A}\nwhen: {confirm: B}", 7, "given twice"),
        ("when: [\n", 7, "not valid YAML"),
        ("steps: [Go]", 1, "needs conditions"),
        ("#" * 1_100_000, 1, "larger than the limit of 1 MB"),
        (
            "when: {any: ["
            + "".join(f"{{all: [{{fact: age, is: {n}}}, {{fact: income, is: {n}}}]}}, " for n in range(40))
            + "]}",
            6,
            "more than 1000 ways",
        ),
    ],
    ids=range(25),
)
def test_a_broken_scheme_gives_file_line_and_reason(tmp_path, body, line, reason):
    file = write_pack(tmp_path) / "schemes/aid.yaml"
    file.write_text(HEAD + body)
    with pytest.raises(patrata.PackError) as raised:
        patrata.load(tmp_path)
    (problem,) = raised.value.problems
    assert (problem.file, problem.line) == (str(file), line)
    assert reason in problem.reason


def test_every_broken_file_is_reported_at_once(tmp_path):
    write_pack(tmp_path, scheme("a", {"fact": "x", "is": True}), scheme("b", ADULT, category="nope"))
    with pytest.raises(patrata.PackError, match=r"(?s)a\.yaml.*b\.yaml"):
        patrata.load(tmp_path)


def test_facts_cannot_derive_from_each_other(tmp_path):
    looped = {**FACTS, "banked": {**FACTS["banked"], "derived": {"fact": "banked", "is": True}}}
    with pytest.raises(patrata.PackError, match=r"facts\.yaml:\d+: facts depend on each other"):
        patrata.load(write_pack(tmp_path, facts=looped))


def test_a_newer_format_and_an_unknown_pack_are_refused(tmp_path):
    with pytest.raises(patrata.PackError, match="upgrade Patrata"):
        patrata.load(write_pack(tmp_path, format=2))
    with pytest.raises(patrata.PackError, match="nearest is 'india'"):
        patrata.load("indai")


def problems(tmp_path, when, case=None, **manifest):
    cases = [case or {"name": "nothing known", "expect": "needs_info"}]
    write_pack(
        tmp_path,
        scheme(
            "aid",
            when,
            benefits=cash(1),
            steps=["Go"],
            sources={"p": {"url": "https://example.org"}},
            cases=cases,
        ),
        **manifest,
    )
    return [problem.reason for problem in check_pack(patrata.load(tmp_path).pack, date(2026, 1, 1))]


def test_a_sound_scheme_has_no_problem(tmp_path):
    assert problems(tmp_path, {"any": [ADULT, {"fact": "listed", "is": True}]}) == []


def test_a_failing_case_says_what_it_got(tmp_path):
    case = {"name": "a child", "given": {"age": 17}, "expect": "eligible"}
    assert problems(tmp_path, ADULT, case) == ["case 'a child': expected status eligible, got not_eligible"]


@pytest.mark.parametrize(
    "when",
    [
        {"all": [ADULT, {"fact": "age", "below": 18}]},
        {"all": [{"fact": "age", "above": 18}, {"fact": "age", "below": 19}]},
        {"all": [{"fact": "income", "above": 100}, {"fact": "family_income", "below": 100}]},
        {"all": [{"fact": "taxed", "is": True}, {"fact": "anyone_taxed", "is": False}]},
        {"all": [{"fact": "rural_worker", "is": True}, {"fact": "work", "lacks": ["farm", "fish"]}]},
        {"all": [ADULT, {"any": [{"fact": "age", "below": 10}, {"fact": "listed", "is": True}]}]},
        {"at_least": 2, "of": [{"fact": "state", "is": state} for state in ("north", "south", "east")]},
    ],
)
def test_conditions_that_nobody_can_meet_are_found(tmp_path, when):
    (reason,) = problems(tmp_path, when)
    assert "nobody can meet" in reason


def test_a_missing_translation_is_a_problem(tmp_path):
    assert "the text 'Go' lacks its hi version" in problems(tmp_path, ADULT, languages=["en", "hi"])
