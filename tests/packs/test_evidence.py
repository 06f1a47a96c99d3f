"""Every shipped pack against its own checks and its sources."""

import gzip
import json
import re
from datetime import date

import pytest

import patrata
from patrata.audit.audit import audit_packs, surviving_mutants
from patrata.audit.mutation import mutants_of
from patrata.catalogue.checks import check_pack
from patrata.catalogue.loading import shipped_packs
from patrata.evidence.fingerprint import passage_tokens
from patrata.rules.conditions import leaves

DAY = date(2026, 12, 1)
PUBLISHED = (
    "specs/*-updates.md",
    "sources/pmegp/index.jsonl",
    "sources/pmegp/text/guidelines-2022.txt",
    "sources/kerala/**/*.*",
    "sources/new-york/*.*",
)
# Public pages on getting a document, which the corpus does not hold.
FOUND_ELSEWHERE = (
    "en.vikaspedia.in/e-governance/online-citizen-services/government-to-citizen-services-g2c/"
    "all-about-aadhaar/how-and-where-to-enroll",
    "www.deccanherald.com/elections/india/"
    "lok-sabha-elections-2024-what-documents-are-needed-to-get-a-voter-id-2955861",
    "www.livemint.com/money/personal-finance/"
    "pan-card-5-cases-where-you-cannot-use-aadhaar-card-to-apply-for-instant-e-pan-11590925168287.html",
)


@pytest.fixture(scope="module", params=shipped_packs())
def pack(request):
    return patrata.load(request.param).pack


def test_the_pack_passes_its_checks(pack):
    assert check_pack(pack, DAY) == []


def test_the_audit_accounts_for_every_condition(pack, snapshots):
    audit = audit_packs([pack], snapshots, DAY).as_json()
    trees = (tree for scheme in pack.schemes.values() for _, tree, _ in scheme.stated_conditions())
    stated = sum(len(list(leaves(tree))) for tree in trees)
    assert (audit["failures"], audit["no_snapshot"], audit["missing_snapshots"]) == ([], 0, [])
    assert audit["verified"] + audit["found_only"] + audit["reported"] == stated


def test_every_changed_threshold_direction_and_dropped_condition_is_caught(pack, snapshots):
    kinds = {mutant.kind for scheme in pack.schemes.written() for mutant in mutants_of(scheme)}
    assert kinds == {"threshold", "direction", "drop", "amount"}
    survivors = [
        (scheme.id, mutant.change)
        for scheme in pack.schemes.written()
        for mutant in surviving_mutants(scheme, pack, snapshots, DAY)
    ]
    assert survivors == []


@pytest.fixture
def published(pack, shared):
    cited = {source.url for scheme in pack.schemes.written() for source in scheme.sources.values()}
    with gzip.open(shared / "sources/myscheme/schemes.jsonl.gz", "rt", encoding="utf-8") as corpus:
        records = [line for line in corpus if json.loads(line)["url"] in cited]
    others = (file.read_text(encoding="utf-8") for pattern in PUBLISHED for file in shared.glob(pattern))
    return re.sub(r"&(amp;)+", "&", " ".join([*records, *others, *FOUND_ELSEWHERE]).replace("\\/", "/"))


def test_no_link_is_invented(pack, published):
    text = " ".join(file.read_text(encoding="utf-8") for file in pack.folder.rglob("*.yaml"))
    links = set(re.findall(r"https?://([^\s\"]+)", text))
    assert len(links) > len(pack.schemes.written())
    assert sorted(link for link in links if link.rstrip("/") not in published) == []


def test_no_sentence_is_copied_from_a_source(pack, snapshots):
    run = 12
    for scheme in pack.schemes.written():
        ours = [scheme.summary, *scheme.steps, *(benefit.text for benefit in scheme.benefits)]
        ours += [leaf.text for leaf in leaves(scheme.rule_on(DAY)) if getattr(leaf, "text", None)]
        sources = [stored for source in scheme.sources.values() if (stored := snapshots.get(source.url))]
        for words in (passage_tokens(str(text)) for text in ours):
            for start in range(len(words) - run + 1):
                stretch = " ".join(words[start : start + run])
                assert not any(source.occurrences(stretch) for source in sources), stretch
