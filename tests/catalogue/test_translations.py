"""A pack's translations, as its translator meets them."""

import re

import pytest

import patrata
from tests.made_up import FACTS, scheme, write_pack

OLD = {"fact": "age", "at_least": 60}
FACT = {**FACTS["age"], "question": "Are you 60 yet?"}


@pytest.fixture
def folder(tmp_path, cli):
    made = write_pack(
        tmp_path / "pack",
        scheme("pension", OLD),
        facts={"age": FACT},
        constraints=[],
        place=None,
        already_drawn={},
        question_languages=["ta"],
    )
    assert cli("translations", "update", made)[0] == 0
    return made


def translate(folder, change=lambda english: f"த {english}", encoding="utf-8"):
    file = folder / "translations/ta.po"
    text = file.read_text("utf-8")
    text = re.sub(r'msgid "(.+)"\nmsgstr ".*"', lambda m: f'msgid "{m[1]}"\nmsgstr "{change(m[1])}"', text)
    file.write_text(text, encoding)
    return file


def test_a_missing_question_fails_the_check_until_it_is_translated(folder, cli):
    code, out, _ = cli("translations", "check", folder)
    assert (code, "age.question: the text 'Are you 60 yet?' lacks its ta version" in out) == (1, True)
    translate(folder)
    assert cli("translations", "check", folder)[0] == 0


def test_a_number_that_differs_fails_the_check(folder, cli):
    translate(folder, lambda english: english.replace("60", "65"))
    code, out, _ = cli("translations", "check", folder)
    assert (code, "its numbers are 65 and the English has 60" in out) == (1, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_questions_are_translated_and_scheme_text_says_that_it_is_not(folder, encoding):
    translate(folder, encoding=encoding)
    report = patrata.load(folder).screen({}).as_json("ta")
    assert report["next_question"]["text"] == "த Are you 60 yet?"
    (result,) = report["results"]
    assert (result["summary"], result["language"], bool(result["untranslated"])) == ("Help", "en", True)


def test_a_broken_file_is_named(folder, cli):
    file = translate(folder)
    file.write_text(file.read_text("utf-8").replace('msgstr "த Age"', "msgstring Age"), "utf-8")
    code, _, err = cli("screen", "-", "--pack", folder, stdin="{}")
    assert (code, "ta.po:" in err, "Traceback" in err) == (2, True, False)


def test_a_collection_can_need_a_language_of_its_own(tmp_path, cli):
    coast = {"name": "Coast", "summary": "Coast", "schemes": ["nets"], "languages": ["ml"]}
    made = write_pack(tmp_path, scheme("nets", OLD), scheme("other", OLD), collections={"coast": coast})
    code, out, _ = cli("translations", "check", made)
    assert (code, "nets.yaml" in out, "other.yaml" in out) == (1, True, False)
