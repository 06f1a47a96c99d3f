"""The quick part of benchmarks/faults, and of what benchmarks/load.py found."""

import gc
import os
import signal
import sqlite3
import sys
import threading
import weakref
from contextlib import closing, suppress
from urllib.parse import urlsplit

from patrata.web.site import pauses
from tests.web.console.desk import pension, staffed, write_desk_pack
from tests.web.harness import is_listening
from tests.web.office import eventually


def check_kept_bundle(user):
    path = "/bundles/made-up/en/north/text.json"
    packed, plain = (user.get(path, headers={"Accept-Encoding": way}) for way in ("gzip", "identity"))
    assert (packed.headers["Content-Encoding"], plain.headers.get("Content-Encoding")) == ("gzip", None)
    assert packed.json() == plain.json()
    assert "Newer words" in plain.text
    assert user.get(path, headers={"If-None-Match": packed.headers["ETag"]}).status_code == 304


def test_a_worker_finishes_a_publication_and_a_killed_server_frees_its_port(tmp_path):
    write_desk_pack(tmp_path / "pack", pension())
    with staffed(tmp_path, PATRATA_JOBS="1") as team:
        served = team.served
        draft = team.editor.change("pension", summary="Newer words")
        (in_the_way := served.home / "overlays").touch()
        assert "Version 1 is saved, but it is not served yet" in team.reviewer.press(draft, "publish")
        assert "Newer words" not in team.editor.get("/api/v1/schemes/pension").text
        in_the_way.unlink()
        with closing(sqlite3.connect(served.home / "patrata.sqlite3", timeout=20)) as database, database:
            database.execute("UPDATE jobs_job SET touched = datetime('now') WHERE kind = 'publication'")
        eventually(lambda: "Newer words" in team.editor.get("/api/v1/schemes/pension").text)

        check_kept_bundle(team.editor)

        served.process.kill()
        try:
            eventually(lambda: not is_listening(urlsplit(served.url).port))
        finally:
            with suppress(ProcessLookupError):
                os.killpg(served.process.pid, signal.SIGKILL)


def test_a_screening_waits_for_the_one_before_it_but_not_for_ever(monkeypatch):
    done = []

    def screen():
        with pauses.one_at_a_time():
            done.append(None)

    with pauses.one_at_a_time():
        screen()
        monkeypatch.setattr(pauses, "_LONGEST_QUEUE", 60)
        (later := threading.Thread(target=screen)).start()
        later.join(0.1)
        assert len(done) == 1
    later.join(30)
    assert len(done) == 2


def test_what_was_frozen_is_freed_once_it_is_replaced(monkeypatch):
    class Cycle:
        def __init__(self):
            self.itself = self

    monkeypatch.setattr(pauses, "_LONG_COLLECTION", -1)
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    catalogue, callbacks = Cycle(), gc.callbacks[:]
    gone = weakref.ref(catalogue)
    try:
        pauses.shorten_pauses()
        del catalogue
        gc.collect()
        assert gone()
        pauses.free_replaced()
        assert not gone()
    finally:
        gc.callbacks[:] = callbacks
        gc.unfreeze()
