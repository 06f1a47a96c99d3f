import os
import shutil

import pytest

import patrata
from patrata.catalogue.overlay import SHIPPED

WIDOW = {"state": "goa", "age": 66, "gender": "female", "marital_status": "widowed", "is_bpl": True}


@pytest.fixture
def pack(tmp_path, monkeypatch):
    def others(_, names):
        return [name for name in names if name.endswith(".jsonl") and name != "goa.jsonl"]

    monkeypatch.setenv("PATRATA_CACHE", str(tmp_path / "cache"))
    return shutil.copytree(SHIPPED / "india", tmp_path / "pack", ignore=others)


def without_loader(monkeypatch):
    monkeypatch.setattr("patrata.screening.cache.load_pack", lambda _: pytest.fail("loaded again"))


def test_a_cached_pack_gives_the_same_results_on_any_day(pack, monkeypatch):
    fresh = patrata.load(pack)
    without_loader(monkeypatch)
    for day in (None, "2020-01-01"):
        assert patrata.load(pack).screen(WIDOW, day).as_json() == fresh.screen(WIDOW, day).as_json()


def test_a_changed_file_is_seen_at_once(pack):
    patrata.load(pack)
    manifest = pack / "pack.yaml"
    times = manifest.stat()
    manifest.write_text(
        manifest.read_text(encoding="utf-8").replace("Pensions", "Pensionz"), encoding="utf-8"
    )
    os.utime(manifest, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert str(patrata.load(pack).pack.manifest.categories["pension"]) == "Pensionz"


def test_a_damaged_or_unwritable_cache_costs_only_time(pack, tmp_path, monkeypatch):
    count = len(patrata.load(pack).schemes)
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(file.read_bytes()[:1000])
    assert len(patrata.load(pack).schemes) == count
    monkeypatch.setenv("PATRATA_CACHE", str(file))
    assert len(patrata.load(pack).schemes) == count


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_a_cache_that_others_can_write_is_not_trusted(pack, tmp_path, monkeypatch):
    patrata.load(pack)
    next((tmp_path / "cache").iterdir()).chmod(0o666)
    without_loader(monkeypatch)
    with pytest.raises(pytest.fail.Exception):
        patrata.load(pack)
