import re
from decimal import Decimal

import pytest

from patrata.dpr.languages import report_language
from patrata.dpr.model import figures_of
from patrata.dpr.objections import objections
from patrata.dpr.plan import Terms
from patrata.dpr.project import Project
from tests.dpr.examples import PLAN, bakery

TERMS = Terms(own_percent=10, subsidy_percent=25, ceiling=5000000, lock_in_months=36)
QUOTED = [{**each, "supplier": "Example Machines"} for each in PLAN["assets"]]


def sound(plan=None, **changes):
    return bakery(plan={**PLAN, "assets": QUOTED, **(plan or {})}, **changes)


def found(project, lang="en"):
    figures = figures_of(project.plan, TERMS)
    return {each.code: each for each in objections(project, figures, report_language(lang))}


def priced(factor):
    return {"products": [{**each, "price": round(each["price"] * factor, 2)} for each in PLAN["products"]]}


def projecting(**changes):
    return {"projection": {**PLAN["projection"], **changes}}


def without(head):
    return {"expenses": [each for each in PLAN["expenses"] if each["head"] != head]}


def figure(pattern, text):
    return Decimal(re.search(pattern, text)[1].replace(",", ""))


def test_a_sound_plan_has_no_objection():
    applicant = {"name": "Example", "mobile": "+91 ९०००० ००००१", "email": "a@example.org"}
    assert found(sound(applicant=applicant, application={"bank": {"ifsc": "abcd0123456"}})) == {}


def test_a_plan_that_only_kvics_method_finds_weak_is_told_so():
    findings = found(sound({"loan": {"moratorium_months": 12, "repayment_months": 48}, **priced(0.94)}))
    assert ("low_dscr" in findings, findings["kvic_dscr"].severity) == (False, "note")
    assert figure(r"only ([\d.]+) in year 1", findings["kvic_dscr"].message) < 1


def test_an_empty_project_has_only_what_is_missing():
    findings = found(Project(rules="2022"))
    assert list(findings) == ["applicant_name", "activity_name", "place_state", "place_district", "no_sales"]
    assert {each.severity for each in findings.values()} == {"missing"}


ONE_FAULT = {
    "illustration": sound(illustration="bakery"),
    "no_quotation": bakery(),
    "high_utilisation": sound(projecting(utilisation=[81, 90])),
    "no_power": sound(without("power")),
    "no_rent": sound(without("rent")),
    "no_drawings": sound(projecting(drawings=[0])),
    "cash_short": sound(projecting(drawings=[400000])),
    "high_margin": sound(priced(1.5)),
    "working_capital_days": sound({"working_capital": {**PLAN["working_capital"], "amount": 400000}}),
    "working_capital_limit": sound({"working_capital": {"materials": 90, "receivables": 60}}),
    "no_working_capital": sound({"working_capital": {}}),
    "unnamed_staff": sound({"staff": [*PLAN["staff"], {"count": 0}]}),
    "mobile": sound(applicant={"name": "Example", "mobile": "12345"}),
    "email": sound(applicant={"name": "Example", "email": "example.org"}),
    "pin": sound(place={"state": "bihar", "district": "Nalanda", "pin": "08031"}),
    "other_ifsc": sound(application={"other_bank": {"ifsc": "ABCDO123456"}}),
    "aadhaar_applicant": sound(applicant={"name": "Example", "experience": "No. ९९९९ ०००० ११११."}),
    "aadhaar_text": sound(sections={"promoter": {"text": "999900001111"}}),
}


@pytest.mark.parametrize("code", ONE_FAULT)
def test_one_fault_gives_one_finding_in_each_language(code):
    english, hindi = found(ONE_FAULT[code]), found(ONE_FAULT[code], "hi")
    assert list(english) == list(hindi)
    assert [each for each in english if english[each].severity != "note"] == [code]
    assert english[code].message != hindi[code].message
    assert english[code].fix != hindi[code].fix
    assert "9999" not in english[code].message


def test_faults_that_come_with_others():
    assert "no_materials" in found(sound({"materials": []}))
    assert "no_tax" in found(sound({**priced(1.4), **projecting(tax_percent=0)}))
    assert "no_tax" not in found(sound(projecting(tax_percent=0)))
    assert {"price_below_materials", "loss", "cash_short"} == set(found(sound(priced(0.4))))
    rent = {"name": "Hall", "head": "rent", "amount": 330000}
    heavy = {"expenses": [*PLAN["expenses"], rent], **projecting(utilisation=[80], drawings=[1])}
    assert "high_break_even" in found(sound({**heavy, **priced(1.04)}))


def test_a_loss_does_not_stop_a_lock_and_the_advised_price_ends_it():
    loss = found(sound(priced(0.8)))["loss"]
    assert loss.severity == "objection"
    rise = float(figure(r"by (\d+)%", loss.fix))
    assert "loss" not in found(sound(priced(0.8 * (1 + rise / 100))))
    assert "loss" in found(sound(priced(0.8 * (1 + (rise - 1) / 100))))


def test_either_advised_change_cures_a_low_dscr():
    short = {"loan": {"repayment_months": 36}}
    low = found(sound({**short, **priced(0.89)}))["low_dscr"]
    assert "not a PMEGP rule" in low.message
    months, rise = int(figure(r"to (\d+) months", low.fix)), float(figure(r"by (\d+)%", low.fix))
    assert "low_dscr" not in found(sound({"loan": {"repayment_months": months}, **priced(0.89)}))
    assert "low_dscr" not in found(sound({**short, **priced(0.89 * (1 + rise / 100))}))


def test_repayment_is_never_advised_past_what_the_scheme_allows():
    advised = set()
    for percent in range(160, 180):
        if low := found(sound({"loan": {"moratorium_months": 0}, **priced(percent / 200)})).get("low_dscr"):
            advised.update(map(int, re.findall(r"to (\d+) months", low.fix)))
    assert max(advised) == 84


def test_the_advised_cut_in_drawings_is_just_enough():
    cut = int(figure(r"₹([\d,]+) less", found(ONE_FAULT["cash_short"])["cash_short"].fix))
    assert found(sound(projecting(drawings=[400000 - cut]))) == {}
    assert "cash_short" in found(sound(projecting(drawings=[400001 - cut])))
