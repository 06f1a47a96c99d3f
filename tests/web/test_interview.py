"""The interview in a real browser."""

from urllib.parse import unquote

import pypdfium2
import pytest

from patrata.screening.interview import SCREENS_A_ROUND
from tests.web.harness import FARMER, HINDI_FARMER, answer, heading, interview, proceed, serving
from tests.web.test_pages import assert_accessible
from tests.web.town import MARKUP


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def begin(site, visit, screens=3, person=FARMER):
    page = visit(f"{site.url}/check/india/")
    for _ in range(screens):
        page.wait_for_selector("form.question")
        answer(page, person)
    return page


def show_results(page):
    press(page, "See results now")
    page.wait_for_selector("body[data-screen=results]")


def printed(page):
    with pypdfium2.PdfDocument(page.pdf()) as document:
        return " ".join(" ".join(sheet.get_textpage().get_text_bounded() for sheet in document).split())


@pytest.mark.parametrize(
    ("prefix", "person", "start", "answer_words"),
    [("", FARMER, "Start", "Your answer:"), ("/hi", HINDI_FARMER, "शुरू करें", "आपका जवाब:")],
    ids=["en", "hi"],
)
def test_from_home_to_results_to_print(site, visit, prefix, person, start, answer_words):
    page = visit(f"{site.url}{prefix}/")
    page.get_by_role("link", name=f"{start}:").click()
    assert interview(page, person, lambda: assert_accessible(page)) <= 12
    assert "₹21,600" in page.inner_text(".total")
    assert page.locator(".first li").count() == 3
    assert page.locator(".eligible [data-scheme=pm-kisan]").count() == 1
    assert page.locator("details.not_eligible").get_attribute("open") is None
    # Every group, with one card of each. All the cards would take axe a minute.
    shut = ".card:not(:first-of-type, [data-scheme=mvspy])"
    for _ in range(3):
        page.evaluate(
            "shut => document.querySelectorAll('details').forEach((e) => (e.open = !e.matches(shut)))", shut
        )
    assert answer_words in page.inner_text("[data-scheme=mvspy]")
    assert_accessible(page)
    page.emulate_media(media="print")
    paper = page.inner_text("body")
    for part in (
        page.locator("[data-scheme=pm-kisan] h3"),
        page.locator(".checklist .tick span"),
        page.locator(".offices strong"),
    ):
        assert part.first.text_content().split(" (")[0] in paper
    assert answer_words not in paper
    assert "₹21,600" not in paper
    assert "6,000" in printed(page)
    assert ("एक व्यक्ति को" if prefix else "cannot get this together") in paper


def test_by_keyboard_alone(site, visit):
    page = visit(f"{site.url}/check/india/")
    keys = page.keyboard

    def tab_to(selector):
        for _ in range(60):
            keys.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    page.wait_for_selector("form select")
    while page.locator("body[data-screen=question]").count():
        assert page.evaluate("document.activeElement.tagName") == "H1"
        form = page.locator("form").element_handle()
        keys.press("Tab")
        control = page.evaluate("document.activeElement.type")
        keys.type({"select-one": "Bihar", "text": "66"}.get(control, " "))
        tab_to("form button")
        keys.press("Enter")
        page.wait_for_function("form => !form.isConnected", arg=form)
    page.wait_for_selector("body[data-screen=results]")
    page.evaluate("window.print = () => (window.printing = true); null")
    tab_to(".tools button:nth-child(4)")
    keys.press("Enter")
    assert page.evaluate("window.printing")
    tab_to(".card > summary")
    keys.press("Enter")
    assert page.locator(".card[open] .reasons").first.is_visible()


