import threading
from itertools import count, islice

import httpx
import pytest

from patrata.clients import batches
from patrata.clients.failures import FetchError, too_slow
from patrata.clients.fetching import Ask, Limits
from patrata.clients.robots import Robots
from patrata.clients.turns import Turns
from patrata.clients.wire import retry_after
from tests.sites import Reply


def test_robots_txt_is_read_once_and_holds_at_every_hop(site, other, fetcher):
    site.robots("\ufeffUser-agent: patrata\nDisallow: /in\nAllow: /in/open$\n\nUser-agent: *\nDisallow: /")
    shared = fetcher(other)
    urls = [site.page("/in/open", "Hi"), site.url("/in/x"), other.redirect("/a", site.url("/in/y"))]
    assert [shared.get(url).outcome for url in urls] == ["ok", "refused", "refused"]
    assert (site.asked(), site.asked("HEAD")) == (["/robots.txt", "/in/open"], ["/in/open"])


@pytest.mark.parametrize(("status", "outcome"), [(403, "ok"), (429, "failed"), (500, "failed")])
def test_a_missing_robots_txt_permits_and_a_failing_one_does_not(site, fetcher, status, outcome):
    site.page("/robots.txt", "User-agent: *\nDisallow: /", status=status)
    assert fetcher().get(site.page("/a", "Hi")).outcome == outcome


def test_a_moved_and_oversized_robots_txt_is_obeyed(site, fetcher):
    site.redirect("/robots.txt", site.page("/rules", "User-agent: *\nDisallow: /a\n#" + "x" * 600_000))
    assert fetcher().get(site.page("/a", "Hi")).outcome == "refused"


def test_rules_are_read_again_after_a_day_and_outlast_an_outage(clock):
    def down(_):
        raise too_slow()

    robots, url = Robots(clock), httpx.URL("https://example.org/a")
    with pytest.raises(FetchError, match="could not be read"):
        robots.check(url, down)
    clock.sleep(60)
    assert robots.check(url, lambda _: "User-agent: *\nCrawl-delay: 3") == 3
    clock.sleep(86400)
    assert robots.check(url, down) == 3
    clock.sleep(60)
    with pytest.raises(FetchError, match="forbids"):
        robots.check(url, lambda _: "User-agent: *\nDisallow: /")


@pytest.mark.parametrize(("delay", "pause"), [("0.1", 1), ("4", 4), ("86400", 10), ("nan", 1)])
def test_requests_to_a_host_are_spaced_within_bounds(site, fetcher, turn_clock, delay, pause):
    site.robots(f"User-agent: *\nCrawl-delay: {delay}")
    assert fetcher(pause=1).get(site.page("/a", "Hi")).outcome == "ok"
    assert turn_clock.sleeps == [pause, pause]


def test_a_short_retry_after_is_waited_for_once(site, fetcher, turn_clock):
    busy = Reply("", 429, {"Retry-After": 3})
    replies = iter([Reply(), busy, Reply("Hi")])
    assert fetcher().get(site.route("/a", lambda _: next(replies))).body == b"Hi"
    assert turn_clock.sleeps == [3]
    assert fetcher().get(site.route("/b", lambda _: busy)).status == 429
    assert site.asked().count("/b") == 2


def test_a_long_retry_after_keeps_us_away_for_an_hour_at_most(site, fetcher, turn_clock):
    shared, url = fetcher(), site.page("/b", "Hi")
    shared.get(site.page("/a", status=503, headers={"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}))
    assert (shared.get(url).status, site.asked(), turn_clock.sleeps) == (503, ["/robots.txt"], [])
    turn_clock.sleep(3600)
    assert shared.get(url).outcome == "ok"


def test_a_senseless_retry_after_is_ignored():
    values = ["", "-5", "soon", "nan", "1x", "Thu, 01 Jan 1970 00:00:00 GMT"]
    assert [retry_after(httpx.Headers({"Retry-After": value})) for value in values] == [*[None] * 5, 0]


def test_a_request_waits_when_its_host_or_the_fetcher_is_full(monkeypatch):
    def wait(*_):
        raise BlockingIOError

    monkeypatch.setattr(Turns, "_sleep", wait)
    turns = Turns(Limits(overall=2, per_host=1, pause=0))
    a, b, c = (httpx.URL(f"https://{name}.example/") for name in "abc")
    with turns.take(a):
        with pytest.raises(BlockingIOError), turns.take(a.copy_with(scheme="http")):
            pass
        with turns.take(b), pytest.raises(BlockingIOError), turns.take(c):
            pass
        with turns.take(c):
            pass


def test_a_stuck_host_does_not_hold_up_the_others(site, other, fetcher):
    free = threading.Event()
    stuck = site.route("/stuck", lambda _: free.wait(60) and Reply("At last"))
    quick = other.page("/quick", "Hi")
    results = fetcher(other, overall=3).get_many(map(Ask, [stuck] * 6 + [quick] * 3 + ["nonsense"]))
    assert sorted(found.url for found in islice(results, 4)) == [quick] * 3 + ["nonsense"]
    free.set()
    assert [found.body for found in results] == [b"At last"] * 6
    assert site.asked().count("/robots.txt") == 1


def test_an_endless_list_is_read_and_fetched_only_as_needed(site, fetcher, monkeypatch):
    monkeypatch.setattr(batches, "READ_AHEAD", 20)
    url, numbers = site.page("/a", "Hi", headers={"ETag": '"1"'}), count()
    with fetcher() as shared:
        results = shared.get_many(Ask(f"{url}?{number}", '"1"') for number in numbers)
        assert [found.outcome for found in islice(results, 3)] == ["unchanged"] * 3
        results.close()
    assert next(numbers) <= 25
    assert len(site.asked()) <= 6
    assert "stopped" in shared.get(url).reason
