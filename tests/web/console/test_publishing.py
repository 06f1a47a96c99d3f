import io
import json
import re
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

import patrata
from patrata.catalogue.overlay import overlay_files, phrase_key
from tests.web.console.desk import AGE, ASIDE, NEEDY, OLD, PACK, POOR, URL, Member, pension, staffed, words
from tests.web.console.desk import write_desk_pack as write
from tests.web.harness import environment

RICH = {"age": 70, "family_income": 90000}
WIDER = {"when": OLD, "set_aside": ASIDE}


def test_each_role_can_do_only_its_own_part(team):
    draft, outsider = team.editor.change("odd", summary="Other words"), Member(team.served).register()
    pages = [f"{PACK}/{end}" for end in ("drafts/", "history/", "pack.zip", "records/facts/", "sources/")]
    for path in (*pages, draft, "/console/log/", "/console/people/", team.editor.start("odd")):
        assert (outsider.get(path).status_code, outsider.post(path, do="discard").status_code) == (403, 403)
    assert "needs the console's reviewer role" in team.editor.press(draft, "publish")
    assert team.reviewer.post("/console/people/", email=outsider.email, role=3).status_code == 403
    own = team.reviewer.change("odd", summary="Their own words")
    assert "another reviewer must publish it" in team.reviewer.press(own, "publish")
    assert "reviewer role" in team.editor.press(own, "discard")
    assert "Console" in team.editor.read("/account/")
    assert "Console" not in outsider.read("/account/")
    outsider.client.close()


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"when": {"all": [{**OLD, "at_least": 55}, NEEDY]}}, "Conditions, number 1: Age"),
        ({"when": OLD}, f"Nothing accounts for “{POOR}”"),
        ({"when": {"all": [OLD, NEEDY, {"fact": "taxed", "is": False}]}}, "Select its passage"),
        ({"sources": {"page": {"url": "https://example.org/other"}}}, "no copy of this source"),
        ({"steps": [{"en": "Pay 30.", "hi": "40 दें।"}]}, "Step 1: In the Hindi, its numbers are 40"),
    ],
)
def test_a_draft_that_fails_the_audit_is_not_published(team, change, said):
    draft = team.editor.change("audited", **change)
    page = team.reviewer.press(draft, "publish")
    assert said in page
    assert "nothing was published" in page
    assert "It is as the pack has it" in team.editor.read(f"{PACK}/records/schemes/audited/")


def test_a_change_shows_who_gains_is_served_and_can_be_rolled_back(team):
    draft = team.editor.change("widened", **WIDER)
    now, gain, lose = map(int, re.search(r"Anyone (\d+) (\d+) (\d+)", team.reviewer.read(draft)).groups())
    assert (gain > now > 0, lose) == (True, 0)
    assert team.editor.status("widened", **RICH) == "not_eligible"
    assert "Published as version" in team.reviewer.press(draft, "publish")
    assert team.editor.status("widened", **RICH) == "eligible"
    command = [sys.executable, "-m", "patrata", "screen", "-", "--pack", team.pack, "--json"]
    told = subprocess.check_output(
        command, input=json.dumps(RICH).encode(), env=environment(team.served.home)
    )
    assert next(r["status"] for r in json.loads(told)["results"] if r["id"] == "widened") == "eligible"

    undo = team.reviewer.post(draft, do="rollback").url.path
    assert f"Anyone {now + gain} 0 {gain}" in team.reviewer.read(undo)
    assert "Published as version" in team.reviewer.press(undo, "publish")
    assert team.editor.status("widened", **RICH) == "not_eligible"
    assert "Roll back version" in team.editor.read(f"{PACK}/records/schemes/widened/")
    assert "reviewer@example.org Published “Change widened”" in team.editor.read("/console/log/", q="widened")


