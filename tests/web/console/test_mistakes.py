"""What an editor can get wrong or undo, and what must come of it."""

import re
import sqlite3
from contextlib import closing

from patrata.catalogue.overlay import phrase_key
from tests.web.console.desk import AGE, NEEDY, OLD, PACK, POOR, URL, pension

SOURCE = f"{PACK}/sources/upload/?url={URL}"


def remarks(member, form, which="problems", **values):
    reply = member.send(f"{form}check/", value={**member.form(form)["value"], **values}).json()
    return [f"{each['place']}: {each['text']}" for each in reply[which]]


def test_correcting_a_shipped_translation_is_no_conflict_and_a_rollback_brings_it_back(team):
    address, field = f"{PACK}/translations/?language=hi", phrase_key("hi", "The board").name
    draft = team.editor.post(address, **{field: "परिषद"}).url.path
    assert "Hindi: मंडल Hindi: परिषद" in team.editor.read(draft)
    form = re.search(r"/console/edits/\d+/", team.editor.get(draft).text)[0]
    team.editor.send(form, value={"language": 7}, revision=team.editor.form(form)["revision"])
    assert "Type the translation" in team.editor.read(draft)
    team.reviewer.press(team.editor.fill(form, text="परिषद"), "publish")
    assert "no such case now" in team.editor.read(f"{PACK}/conflicts/")
    team.reviewer.press(team.reviewer.post(draft, do="rollback").url.path, "publish")
    assert "मंडल" in team.editor.read(address)


def test_a_changed_question_and_its_rollback_each_renew_what_browsers_and_rosters_keep(team):
    def version():
        return re.search(r'"version":"(\w+)"', team.editor.get("/worker.js").text)[1]

    seen, draft = [version()], team.editor.change("age", "facts", question="How old?")
    team.reviewer.press(draft, "publish")
    seen.append(version())
    team.reviewer.press(team.editor.change("age", "facts", question="What age?"), "publish")
    undo = team.reviewer.post(draft, do="rollback").url.path
    assert "This also undoes later changes" in team.reviewer.read(undo)
    team.reviewer.press(undo, "publish")
    assert len({*seen, version()}) == 3
    with closing(sqlite3.connect(team.served.home / "patrata.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM jobs_job WHERE kind = 'upkeep'").fetchone()[0] >= 3


def test_a_draft_that_would_stop_the_pack_loading_is_not_published(team):
    assert "Reading rosters depends on" in team.editor.read(team.editor.start("citizen", "withdraw", "facts"))
    page = team.reviewer.press(team.editor.change("head", family="plain"), "publish")
    assert "This would break member, so nothing was published" in page


def test_taking_a_sign_off_away_does_not_let_the_author_give_one(team):
    record = f"{PACK}/records/schemes/own/"
    team.administrator.press(team.reviewer.change("own", summary="My words"), "publish")
    team.administrator.press(record, "sign", name="The boss")
    signing = re.search(r'href="(/console/drafts/\d+/)">Sign-off', team.reviewer.get(record).text)[1]
    team.reviewer.press(team.reviewer.post(signing, do="rollback").url.path, "publish")
    assert "someone else must sign them off" in team.reviewer.read(record)


def test_a_question_can_change_its_kind_along_with_the_scheme_that_uses_it(team):
    draft = team.editor.change("listed", "facts", type="number", label="Rank")
    form = team.editor.start("ranked", draft=draft.split("/")[-2])
    team.editor.fill(form, when={"fact": "listed", "at_least": 60, "cite": OLD["cite"]})
    assert "Who gains and loses" in team.editor.read(draft)


def test_a_new_copy_leads_to_the_schemes_that_it_breaks_and_can_be_taken_out(team):
    draft = team.editor.post(SOURCE, text=f"{AGE.replace('60', '65')}\n{POOR}").url.path
    assert "Mend audited in this draft" in team.editor.read(draft)
    form = team.editor.start("head", draft=draft.split("/")[-2])
    team.editor.fill(form, when={"all": [{**OLD, "at_least": 65}, NEEDY]})
    assert f"Evidence: “{AGE}”" in team.editor.read(draft)
    copy = re.search(r'name="copy" value="(\d+)"', team.editor.get(draft).text)[1]
    assert "Source text" not in team.editor.press(draft, "remove-copy", copy=copy)


def test_a_fault_says_where_it_is_in_the_forms_own_words(team):
    form, case = team.editor.start("plain"), pension()["cases"][0]
    for values, said in (
        ({"benefits": [{}]}, "Benefit 1, Kind: Fill this in."),
        ({"when": {"fact": "work", "has": None}}, "Choose an option"),
        ({"family": "plain"}, "This is the scheme itself; name another."),
        ({"family": "The head"}, "Type its id"),
        ({"availability": [{"status": "replaced"}]}, "Period 1: Name what replaces it"),
        ({"cases": [{**case, "amounts": [[5, 8]]}]}, "“What they get” is now none, not 5 to 8"),
    ):
        assert said in remarks(team.editor, form, **values)[0]
    fact = team.editor.start("work", kind="facts")
    assert "has no options; remove them" in remarks(team.editor, fact, type="number")[0]
    new = team.editor.post(f"{PACK}/records/facts/", title="How many looms?").url.path
    assert remarks(team.editor, new, type="number", label="Looms") == ["A usual answer: Type a figure."]


def test_a_translation_left_behind_by_its_english_is_pointed_out(team):
    team.reviewer.press(team.editor.change("plain", summary={"en": "Help", "hi": "मदद"}), "publish")
    advice = remarks(
        team.editor, team.editor.start("plain"), "advice", summary={"en": "No help", "hi": "मदद"}
    )
    assert "Summary: The English has changed and the Hindi has not." in advice
    fact = team.editor.start("land", kind="facts")
    assert not remarks(team.editor, fact, "advice")
    assert "use Translations" in remarks(team.editor, fact, "advice", question="How much land?")[0]
