"""The shipped pack: its own checks, its evidence, and real people."""

import gzip
import json
import random
import re
from datetime import date

import pytest

from benchmarks.population import make_person, reply
from benchmarks.reader import CASES, judged, shares
from patrata.audit.audit import audit_packs, surviving_mutants
from patrata.audit.mutation import mutants_of
from patrata.catalogue.checks import check_pack
from patrata.evidence.fingerprint import passage_tokens
from patrata.rules.conditions import leaves
from patrata.screening.bands import MAX_BANDS
from patrata.screening.question import merge

DAY = date(2026, 12, 1)


def test_the_pack_passes_its_checks(india):
    assert check_pack(india.pack, DAY) == []
    assert len(india.schemes) >= 4600


def test_the_audit_accounts_for_every_condition(india, snapshots):
    audit = audit_packs([india.pack], snapshots, DAY).as_json()
    stated = sum(len(list(leaves(tree))) for s in india.schemes for _, tree, _ in s.stated_conditions())
    assert (audit["failures"], audit["no_snapshot"], audit["missing_snapshots"]) == ([], 0, [])
    assert audit["verified"] + audit["found_only"] + audit["reported"] == stated


def test_every_changed_threshold_direction_and_dropped_condition_is_caught(india, snapshots):
    kinds = {mutant.kind for scheme in india.pack.schemes.written() for mutant in mutants_of(scheme)}
    assert kinds == {"threshold", "direction", "drop", "amount"}
    survivors = [
        (scheme.id, mutant.change)
        for scheme in india.pack.schemes.written()
        for mutant in surviving_mutants(scheme, india.pack, snapshots, DAY)
    ]
    assert survivors == []


def test_no_link_is_invented(india, shared):
    written = {scheme.id for scheme in india.pack.schemes.written()}
    with gzip.open(shared / "sources/myscheme/schemes.jsonl.gz", "rt", encoding="utf-8") as corpus:
        records = [line for line in corpus if json.loads(line)["slug"] in written]
    others = ("specs/india-updates.md", "sources/pmegp/index.jsonl", "sources/pmegp/text/guidelines-2022.txt")
    published = " ".join([*records, *((shared / name).read_text(encoding="utf-8") for name in others)])
    published = re.sub(r"&(amp;)+", "&", published)
    text = " ".join(file.read_text(encoding="utf-8") for file in india.pack.folder.rglob("*.yaml"))
    links = set(re.findall(r"https?://([^\s\"]+)", text))
    assert len(links) > len(india.pack.schemes.written())
    assert [link for link in links if link.rstrip("/") not in published] == []


def test_no_sentence_is_copied_from_a_source(india, snapshots):
    run = 12
    for scheme in india.pack.schemes.written():
        ours = [scheme.summary, *scheme.steps, *(benefit.text for benefit in scheme.benefits)]
        ours += [leaf.text for leaf in leaves(scheme.when) if getattr(leaf, "text", None)]
        for words in (passage_tokens(str(text)) for text in ours):
            for start in range(len(words) - run + 1):
                stretch = " ".join(words[start : start + run])
                assert not any(snapshots.get(s.url).occurrences(stretch) for s in scheme.sources.values()), (
                    stretch
                )


def test_the_labelled_cases_hold(india, shared):
    results = judged(india, shared / "cases/myscheme.jsonl")
    wrongly, caught = shares(results)
    assert (wrongly <= 0.01, caught >= 0.8) == (True, True)
    encoded = [(c, hit) for c, hit in results if india.pack.schemes.digests[c["scheme"]].tier == "encoded"]
    assert encoded
    assert [case for case, rejected in encoded if rejected != (case["expect"] == "closed")] == []


def test_the_tuning_cases_do_not_get_worse(india):
    wrongly, caught = shares(judged(india, CASES / "tuning.jsonl"))
    assert (wrongly <= 0.01, caught >= 0.75) == (True, True)


def test_state_copies_of_national_pensions_are_one_family(india):
    heads = ("nsap-ignoaps", "ignwps", "igndps", "nfbs")
    assert sum(scheme.family in heads for scheme in india.pack.schemes.digests.values()) >= 35


def test_knowing_nothing_rejects_nobody_and_qualifies_nobody(india):
    for profile in ({}, dict.fromkeys(india.facts)):
        counts = india.screen(profile, DAY).counts
        assert (counts["not_eligible"], counts["eligible"]) == (0, 0)


@pytest.mark.parametrize("seed", range(25))
def test_an_interview_in_bands_never_contradicts_the_whole_truth(india, seed):
    person, profile, asked = make_person(india, random.Random(seed)), {}, []
    while question := india.screen(profile, DAY).next_question:
        assert question.kind != "bands" or 2 <= len(question.choices) <= MAX_BANDS
        asked.extend(question.facts)
        profile = merge(profile, reply(india, question, person))
    truth, found = india.screen(person, DAY), india.screen(profile, DAY)
    assert all(found[id].status in (truth[id].status, "needs_info") for id in truth)
    assert all(found[id].recommended for id in truth if truth[id].recommended and truth[id].tier == "encoded")
    assert max(map(asked.count, asked)) <= 2