def test_after_one_visit_it_works_offline_and_can_be_installed(visit, tmp_path):
    with serving(tmp_path / "home") as served:
        page = visit(f"{served.url}/hi/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    # The server is gone.
    page.goto(f"{served.url}/hi/schemes/")
    assert page.inner_text("h1") == "इंटरनेट नहीं है"
    page.locator("main .button.primary").click()
    interview(page, HINDI_FARMER)
    assert "₹21,600" in page.inner_text(".total")
    press(page, "PDF")
    press(page, "सूची भेजें")
    page.wait_for_selector("dialog .problem:not(:empty)")


def test_an_empty_or_impossible_reply_is_announced(site, visit):
    page = begin(site, visit, screens=2)
    for typed, message in (("", "Pick an answer"), ("200", "from 0 to 125"), ("-1", "from 0 to 125")):
        page.fill(".figure", typed)
        press(page, "Continue")
        assert message in page.get_by_role("alert").inner_text()
    assert_accessible(page)


def test_back_keeps_the_answer_and_the_phones_back_button_works(site, visit):
    page = begin(site, visit)
    press(page, "Back")
    assert (heading(page), page.input_value(".figure")) == ("How old are you?", "60")
    page.evaluate("history.back()")
    page.get_by_role("heading", name="gender").wait_for()
    assert page.get_by_label("Man", exact=True).is_checked()
    page.get_by_text("Why we ask").click()
    assert page.locator(".why li").first.is_visible()


def test_going_back_loses_nothing_and_continue_walks_forward_again(site, visit):
    page = begin(site, visit)
    fourth = heading(page)
    for _ in range(3):
        press(page, "Back")
    show_results(page)
    press(page, "Your answers")
    assert page.locator(".answers > div").count() == 3
    press(page, "Back to your results")
    page.wait_for_selector("body[data-screen=results]")
    page.evaluate("history.back()")
    page.wait_for_selector(".figure")
    press(page, "Back")
    for _ in range(2):
        proceed(page)
    assert heading(page) == fourth


def test_cancelling_a_new_member_leaves_nobody_behind(site, visit):
    page = begin(site, visit)
    show_results(page)
    press(page, "Add a household member")
    press(page, "Back")
    page.wait_for_selector("body[data-screen=results]")
    assert page.locator("#members").count() == 0


def test_something_not_known_can_be_answered_in_place_later(site, visit):
    page = visit(f"{site.url}/check/india/#pensions")
    interview(page, {"state": "Kerala", "age": 70, "words": ["Man"]})
    card = page.locator(".needs_info [data-scheme=nsap-ignoaps]")
    assert "You did not know: Is your household on a Below Poverty Line" in card.inner_text()
    card.locator("summary").click()
    answer(page, {"words": ["Yes"]})
    assert page.locator(".eligible [data-scheme=nsap-ignoaps]").count() == 1
    page.click("details.languages summary")
    page.click("a[hreflang=ta]")
    page.wait_for_url("**/ta/check/india/#pensions")


def test_a_failed_download_keeps_the_answers_and_a_way_back(site, visit):
    page = visit(service_workers="block")
    page.route("**/text.json", lambda route: route.abort())
    page.goto(f"{site.url}/check/india/")
    page.wait_for_selector("form")
    for _ in range(3):
        answer(page, FARMER)
    press(page, "See results now")
    page.get_by_role("heading", name="could not be loaded").wait_for()
    page.evaluate("history.back()")
    assert page.input_value(".figure") == "60"
    press(page, "See results now")
    page.unroute("**/text.json")
    press(page, "Try again")
    page.wait_for_selector("body[data-screen=results]")


def test_closing_the_dialog_stops_a_pdf_on_its_way(site, visit):
    page, held = visit(f"{site.url}/check/india/", service_workers="block"), []
    page.route("**/report", lambda route: held.append(route))
    interview(page, FARMER)
    press(page, "Download PDF")
    for _ in range(2):
        press(page, "Send the list")
    with page.expect_event("requestfailed"):
        page.evaluate("history.back()")
    assert (len(held), heading(page)) == (1, "Your results")
    held[0].abort()


def test_any_answer_can_be_changed_and_one_that_no_longer_fits_is_asked_again(site, visit):
    page = visit(f"{site.url}/check/india/")
    interview(page, {"state": "Bihar", "age": 25, "words": ["Woman", "Pregnant", "None$"]})
    assert page.locator("section.group [data-scheme=pmmvy]").count() == 1
    press(page, "Your answers")
    assert_accessible(page)
    press(page, "Change : What is your gender?")
    page.get_by_label("Man", exact=True).check()
    proceed(page)
    assert "Pregnant" not in page.inner_text("#app")
    press(page, "Change : Which state")
    answer(page, FARMER)
    press(page, "Back to your results")
    page.wait_for_selector("[data-scheme=maayr]", state="attached")
    assert page.locator("section.group [data-scheme=pmmvy]").count() == 0


def test_a_missing_answer_is_given_in_place(site, visit):
    page = begin(site, visit)
    show_results(page)
    page.locator("#needs > summary").click()
    page.click("#need-farming")
    page.locator("[data-scheme=kcc] summary").click()
    assert_accessible(page)
    answer(page, FARMER)
    assert page.locator(".asked [data-scheme=kcc][open]").count() == 1
    assert page.get_by_role("status").inner_text() == "Kisan Credit Card: You appear to qualify"


def test_a_near_miss_says_when(site, visit):
    page = begin(site, visit, person={**FARMER, "age": 57})
    show_results(page)
    assert "in about 1 year" in page.inner_text(".nearly [data-scheme=mvspy]")


def test_a_second_member_is_asked_only_their_own_questions(site, visit):
    page, asked = visit(f"{site.url}/check/india/"), []
    interview(page, FARMER)
    press(page, "Add a household member")
    interview(
        page,
        {**FARMER, "age": 56, "words": ["Woman", "Married", "None$"]},
        lambda: asked.append(heading(page)),
    )
    assert not [question for question in asked if "state" in question or "BPL" in question]
    assert "₹37,200" in page.inner_text(".total")
    assert page.locator("#members [aria-pressed=true]").inner_text() == "Person 2"
    assert_accessible(page)
    press(page, "Your answers")
    press(page, "Remove Person 2")
    press(page, "Back to your results")
    assert "₹21,600" in page.inner_text(".total")


def test_a_collection_has_a_shorter_interview(site, visit):
    page = visit(site.url)
    page.get_by_role("link", name="Farmers").first.click()
    assert interview(page, FARMER) < SCREENS_A_ROUND
    assert page.locator("[data-scheme=mvspy]").count() == 0
    press(page, "Check all schemes")
    assert page.locator("form.question").count() == 1


def test_sharing_and_the_pdf_carry_scheme_names_only_and_the_pdf_asks_first(site, visit):
    page, sent = visit(f"{site.url}/check/india/"), []
    interview(page, FARMER)
    names = set(page.locator(".card h3").all_text_contents())
    press(page, "Share on WhatsApp")
    link = page.get_by_role("link", name="Open WhatsApp").get_attribute("href")
    shared = unquote(link.removeprefix("https://wa.me/?text="))
    press(page, "Cancel")
    assert shared
    assert all(line in names or line.startswith("http") for line in shared.split("\n") if line)
    page.on("request", lambda request: "/fonts/" in request.url or sent.append(request.post_data_json))
    press(page, "Download PDF")
    assert "sent to the server" in page.inner_text("dialog")
    assert_accessible(page)
    assert sent == []
    with page.expect_download() as download:
        press(page, "Send the list")
    assert sent[0].keys() == {"pack", "lang", "schemes"}
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_quotes_district_offices_and_text_that_looks_like_markup(town, visit):
    page = visit(f"{town.url}/check/made-up/")
    page.get_by_label("north").check()
    proceed(page)
    interview(page, {"age": 70, "words": []})
    page.locator(".card > summary").click()
    page.get_by_text("See the source").first.click()
    assert "At least 60 years old" in page.inner_text("blockquote")
    assert page.inner_text("figcaption") == "Official page · eligibility/1 · copy of January 2026"
    assert (MARKUP in page.inner_text(".card h3"), page.locator("marquee").count()) == (True, 0)
    assert page.locator("#district option").all_inner_texts() == ["Choose…", "Hill", "Lake"]
    page.select_option("#district", "Lake")
    assert page.get_by_role("button", name="Download PDF").count() == 0
    assert_accessible(page)
    paper = printed(page)
    assert ("1 Lake Road" in paper, "Hill Road" in paper) == (True, False)


VOICES = """
const voices = [{lang: "en-IN", localService: false, name: "remote"}, ...%s];
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.assign(speechSynthesis, {getVoices: () => voices, speak: (u) => spoken.push([u.text, u.voice.name])});
"""


def test_reading_aloud_uses_only_a_voice_on_the_device(site, visit):
    remote, local = visit(), visit()
    for page, more in ((remote, "[]"), (local, '[{lang: "en_GB", localService: true, name: "local"}]')):
        page.add_init_script(VOICES % more)
        page.goto(f"{site.url}/check/india/")
        page.wait_for_selector("form")
    assert remote.get_by_role("button", name="Read aloud").count() == 0
    press(local, "Read aloud")
    assert local.evaluate("spoken[0]") == [heading(local), "local"]
