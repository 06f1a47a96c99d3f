"""Which process does what, and which goes first."""

import os
import signal
import sys
import time
from pathlib import Path

import httpx
import pytest

from patrata.web.site import aside
from tests.web.console.desk import pension, write_desk_pack
from tests.web.harness import serving
from tests.web.office import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads Linux's /proc.")


def children_of(served):
    pid = served.process.pid
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def pages_touched_by(pid):
    return int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[7])


@pytest.fixture
def two_cores():
    cores = os.sched_getaffinity(0)
    if len(cores) < 2:
        pytest.skip("This machine has one core.")
    os.sched_setaffinity(0, sorted(cores)[:2])
    yield sorted(cores)[:2]
    os.sched_setaffinity(0, cores)


def test_each_web_process_keeps_a_core_and_does_without_the_process_aside(tmp_path, two_cores):
    pack = write_desk_pack(tmp_path / "pack", pension())
    with (
        serving(tmp_path / "home", "--workers", "2", PATRATA_PACKS=str(pack)) as served,
        httpx.Client(base_url=served.url, trust_env=False, headers={"Connection": "close"}) as client,
    ):

        def pinned():
            cores = {pid: os.sched_getaffinity(pid) for pid in children_of(served)}
            return {min(own): pid for pid, own in cores.items() if len(own) == 1}

        eventually(lambda: sorted(pinned()) == two_cores)
        (helper,) = set(children_of(served)) - set(pinned().values())
        eventually(lambda: os.sched_getscheduler(helper) == os.SCHED_IDLE)
        faults = pages_touched_by(helper)
        assert client.post("/api/v1/report", json={"schemes": ["pension"]}).content.startswith(b"%PDF")
        assert pages_touched_by(helper) > faults + 100
        assert client.post("/api/v1/report", json={"schemes": ["pensoin"]}).status_code == 404
        north = client.get("/bundles/made-up/en/north/text.json").json()

        os.kill(helper, signal.SIGKILL)
        assert client.get("/bundles/made-up/en/south/text.json").json()["schemes"] == north["schemes"]
        assert client.post("/api/v1/report", json={"schemes": ["pension"]}).content.startswith(b"%PDF")

        os.kill(dead := pinned()[two_cores[1]], signal.SIGKILL)
        eventually(lambda: pinned().get(two_cores[1], dead) != dead)


def test_work_is_done_here_if_the_process_aside_is_stuck_or_does_not_know_the_key(monkeypatch):
    with aside.process_aside(int) as door:
        monkeypatch.setattr(aside, "_door", door)
        assert aside.run_aside(os.getppid) == os.getpid()
        monkeypatch.setattr(aside, "_door", door._replace(key=bytes(32)))
        assert aside.run_aside(os.getpid) == os.getpid()
    with aside.process_aside(lambda: time.sleep(60)) as door:
        monkeypatch.setattr(aside, "_door", door)
        monkeypatch.setattr(aside, "_PATIENCE", 0.05)
        assert aside.run_aside(os.getpid) == os.getpid()


def test_a_server_starts_where_no_socket_can_be_made(tmp_path):
    (deep := tmp_path / ("long" * 30)).mkdir()
    pack = write_desk_pack(tmp_path / "pack", pension())
    with serving(tmp_path / "home", PATRATA_PACKS=str(pack), TMPDIR=str(deep)) as served:
        reply = httpx.get(f"{served.url}/bundles/made-up/en/north/text.json", trust_env=False)
        assert "pension" in reply.json()["schemes"]
