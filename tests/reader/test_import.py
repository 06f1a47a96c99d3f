"""`patrata import myscheme`, and what it leaves in the data folder."""

import csv
import gzip
import io
import json
import shutil

import pytest

import patrata
from patrata.catalogue.lines import overlay_path
from patrata.catalogue.overlay import SHIPPED
from patrata.evidence.myscheme import PORTAL
from tests.reader.records import record

TEACHER = {"state": "goa", "occupations": ["teacher"]}


@pytest.fixture
def small(tmp_path, monkeypatch):
    """The shipped pack without its thousands of machine-read schemes, which each import would load again."""
    shutil.copytree(SHIPPED / "india", tmp_path / "packs/india", ignore=shutil.ignore_patterns("*.jsonl"))
    for module in ("loading", "records", "overlay"):
        monkeypatch.setattr(f"patrata.catalogue.{module}.SHIPPED", tmp_path / "packs")
    return tmp_path / "packs/india"


@pytest.fixture
def imports(cli, small, tmp_path):
    def run(*records, name="records.jsonl", data=None, more=()):
        lines = (each if isinstance(each, str) else json.dumps(each) for each in records)
        (tmp_path / name).write_bytes(data or "\n".join(lines).encode())
        code, out, err = cli("import", "myscheme", tmp_path / name, "--json", *more)
        counts = {key: value for key, value in json.loads(out).items() if value} if out else err
        return code, counts

    return run


def test_new_then_unchanged_then_changed(imports, cli):
    first = record(
        brief="Helps with seed.", eligibility="The applicant must be a farmer.\nThey must be kind."
    )
    assert imports(first) == (0, {"new": 1})
    assert patrata.load().screen(TEACHER)["made-up"].status == "not_eligible"
    shown = cli("show", "made-up")[1]
    assert all(words in shown for words in ("Helps with seed.", "They must be kind.", "machine-read"))
    assert imports(first) == (0, {"unchanged": 1})
    assert imports(record(eligibility="The applicant must be a teacher.")) == (0, {"changed": 1})
    assert patrata.load().screen(TEACHER)["made-up"].status == "to_confirm"


def test_without_the_text_a_scheme_counts_its_unread_points(imports, cli, home):
    imports(record(eligibility="They must be kind.\nThey must be punctual."))
    (home / "snapshots.sqlite3").unlink()
    shown = cli("show", "made-up")[1]
    assert "Check 2 more points" in shown
    assert f"{PORTAL}made-up" in shown
    assert "kind" not in shown


def test_an_encoded_scheme_is_never_overwritten_and_an_older_copy_never_wins(imports):
    imports(record(text_source="api-2026-07"))
    older = record(eligibility="Anyone.", text_source="api-2025-01")
    assert imports(record("pm-kisan"), older) == (0, {"encoded": 1, "older": 1})
    screening = patrata.load().screen(TEACHER)
    assert (screening["pm-kisan"].tier, screening["made-up"].status) == ("encoded", "not_eligible")


def test_bad_records_are_named_by_line_and_the_rest_go_in(imports):
    bad = [
        "{oops",
        {"name": "No slug"},
        record("lost", state="Atlantis"),
        record("blank", " "),
        "[" * 100_000,
    ]
    code, counts = imports(record("first"), *bad, "", record("last"))
    assert (code, counts["new"]) == (2, 2)
    assert sorted(reason.split(":")[1] for reason in counts["refused"]) == list("23456")
    assert {"first", "last"} <= {scheme.id for scheme in patrata.load().schemes}


@pytest.mark.parametrize("data", [b"\x00\x01\x02", b"a,b\n1,2\n", b" ", b"{}"])
def test_a_file_with_no_record_changes_nothing(imports, home, data):
    code, message = imports(name="export.csv", data=data)
    assert (code, "export.csv" in message, home.exists()) == (2, True, False)


def test_an_interrupted_import_leaves_the_catalogue_whole(imports, monkeypatch):
    imports(record())
    before = overlay_path("india").read_bytes()

    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("patrata.evidence.store._add", interrupted)
    assert imports(record(eligibility="Anyone."), record("other"))[0] == 130
    assert [file.read_bytes() for file in overlay_path("india").parent.iterdir()] == [before]
    assert "farmer" in dict(patrata.SnapshotStore().get(f"{PORTAL}made-up").sections)["eligibility"]