def test_nobody_signs_off_their_own_work_and_a_change_ends_a_sign_off(team):
    record, public, boss = f"{PACK}/records/schemes/signed/", "/schemes/made-up/signed/", team.administrator
    draft = boss.change("signed", review={"by": "Me", "on": "2026-01-01"}, **WIDER)
    assert "Nobody signs off their own work" in boss.press(draft, "publish", sign="on", name="The boss")
    assert "Published as version" in boss.press(draft, "publish")
    seen = re.search(r"Version (\d+)", boss.read(draft))[1]
    assert "Nobody signs off their own work" in boss.press(record, "sign", name="The boss", seen=seen)
    assert "No person has reviewed them" in boss.read(public)
    assert "Type it" in team.reviewer.press(record, "sign")
    team.reviewer.press(record, "sign", name="<b>Second</b> reader")
    assert "Signed off by <b>Second</b> reader" in boss.read(public)
    team.reviewer.press(team.editor.change("signed", summary="New words"), "publish")
    assert "No person has reviewed them" in boss.read(public)


def test_a_draft_cannot_undo_a_newer_change_or_be_published_unread(team):
    first, second = (team.editor.change("raced", summary=text) for text in ("First words", "Second words"))
    team.reviewer.press(first, "publish")
    page = team.reviewer.press(second, "publish")
    assert "has changed since this draft began" in page
    assert "First words" in page
    team.editor.press(second, "keep")
    assert "has changed since you opened it" in team.reviewer.press(second, "publish", revision=2)
    assert "Published as version" in team.reviewer.press(second, "publish")
    assert "Second words" in team.editor.read("/schemes/made-up/raced/")


def test_a_machine_read_scheme_is_promoted_once_every_clause_is_accounted_for(team):
    form, whole = team.editor.start("read", "promote"), pension()
    draft = team.editor.fill(form, **{key: whole[key] for key in ("benefits", "steps", "cases")})
    assert POOR in team.reviewer.press(draft, "publish")
    assert team.editor.status("read", age=70, family_income=1) == "to_confirm"
    assert "take it off this list" in team.reviewer.press(
        team.editor.fill(form, when=whole["when"]), "publish"
    )
    team.reviewer.press(team.editor.fill(form, unread=[]), "publish")
    assert team.editor.status("read", age=70, family_income=1) == "eligible"


def test_a_scheme_can_be_withdrawn_but_not_a_question_that_is_in_use(team):
    assert "nothing was published" in team.reviewer.press(
        team.editor.start("age", "withdraw", "facts"), "publish"
    )
    team.reviewer.press(team.editor.start("gone", "withdraw"), "publish")
    assert team.editor.get("/schemes/made-up/gone/").status_code == 404


def test_a_new_copy_of_a_source_is_used_only_if_the_rules_still_match(team):
    address = f"{PACK}/sources/upload/?url={URL}"
    page = words(team.editor.post(address, files={"file": ("a.txt", AGE.replace("60", "65").encode())}))
    assert "Its passage is no longer in the source" in page
    assert "is not a PDF" in words(team.editor.post(address, files={"file": ("a.exe", b"MZ")}))
    assert "does not fetch from other sites" in words(team.editor.post(address))
    assert AGE in words(team.editor.get(address))


def test_a_translation_is_corrected_and_a_wrong_figure_is_refused(team):
    address, field = f"{PACK}/translations/?language=hi", phrase_key("hi", "Help").name
    assert "its numbers are 5" in words(team.editor.post(address, **{field: "5 मदद"})).lower()
    team.reviewer.press(team.editor.post(address, **{field: "सरकारी मदद"}).url.path, "publish")
    assert "सरकारी मदद" in team.editor.read("/hi/schemes/")


def test_a_form_of_any_shape_gets_an_answer_and_can_still_be_opened(team):
    for kind, name in (("schemes", "odd"), ("facts", "work"), ("documents", "card"), ("offices", "board")):
        path = team.editor.start(name, kind=kind)
        form = team.editor.form(path)
        keys = [part["key"] for _, parts in form["sections"] for part in parts]
        for odd in (7, "x\0", [[None]], {"a": {"cite": 1, "url": [], "covers": [3], "fact": {}}}):
            for value in (dict.fromkeys(keys, odd), *({**form["value"], key: odd} for key in keys)):
                assert team.editor.send(f"{path}check/", value=value, answers=odd).status_code == 200, value
            assert "It does not pass yet" in team.editor.read(
                team.editor.fill(path, **dict.fromkeys(keys, odd))
            )
    deep = json.loads('{"not":' * 40 + "1" + "}" * 40)
    assert "nested 32 levels" in team.editor.send(path, value=deep).json()["error"]["message"]
    assert team.editor.send(path, value={"name": "x" * 300_000}).status_code == 413


