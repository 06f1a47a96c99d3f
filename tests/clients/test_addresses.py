"""The guard, with no network: as a function, and between a stub resolver and a stub connector."""

import threading

import httpx
import pytest

from patrata.clients.addresses import Guard, admit, allowed_hosts, is_public
from patrata.clients.failures import FetchError
from patrata.clients.fetching import Fetcher, Limits
from patrata.errors import InputError

PUBLIC, ALSO_PUBLIC = "93.184.216.34", "2606:2800:220:1::1"
NOT_PUBLIC = (
    "127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 240.0.0.1 "
    "255.255.255.255 198.18.0.1 192.0.0.9 192.0.2.1 192.88.99.1 :: ::1 fe80::1 fc00::1 fec0::1 ff0e::1 "
    "::ffff:10.0.0.1 ::ffff:93.184.216.34 ::10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001::1 "
    "2001:db8::1"
)
REFUSED = (
    "http://2130706433/ http://0x7f000001/ http://0177.0.0.1/ http://127.1/ http://0x7f.1/ http://0/ "
    "http://127.0.0.1./ http://127。0。0。1/ http://%31%32%37.0.0.1/ http://localhost/ http://a.LOCALHOST./ "
    "http://[::1]/ http://[fe80::1%25eth0]/ http://me:secret@example.org/ http://example.org\\@10.0.0.1/ "
    "file:///etc/hostname ftp://example.org/ javascript:1 //example.org example.org http:// http://[ "
    "http://example.org:0/ http://example.org:99999/ http://a..b/ http://xn--/ http://a\0b/ "
    "http://example.org/\ud800"
)


def is_admitted(address, allowed=frozenset()):
    try:
        admit(address, allowed)
    except FetchError:
        return False
    return True


def stubbed(resolver, answer=None, **limits):
    sent = []

    def connect(request):
        sent.append(request)
        status, headers = (answer and answer(request)) or (200, {"Content-Type": "text/html"})
        return httpx.Response(status, headers=headers, stream=httpx.ByteStream(b"<p>Pension"))

    guard = Guard(resolver=resolver)
    return Fetcher(Limits(pause=0, **limits), guard, connector=httpx.MockTransport(connect)), sent


def test_only_public_numbers_pass():
    assert [n for n in [PUBLIC, ALSO_PUBLIC, *NOT_PUBLIC.split()] if is_public(n)] == [PUBLIC, ALSO_PUBLIC]


def test_odd_spellings_credentials_and_other_protocols_are_refused():
    fine = ["HTTPS://Example.org.:8443/a b#c", f"http://[{ALSO_PUBLIC}]/", " https://योजना.भारत/पेंशन "]
    assert list(filter(is_admitted, fine + REFUSED.split())) == fine


def test_an_operator_allows_a_host_or_one_port_of_it(monkeypatch):
    monkeypatch.setenv("PATRATA_FETCH_ALLOW", "10.0.0.1, LocalHost:80,[fc00::1]:81")
    fine = ["https://10.0.0.1:9/", "http://localhost/", "http://[fc00::1]:81/"]
    others = ["http://10.0.0.2/", "https://localhost/", "http://[fc00::1]/", "http://me@10.0.0.1/"]
    assert [address for address in fine + others if is_admitted(address, allowed_hosts())] == fine


@pytest.mark.parametrize("entry", ["http://intranet", "10.0.0.0/8", "*", "intranet:port"])
def test_a_bad_allowance_is_reported(monkeypatch, entry):
    monkeypatch.setenv("PATRATA_FETCH_ALLOW", entry)
    with pytest.raises(InputError, match="PATRATA_FETCH_ALLOW"):
        Fetcher.configured()


def test_one_private_number_among_a_names_answers_refuses_it():
    fetcher, sent = stubbed(lambda _: [PUBLIC, "10.0.0.1"])
    assert (fetcher.get("https://example.org/").outcome, sent) == ("refused", [])


def test_the_number_that_was_checked_is_the_one_used():
    answers = iter([[PUBLIC], ["10.0.0.1"]])
    fetcher, sent = stubbed(lambda _: next(answers))
    assert fetcher.get("https://example.org/").final_url == "https://example.org/"
    assert {(r.url.host, r.headers["Host"], r.extensions["sni_hostname"]) for r in sent} == {
        (PUBLIC, "example.org", "example.org")
    }
    assert fetcher.get("https://example.org/").outcome == "refused"


@pytest.mark.parametrize("target", ["http://10.0.0.1/", "http://inside.example/", "file:///etc/hostname"])
def test_a_redirect_is_guarded_too(target):
    fetcher, sent = stubbed(
        lambda host: ["10.0.0.1" if host == "inside.example" else PUBLIC],
        lambda request: request.url.path == "/go" and (302, {"Location": target}),
    )
    assert fetcher.get("https://example.org/go").outcome == "refused"
    assert {request.url.host for request in sent} == {PUBLIC}


def test_a_second_number_is_tried_when_the_first_is_down():
    def answer(request):
        if request.url.host == PUBLIC:
            raise httpx.ConnectError("down")

    fetcher, sent = stubbed(lambda _: [ALSO_PUBLIC, PUBLIC], answer)
    assert fetcher.get("https://example.org/").outcome == "ok"
    assert [request.url.host for request in sent] == [PUBLIC, *[ALSO_PUBLIC] * 3]


def test_a_name_that_is_unknown_or_never_answered_fails():
    def unknown(_):
        raise OSError

    done = threading.Event()
    for resolver in (unknown, lambda _: done.wait(30) and [PUBLIC]):
        found = stubbed(resolver, seconds=0.05)[0].get("https://example.org/")
        assert (found.outcome, "could not be found" in found.reason) == ("failed", True)
    done.set()


def test_myscheme_always_needs_a_browser():
    fetcher, sent = stubbed(lambda _: [PUBLIC], lambda r: r.url.path == "/go" and (302, {"Location": page}))
    page = "https://www.myscheme.gov.in/schemes/pension"
    assert (fetcher.get(page).outcome, sent) == ("needs_browser", [])
    assert fetcher.get("https://example.org/go").outcome == "needs_browser"
    assert fetcher.get("https://notmyscheme.gov.in/").outcome == "ok"