@pytest.mark.parametrize(
    ("separator", "encoding", "title"),
    [(",", "utf-8", ""), (";", "utf-16", "My export\n\n"), ("\t", "cp1252", "")],
)
def test_a_csv_export_finds_the_state_in_its_text(imports, separator, encoding, title):
    text = io.StringIO(title)
    text.seek(0, 2)
    rules = "The applicant should be a resident of Tamil Nadu. The applicant’s age must be at least 30 years."
    rows = [["Scheme Name", "SLUG", "Eligibility", "level"], [], ["Tea, Help", "tea", rules, "State"]]
    csv.writer(text, delimiter=separator).writerows(rows)
    assert imports(name="export.csv", data=text.getvalue().encode(encoding)) == (0, {"new": 1})
    screen = patrata.load().screen
    statuses = [
        screen({"state": s, "age": a})["tea"].status for s, a in (("TN", 30), ("TN", 29), ("Goa", 30))
    ]
    assert statuses == ["to_confirm", "not_eligible", "not_eligible"]


def test_the_portals_own_samples(cli, small, shared):
    for name, total in (("api", 24), ("kaggle-50.csv", 50)):
        code, out, _ = cli("import", "myscheme", shared / "sources/myscheme/samples" / name, "--json")
        counts = json.loads(out)
        assert (code, counts.pop("refused"), sum(counts.values())) == (0, [], total)
    # The samples are older than some encoded schemes' sources, and the audit rightly says so of those.
    audit = json.loads(cli("audit", "--json")[1])
    assert audit["verified"] > 200
    assert [failure for failure in audit["failures"] if not failure["file"].endswith(".yaml")] == []


def test_regenerating_replaces_the_packs_files_and_stores_nothing(imports, small, home):
    imports(record("gone", state="Bihar"), more=("--into", small))
    assert imports(record("b", name="Two"), record("a"), more=("--into", small)) == (0, {"new": 2})
    (file,) = (small / "schemes/machine_read").iterdir()
    assert [json.loads(line).get("id") for line in file.read_text().splitlines()] == [None, "a", "b"]
    assert (file.name, home.exists()) == ("goa.jsonl", False)


def test_an_overlay_from_a_later_release_is_refused(small):
    overlay_path("india").parent.mkdir(parents=True)
    overlay_path("india").write_text('{"format": 2}\n')
    with pytest.raises(patrata.PackError, match="upgrade Patrata"):
        patrata.load()


def test_the_shipped_files_are_what_the_reader_gives(cli, shared, tmp_path):
    """A sample, large enough to be read by several processes."""
    with gzip.open(shared / "sources/myscheme/schemes.jsonl.gz", "rb") as corpus:
        (tmp_path / "sample.jsonl").write_bytes(b"".join(list(corpus)[::10]))
    counts = json.loads(cli("import", "myscheme", tmp_path / "sample.jsonl", "--json")[1])
    assert (counts["new"], counts["changed"], counts["refused"]) == (0, 0, []), (
        "regenerate: see docs/reader.md"
    )
    assert overlay_path("india").read_text() == '{"format":1}\n'


def test_a_repeated_slug_is_refused_and_its_letter_case_is_ignored(imports):
    code, counts = imports(
        record(), record(), record(eligibility="Anyone."), record("PM-KISAN"), record("n", 5)
    )
    assert (code, counts["new"], counts["encoded"]) == (2, 1, 1)
    assert [reason.split(":")[1] for reason in counts["refused"]] == ["3", "5"]


def test_an_undated_record_that_replaces_a_dated_one_is_named(imports, cli, tmp_path):
    imports(record(text_source="api-2026-07"))
    (tmp_path / "undated.json").write_text(json.dumps(record(eligibility="Anyone.", text_source="")))
    code, out, err = cli("import", "myscheme", tmp_path / "undated.json")
    assert (code, "Changed: made-up." in out, "may be newer: made-up" in err) == (0, True, True)
