"""The report, read back from its PDF and its form sheet."""

import re
from dataclasses import replace
from datetime import timedelta
from xml.etree import ElementTree

import pypdfium2
import pytest

from patrata.dpr.appraisal import appraise
from patrata.dpr.dossier import ApprovedCost, Dossier, Revision
from patrata.dpr.project import Project
from patrata.dpr.report import charts_of, form_pdf, form_sheet, form_text, pdf_of, report_of
from patrata.dpr.report.shortening import within
from patrata.errors import InputError
from tests.dpr.examples import PLAN, TODAY, bakery

MARKUP = '#panic("x") *b* $y$ <i>&amp; {page} \\'
SECTIONS = {
    "summary": {"text": f"Fresh loaves daily. {MARKUP}", "approved": True},
    "market": {"text": "Nobody has agreed to this sentence.", "approved": False},
    "growth": {"text": "Sales will reach ₹9,87,65,432 soon.", "approved": True},
}


def frozen(project, **cost):
    figures = appraise(project, TODAY).figures
    approved = ApprovedCost.of(figures).model_copy(update=cost)
    revision = Revision(number=1, locked_on=TODAY, project=project, terms=figures.terms, cost=approved)
    return Dossier(revisions=(revision,))


def pages_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def draft_of(project, lang=None):
    return report_of(Dossier(draft=project), TODAY, lang=lang)


def rows_of(report, name):
    (table,) = (each for each in report.statements if each.id == name)
    return {row.cells[0]: row.cells[1:] for row in table.rows}


@pytest.fixture(scope="module")
def report():
    activity = {**bakery().activity.model_dump(), "unit_name": MARKUP}
    return report_of(frozen(bakery(activity=activity, sections=SECTIONS)), TODAY + timedelta(days=400))


@pytest.fixture(scope="module")
def pages(report):
    return pages_of(pdf_of(report))


def test_a_locked_report_is_numbered_and_dated_as_it_was_locked(pages):
    assert not any("DRAFT" in page for page in pages)
    assert all("Revision 1, locked on 2 March 2026" in page for page in pages)
    for number, page in enumerate(pages[1:], 2):
        assert f"Page {number} of {len(pages)}" in page
    assert "no accountant has certified it" in pages[0]


def test_the_contents_give_the_page_of_every_statement(report, pages):
    for table in report.statements:
        number, page = re.search(rf"(\d+\.\d+) {re.escape(table.title)}[ .]+(\d+)", pages[2]).groups()
        assert f"{number} {table.title}" in pages[int(page) - 1]


def test_only_text_that_is_approved_and_true_is_exported(report, pages):
    for text in (" ".join(pages), form_text(report), " ".join(pages_of(form_pdf(report)))):
        assert f"Fresh loaves daily. {MARKUP}" in text
        assert "Nobody has agreed" not in text
        assert "9,87,65,432" not in text


def test_markup_in_a_name_stays_text(pages):
    assert all(MARKUP in page for page in pages)


def test_the_statements_show_the_models_figures(report):
    figures, number = report.appraisal.figures, report.appraisal.language.number
    assert rows_of(report, "cost")["Capital expenditure"] == ("6,15,000",)
    finance = rows_of(report, "finance")
    assert finance["Total means of finance"] == rows_of(report, "cost")["Total project cost"]
    assert not any("ubsidy" in label for label in finance)
    sheet = rows_of(report, "balance_sheet")
    assert sheet["Total assets"] == sheet["Total liabilities"]
    assert sheet["Total assets"][0] == number(figures.cost.total)
    assert sheet["Cash and bank"] == rows_of(report, "cash_flow")["Closing cash"]
    profits = tuple(number(year.profit.after_tax) for year in figures.years)
    assert rows_of(report, "profit")["Profit after tax"] == profits
    assert all(len(row.cells) == len(each.headings) for each in report.statements for row in each.rows)


@pytest.mark.parametrize(
    ("change", "reason"), [("total", "do not add up"), ("subsidy", "not those of its plan")]
)
def test_a_revision_whose_costs_were_changed_is_refused(change, reason):
    with pytest.raises(InputError, match=reason):
        report_of(frozen(bakery(), **{change: 1}), TODAY)


def test_an_old_revision_is_exported_apart_from_the_next_draft():
    dossier = frozen(bakery()).unlocked().edited(bakery(plan={**PLAN, "assets": [{"price": 500}]}))
    old, new = report_of(dossier, TODAY, 1), report_of(dossier, TODAY)
    assert (old.number, old.is_draft, old.appraisal.figures.cost.capital_expenditure) == (1, False, 615000)
    assert (new.number, new.is_draft, new.appraisal.figures.cost.capital_expenditure) == (2, True, 500)


