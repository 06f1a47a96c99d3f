import pytest
from playwright.sync_api import expect

from tests.web.console.desk import AGE, PACK, POOR, pension, staffed, write_desk_pack
from tests.web.harness import click, interview
from tests.web.office import eventually
from tests.web.test_pages import assert_accessible

PAGE = """Help for <marquee>weavers</marquee>
Who can apply
The applicant must own a handloom.
The applicant must be at least 18 years old, as the ration card shows.
Each weaver gets ₹12,000 a year.
"""
DESK = {"width": 1280, "height": 900}


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    folder = tmp_path_factory.mktemp("console")
    write_desk_pack(folder / "pack", pension())
    with staffed(folder, "--workers", "2") as found:
        yield found


@pytest.fixture
def sit(team, visit):
    def open_as(member, path, **options):
        page = visit(**{"viewport": DESK, **options})
        cookies = member.client.cookies.items()
        page.context.add_cookies([{"name": k, "value": v, "url": team.served.url} for k, v in cookies])
        page.goto(team.served.url + path)
        return page

    return open_as


def press(page, name):
    click(page.get_by_role("button", name=name, exact=True).last)


def tick(page, *clauses):
    for clause in clauses:
        page.locator(".clauses").get_by_role("checkbox", name=clause).check()


def test_an_editor_adds_a_scheme_with_a_new_fact_a_reviewer_publishes_and_a_guest_qualifies(team, sit, visit):
    guest = visit(f"{team.served.url}/check/made-up/")
    guest.wait_for_selector("form.question")

    page = sit(team.editor, f"{PACK}/records/schemes/")
    page.get_by_text("Add a scheme").click()
    page.get_by_label("Its name").fill("Weavers' grant")
    press(page, "Start")
    page.get_by_label("Summary").fill("Money for handloom weavers.")
    page.get_by_label("Category", exact=True).select_option(label="Help")
    page.get_by_label("Who runs it").fill("The textile board")
    press(page, "Add a source")
    page.get_by_label("Its web address").fill("https://example.org/weavers")
    page.get_by_label("Paste its text").fill(PAGE)
    press(page, "Add")
    tick(page, "Who can apply", "at least 18")
    press(page, "Mark as the eligibility text")
    expect(page.locator(".clauses .open")).to_have_count(3)

    tick(page, "must own a handloom")
    press(page, "Make a condition")
    press(page, "New question")
    page.get_by_label("Question", exact=True).fill("Do you own a handloom?")
    press(page, "Add the question")
    expect(page.locator("dialog [role=alert]")).to_contain_text("Fill in “What yes means”")
    page.get_by_label("What yes means").fill("Owns a handloom")
    page.get_by_label("What no means").fill("Has no handloom")
    press(page, "Add the question")
    expect(page.locator(".clauses .open")).to_have_count(2)

    tick(page, "at least 18")
    press(page, "Make a condition")
    page.get_by_label("Find a question").fill("age")
    page.locator(".picks button").first.click()
    page.get_by_label("Age: the figure").fill("21")
    expect(page.locator(".leaf .remark")).to_contain_text("18")
    page.get_by_label("Age: the figure").fill("18")
    page.get_by_role("button", name="Remove this condition").first.click()
    expect(page.locator(".clauses .open")).to_have_count(3)
    press(page, "Undo")
    tick(page, "Who can apply")
    press(page, "Set aside")
    page.get_by_label("Why it is no condition").fill("A heading")

    press(page, "Add benefit")
    page.locator("#at-benefits-0-kind").select_option(label="Cash")
    page.get_by_label("What it is").fill("A grant")
    page.get_by_label("How often").select_option(label="Every year")
    press(page, "Add amount")
    page.get_by_label("Figure", exact=True).fill("12,000")
    # Part of a clause, from the middle of a word.
    page.get_by_text("Each weaver gets").evaluate(
        "span => getSelection().setBaseAndExtent(span.firstChild, 13, span.firstChild, 30)"
    )
    expect(page.locator(".picked")).to_contain_text("ets ₹12,000")
    page.locator("#at-benefits-0-amounts-0-cite").click()
    expect(page.locator(".item .item q")).to_contain_text(["gets ₹12,000 a year"])
    press(page, "Add step")
    page.get_by_label("Step 1", exact=True).fill("Ask at the board.")

    press(page, "Try a person")
    trial = page.locator(".trial")
    trial.get_by_label("Owns a handloom").select_option(label="Yes")
    trial.get_by_label("Age").fill("17")
    expect(trial.locator(".verdict")).to_have_text("Does not qualify")
    trial.get_by_label("Age").fill("18")
    expect(trial.locator(".verdict")).to_have_text("Appears to qualify")
    press(page, "Keep as an example")
    expect(page.locator(".tally")).to_have_text("Passes")
    page.set_viewport_size({"width": 320, "height": 640})
    assert_accessible(page)
    page.set_viewport_size(DESK)
    assert not page.locator("marquee").count()
    press(page, "Save and go on")
    press(page, "Send for review")
    expect(page.locator("#decision")).to_contain_text("waiting for a reviewer")
    assert team.editor.get("/schemes/made-up/weavers-grant/").status_code == 404

    page = sit(team.reviewer, f"{PACK}/drafts/")
    page.get_by_role("link", name="Add Weavers' grant").click()
    expect(page.locator("#impact")).to_contain_text("Weavers' grant")
    expect(page.locator(".wording").first).to_contain_text("Evidence: “The applicant must own a handloom.”")
    page.get_by_label("I have read every rule").check()
    page.get_by_label("Your name").fill("The second reader")
    press(page, "Publish")
    expect(page.get_by_role("status")).to_contain_text("Published as version 1")

    def is_everywhere():
        # A new connection each time, so that both workers answer.
        asked = (
            team.editor.get("/schemes/made-up/weavers-grant/", headers={"Connection": "close"})
            for _ in range(20)
        )
        return all(["Signed off by The second reader" in each.text for each in asked])  # noqa: C419

    eventually(is_everywhere)
    guest.reload()
    asked = []
    interview(
        guest, {"age": 30, "words": ["Yes"]}, lambda: asked.append(guest.locator("#app h1").inner_text())
    )
    assert "Do you own a handloom?" in asked
    expect(guest.locator(".group.eligible")).to_contain_text("Weavers' grant")
    expect(guest.locator(".group.eligible")).to_contain_text("₹12,000")


