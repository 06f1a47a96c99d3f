"""One scheme from a hub to the public and back, with a real server, worker and command."""

import json
import re
import subprocess
import sys

import pytest

from tests.sites import Site
from tests.web.harness import environment, serving
from tests.web.office import eventually
from tests.web.upkeep.install import (
    CONSOLE,
    REVIEWER,
    closing,
    html,
    hub_page,
    in_days,
    inside,
    listed,
    member,
    settings_for,
    words,
)

NAME, ID = "Weaver Family Scholarship", "weaver-family-scholarship"
PAGE = f"/schemes/made-up/{ID}/"


@pytest.fixture
def world(tmp_path):
    with Site() as hubs, Site() as office:
        troubled = {
            "slow": office.slow("/slow"),
            "huge": office.huge("/huge"),
            "looping": office.looping("/looping"),
            "failing": office.page("/failing", "Sorry", status=500),
        }
        desk = office.page("/desk", html("Pension Help Desk"))
        entries = (
            (NAME, office.page("/weaver", closing(NAME, 30)), "Pays the tuition of weavers' children."),
            ("Potter Tool Grant", office.url("/potter"), "Helps potters to buy a wheel."),
            ("Golden Star Grant", office.url("/star"), "Pay a fee of Rs 500 to claim your award."),
            ("Help Desk for Pension Benefits", desk, "Free help to apply."),
        )
        listing = {
            "district": {"name": "District list", "url": hubs.page("/list", hub_page(*entries))},
            "looping": {"name": "Looping", "url": hubs.looping("/looping")},
            "paused": {"name": "Paused", "url": hubs.url("/paused"), "paused": True},
        }
        schemes = [listed(name, f"The {name} fund", url) for name, url in troubled.items()]
        schemes.append(listed("desk", "Pension Help Desk", desk))
        settings = settings_for(tmp_path, [hubs.host, office.host], schemes, listing, PATRATA_JOBS="1")
        with serving(tmp_path / "home", **settings) as served, inside(served.home, **settings) as ask:
            reviewer = member(served, ask, REVIEWER)
            with reviewer.client:
                yield hubs, office, reviewer, ask, environment(served.home, **settings)
            assert "ERROR" not in served.log.read_text()


def test_a_scheme_goes_from_a_hub_to_the_public_and_closes_and_reopens(world):
    hubs, office, reviewer, ask, variables = world

    def scheme(id=ID):
        return reviewer.get(f"/api/v1/schemes/{id}").json()

    def recommended():
        results = reviewer.client.post("/api/v1/screen", json={"profile": {"age": 20}}).json()["results"]
        return {result["id"] for result in results if result["availability"] != "closed"}

    def becomes(availability):
        eventually(lambda: scheme()["availability"] == availability)

    # The worker finds all three jobs due.
    eventually(lambda: ask("Run.objects.filter(state='done').count()") == 3)
    assert set(hubs.asked()) <= {"/robots.txt", "/list", "/looping", "/looping-again"}
    assert ask("dict(Candidate.objects.values_list('name', 'state'))") == {
        NAME: "pending",
        "Potter Tool Grant": "pending",
        "Golden Star Grant": "scam",
    }
    troubled = {"slow", "huge", "looping", "failing"}
    assert {id: scheme(id)["verification"]["status"] for id in (*troubled, "desk")} == {
        **dict.fromkeys(troubled, "unverifiable"),
        "desk": "valid",
    }
    assert recommended() == {*troubled, "desk"}
    assert "Queued: 2." in words(reviewer.get("/console/"))
    office.page("/slow", html("The slow fund"))

    # Nothing that is pending is served, or even fetched.
    assert (reviewer.get(PAGE).status_code, "/weaver" in office.asked()) == (404, False)
    weaver, potter = re.findall(
        r'href="(\S+/candidates/(\d+)/)"', reviewer.get(f"{CONSOLE}/candidates/").text
    )
    reviewer.post(f"{CONSOLE}/candidates/", reject=potter[1])
    form = {"name": NAME, "category": "help", "url": office.url("/weaver"), "has_window": "on"}
    refused = reviewer.post(weaver[0], **form, summary=" ")
    assert (refused.status_code, "Write a summary" in refused.text) == (422, True)
    assert "is now listed" in reviewer.post(weaver[0], **form, summary="Fees for weavers' children.").text
    assert "already been approved" in reviewer.post(weaver[0], **form, summary="Again.").text

    becomes("open")
    assert (scheme()["tier"], scheme()["verification"]["status"]) == ("listed", "valid")
    assert ID in recommended()
    assert f"The deadline, {in_days(30)}, is still ahead." in words(reviewer.get(PAGE))
    assert "Final deadline" in reviewer.get(f"{CONSOLE}/checks/?status=valid").text

    # It expires, as an outside scheduler finds.
    office.page("/weaver", closing(NAME, -3))
    command = [sys.executable, "-m", "patrata", "jobs", "run", "verify", "--json"]
    done = subprocess.run(command, env=variables, capture_output=True, check=True)
    printed = json.loads(done.stdout)
    assert printed.keys() >= {"job", "state", "summary", "pages", "counts", "faults"}
    assert printed["counts"]["closed"] == 1
    becomes("closed")
    assert ID not in recommended()
    assert "Closed after" in reviewer.get(PAGE).text

    # A failure does not bring it back. A new round does.
    office.page("/weaver", "Sorry", status=503)
    assert "reopened" not in ask("run('verify')")["counts"]
    assert ask("availability()")[ID] == "closed"
    office.page("/weaver", closing(NAME, 200))
    reviewer.post("/console/", run="verify")
    becomes("open")
    assert ID in recommended()

    office.page("/weaver", html(NAME, "Applications are now closed."))
    ask("run('verify')")
    becomes("closed")
    assert "Applications are now closed." in reviewer.get(PAGE).text

    # No decision is asked for twice.
    assert ask("run('discover')")["counts"] == {"known": 4, "unusable": 1}
