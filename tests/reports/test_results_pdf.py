from datetime import date

import pypdfium2

import patrata
from patrata.reports.results import results_pdf
from tests.web.town import MARKUP, write_town


def pdf_of(catalogue, ids, lang):
    screening = catalogue.screen({})
    reports = [screening.reporter(lang, None).scheme(screening[id]) for id in ids]
    return results_pdf(reports, catalogue.pack, catalogue.pack.language(lang), date(2026, 1, 1))


def text_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return "".join("".join(page.get_textpage().get_text_range() for page in document).split())


def test_twenty_schemes_read_back_in_hindi(india):
    schemes = india.pack.schemes.written()[:20]
    text = text_of(pdf_of(india, [scheme.id for scheme in schemes], "hi"))
    assert [s.id for s in schemes if "".join(s.name["hi"].split()) not in text] == []
    assert "दस्तावेज़" in text


def test_schemes_that_exclude_each_other_say_so(india):
    assert text_of(pdf_of(india, ["mvspy", "ignvpyr", "pm-kisan"], "en")).count("cannotgetthistogether") == 2


def test_a_packs_text_stays_text(tmp_path):
    assert "".join(MARKUP.split()) in text_of(pdf_of(patrata.load(write_town(tmp_path)), ["pension"], "en"))


def test_punjabi_runs_left_to_right(india):
    with pypdfium2.PdfDocument(pdf_of(india, ["pm-kisan"], "pa")) as document:
        page = document[0].get_textpage()
        assert page.get_charbox(page.search("1.").get_next()[0])[0] < 100
