"""What guests, editors and administrators' programs can do about upkeep, over HTTP."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import date
from types import SimpleNamespace

import httpx
import pytest

from patrata import SnapshotStore
from patrata.evidence.fingerprint import fingerprint
from patrata.evidence.snapshot import Snapshot
from tests.made_up import scheme
from tests.sites import ModelServer, Site
from tests.web.harness import serving
from tests.web.office import eventually
from tests.web.upkeep.install import (
    ADMINISTRATOR,
    CONSOLE,
    EDITOR,
    REVIEWER,
    closing,
    html,
    hub_page,
    inside,
    listed,
    member,
    settings_for,
    words,
)

RULE = "The applicant must be at least {} years old."
KEY = "sk-7Qw9ZxVb41TtLm0p"
SETTINGS = "/console/settings/"
WARNING = "The official page has changed"
MARKUP = "<marquee>Wrong</marquee>"


def pension(id, url):
    cite = f"page text/1 {fingerprint(RULE.format(60))}"
    return scheme(
        id,
        {"fact": "age", "at_least": 60, "cite": cite},
        sources={"page": {"url": url, "covers": [[cite, cite]]}},
        benefits=[{"kind": "in_kind", "text": "A blanket"}],
        steps=["Ask"],
        cases=[{"name": "old enough", "given": {"age": 80}, "expect": "eligible"}],
    )


def publish_rule(site, age):
    text = f"Pensions of the district\n\n{RULE.format(age)}\n\nAsk at the office for the form."
    site.page("/rules", text, content_type="text/plain")
    return Snapshot(site.url("/rules"), "", (("text", text),), copied="2026-01")


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desks")
    with ExitStack() as stack:
        site, model = stack.enter_context(Site()), stack.enter_context(ModelServer())
        SnapshotStore(folder / "home").add([publish_rule(site, 60)], date.today())
        schemes = [listed(id, f"{id.title()} Repair Grant", site.url(f"/{id}")) for id in ("boat", "roof")]
        schemes += [pension(id, site.url("/rules")) for id in ("pension", "top-up")]
        hubs = {"list": {"name": "A list", "url": site.url("/list")}}
        settings = settings_for(folder, [site.host], schemes, hubs)
        served = stack.enter_context(serving(folder / "home", **settings))
        ask = stack.enter_context(inside(served.home, **settings))
        editor, reviewer, admin = (member(served, ask, role) for role in (EDITOR, REVIEWER, ADMINISTRATOR))
        guest = httpx.Client(base_url=served.url, trust_env=False, follow_redirects=True, timeout=30)
        for client in (guest, editor.client, reviewer.client, admin.client):
            stack.callback(client.close)
        people = {"guest": guest, "editor": editor, "reviewer": reviewer, "admin": admin}
        yield SimpleNamespace(site=site, model=model, served=served, ask=ask, **people)
        assert "ERROR" not in served.log.read_text()


def test_check_now_reuses_results_and_failures_for_six_hours(world):
    def press():
        return words(world.guest.post("/schemes/made-up/boat/check/"))

    assert "has not been checked" in world.guest.get("/schemes/made-up/boat/").text
    world.site.page("/boat", "Sorry", status=503)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: press(), range(3)))
    assert world.site.asked().count("/boat") == 1
    world.site.page("/boat", closing("Boat Repair Grant", -2))
    world.ask("wait(hours=5)")
    assert re.search("less than six hours ago.*could not tell.*Checked on", press())
    world.ask("wait(hours=1)")
    assert re.search("Closed after.*seems to be closed", press())
    assert any("Too many requests" in press() for _ in range(21))
    assert (world.site.asked().count("/boat"), dict(world.guest.cookies)) == (2, {})


def test_offline_nothing_is_fetched_and_the_page_says_so(world):
    world.site.requests.clear()
    world.ask("os.environ.update(PATRATA_ONLINE='')")
    page = world.ask("Client(HTTP_HOST='localhost').post('/schemes/made-up/roof/check/', follow=True).text")
    world.ask("os.environ.update(PATRATA_ONLINE='1')")
    assert ("cannot check now" in page, "Check now" in page, world.site.requests) == (True, False, [])


def test_a_reviewer_can_overrule_a_closing_until_the_page_says_something_new(world):
    def act(user, action):
        reply = user.post(f"{CONSOLE}/checks/", scheme="roof", do=action)
        return reply.status_code, world.ask("availability()")["roof"]

    world.site.page("/roof", closing("Roof Repair Grant", -9))
    assert [act(world.editor, "check"), act(world.editor, "overrule")] == [(200, "closed"), (403, "closed")]
    assert [act(world.reviewer, "overrule"), act(world.editor, "check")] == [(200, "unknown")] * 2
    world.site.page("/roof", closing("Roof Repair Grant", -2))
    assert act(world.editor, "check") == (200, "closed")


def test_a_report_is_limited_and_stays_text_and_sets_no_cookie(world):
    def send(text, **options):
        return world.guest.post(
            "/hi/schemes/made-up/boat/report/", data={"text": text, "topic": "x"}, **options
        )

    assert "/boat/report/" in world.guest.get("/schemes/made-up/boat/").text
    assert [send(text).status_code for text in (" ", "x" * 1001)] == [422, 422]
    assert send("Forged", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert [send(f"{MARKUP}\0, call 9812345670").url.query for _ in range(2)] == [b"sent=1"] * 2
    assert not world.guest.cookies
    page = world.editor.get(f"{CONSOLE}/reports/")
    assert (MARKUP in page.text, words(page).count(f"{MARKUP}, call [number removed]")) == (False, 1)
    number = re.search(r'name="report" value="(\d+)"', page.text)[1]
    assert "No report is waiting" in world.editor.post(f"{CONSOLE}/reports/", report=number, do="close").text
    assert 429 in [send(f"Flood {count}").status_code for count in range(21)]


def test_drift_warns_the_public_and_changes_no_rule_until_it_is_published(world):
    def public():
        result = world.guest.post("/api/v1/screen", json={"profile": {"age": 62}}).json()["results"]
        is_warned = WARNING in world.guest.get("/schemes/made-up/pension/").text
        return is_warned, any(each["id"] == "pension" and each["status"] == "eligible" for each in result)

    def drift(age):
        publish_rule(world.site, age)
        return world.ask("run('drift')")["counts"].get("flagged", 0)

    def open_drafts():
        return world.ask("list(Draft.objects.filter(state='draft').values_list('pk', 'revision'))")

    assert [drift(60), drift(61), drift(61), len(open_drafts())] == [0, 2, 0, 1]
    eventually(lambda: public() == (True, True))
    assert [drift(60), open_drafts()] == [0, []]
    eventually(lambda: public() == (False, True))

    assert drift(63) == 2
    page = world.editor.get(f"{CONSOLE}/drift/").text
    assert "<del>60</del>" in page
    assert "<ins>63</ins>" in page
    for number in world.ask("list(DriftItem.objects.filter(state='open').values_list('pk', flat=True))"):
        assert world.editor.post(f"{CONSOLE}/drift/", dismiss=number).status_code == 403
        assert "Dismissed" in world.reviewer.post(f"{CONSOLE}/drift/", dismiss=number).text
    assert [drift(63), open_drafts()] == [0, []]

    assert drift(65) == 2
    world.site.page("/rules", "<h1>Site under maintenance</h1><p>We will be back soon.</p>")
    assert world.ask("run('drift')")["state"] == "outage"
    eventually(lambda: public() == (True, True))
    ((draft, revision),) = open_drafts()
    reviewer = f"User.objects.get(email={world.reviewer.email!r})"
    world.ask(f"deciding.publishing.publish(Draft.objects.get(pk={draft}), {reviewer}, {revision})")
    eventually(lambda: public() == (False, False))
    assert drift(65) == 0


def test_the_models_key_is_sent_to_the_model_and_nowhere_else(world):
    admin, model = world.admin, world.model
    form = {"do": "save", "url": model.base, "model": "stand-in"}
    replies = [admin.post(SETTINGS, **{**form, "url": KEY}, key=KEY), admin.post(SETTINGS, **form, key=KEY)]
    replies += [admin.post(SETTINGS, **form), admin.post(SETTINGS, do="test")]
    assert [reply.status_code for reply in replies] == [422, 200, 200, 200]
    assert "The model answered" in replies[-1].text
    assert model.requests[-1].headers["Authorization"] == f"Bearer {KEY}"
    replies.append(admin.post(SETTINGS, **{**form, "url": world.site.url("/v1")}))
    assert "not sent to a new address" in replies[-1].text
    model.fail(401, f"The key {KEY} is wrong")
    replies += [admin.post(SETTINGS, do="test"), admin.get("/console/"), admin.get("/console/log/")]
    assert "Its last test failed" in replies[-2].text
    assert [reply.url for reply in replies if KEY in f"{reply.text}{reply.headers}"] == []
    files = [world.served.log, *filter(lambda file: file.is_file(), world.served.home.rglob("*"))]
    assert [file for file in files if KEY.encode() in file.read_bytes()] == []


def test_the_connection_test_ends_a_pause_in_every_process(world):
    world.admin.post(SETTINGS, do="save", url=world.model.base, model="stand-in", remove_key="on")
    world.site.page("/roof", html("Roof Repair Grant", "Remember 5 May 2020."))
    world.ask("Check.objects.filter(scheme='roof').update(has_window=True)")
    world.model.fail(401, times=3)
    assert world.ask("[run('verify') for _ in range(3)], integrations.model().is_paused")[1]
    world.admin.post(SETTINGS, do="test")
    assert not world.ask("integrations.model().is_paused")
    assert "None is set up" in world.admin.post(SETTINGS, do="forget").text


def test_the_queue_is_in_the_api_behind_tokens(world):
    def call(path, token, **body):
        method, headers = "POST" if "/" in path else "GET", {"Authorization": f"Bearer {token}"}
        reply = world.guest.request(method, f"/api/v1/candidates{path}", headers=headers, json=body)
        return reply.status_code, reply.json()

    names = ("Goat Keeping Grant", "Well Digging Grant")
    entries = [(name, world.site.url(f"/{name[:4]}"), "Apply for help.") for name in names]
    world.site.page("/list", hub_page(*entries))
    world.ask("run('discover')")
    token = re.search(r"patrata_[\w-]+", world.admin.post(SETTINGS, do="make_token", name="A script").text)[0]
    assert token not in world.admin.get(SETTINGS).text + str(world.ask("list(Token.objects.values())"))
    assert world.admin.get("/api/v1/candidates").json()["error"]["code"] == "unauthorized"
    assert [call(path, f"{token}x")[0] for path in ("", "/1/approve", "/1/reject")] == [401] * 3

    goat, well = (each["id"] for each in call("", token)[1]["candidates"])
    good = {"summary": "Money for goats.", "category": "help"}
    for bad in ({"category": "nope"}, {"url": "javascript:alert(1)"}, {"state": "west"}, {"name": "\0"}):
        status, reply = call(f"/{goat}/approve", token, **{**good, **bad})
        assert (status, [reply["error"]["field"]]) == (422, list(bad))
    assert call(f"/{goat}/approve", token, **good)[1]["scheme"] == "goat-keeping-grant"
    assert world.guest.get("/api/v1/schemes/goat-keeping-grant").json()["summary"] == good["summary"]
    assert [call(f"/{id}/reject", token, reason="No")[0] for id in (well, well, goat, 99)] == [
        200,
        409,
        409,
        404,
    ]
    assert [call(f"?state={state}", token)[1]["total"] for state in ("pending", "rejected")] == [0, 1]

    own = f"Member.objects.filter(user__email={world.admin.email!r})"
    world.ask(f"{own}.update(role={REVIEWER})")
    assert call("", token)[0] == 401
    world.ask(f"{own}.update(role={ADMINISTRATOR})")
    world.admin.post(SETTINGS, do="revoke", token=world.ask("Token.objects.get().pk"))
    assert call("", token)[0] == 401


def test_each_page_is_for_its_role(world):
    pages = ["/console/", *(f"{CONSOLE}/{name}/" for name in ("checks", "drift", "candidates", "reports"))]
    assert {world.guest.get(page).url.path for page in (*pages, SETTINGS)} == {"/account/sign-in/"}
    odd = {"page": "-1", "status": "x", "state": "x", "q": "\0"}
    assert {world.editor.get(page, params=odd).status_code for page in pages} == {200}
    assert world.reviewer.get(SETTINGS).status_code == 403
    changing = ("/console/", f"{CONSOLE}/candidates/", f"{CONSOLE}/candidates/1/")
    assert {world.editor.post(page, run="verify", reject="1").status_code for page in changing} == {403}
    world.guest.cookies.clear()
