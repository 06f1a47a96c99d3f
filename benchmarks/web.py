"""The web app's weight and speed, on loopback. Exits 1 if a target is missed."""

import http.client
import json
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

import patrata
from benchmarks.population import make_person
from tests.web.harness import FARMER, HINDI_FARMER, QUIET, chromium_path, interview, serving

FIRST_QUESTION_KB, NEXT_QUESTION_MS, SCREENINGS_A_SECOND, PDF_SECONDS = 100, 50, 100, 1
REQUESTS, CONNECTIONS = 3000, 4

# From the press on Continue until the frame that shows the next screen is done.
STOPWATCH = """
window.times = [];
addEventListener("submit", ({ target: form }) => {
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    if (form.isConnected) return;
    watcher.disconnect();
    const screen = document.body.dataset.screen;
    requestAnimationFrame(() => setTimeout(() => times.push([screen, performance.now() - start])));
  });
  watcher.observe(document.getElementById("app"), { childList: true });
}, true);
"""
WEIGHT = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
  .filter(({ name }) => !name.includes("/fonts/")).map(({ name, transferSize }) => [name, transferSize])"""


def tap_continue(page: Page) -> None:
    """As a thumb does. Playwright's own click runs script in the page, which would be timed too."""
    button = page.locator("form button")
    button.scroll_into_view_if_needed()
    box, form = button.bounding_box(), page.locator("form").element_handle()
    time.sleep(0.3)
    page.mouse.click(box["x"] + 20, box["y"] + 20)
    time.sleep(0.5)
    # The first step can take longer, because a new server has yet to write the state's rules.
    page.wait_for_function("form => !form.isConnected", arg=form)


def in_browser(browser: Browser, url: str, person: dict) -> tuple[float, float, float, list[list]]:
    """KB for the first question, the rules and the text, and the time that each screen took."""
    context = browser.new_context(viewport={"width": 360, "height": 740})
    page = context.new_page()
    page.add_init_script(STOPWATCH)
    page.goto(url)
    page.wait_for_selector("form")
    first = sum(size for _, size in page.evaluate(WEIGHT))
    page.wait_for_function("() => navigator.serviceWorker.controller")
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    interview(page, person, proceed=tap_continue)
    time.sleep(0.5)
    rules, text = (
        next(size for name, size in page.evaluate(WEIGHT) if name.endswith(f"{part}.json"))
        for part in ("rules", "text")
    )
    times = page.evaluate("times")
    context.close()
    return first / 1000, rules / 1000, text / 1000, times


def send(address: str, method: str, path: str, bodies: list[bytes | None]) -> float:
    """Requests a second over a few kept connections."""

    def run(share: list[bytes | None]) -> None:
        connection = http.client.HTTPConnection(address, timeout=30)
        for body in share:
            connection.request(method, path, body, {"Content-Type": "application/json"})
            reply = connection.getresponse()
            assert reply.read()
            assert reply.status == 200
        connection.close()

    start = time.perf_counter()
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        list(pool.map(run, [bodies[n::CONNECTIONS] for n in range(CONNECTIONS)]))
    return len(bodies) / (time.perf_counter() - start)


def main() -> int:
    catalogue, rng = patrata.load("india"), random.Random(5)
    people = [make_person(catalogue, rng) for _ in range(REQUESTS)]
    profiles = [dict(rng.sample(sorted(person.items()), rng.randrange(len(person)))) for person in people]

    def bodies(**more: object) -> list[bytes | None]:
        return [json.dumps({"profile": profile, "limit": 20, **more}).encode() for profile in profiles]

    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder) / "home", PATRATA_REQUESTS_A_MINUTE="0") as served,
    ):
        address, heaviest, steps, ends = served.url.removeprefix("http://"), 0.0, [], []
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
            for prefix, person in (("", FARMER), ("/hi", HINDI_FARMER)):
                for age in (16, 25, 35, 45, 60, 70):
                    first, rules, text, times = in_browser(
                        browser, f"{served.url}{prefix}/check/india/", {**person, "age": age}
                    )
                    # The first step waits for the rules to download.
                    steps += [took for screen, took in times[1:] if screen == "question"]
                    ends.append(times[-1][1])
                print(f"{prefix or '/en'}: first question {first:.0f} KB; rules {rules:.0f}, text {text:.0f}")
                heaviest = max(heaviest, first)
        p95 = statistics.quantiles(steps, n=20)[-1]
        print(f"Next question at 4x: median {statistics.median(steps):.0f} ms, p95 {p95:.0f}, n={len(steps)}")
        print(f"Results page, CPU slowed 4x: median {statistics.median(ends):.0f} ms")

        report = json.dumps(
            {"lang": "hi", "schemes": [scheme.id for scheme in catalogue.pack.schemes.written()[:20]]}
        ).encode()
        pdfs = [1 / send(address, "POST", "/api/v1/report", [report]) for _ in range(6)]
        print(f"Hindi PDF of 20 schemes: first {pdfs[0]:.2f} s, then {statistics.median(pdfs[1:]):.2f} s")

        send(address, "POST", "/api/v1/screen", bodies(explain=True)[:100])
        rate = send(address, "POST", "/api/v1/screen", bodies())
        explained = send(address, "POST", "/api/v1/screen", bodies(explain=True)[:1000])
        floor = send(address, "GET", "/manifest.webmanifest", [None] * REQUESTS)
        print(f"A second: {rate:.0f} screenings; {explained:.0f} explained; {floor:.0f} of a trivial view")
    met = (
        heaviest <= FIRST_QUESTION_KB
        and p95 <= NEXT_QUESTION_MS
        and rate >= SCREENINGS_A_SECOND
        and max(pdfs) < PDF_SECONDS
    )
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
