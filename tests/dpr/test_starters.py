import csv
import re

import pytest

from patrata.dpr.appraisal import appraise
from patrata.dpr.languages import report_language
from patrata.dpr.narrative import with_sections
from patrata.dpr.project import Applicant, Place
from patrata.dpr.starters import starter, starters
from patrata.errors import InputError
from tests.dpr.examples import TODAY, bakery

IDS = [each.id for each in starters(report_language("en"))]
APPLICANT = {
    "unit_stage": "new",
    "applicant_kind": "individual",
    "earlier_help": "none",
    "education": "class_12",
    "special_group": "none",
    "special_area": "none",
    "is_prohibited": False,
    "has_edp_training": False,
}
# The best terms and the worst.
PEOPLE = [
    ("hi", "rural", {"gender": "female", "social_category": "sc"}),
    ("en", "urban", {"gender": "male", "social_category": "general"}),
]


@pytest.mark.parametrize(("lang", "area", "answers"), PEOPLE)
@pytest.mark.parametrize("name", IDS)
def test_each_passes_the_rules_and_satisfies_a_banker(name, lang, area, answers):
    project = starter(name, "2022", lang)
    assert (project.applicant, project.place) == (Applicant(), Place())
    assert not project.answers.keys() & {*APPLICANT, *answers}
    premises = "owned" if any(each.kind == "building" for each in project.plan.assets) else "rented"
    project = project.model_copy(
        update={
            "applicant": bakery().applicant,
            "place": Place(state="bihar", district="Nalanda", area=area, premises=premises),
            "answers": {**project.answers, **APPLICANT, **answers},
        }
    )
    seen = appraise(project, TODAY)
    seen = appraise(with_sections(project, seen.figures, seen.assessment, seen.language, approve=True), TODAY)
    assert seen.assessment.status == "eligible"
    assert {each.code for each in seen.findings if each.severity != "note"} == {
        "illustration",
        "no_quotation",
    }
    assert 1.8 <= seen.figures.ratios.average_dscr <= 5
    assert project.plan.projection.tax_percent


def test_there_are_ten_and_hindi_changes_only_the_words():
    assert len(IDS) == 10
    for name in IDS:
        english, hindi = (starter(name, "2018", lang).plan for lang in ("en", "hi"))
        words = r'"(name|unit)":"([^"]*)"'
        assert re.sub(words, "", english.model_dump_json()) == re.sub(words, "", hindi.model_dump_json())
        assert not any(re.search("[a-z]", text) for _, text in re.findall(words, hindi.model_dump_json()))
        assert not any(asset.supplier for asset in english.assets)


def test_their_codes_are_in_nic_2008(shared):
    with (shared / "sources/pmegp/derived/nic-2008.csv").open(encoding="utf-8") as file:
        official = {row[0]: row[1].lower() for row in csv.reader(file)}
    words = {
        "bakery": "bread",
        "beauty-parlour": "beauty",
        "carpentry": "furniture made of wood",
        "dairy": "milk from cows",
        "fabrication": "gates",
        "flour-mill": "flour milling",
        "paper-plates": "plates",
        "spice-grinding": "spices",
        "tailoring": "tailoring",
        "two-wheeler-repair": "repair of motor cycles",
    }
    for name in IDS:
        assert words[name] in official[starter(name, "2022", "en").activity.nic_code]


def test_a_name_is_read_as_typed_and_an_unknown_one_lists_the_choices():
    assert starter("Flour Mill", "2022", "en").illustration == "flour-mill"
    with pytest.raises(InputError, match=r"nearest is 'bakery'.*dairy"):
        starter("bakry", "2022", "en")
