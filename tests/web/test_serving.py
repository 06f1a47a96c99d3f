"""Starting the server, on both databases."""

import os
import socket
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import httpx
import pytest

from tests.made_up import scheme, write_pack
from tests.web.harness import environment, free_port, serving

ADULT = {"fact": "age", "at_least": 18}


def get(served, path, **options):
    return httpx.get(served.url + path, trust_env=False, timeout=30, **options)


def check_loading_again(tmp_path, engine, **settings):
    pack = write_pack(tmp_path / "pack", scheme("kept", ADULT), scheme("dropped", ADULT))
    for count in (2, 2, 1):
        if count == 1:
            (pack / "schemes/dropped.yaml").unlink()
        with serving(tmp_path / "home", PATRATA_PACKS=str(pack), **settings) as served:
            assert get(served, "/health").json() == {
                "status": "ok",
                "database": {"engine": engine, "ok": True},
                "schemes": count,
                "packs": {"made-up": {"schemes": count, "loaded": count}},
            }
            assert [get(served, path).status_code for path in ("/", "/sources/")] == [200, 200]


def test_loading_is_repeatable_on_sqlite(tmp_path):
    check_loading_again(tmp_path, "sqlite")


def test_loading_is_repeatable_on_postgresql(tmp_path, postgres):
    with postgres.running():
        check_loading_again(tmp_path, "postgresql", DATABASE_URL=postgres.url)
    assert not (tmp_path / "home/patrata.sqlite3").exists()


def test_without_its_database_health_is_degraded_and_guests_go_on(tmp_path, postgres):
    server = serving(tmp_path / "home", DATABASE_URL=postgres.url)
    with postgres.running():
        served = server.__enter__()
    try:
        health = get(served, "/health")
        assert (health.status_code, health.json()["database"]["ok"]) == (503, False)
        for path in ("/", "/check/india/", "/bundles/india/en/bihar/rules.json", "/sources/"):
            assert get(served, path).status_code == 200
        with postgres.running():
            assert get(served, "/health").status_code == 200
    finally:
        server.__exit__(None, None, None)


def test_an_unchanged_scheme_keeps_its_date_and_the_key_is_kept(tmp_path):
    home, pack = (
        tmp_path / "home",
        write_pack(tmp_path / "pack", scheme("same", ADULT), scheme("edited", ADULT)),
    )
    with (
        serving(home, PATRATA_PACKS=str(pack)),
        closing(sqlite3.connect(home / "patrata.sqlite3")) as database,
        database,
    ):
        database.execute("UPDATE site_loadedscheme SET changed = '2020-01-01'")
    key = (home / "secret-key").read_text()
    write_pack(pack, scheme("edited", {"fact": "age", "at_least": 21}))
    with (
        serving(home, PATRATA_PACKS=str(pack)),
        closing(sqlite3.connect(home / "patrata.sqlite3")) as database,
    ):
        assert database.execute(
            "SELECT scheme FROM site_loadedscheme WHERE changed < '2021-01-01'"
        ).fetchall() == [("same",)]
    assert (home / "secret-key").read_text() == key
    assert stat.S_IMODE((home / "secret-key").stat().st_mode) == 0o600


def test_it_prints_a_loopback_address_and_refuses_other_names(site):
    assert f"Patrata is at {site.url}/" in site.log.read_text()
    assert get(site, "/", headers={"Host": "elsewhere.example"}).status_code == 400


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"DATABASE_URL": "mysql://me:secret@localhost/db"}, "DATABASE_URL must look like"),
        ({"DATABASE_URL": f"postgresql://me:secret@127.0.0.1:{free_port()}/db"}, "Cannot use the database"),
        ({"PATRATA_PACKS": "indai"}, "nearest is 'india'"),
        ({"PATRATA_PDFS_A_MINUTE": "many"}, "must be a whole number"),
        ({"PATRATA_HOME": os.devnull}, "Cannot use the data folder"),
    ],
    ids=range(5),
)
def test_a_bad_setting_stops_it_with_the_cause(home, settings, message):
    command = [sys.executable, "-m", "patrata", "serve", "--port", str(free_port())]
    done = subprocess.run(
        command, env=environment(home, **settings), capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 2
    assert message in done.stderr
    assert "Traceback" not in done.stderr
    assert "secret" not in done.stderr


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, _, err = cli("serve", "--port", taken.getsockname()[1])
    assert code == 2
    assert "is in use" in err


def test_the_models_match_their_migrations(home):
    command = [
        sys.executable,
        "-m",
        "django",
        "makemigrations",
        "--check",
        "--settings",
        "patrata.web.settings",
    ]
    assert subprocess.run(command, env=environment(home), capture_output=True).returncode == 0


def test_rates_are_limited_with_a_wait_and_in_the_visitors_language(tmp_path):
    with serving(tmp_path / "home", PATRATA_REQUESTS_A_MINUTE="3", PATRATA_PDFS_A_MINUTE="1") as served:
        reports = [
            httpx.post(f"{served.url}/api/v1/report", json={"schemes": ["apy"]}, trust_env=False)
            for _ in range(2)
        ]
        pages = [get(served, "/hi/privacy/") for _ in range(4)]
    assert [reply.status_code for reply in reports] == [200, 429]
    assert reports[1].json()["error"]["code"] == "too_many_requests"
    assert (pages[0].status_code, pages[-1].status_code) == (200, 429)
    assert 0 < int(pages[-1].headers["Retry-After"]) <= 60
    assert "एक मिनट रुककर" in pages[-1].text
