import gzip
import ssl
import zlib
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from patrata.clients.addresses import Guard
from patrata.clients.fetching import Fetcher, Limits, is_online
from patrata.errors import InputError
from tests.sites import Reply, Site, allow

PDF = b"%PDF-1.7\n\xff\xfe"


def test_a_page_comes_after_robots_and_head_and_by_no_proxy(site, other, monkeypatch):
    allow(monkeypatch, site)
    monkeypatch.setenv("HTTP_PROXY", other.url())
    monkeypatch.setenv("NO_PROXY", "")
    url = site.page("/a", "<p>पेंशन") + "#who"
    with Fetcher.configured() as fetcher:
        found = fetcher.get(url)
    assert (found.url, found.outcome, found.reason, found.body.decode()) == (url, "ok", "", "<p>पेंशन")
    assert [f"{r.method} {r.path}" for r in site.requests] == ["GET /robots.txt", "HEAD /a", "GET /a"]
    assert site.requests[0].headers["User-Agent"].startswith("Patrata/")
    assert other.requests == []


def test_settings_come_from_the_environment(site, monkeypatch):
    assert not is_online()
    monkeypatch.setenv("PATRATA_ONLINE", "1")
    allow(monkeypatch, site, seconds=7)
    assert (is_online(), Fetcher.configured().limits) == (True, Limits(seconds=7, pause=0))
    for bad in ("soon", "0", "nan", "inf"):
        monkeypatch.setenv("PATRATA_FETCH_SECONDS", bad)
        with pytest.raises(InputError, match="PATRATA_FETCH_SECONDS"):
            Fetcher.configured()


def test_only_404_and_410_mean_gone(site, fetcher):
    expected = {404: "gone", 410: "gone"} | dict.fromkeys([204, 206, 302, 304, 403, 429, 500, 503], "failed")
    found = [fetcher().get(site.page("/a", "Sorry", status=status)) for status in expected]
    assert {each.status: each.outcome for each in found} == expected


def test_a_server_that_mishandles_head_is_still_asked_with_get(site, fetcher):
    for head in (Reply("", 404), Reply("", 405), Reply("", 500), None, [b"nonsense\r\n\r\n"]):
        url = site.route("/a", lambda request, head=head: head if request.method == "HEAD" else Reply("Hi"))
        assert fetcher().get(url).body == b"Hi"


def test_a_head_that_hangs_leaves_time_for_get(site, fetcher):
    url = site.route(
        "/a", lambda r: site.drip(b"HTTP/1.1 200 OK\r\nX: ") if r.method == "HEAD" else Reply("Hi")
    )
    assert fetcher(seconds=4).get(url).body == b"Hi"


def test_head_spares_a_download(site, fetcher):
    urls = [site.page("/big", "x" * 101), site.page("/film", "x", content_type="video/mp4")]
    assert [fetcher(page_bytes=100).get(url).outcome for url in urls] == ["unreadable"] * 2
    assert set(site.asked()) == {"/robots.txt"}


def test_dripped_headers_and_bodies_meet_the_deadline(site, fetcher):
    for url in (site.slow("/body"), site.route("/headers", lambda _: site.drip(b"HTTP/1.1 200 OK\r\nX: "))):
        found = fetcher(seconds=0.15).get(url)
        assert (found.outcome, "too long" in found.reason) == ("failed", True)


def test_size_is_capped_without_a_length_and_after_unpacking(site, fetcher):
    packed = site.page("/packed", gzip.compress(b" " * 2_000_000), headers={"Content-Encoding": "gzip"})
    for url in (site.huge("/huge"), packed):
        found = fetcher(page_bytes=100_000).get(url)
        assert (found.outcome, "100,000 bytes" in found.reason, found.body) == ("unreadable", True, b"")


def test_compressed_pages_are_unpacked(site, fetcher):
    text = b"Pension. " * 20_000
    for name, body in (
        ("gzip", gzip.compress(text[:9]) + gzip.compress(text[9:]) + b"\0\0"),
        ("deflate", zlib.compress(text)),
        ("deflate", zlib.compress(text, wbits=-15)),
        ("none", text),
    ):
        assert fetcher().get(site.page("/a", body, headers={"Content-Encoding": name})).body == text


def test_part_of_a_page_is_not_a_page(site, fetcher):
    urls = [
        site.page("/short", "Applications are", headers={"Content-Length": 99}),
        site.page(
            "/cut", gzip.compress(b"Applications are closed")[:-9], headers={"Content-Encoding": "gzip"}
        ),
        site.page("/empty", ""),
    ]
    assert [fetcher().get(url).outcome for url in urls] == ["failed"] * 3


