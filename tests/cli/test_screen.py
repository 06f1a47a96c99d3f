import json

import pytest

FARMER = """
State: Rajasthan
age: ६०
gender: M
occupations: [Farmer]
land_hectares: 2 acres
family_income: 0.4 lakh
is_bpl: yes
is_citizen: yes
is_domiciled: yes
household_pays_income_tax: no
household_government_job: no
household_service_pension: no
household_high_office: no
household_professional: no
"""
DAY = ("--as-of", "2026-12-01")


def test_json_has_the_fixed_shape(cli):
    code, out, err = cli("screen", "-", "--json", *DAY, stdin=FARMER)
    report = json.loads(out)
    assert (code, err) == (0, "")
    assert all(
        {"id", "status", "availability", "tier", "missing"} <= result.keys() for result in report["results"]
    )
    assert report["next_question"]["facts"]
    assert [claim["id"] for claim in report["plan"]["counted"]] == ["mvspy", "pm-kisan"]
    assert report["plan"]["yearly_total"] == 1300 * 12 + 6000


def test_the_readable_form_gives_reasons_documents_and_steps(cli, tmp_path):
    (tmp_path / "me.yaml").write_text(FARMER, encoding="utf-16")
    code, out, _ = cli("screen", tmp_path / "me.yaml", *DAY)
    assert code == 0
    for part in (
        "✓ Age: 58 years or more [you: 60 years]",
        "Land record",
        "Next steps:",
        "₹21,600 a year",
        "not legal advice",
    ):
        assert part in out


def test_hindi_leaves_no_label_in_english(cli, india):
    out = " ".join(cli("screen", "-", "--lang", "hi", "--all", *DAY, stdin=FARMER)[1].split())
    assert "उम्र: 58 साल या ज़्यादा" in out
    # The names of machine-read schemes are in English only.
    names = [str(each.name) for each in india.pack.schemes.digests.values() if each.tier == "machine_read"]
    for name in sorted((name for name in names if name in out), key=len, reverse=True):
        out = out.replace(name, "")
    words = ("Documents", "years", "Next steps", " or ", "Relevance", "June")
    assert [word for word in words if word in out] == []


def test_a_household_file(cli):
    household = {"state": "Bihar", "is_bpl": True, "members": [{"label": "Amma", "age": 70}, {"age": 8}]}
    _, out, _ = cli("screen", "-", "--json", stdin=json.dumps(household))
    assert [member["label"] for member in json.loads(out)["members"]] == ["Amma", None]
    _, out, _ = cli("screen", "-", stdin=json.dumps({"members": [{"label": "\x1b[2J[bold]A"}, {}]}))
    assert "[2J[bold]A" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["screen", "-"], '{"age": NaN}', "age: nan is not a usable number"),
        (["screen", "-"], "agee: 5", "nearest is 'age'"),
        (["screen", "-"], "", "is empty"),
        (["screen", "-"], "just words", "A profile maps facts"),
        (["screen", "-"], '{"age": 5,\n"x"}', "standard input:2: not valid JSON"),
        (["screen", "-"], " " * 300_000, "limit of 256 KB"),
        (["screen", "-"], b"\x00\x01\xff" * 9, "not a text file"),
        (["screen", "-"], "already_receives: [pm-kisaan]", "nearest is 'pm-kisan'"),
        (["screen", "-"], "members: 3", "members must be a list"),
        (["screen", "absent.json"], "", "Cannot read absent.json"),
        (["screen", "."], "", "Cannot read"),
        (["screen", "-", "--as-of", "1/2/2026"], "{}", "YYYY-MM-DD"),
        (["screen", "-", "--lang", "fr"], "{}", "Choose from: en, hi"),
        (["screen", "-", "--pack", "nowhere"], "{}", "Unknown pack"),
        (["show", "pm-kisn"], "", "nearest is 'pm-kisan'"),
        (["sources", "add", "absent"], "", "no file or folder"),
        (["sources", "cite", "pm-kisan"], "", "patrata sources add"),
    ],
    ids=range(17),
)
def test_bad_input_exits_2_with_a_message_and_no_data(cli, arguments, stdin, message):
    code, out, err = cli(*arguments, stdin=stdin)
    assert (code, out) == (2, "")
    assert message in err


def test_a_need_is_shown_first_whatever_its_status(cli):
    profile = '{"state": "Bihar", "age": 65, "is_bpl": true, "residence": "rural"}'
    out = cli("screen", "-", "--need", "housing", *DAY, stdin=profile)[1]
    assert out.index("For what you need") < out.index("(pmay-g)") < out.index("(mvpy-bihar)")
