import json

import pytest

from patrata.evidence.fingerprint import fingerprint
from patrata.evidence.store import SnapshotStore
from tests import made_up
from tests.sites import Site, allow

RULE = "You must be 60 or older."


@pytest.fixture
def site(monkeypatch):
    with Site() as started:
        allow(monkeypatch, started, seconds=30)
        monkeypatch.setenv("PATRATA_ONLINE", "1")
        started.page("/boat", f"<h1>Boat Pension</h1><p>{RULE}</p>")
        started.page("/net", RULE, content_type="text/plain")
        yield started


@pytest.fixture
def pack(site, tmp_path):
    when = {"fact": "age", "at_least": 60, "cite": f"page text/1 {fingerprint(RULE)}"}
    schemes = (made_up.scheme(n, when, sources={"page": {"url": site.url(f"/{n}")}}) for n in ("boat", "net"))
    return made_up.write_pack(tmp_path / "pack", *schemes)


@pytest.fixture
def fetch(cli, pack):
    return lambda *options: cli("sources", "fetch", "--pack", pack, *options)


def stored(url):
    return [clause.text for clause in SnapshotStore().get(url).clauses]


def test_nothing_is_asked_for_without_leave_or_with_a_wrong_name(site, fetch, monkeypatch):
    code, _, err = fetch("--scheme", "baot")
    assert (code, "boat" in err) == (2, True)
    monkeypatch.delenv("PATRATA_ONLINE")
    code, _, err = fetch()
    assert (code, "PATRATA_ONLINE=1" in err, site.requests) == (2, True, [])


def test_fetched_copies_serve_the_audit_and_are_not_fetched_twice(site, fetch, cli, pack):
    assert fetch("--scheme", "boat")[:2] == (0, "Sources: 1 stored, 0 failed, 0 already here.\n")
    assert fetch()[:2] == (0, "Sources: 1 stored, 0 failed, 1 already here.\n")
    assert site.asked().count("/boat") == 1
    assert json.loads(cli("audit", "--pack", pack, "--json")[1])["verified"] == 2


def test_one_failure_is_explained_and_does_not_stop_the_rest(site, fetch):
    site.remove("/boat")
    code, out, err = fetch()
    assert (code, "1 stored, 1 failed" in out, "/boat: The site says" in err) == (1, True, True)


def test_a_first_copy_that_lacks_a_cited_passage_is_stored_with_a_warning(site, fetch):
    url = site.page("/boat", "<p>You must be 65 or older.")
    code, out, _ = fetch("--json")
    assert (code, list(json.loads(out)["warnings"]), stored(url)) == (0, [url], ["You must be 65 or older."])


def test_a_refresh_never_loses_what_the_rules_rest_on(site, fetch):
    fetch()
    for page, words in (
        ("<p>You must be 65 or older.", "was kept"),
        ("<h1>Service unavailable", "out of service"),
    ):
        url = site.page("/boat", page)
        code, out, _ = fetch("--refresh", "--json")
        assert (code, words in json.loads(out)["failed"][url]) == (1, True)
        assert stored(url) == ["Boat Pension", RULE]
    site.page("/boat", f"<p>{RULE}<p>Bring a photo.")
    assert (fetch("--refresh")[0], stored(url)) == (0, [RULE, "Bring a photo."])
