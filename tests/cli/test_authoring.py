"""An author's round: store a source, cite it, audit, and see the rule beside its words."""

import json

import pytest

from tests.made_up import cash, scheme, write_pack

URL = "https://example.org/pension"


@pytest.fixture
def source(cli, tmp_path):
    def store(age):
        record = tmp_path / "page.txt"
        record.write_text(f"The applicant is at least\n{age} years old. It pays Rs. 100 a month.")
        return cli("sources", "add", record, "--url", URL)

    return store


def test_from_source_to_audit_and_drift(cli, source, tmp_path):
    assert source(60)[:2] == (0, "Snapshots: 1 new, 0 changed, 0 unchanged, 0 older.\n")
    assert URL in cli("sources")[1]
    age, amount = (
        item["cite"]
        for item in json.loads(cli("sources", "cite", "pension", "--as", "page", "--json")[1])["passages"]
    )
    assert cli("sources", "cite", URL, "60 YEARS", "--as", "page")[1].startswith(f'"{age}"')
    benefits = cash(100)
    benefits[0]["amounts"][0]["cite"] = amount
    cases = [{"name": "sixty", "given": {"age": 60}, "expect": "eligible"}]
    more = {
        "sources": {"page": {"url": URL, "covers": [[age]]}},
        "benefits": benefits,
        "steps": ["Go"],
        "cases": cases,
    }
    pack = write_pack(
        tmp_path / "pack", scheme("pension", {"fact": "age", "at_least": 60, "cite": age}, **more)
    )

    code, out, _ = cli("audit", "--pack", pack, "--json")
    assert (code, json.loads(out)["verified"], json.loads(out)["failures"]) == (0, 1, [])
    assert cli("packs", "check", pack, "--mutate")[0] == 0
    assert "“The applicant is at least 60 years old.”" in cli("show", "pension", "--pack", pack)[1]

    source(65)
    code, out, _ = cli("audit", "--pack", pack)
    assert code == 1
    assert "is not in the snapshot" in out
    assert "no longer in the stored copy" in cli("show", "pension", "--pack", pack)[1]


def test_with_no_snapshots_the_audit_says_what_it_did_not_check(cli):
    code, out, err = cli("audit", "--json")
    report = json.loads(out)
    assert (code, report["verified"], report["found_only"]) == (0, 0, 0)
    assert report["no_snapshot"] + report["reported"] == report["conditions"] > 0
    assert "Not checked" in err


def test_packs_check_fails_on_a_broken_pack_with_its_line(cli, tmp_path):
    write_pack(tmp_path, scheme("aid", {"fact": "agee", "above": 1}))
    code, out, _ = cli("packs", "check", tmp_path)
    assert code == 1
    assert "aid.yaml:8: Unknown fact 'agee'" in out
