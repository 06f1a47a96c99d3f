import gzip
import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from patrata import InputError, SnapshotStore
from patrata.evidence.citation import Citation
from patrata.evidence.fingerprint import fingerprint
from patrata.evidence.intake import gather
from patrata.evidence.myscheme import PORTAL
from patrata.evidence.snapshot import Snapshot

URL = "https://example.org/rules"
SENTENCE = "Income must be < 5,000 & age over 60."
TODAY = date(2026, 1, 1)
PDF = b"""%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 200]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
4 0 obj<</Length 88>>stream
BT /F 12 Tf 20 100 Td (Income must be < 5,000) Tj 0 -14 Td (& age over 60.) Tj ET
endstream endobj
trailer<</Root 1 0 R>>"""
ESCAPED = "Income <b>must</b> be &lt; 5,000\n&amp; age over 60."


def record(slug="aid", eligibility=SENTENCE, **more):
    return json.dumps({"slug": slug, "name": "Aid", "details": "", "eligibility": eligibility, **more})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", b"Rules\n\nIncome must be < 5,000\n& age over 60."),
        ("a.TXT", SENTENCE.encode("utf-16")),
        ("a.md", b"# Rules\n- Income **must** be < 5,000 & age over 60."),
        ("a.html", f"<script>var x</script><h1>Rules</h1><p>{ESCAPED}</p>".encode()),
        ("a.xml", f"<act><num>1</num><p>{ESCAPED}</p></act>".encode()),
        ("a.pdf", PDF),
        ("a.json", record().encode()),
        ("a.jsonl.gz", gzip.compress(f"\n{record()}\n".encode(), mtime=0)),
        (
            "api.json",
            json.dumps(
                {
                    "data": {
                        "slug": "aid",
                        "en": {
                            "eligibilityCriteria": {"eligibilityDescription_md": ESCAPED.replace("\n", " ")}
                        },
                    }
                }
            ).encode(),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_sentence_has_one_fingerprint_in_every_format(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    (snapshot,) = gather(tmp_path / name, url=URL).snapshots
    assert snapshot.find(Citation("page", "x/1", fingerprint(SENTENCE))).text == SENTENCE


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.pdf", b"%PDF-1.4 cut", "damaged"),
        ("a.xml", b"<a><b></a>", "not well-formed"),
        ("a.xml", b'<!DOCTYPE a [<!ENTITY x "y">]><a>&x;</a>', "entities"),
        ("a.xml", b"<a>" * 300 + b"</a>" * 300, "nested"),
        ("a.json", b"{", "not valid JSON"),
        ("a.json", b"[" * 100_000, "not valid JSON"),
        ("a.json", b"{}", "no text"),
        ("a.jsonl.gz", b"not gzip", "Cannot unpack"),
        ("a.docx", b"PK", "Convert it"),
        ("a.txt", b" \n", "no text"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        gather(tmp_path / name, url=URL)


def test_sizes_are_limited_after_unpacking_too(tmp_path, monkeypatch):
    monkeypatch.setattr("patrata.evidence.exports.MAX_FILE", 2048)
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(b" " * 10_000))
    with pytest.raises(InputError, match="larger than the limit of 2 KB"):
        gather(tmp_path / "a.jsonl.gz")


def test_a_folder_takes_addresses_from_its_index_and_goes_on_past_a_bad_line(tmp_path):
    (tmp_path / "text").mkdir()
    (tmp_path / "rules.pdf").write_bytes(PDF)
    (tmp_path / "text/rules.txt").write_text("Garbled")
    (tmp_path / "notes.md").write_text("No address")
    (tmp_path / "records.jsonl").write_text(f"{record('a')}\n{{broken\n{record('b')}")
    entries = [{"file": "rules.pdf", "url": URL}, {"file": "text/rules.txt", "url": URL, "kind": "derived"}]
    (tmp_path / "index.jsonl").write_text("\n".join(map(json.dumps, entries)))
    intake = gather(tmp_path)
    by_url = {snapshot.url: snapshot for snapshot in intake.snapshots}
    assert by_url.keys() == {URL, PORTAL + "a", PORTAL + "b"}
    assert by_url[URL].sections[0][0] == "p1"
    assert "records.jsonl:2" in intake.refused[0]
    assert "notes.md has no address" in intake.skipped[0]


def copy(text, copied):
    return Snapshot(URL, "Rules", (("text", text),), copied=copied)


def test_the_newest_copy_is_current(tmp_path):
    store = SnapshotStore(tmp_path)
    for text, copied, change, current in [
        ("first", "2025-06", "new", "first"),
        ("first", "2025-06", "unchanged", "first"),
        ("earlier", "2024-01-01", "older", "first"),
        ("undated", "", "changed", "undated"),
        ("first", "2026-01", "changed", "first"),
    ]:
        assert store.add([copy(text, copied)], TODAY) == {change: 1}
        assert store.get(URL).sections == (("text", current),)


def test_an_interrupted_add_stores_nothing(tmp_path):
    def interrupted():
        yield copy("second", "")
        raise KeyboardInterrupt

    store = SnapshotStore(tmp_path)
    store.add([copy("first", "")], TODAY)
    with pytest.raises(KeyboardInterrupt):
        store.add(interrupted(), TODAY)
    assert store.get(URL).sections == (("text", "first"),)


def test_reading_creates_nothing_and_a_newer_or_damaged_store_is_refused(home):
    assert SnapshotStore().get(URL) is None
    assert not home.exists()
    SnapshotStore().add([], TODAY)
    with closing(sqlite3.connect(SnapshotStore().path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    with pytest.raises(InputError, match="newer Patrata"):
        SnapshotStore().get(URL)
    SnapshotStore().path.write_bytes(b"junk" * 100)
    with pytest.raises(InputError, match="Cannot use the snapshots"):
        SnapshotStore().listing()


def test_a_data_set_with_an_address_is_stored_a_record_a_section(tmp_path):
    records = [
        {"name": "Fair Fares", "rules": {"age": "You are 18 or older."}},
        {"name": "Fair Fares", "n": 5},
    ]
    (tmp_path / "data.json").write_text(json.dumps({"tags": ["a", "b", "c"], "programs": records}))
    (snapshot,) = gather(tmp_path / "data.json", url="https://example.org/data").snapshots
    assert [(clause.locator, clause.text) for clause in snapshot.clauses][1:] == [
        ("fair-fares/2", "You are 18 or older."),
        ("record-2/1", "Fair Fares"),
        ("record-2/2", "5"),
    ]
