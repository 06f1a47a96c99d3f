"""Typing into the steps, two tabs, the text, and locking: all without JavaScript."""

import json
import re
from decimal import Decimal

import pypdfium2

from patrata.dpr.dossier import Dossier
from patrata.dpr.plan import MOST_ROWS
from patrata.dpr.project_file import to_bytes
from tests.dpr.examples import bakery
from tests.web.dpr.desk import HOME, Desk, hidden, problem, upload

STEPS = ("applicant", "activity", "place", "costs", "products", "staff", "loan", "text", "review")
PRICE, INTEREST = "plan.assets.0.price", "plan.loan.interest_percent"


def test_every_step_of_an_empty_project_opens_and_other_languages_get_english(office, user):
    visitor = user(office)
    desk = Desk(visitor, visitor.post(f"/hi{HOME}", starter=""))
    assert desk.project.language == "hi"
    for end in (*(f"{step}/" for step in STEPS), "lock/", "form/", "delete/", "report.pdf", "workbook.xlsx"):
        assert visitor.get(f"/hi{desk.path}{end}").status_code == 200, end
    assert '<html lang="en"' in visitor.get(f"/ta{desk.path}costs/").text
    assert [desk.get(end).status_code for end in ("nope/", "revisions/1/", "report.pdf?revision=x")] == [
        404
    ] * 3


def test_figures_are_read_as_typed_and_a_bad_one_is_kept_and_holds_back_no_other(desk):
    typed = {PRICE: "1.5 lakh", "plan.assets.1.price": "₹12,500", "plan.assets.1.quantity": "३"}
    typed |= {"plan.assets.2.price": "<b>about</b> fifty", "plan.assets.3.quantity": "-1"}
    reply = desk.save("costs", typed, "/hi")
    assert reply.status_code == 422
    for page in (reply, desk.user.get(f"/hi{desk.path}costs/")):
        assert "एक रकम लिखें" in problem(page, "plan.assets.2.price")
        assert 'aria-invalid="true" value="&lt;b&gt;about&lt;/b&gt; fifty"' in page.text
    assets = desk.project.plan.assets
    assert [(each.quantity, each.price) for each in assets] == [
        (1, 150000),
        (3, 12500),
        (1, 60000),
        (1, 25000),
    ]
    assert "could not be read" in desk.lock().text
    assert not desk.dossier.is_locked
    # The bad values move up with their rows.
    page = desk.save("costs", do="remove:assets.0")
    assert problem(page, "plan.assets.2.quantity") == "Write 0 or more."
    assert (
        desk.save("costs", {"plan.assets.1.price": "50000", "plan.assets.2.quantity": "1"}).status_code == 200
    )
    assert [each.price for each in desk.project.plan.assets] == [12500, 50000, 25000]


def test_each_kind_of_bad_value_is_named_beside_its_field(desk):
    before, gap = desk.project, "plan.loan.months_between_instalments"
    for step, name, text, words, more in (
        ("applicant", "applicant.birth_date", "31/02/1990", "day, month and year", {}),
        ("applicant", "applicant.name", "x" * 201, "within 200", {}),
        ("applicant", "answers.gender", "nope", "from the list", {}),
        ("place", "place.state", "atlantis", "from the list", {}),
        ("costs", PRICE, "1.005", "2 digits", {}),
        ("costs", "plan.assets.1.price", "9000 crore", "too much", {}),
        ("staff", "plan.staff.0.count", "1.5", "whole number", {}),
        ("loan", INTEREST, "101", "100 or less", {}),
        ("loan", "plan.projection.utilisation", ["70", "most"], "one number", {}),
        ("loan", "plan.loan.repayment_months", "96", "within 96 months", {}),
        ("loan", gap, "5", "divide evenly", {"plan.loan.repayment_months": "54"}),
        ("loan", "plan.loan.method", "emi", "every month", {gap: "3"}),
        ("text", "sections.market.text", "x" * 6001, "within 6,000", {}),
    ):
        assert words in problem(desk.save(step, {name: text, **more}), name), name
    loan = before.plan.loan.model_copy(update={"months_between_instalments": 3})
    assert (desk.project.plan, desk.project.applicant) == (
        before.plan.model_copy(update={"loan": loan}),
        before.applicant,
    )


def test_rows_are_added_up_to_the_limit_and_an_empty_one_is_not_kept(desk):
    assert 'name="plan.assets.4.name"' in desk.save("costs", do="add:assets").text
    desk.save("costs", {"plan.assets.4.name": "", "plan.assets.4.quantity": "1"})
    assert len(desk.project.plan.assets) == 4
    desk.save("costs", {f"plan.assets.{at}.name": f"Tray {at}" for at in (*range(4, 99), "x", 10**9)})
    assert len(desk.project.plan.assets) == MOST_ROWS


def test_dont_know_is_stored_as_not_known(desk):
    desk.save("applicant", {"answers.social_category": "?"})
    assert desk.project.answers["social_category"] is None


