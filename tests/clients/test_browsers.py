import os
import shutil
import socket

import pytest

from patrata.clients.addresses import Guard
from patrata.clients.chromium import Chromium
from patrata.clients.fetching import Fetcher, Limits
from patrata.clients.pages import is_shell
from patrata.clients.proxy import guarded_proxy
from patrata.clients.tinyfish import TinyFish
from patrata.errors import InputError
from tests.conftest import needs
from tests.sites import Reply, allow, as_json

SHELL = '<title>Pension</title><div id="app">Loading</div><script src="/app.js"></script>'
TEXT = "The pension is paid each month to anyone of sixty or more who lives in the district. पेंशन"
KEY = "tf-Zq81xKw7Lm"
START, POLL, CANCEL = "/v1/automation/run-async", "/v1/runs/r-1", "/v1/runs/batch/cancel"


def done(**result):
    return as_json({"status": "COMPLETED", "result": {"markdown": TEXT, "blocked": False, **result}})


@pytest.fixture
def chromium(monkeypatch):
    needs(shutil.which("chromium") or shutil.which("google-chrome"), "Chromium is not installed")
    monkeypatch.setenv("PATRATA_CHROMIUM", "1")
    return Chromium.from_environment()


@pytest.fixture
def through_tinyfish(site, other, fetcher, clock):
    """Fetches a shell, while `other` plays TinyFish and gives these answers to being polled."""
    other.route(START, lambda _: as_json({"run_id": "r-1", "error": None}))

    def get(*polls):
        replies = iter(polls)
        other.route(POLL, lambda _: next(replies, polls[-1]))
        agent = TinyFish(KEY, other.url(), sleep=clock.sleep, clock=clock)
        return fetcher(renderer=agent, tinyfish_seconds=20).get(site.page("/a", SHELL))

    return get


def test_a_shell_has_scripts_and_next_to_no_text():
    assert is_shell(f"{SHELL}<noscript>{TEXT}</noscript><style>{TEXT}</style><!-- {TEXT} -->")
    assert is_shell("<script>" + "<div><!--" * 200_000)
    assert not is_shell(SHELL + TEXT)
    assert not is_shell('<p>Closed<script type="application/ld+json">{}</script>')


def test_with_no_browser_the_reason_says_what_to_set(site, monkeypatch):
    allow(monkeypatch, site)
    found = Fetcher.configured().get(site.page("/a", SHELL))
    assert (found.outcome, Fetcher.configured().renderer_name) == ("needs_browser", "")
    assert "PATRATA_CHROMIUM" in found.reason
    monkeypatch.setenv("TINYFISH_API_KEY", KEY)
    assert Fetcher.configured().renderer_name == "TinyFish"
    monkeypatch.setenv("PATRATA_CHROMIUM", "/no/such/program")
    with pytest.raises(InputError, match="PATRATA_CHROMIUM"):
        Fetcher.configured()


def test_chromium_draws_the_page_and_reaches_only_what_the_guard_admits(site, other, chromium):
    script = f"""
        new WebSocket("ws://{other.host}/socket");
        const barred = ["{other.url()}", "http://inside.test:{other.port}/", "/hop"];
        Promise.allSettled(barred.map((url) => fetch(url, {{mode: "no-cors"}})))
            .then(() => fetch("/text")).then((reply) => reply.text()).then((text) => app.append(text));
    """
    site.page("/app.js", script, content_type="text/javascript")
    site.page("/text", TEXT)
    site.redirect("/hop", other.url())
    url = site.page("/a", f'{SHELL}<iframe src="{other.url()}"></iframe>', headers={"ETag": '"1"'})
    names = []

    def resolver(name):
        names.append(name)
        return ["127.0.0.1"] if name == "inside.test" else []

    guard = Guard(frozenset({("127.0.0.1", site.port)}), resolver)
    found = Fetcher(Limits(pause=0), guard, chromium).get(url)
    assert (found.outcome, found.kind, found.etag, TEXT in found.body.decode()) == ("ok", "html", "", True)
    assert other.requests == []
    assert "inside.test" in names
    assert not {"update.googleapis.com", "accounts.google.com"} & set(names)


