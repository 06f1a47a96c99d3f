from datetime import date

import httpx
import pytest
from playwright.sync_api import sync_playwright

from patrata import SnapshotStore
from patrata.evidence.snapshot import Snapshot
from tests.conftest import needs
from tests.web.harness import QUIET, chromium_path, serving
from tests.web.office import User
from tests.web.town import RULES_URL, WORDS, write_town


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The shipped pack, as a new install serves it."""
    with serving(tmp_path_factory.mktemp("site") / "home", PATRATA_PDFS_A_MINUTE="0") as served:
        yield served


@pytest.fixture(scope="session")
def town(tmp_path_factory):
    """A made-up pack with a stored source, addresses, no PDF, and text that looks like markup."""
    folder = tmp_path_factory.mktemp("town")
    SnapshotStore(folder / "home").add(
        [Snapshot(RULES_URL, "", (("eligibility", WORDS),), copied="2026-01")], date.today()
    )
    with serving(folder / "home", PATRATA_PACKS=str(write_town(folder / "pack"))) as served:
        yield served


@pytest.fixture
def client(site):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=30) as opened:
        yield opened


@pytest.fixture(scope="session")
def browser():
    path = needs(chromium_path(), "Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens an address in a new phone-sized browser. A script error or a blocked load fails the test."""
    contexts, faults = [], []

    def open_page(url=None, **options):
        context = browser.new_context(**{"viewport": {"width": 320, "height": 640}, **options})
        contexts.append(context)
        context.set_default_timeout(15_000)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on(
            "console",
            lambda message: "Content Security Policy" in message.text and faults.append(message.text),
        )
        if url:
            page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def office(tmp_path_factory):
    """With its worker, and no limit on how fast accounts are made."""
    settings = {"PATRATA_JOBS": "1", "PATRATA_SIGN_INS_A_MINUTE": "0", "PATRATA_PDFS_A_MINUTE": "0"}
    with serving(tmp_path_factory.mktemp("office") / "home", **settings) as served:
        yield served


@pytest.fixture
def user():
    """Makes a visitor to a server."""
    made = []
    yield lambda *given: made.append(User(*given)) or made[-1]
    for each in made:
        each.client.close()