def test_a_second_tab_cannot_overwrite_without_being_asked(desk):
    costs, loan = desk.base("costs"), desk.base("loan")
    desk.save("costs", {PRICE: "111"}, base=costs, mark="first")
    assert desk.save("loan", {INTEREST: "9.5"}, base=loan).status_code == 200
    refused = desk.save("costs", {PRICE: "222"}, base=costs, mark="second", marks="second")
    assert (refused.status_code, 'value="222"' in refused.text, hidden(refused, "base")) == (409, True, costs)
    assert desk.project.plan.assets[0].price == 111
    # The first tab lost the reply, and goes on from its own save. A late copy of that save is then refused.
    assert (
        desk.save("costs", {PRICE: "333"}, base=costs, mark="third", marks="first third").status_code == 200
    )
    refused = desk.save("costs", {PRICE: "111"}, base=costs, mark="first", marks="first")
    assert refused.status_code == 409
    desk.save("costs", {PRICE: "222"}, base=costs, over=hidden(refused, "over"))
    assert (desk.project.plan.assets[0].price, desk.project.plan.loan.interest_percent) == (
        222,
        Decimal("9.5"),
    )


def test_a_wrong_figure_is_not_approved_and_an_edit_withdraws_approval(desk):
    def approved():
        return {name for name, each in desk.project.sections.items() if each.approved}

    page = desk.save("text", {"sections.summary.text": "The project costs ₹99,99,999."}, do="approve")
    assert "cannot be approved" in page.text
    assert (len(approved()), "summary" in approved()) == (12, False)
    desk.save("text", do="rewrite:summary")
    desk.save("text", do="approve:summary")
    assert len(approved()) == 13
    desk.save("text", {"sections.market.text": "Tea stalls buy from us."})
    desk.save("costs", {PRICE: "3,90,000"})
    assert approved().isdisjoint({"market", "summary"})


def test_locking_freezes_what_was_seen_and_old_revisions_stay_readable(desk):
    def first_page(end):
        document = pypdfium2.PdfDocument(desk.get(end).content)
        try:
            return document[0].get_textpage().get_text_range().lower()
        finally:
            document.close()

    seen = hidden(desk.get("lock/"), "seen")
    desk.save("costs", {PRICE: "3,91,234"})
    assert desk.user.post(f"{desk.path}lock/", seen=seen).status_code == 409
    assert "draft" in first_page("report.pdf")
    base = desk.base("costs")
    assert "Your report is ready" in desk.lock().text
    assert desk.save("costs", {PRICE: "1"}, base=base).status_code == 423
    desk.user.post(f"{desk.path}unlock/")
    desk.save("costs", {PRICE: "3,00,000"})
    assert ("3,91,234" in desk.get("revisions/1/").text, "3,91,234" in desk.get("review/").text) == (
        True,
        False,
    )
    assert "draft" not in first_page("report.pdf?revision=1")
    names = [desk.get(end).headers["Content-Disposition"] for end in ("workbook.xlsx", "form.pdf?revision=1")]
    assert [re.search('"(.*)"', each)[1] for each in names] == [
        "pmegp-workbook-draft.xlsx",
        "pmegp-form-revision-1.pdf",
    ]


def test_a_barred_activity_is_explained_with_its_clause_and_another_choice_lifts_it(desk):
    page = desk.save("activity", found="beedi", do="pick:0")
    assert ("Not allowed" in page.text, "§30" in page.text) == (True, True)
    assert "cannot be locked" in desk.lock().text
    assert "Not allowed" not in desk.save("activity", found="bakery", do="pick:0").text
    assert desk.project.activity.nic_code.startswith("107")


def test_the_rules_change_only_after_the_difference_is_seen(office, user):
    desk = Desk.of(user(office), bakery(rules="2018"))
    page = desk.get("upgrade/?to=2022")
    assert "With the newer rules" in page.text
    desk.user.post(f"{desk.path}upgrade/?to=2022", seen="stale")
    assert desk.project.rules == "2018"
    desk.user.post(f"{desk.path}upgrade/?to=2022", seen=hidden(page, "seen"))
    assert desk.project.rules == "2022"


def test_a_file_that_cannot_be_used_is_refused_with_its_cause(office, user):
    owner, good = user(office).register(), to_bytes(Dossier(draft=bakery()))
    for content, words in (
        (good[: len(good) // 2], "damaged"),
        (json.dumps({**json.loads(good), "format": 2}).encode(), "newer Patrata"),
        (good.replace(b'"2022"', b'"1999"'), "1999"),
        (b"%PDF-1.7\0", "not a project file"),
        (good + b" " * 13 * 2**20, "12 MB"),
    ):
        reply = upload(owner, content)
        assert (reply.status_code, words in reply.text) == (422, True), words
    assert owner.get("/account/export.json").json()["projects"] == []
    assert Desk(owner, upload(owner, good.decode().encode("utf-16"))).project == bakery()


def test_a_state_that_a_file_spells_out_is_selected(office, user):
    desk = Desk.of(user(office), bakery(place={"state": "Bihar"}))
    assert '<option value="bihar" selected>' in desk.get("place/").text
    desk.save("place", {"place.state": "bihar", "place.district": "Gaya"})
    assert (desk.project.place.state, desk.project.place.district) == ("Bihar", "Gaya")