def test_two_editors_cannot_overwrite_each_other_silently(team, sit):
    form = team.editor.start("pension")
    first, second = sit(team.editor, form), sit(team.reviewer, form)
    second.get_by_label("Summary").fill("The second editor's words")
    first.get_by_label("Summary").fill("The first editor's words")
    press(first, "Save")
    expect(first.locator("#saved")).to_have_text("Saved")
    press(second, "Save and go on")
    expect(second.locator("#overtaken")).to_contain_text("editor@example.org saved this after you opened it")
    expect(second.get_by_label("Summary")).to_have_value("The second editor's words")
    assert team.editor.form(form)["value"]["summary"] == {"en": "The first editor's words"}
    press(second, "Replace it with mine")
    expect(second.locator("#saved")).to_have_text("Saved")
    assert team.editor.form(form)["value"]["summary"] == {"en": "The second editor's words"}


def test_an_age_limit_follows_a_new_copy_of_its_source_by_keyboard(team, sit):
    page = sit(team.editor, team.editor.start("pension"))
    press(page, "New copy")
    page.get_by_label("Paste its text").fill(f"{AGE.replace('60', '58')}\n{POOR}")
    press(page, "Add")
    expect(page.locator("q.lost")).to_have_text(AGE)
    page.get_by_label("Age: the figure").fill("५८")
    tick(page, "at least 58")
    page.locator("#at-when-all-0-cite").press("Enter")
    expect(page.locator("q.lost")).to_have_count(0)
    tick(page, "at least 58", "income")
    press(page, "Mark as the eligibility text")
    expect(page.locator(".tally")).to_have_text("Passes")

    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.locator("#at-offices").press(key)
    expect(page.locator("[data-at=at-offices] .chip")).to_have_text(["The board"])
    page.get_by_role("button", name="Add benefit").press("Enter")
    expect(page.locator("#at-benefits-1-kind")).to_be_focused()
    page.get_by_role("button", name="Remove Benefit 2").press("Enter")
    expect(page.locator("#at-benefits-0-kind")).to_be_focused()
    page.locator("#save").dblclick()
    expect(page.locator("#saved")).to_have_text("Saved")
    expect(page.locator("#overtaken")).to_be_hidden()


def test_the_consoles_pages_are_accessible_and_fit_a_phone(team, sit):
    draft = team.editor.change("pension", summary="Other words")
    page = sit(team.administrator, draft, viewport={"width": 320, "height": 640})
    assert_accessible(page)
    for path in ("records/schemes/", "records/schemes/pension/", "translations/?q=age", "sources/"):
        page.goto(f"{team.served.url}{PACK}/{path}")
        assert_accessible(page)
