"""Retakes the README's two pictures."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.web.harness import FARMER, HINDI_FARMER, QUIET, answer, chromium_path, interview, serving

IMAGES = Path(__file__).parents[2] / "docs/images"

with (
    tempfile.TemporaryDirectory() as folder,
    serving(Path(folder) / "home") as served,
    sync_playwright() as playwright,
):
    browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
    phone = browser.new_page(viewport={"width": 360, "height": 740}, is_mobile=True, has_touch=True)
    phone.goto(f"{served.url}/hi/check/india/")
    phone.wait_for_selector("form")
    answer(phone, HINDI_FARMER)
    phone.locator(".tile input").first.check()
    phone.screenshot(path=IMAGES / "question.png")
    desktop = browser.new_page(viewport={"width": 1180, "height": 860})
    desktop.goto(f"{served.url}/check/india/")
    interview(desktop, FARMER)
    desktop.screenshot(path=IMAGES / "results.png")
