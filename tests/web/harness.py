"""A real server on loopback and a real browser. The web benchmark uses these too."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.error import URLError
from urllib.request import urlopen

# Chromium's own background traffic would otherwise try to reach its maker.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@dataclass
class Served:
    url: str
    home: Path
    log: Path
    process: subprocess.Popen


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def environment(home, **settings):
    own = "PATRATA_(?!CACHE)|DATABASE_URL|WHATSAPP_"
    inherited = {k: v for k, v in os.environ.items() if not re.match(own, k)}
    return {**inherited, "PATRATA_HOME": str(home), "PATRATA_JOBS": "0", **settings}


@contextmanager
def serving(home, *options, **settings):
    port, log = free_port(), home.with_suffix(".log")
    command = [sys.executable, "-m", "patrata", "serve", "--port", str(port), *options]
    with log.open("w") as output:
        process = subprocess.Popen(
            command, env=environment(home, **settings), stdout=output, stderr=output, start_new_session=True
        )
    try:
        for _ in range(600):
            try:
                urlopen(f"http://127.0.0.1:{port}/health", timeout=20).close()
                break
            except (URLError, ConnectionError):
                assert process.poll() is None, log.read_text()
                time.sleep(0.1)
        yield Served(f"http://127.0.0.1:{port}", home, log, process)
    finally:
        process.terminate()
        process.wait(20)


def chromium_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def click(control):
    """A bare click returns as soon as the next page starts to arrive."""
    control.click()
    control.page.wait_for_load_state()


def heading(page):
    return page.locator("#app h1").inner_text()


def proceed(page):
    """Send the question's form, and wait for whatever replaces it."""
    form = page.locator("form.question").first.element_handle()
    form.query_selector("button.primary").click()
    page.wait_for_function("form => !form.isConnected", arg=form)


def answer(page, person, proceed=proceed):
    """Answer one screen. `person` has a state, an age, and patterns that mark the choices true of them."""
    if page.locator("form select").count():
        page.locator("form select").select_option(label=person["state"])
    elif page.locator(".figure").count():
        page.fill(".figure", str(person["age"]))
    else:
        labels = page.locator(".tile").all_inner_texts()
        true = [n for n, label in enumerate(labels) if any(re.match(w, label) for w in person["words"])]
        ticks = page.locator(".tile [type=checkbox]").count()
        for position in (true if ticks else true[:1]) or [len(labels) - (2 if ticks else 1)]:
            page.locator(".tile input").nth(position).check()
    proceed(page)


def interview(page, person, each_screen=lambda: None, proceed=proceed):
    page.wait_for_selector("form.question")
    screens = 0
    while page.locator("body[data-screen=question]").count():
        each_screen()
        answer(page, person, proceed)
        screens += 1
    page.wait_for_selector("body[data-screen=results]")
    return screens


FARMER = {
    "state": "Rajasthan",
    "age": 60,
    "words": ["Man", "Farmer", "Village", "Yes", "0.5 to", "Priority", "Up to ₹", "Has a cooking"],
}
HINDI_FARMER = {
    "state": "राजस्थान",
    "age": "६०",
    "words": ["पुरुष", "किसान", "गाँव", "हाँ", "0.5 से", "कुछ है", "प्राथमिकता", "रसोई गैस"],
}
