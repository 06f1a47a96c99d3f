"""What an interview leaves behind."""

from tests.web.harness import FARMER, heading, interview
from tests.web.test_interview import begin, press
from tests.web.test_pages import assert_accessible

WIDOW = {
    "state": "Rajasthan",
    "age": 45,
    "words": ["Woman", "Widowed", "Town", "Living with", "Street vendor", "No$"],
}

WATCH_WRITES = """
window.writes = [];
for (const [owner, name] of [
  [Storage.prototype, "setItem"], [IDBFactory.prototype, "open"], [Cache.prototype, "put"],
  [History.prototype, "pushState"], [History.prototype, "replaceState"], [Navigator.prototype, "sendBeacon"],
]) {
  const original = owner[name];
  owner[name] = function (...given) { writes.push([name, ...given.map(String)]); return original.apply(this, given); };
}
"""
STORED = """async () => ({
  writes, cookie: document.cookie, local: {...localStorage}, session: {...sessionStorage}, name: window.name,
  databases: await indexedDB.databases(), url: location.href, title: document.title, history: [history.length, history.state],
  caches: (await Promise.all((await caches.keys()).map(async (name) => (await (await caches.open(name)).keys()).map((r) => r.url)))).flat().sort(),
})"""


def trace(site, visit, person):
    """Every request, cookie and stored thing after a whole interview with all results opened and two compared."""
    page, requests = visit(), []
    page.add_init_script(WATCH_WRITES)
    # The context also sees the service worker's own requests.
    page.context.on(
        "request", lambda r: requests.append((r.method, r.url, r.post_data, sorted(r.headers.items())))
    )
    page.goto(f"{site.url}/check/india/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    before = len(requests)
    interview(page, person)
    during = [url.removeprefix(site.url) for _, url, _, _ in requests[before:]]
    found = page.locator(".eligible h3").all_inner_texts()
    for _ in range(2):
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    for position in (0, 1):
        page.get_by_label("Compare with others").nth(position).check()
    press(page, "Compare the ticked")
    assert "Your answer:" in page.inner_text("#app")
    assert_accessible(page)
    page.wait_for_load_state("networkidle")
    # The language menu is open too, and this browser lacks the fonts for its names.
    assert [url for _, url, _, _ in requests[before + len(during) :] if "/fonts/" not in url] == []
    return (
        found,
        during,
        {"requests": sorted(requests), "cookies": page.context.cookies(), **page.evaluate(STORED)},
    )


def test_two_people_of_one_state_and_language_leave_identical_traces(site, visit):
    (his, during, first), (hers, _, second) = (trace(site, visit, person) for person in (FARMER, WIDOW))
    assert his != hers
    assert first == second
    assert during == [f"/bundles/india/en/rajasthan/{part}.json" for part in ("rules", "text")]
    assert all(url.startswith(site.url) and method == "GET" for method, url, _, _ in first["requests"])
    assert [first[kind] for kind in ("cookies", "local", "session", "databases")] == [[], {}, {}, []]
    assert first["writes"] == [["pushState", "true", ""]]
    assert first["caches"]
    assert not [url for url in first["caches"] if "rajasthan" in url]


def is_cleared(page):
    page.wait_for_selector("form select")
    return (
        page.input_value("form select") == ""
        and page.inner_html("#print") == ""
        and "Back" not in page.inner_text("#app")
    )


def test_answers_clear_on_clear_on_reload_and_on_leaving(site, visit):
    page = begin(site, visit)
    press(page, "Clear answers")
    page.locator("dialog").get_by_role("button", name="Clear").click()
    assert is_cleared(page)

    interview(page, FARMER)
    page.reload()
    assert is_cleared(page)

    interview(page, FARMER)
    page.get_by_role("link", name="Privacy").click()
    press(page, "Leave")
    page.wait_for_url("**/privacy/")
    page.go_back()
    assert is_cleared(page)


def test_idle_answers_clear_after_a_warning_that_can_keep_them(site, visit):
    page = visit()
    page.clock.install()
    page.goto(f"{site.url}/check/india/")
    interview(page, FARMER)
    page.clock.fast_forward("15:10")
    assert "cleared in 2 minutes" in page.inner_text("dialog")
    press(page, "Keep my answers")
    page.wait_for_selector("dialog", state="detached")
    page.clock.fast_forward("14:00")
    assert (heading(page), page.locator("dialog").count()) == ("Your results", 0)
    page.clock.fast_forward("03:10")
    assert is_cleared(page)
    assert "not used for a while" in page.inner_text(".note")