@pytest.mark.parametrize("lang", ["en", "hi"])
def test_an_empty_project_is_a_draft_on_every_page(lang):
    report = draft_of(Project(rules="2022"), lang)
    pages = pages_of(pdf_of(report))
    assert all("DRAFT" in page for page in pages + pages_of(form_pdf(report)))
    assert "DRAFT" in form_text(report).splitlines()[0]
    assert charts_of(report.appraisal) == ()
    assert bool(re.search("[क-ह]", pages[1])) == (lang == "hi")
    if lang == "en":
        assert report.appraisal.obstacles
        assert all(each.message in " ".join(pages[2:5]) for each in report.appraisal.obstacles)


def test_a_large_losing_plan_says_so_and_stays_on_the_paper():
    name = "Imported stainless steel line " * 4 + "x" * 70
    plan = {
        **PLAN,
        "products": [{"name": name, "quantity": 1000, "price": 9000}] * 60,
        "materials": [{"name": name, "quantity": 1000, "price": 900000}],
        "projection": {"years": 8},
    }
    report = draft_of(bakery(plan=plan, illustration="bakery"))
    pdf = pdf_of(report)
    pages = pages_of(pdf)
    assert "makes a loss in every year" in pages[1]
    assert "illustrations" in pages[1]
    assert "Contents" in pages[2]
    loss = rows_of(report, "profit")["Profit after tax"][-1]
    assert re.fullmatch(r"−\d\d,\d\d,\d\d,\d{3}", loss)
    assert loss in pages[1]
    listing = [page for page in pages if "81,00,000" in page and "Imported stainless" in page]
    assert len(listing) > 1
    assert all("Year 8" in page for page in listing)
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text = page.get_textpage()
            assert max(text.get_rect(at)[2] for at in range(text.count_rects())) < page.get_width() - 40


def test_charts_are_plain_svg_that_a_strict_page_can_hold(report):
    charts = charts_of(report.appraisal)
    assert [chart.id for chart in charts] == ["cost", "sales", "loan", "dscr"]
    assert "₹5,30,000" in charts[0].description
    for chart in charts:
        parts = list(ElementTree.fromstring(chart.svg).iter())
        assert {part.tag.partition("}")[2] for part in parts} <= {"svg", "rect", "text", "path"}
        assert not any("style" in part.attrib for part in parts)


def test_the_form_follows_the_official_one_and_holds_no_identity_number(report):
    fields = [field for _, group in form_sheet(report).groups for field in group]
    numbers = [int(label.partition(".")[0]) for label, _ in fields]
    assert numbers == sorted(numbers)
    assert set(numbers) == set(range(1, 24))
    values = dict(fields)
    assert "on the portal" in values["2. Aadhaar number"]
    assert "on the portal" in values["12. PAN"]
    assert (values["5. State"], values["9. Date of birth"]) == ("Bihar", "14-05-1993")
    assert values["19. Capital expenditure (₹)"] == "615000"
    assert values["8. Gender"]


def test_a_long_market_text_is_shared_fairly_and_says_that_it_was_cut(report):
    text = {
        "summary": "Short and whole.",
        "industry": "Trade is very good here. " * 150,
        "market": "गाँव में माँग अच्छी है। " * 150,
        "competition": "Rivals are few.",
        "growth": "Growth needs Rs. five more. " * 150,
    }
    summary, background, market = form_sheet(replace(report, text=text)).texts
    assert summary == ("Summary", "Short and whole.", 3)
    assert background.words == 0
    assert "shortened" in market.title
    assert 495 < market.words == len(market.text.split()) <= 500
    parts = market.text.split("\n\n")
    assert [part.split()[-1] for part in parts] == ["here.", "है।", "few.", "more."]
    assert all(160 <= len(parts[at].split()) <= 170 for at in (0, 1, 3))


def test_a_text_without_a_full_stop_is_cut_without_starving_the_others():
    text, is_cut = within(["word " * 900, "Two words. " * 400], 500)
    first, second = text.split("\n\n")
    assert is_cut
    assert first.endswith("word…")
    assert len(first.split()) == len(second.split()) == 250
    assert within(["word " * 500], 500) == ("word " * 500, False)


def test_the_forms_special_category_is_not_that_of_the_subsidy():
    def value(**answers):
        project = bakery(answers={**bakery().answers, "special_area": "none", **answers})
        return dict(form_sheet(draft_of(project)).groups[0].fields)["10. Special category"]

    assert value(special_group="none").startswith("Not applicable")
    assert value(special_group="ex_serviceman") == "Ex-servicemen"
    assert value(special_group=None) == ""


@pytest.mark.parametrize(
    ("typed", "printed"),
    [("Bihar", "बिहार"), ("TAMIL NADU", "तमिलनाडु"), ("BR", "बिहार"), ("Magadh", "Magadh")],
)
def test_a_state_is_in_the_reports_language_however_it_was_typed(typed, printed):
    assert printed in form_text(draft_of(bakery(place={"state": typed}), "hi"))