def test_chromiums_error_page_is_not_taken_for_the_site(site, other, fetcher, chromium):
    found = fetcher(renderer=chromium).get(site.page("/a", f"<script>location = '{other.url()}'</script>"))
    assert (found.outcome, "nothing to read" in found.reason, other.requests) == ("failed", True, [])


def test_the_browser_is_not_handed_the_servers_keys(site, fetcher, tmp_path, monkeypatch):
    monkeypatch.setenv("PATRATA_MODEL_KEY", KEY)
    program = tmp_path / "browser"
    program.write_text(f"#!/bin/sh\necho {TEXT}\nenv\n")
    program.chmod(0o700)
    written = fetcher(renderer=Chromium(str(program))).get(site.page("/a", SHELL)).body.decode()
    assert ("PATH=" in written, KEY in written) == (True, False)


def test_a_browser_that_hangs_is_killed_with_its_children(site, fetcher, tmp_path):
    program, pipe = tmp_path / "browser", tmp_path / "pipe"
    program.write_text(f"#!/bin/sh\nexec >{pipe}\n(sleep 60; echo survived) &\nwait\n")
    program.chmod(0o700)
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as output:
        found = fetcher(renderer=Chromium(str(program)), chromium_seconds=0.4).get(site.page("/a", SHELL))
        # The pipe ends only when every process that holds it has.
        os.set_blocking(output.fileno(), True)
        written = output.read()
    assert (found.outcome, "too long" in found.reason, written) == ("failed", True, "")


def test_the_proxy_opens_tunnels_only_to_what_the_guard_admits(site, other):
    def through(port, host):
        with socket.create_connection(("127.0.0.1", port), 10) as line, line.makefile("rb") as reply:
            line.sendall(f"CONNECT {host} HTTP/1.1\r\n\r\nGET /a HTTP/1.0\r\n\r\n".encode())
            return reply.read()

    site.page("/a", "Hi")
    with guarded_proxy(Guard(frozenset({("127.0.0.1", site.port)}), lambda _: []), Limits()) as port:
        assert through(port, site.host).endswith(b"Hi")
        assert (through(port, other.host), other.requests) == (b"", [])


def test_tinyfish_is_started_once_and_polled_through_faults(site, other, through_tinyfish, clock):
    found = through_tinyfish(as_json({"status": "RUNNING"}), None, Reply("", 429, {"Retry-After": 7}), done())
    assert (found.outcome, found.kind, found.body.decode()) == ("ok", "text", TEXT)
    assert (other.asked("POST"), clock.sleeps) == ([START], [2, 2, 7])
    assert (other.requests[0].json["url"], other.requests[0].headers["X-API-Key"]) == (site.url("/a"), KEY)


def test_a_failed_start_is_never_repeated_and_hides_the_key(other, through_tinyfish):
    for reply in (None, as_json({"error": {"message": f"Bad {KEY}"}}, 503), as_json({"run_id": "../x"})):
        other.route(START, lambda _, reply=reply: reply)
        found = through_tinyfish(done())
        assert (found.outcome, KEY in found.reason) == ("failed", False)
    assert [request.path for request in other.requests] == [START] * 3


def test_only_a_valid_result_counts(through_tinyfish):
    for reply, words in (
        (done(blocked=True), "captcha"),
        (done(markdown=" "), "did not return"),
        (done(markdown=7), "did not return"),
        (as_json({"status": "COMPLETED", "result": None}), "did not return"),
        (as_json({"status": "FAILED", "error": "No credit"}), "No credit"),
        (as_json({}, 401), "TINYFISH_API_KEY"),
    ):
        found = through_tinyfish(reply)
        assert (found.outcome, words in found.reason) == ("failed", True)


def test_a_run_that_never_ends_is_cancelled(other, through_tinyfish):
    assert "too long" in through_tinyfish(as_json({"status": "PENDING"})).reason
    assert (other.requests[-1].path, other.requests[-1].json) == (CANCEL, {"run_ids": ["r-1"]})