def test_edits_outlive_an_upgrade_show_their_conflicts_and_export(tmp_path, monkeypatch, cli):
    names = ("kept", "clashing", "broken")
    folder = write(tmp_path / "pack", *map(pension, names))
    with staffed(tmp_path) as team:
        for name in names:
            extra = {"offices": ["bank"]} if name == "broken" else {}
            team.reviewer.press(team.editor.change(name, summary=f"Our {name}", **extra), "publish")
        team.reviewer.press(team.editor.change("age", "facts", question="How old, 089?"), "publish")
        hub = team.editor.post(f"{PACK}/records/hubs/", title="The board's list").url.path
        team.reviewer.press(team.editor.fill(hub, url="https://example.org/list"), "publish")

    write(folder, pension("clashing", steps=["Their new step."]), pension("added"))
    (folder / "offices.yaml").write_text('{"offices": {"board": {"name": "The board"}}}')
    monkeypatch.setenv("PATRATA_HOME", str(tmp_path / "home"))
    # As after a crash between the database and the file.
    overlay_files(folder)[0].unlink()
    with staffed(tmp_path) as team:
        summaries = {each.id: str(each.summary) for each in patrata.load(folder).schemes}
        assert summaries == {
            "kept": "Our kept",
            "clashing": "Our clashing",
            "broken": "Help",
            "added": "Help",
        }
        page = team.editor.read(f"{PACK}/conflicts/")
        assert all(said in page for said in ("Our clashing", "Their new step.", "It no longer fits the pack"))
        assert "Our kept" not in page
        for name, choice in (("clashing", "ours"), ("broken", "theirs")):
            draft = team.editor.post(
                f"{PACK}/conflicts/", do=choice, record=f"console:schemes/{name}"
            ).url.path
            assert "Published as version" in team.reviewer.press(draft, "publish")
        assert "no such case now" in team.editor.read(f"{PACK}/conflicts/")
        archive = zipfile.ZipFile(io.BytesIO(team.editor.get(f"{PACK}/pack.zip").content))

    assert cli("export", "pack", tmp_path / "out", "--pack", folder)[0] == 0
    assert "is not empty" in cli("export", "pack", tmp_path / "out", "--pack", folder)[2]
    assert archive.read("made-up/schemes/kept.yaml") == (tmp_path / "out/schemes/kept.yaml").read_bytes()
    live, exported = (patrata.load(each).pack for each in (folder, tmp_path / "out"))
    assert (exported.local.version, dict(exported.hubs)) == (0, dict(live.hubs))
    assert str(exported.vocabulary.facts["age"].question) == "How old, 089?"
    assert {name: json.loads(each.json) for name, each in exported.schemes.records.items()} == {
        name: json.loads(each.json) for name, each in live.schemes.records.items()
    }


def test_of_two_drafts_published_at_once_on_postgresql_neither_is_lost(tmp_path, postgres):
    write(tmp_path / "pack", pension("one"), pension("two"))
    with (
        postgres.running(),
        staffed(tmp_path, "--workers", "2", DATABASE_URL=postgres.url) as team,
        ThreadPoolExecutor() as pool,
    ):
        drafts = [team.editor.change(name, summary=f"Our {name}") for name in ("one", "two")]
        people = (team.reviewer, team.administrator)
        pages = list(pool.map(lambda member, draft: member.press(draft, "publish"), people, drafts))
        for member, draft, page in zip(people, drafts, pages, strict=True):
            if "Something else was published just now" in page:
                page = member.press(draft, "publish")
            assert "Published as version" in page
        for name in ("one", "two"):
            assert f"Our {name}" in team.editor.read(f"{PACK}/records/schemes/{name}/")