def test_the_kind_is_sniffed_where_the_label_says_nothing(site, fetcher):
    for label, body, expected in (
        ("application/octet-stream", PDF + b"x" * 5000, "pdf"),
        ("text/html", PDF, "pdf"),
        (None, b"<!DOCTYPE html><p>Hi", "html"),
        ("application/pdf", b"<html>Try later", "html"),
        ("Text/Plain", b"<script>Hi", "text"),
    ):
        found = fetcher(page_bytes=100).get(site.page("/a", body, content_type=label))
        assert (found.outcome, found.kind, found.body) == ("ok", expected, body)
    assert fetcher().get(site.page("/a", b"PK\3\4", content_type=None)).outcome == "unreadable"


def test_text_arrives_as_utf_8(site, fetcher):
    for charset, text, encoding in (
        ("iso-8859-1", "“Fee”", "cp1252"),
        ("iso-8859-1", "पेंशन", "utf-8"),
        ("utf-8", "पेंशन", "utf-16"),
        ("koi8-r", "пенсия", "koi8-r"),
        ("nonsense", "<meta charset='windows-1251'>пенсия", "cp1251"),
        ("punycode", "<meta charset=utf-16>café", "cp1252"),
    ):
        url = site.page("/a", text.encode(encoding), content_type=f"text/html; charset={charset}")
        assert fetcher().get(url).body.decode() == text


def test_an_unchanged_page_is_not_sent_again(site, fetcher):
    date = "Tue, 01 Sep 2026 00:00:00 GMT"
    url = site.page("/a", "Hi", headers={"ETag": '"1"', "Last-Modified": date})
    first = fetcher().get(url)
    assert (first.etag, first.modified) == ('"1"', date)
    assert fetcher().get(url, etag=first.etag).outcome == "unchanged"
    assert fetcher().get(url, modified=date).outcome == "unchanged"
    assert fetcher().get(url, etag="é\r\nX: 1").outcome == "ok"


def test_redirects_are_followed_up_to_a_limit(site, fetcher):
    end = site.page("/3", "Hi")
    urls = [site.redirect(f"/{step}", str(step + 1), status) for step, status in enumerate((301, 307, 308))]
    assert fetcher(redirects=3).get(urls[0]).final_url == end
    assert fetcher(redirects=2).get(urls[0]).outcome == "failed"
    assert "loop" in fetcher().get(site.looping("/round")).reason
    assert site.asked().count("/round") == 1
    assert "not valid" in fetcher().get(site.redirect("/bad", "http://[x]:y/")).reason


def test_a_site_that_was_not_allowed_is_never_asked(site, other, fetcher):
    refresh = site.page("/b", f'<meta http-equiv=refresh content="0;url={other.url()}">')
    site.redirect("/robots.txt", other.url("/robots.txt"))
    for url in (other.url(), site.redirect("/a", other.url()), refresh):
        found = fetcher().get(url)
        assert (found.outcome, "PATRATA_FETCH_ALLOW" in found.reason) == ("refused", True)
    assert other.requests == []


def test_cookies_last_for_one_fetch(site, fetcher):
    welcome = Reply("", 302, {"Set-Cookie": "seen=1", "Location": "/a"})
    url = site.route("/a", lambda request: Reply("Hi") if request.headers["Cookie"] else welcome)
    shared = fetcher()
    assert [shared.get(url).body, shared.get(url).body] == [b"Hi"] * 2
    assert site.asked().count("/a") == 4


def test_only_a_prompt_meta_refresh_to_another_page_is_followed(site, fetcher):
    end = site.page("/end", "Hi", headers={"ETag": '"1"'})
    found = fetcher().get(site.page("/a", """<META HTTP-EQUIV="Refresh" CONTENT="2; URL='end'">"""))
    assert (found.final_url, found.etag) == (end, "")
    tag = '<meta http-equiv="refresh" content="{}">'.format
    for html in (*map(tag, ["900;url=end", "5", "0; url=", "0;url=a"]), f"<noscript>{tag('0;url=end')}"):
        found = fetcher().get(site.page("/a", html))
        assert (found.outcome, found.final_url) == ("ok", site.url("/a"))


def test_the_certificate_is_checked_against_the_name(tmp_path, monkeypatch):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=welfare.test")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("welfare.test")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, file = serialization.Encoding.PEM, tmp_path / "site.pem"
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(certificate.public_bytes(pem) + secret)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(file)
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    guard = Guard(frozenset({("welfare.test", None), ("other.test", None)}), lambda _: ["127.0.0.1"])
    with Site(tls) as site, Fetcher(Limits(pause=0), guard) as fetcher:
        site.page("/a", "Hi")
        site.slow("/slow")
        assert fetcher.get(f"https://welfare.test:{site.port}/a").body == b"Hi"
        assert "certificate" in fetcher.get(f"https://other.test:{site.port}/a").reason
        hasty = Fetcher(Limits(pause=0, seconds=0.4), guard)
        assert hasty.get(f"https://welfare.test:{site.port}/slow").outcome == "failed"
