"""The browser's engine against Python's, on seeded partial profiles."""

import json
import random
import shutil
from datetime import date
from pathlib import Path

import pytest

import patrata
from benchmarks import population, synthetic
from patrata.rules.profile import read_household
from patrata.screening.question import merge
from patrata.web.interview.bundles import ANYWHERE, Bundles, possible_json

DAY = date(2026, 12, 1)
STATES = ("bihar", "gujarat", "kerala", "madhya_pradesh", "rajasthan", "uttar_pradesh")

IN_BROWSER = """async ([packed, lang]) => {
  const base = document.querySelector("script[src$='app.js']").src;
  const [{ Rules, revive }, { Screening }, { nextQuestion }, { Prospects }, { makePlan }, words] = await Promise.all(
    ["../engine/rules.js", "../engine/screening.js", "../engine/asking.js", "../engine/prospects.js", "../engine/plan.js", "words.js"]
      .map((path) => import(new URL(path, base))));
  const { bundles, cases } = JSON.parse(packed);
  const loaded = Object.fromEntries(Object.entries(bundles).map(([state, [rules, text]]) => [state, [new Rules(rules), text]]));
  return JSON.stringify(cases.map(({ state, collection, needs, people }) => {
    const [rules, text] = loaded[state];
    for (const { given } of people) for (const name in given) given[name] = revive(given[name]);
    const members = rules.profiles(people).map((profile) => new Screening(rules, profile, collection, needs));
    const [question, plan] = [nextQuestion(members), makePlan(members, text)];
    return {
      members: members.map((s) => ({
        statuses: rules.schemes.map((scheme) => s.status(scheme).slice(0, 2)).join(""),
        order: s.results().map(({ id }) => id).join(" "),
        near: new Prospects(s, text).nearMisses().map((way) => [way.scheme.id, words.nearMissText(way)]),
        amounts: s.results().slice(0, 3).map((scheme) => s.payments(scheme).map(words.amountText)),
      })),
      question: question && [question.facts, question.member, question.kind, question.choices.map((c) => words.choiceText(question, c))],
      total: plan.total,
      checklist: plan.checklist.map(({ document, held, schemes }) => [document, held, schemes.length]),
    };
  }));
}"""


def in_python(household, shipped, lang):
    question = household.next_question and household.next_question.as_json(lang)

    def member(screening):
        statuses = "".join(screening[id].status[:2] for id in shipped)
        # Whatever the bundle leaves out is rejected.
        assert len(screening) - screening.counts["not_eligible"] == len(shipped) - statuses.count("no")
        results = [result for result in screening.results if result.id in shipped]
        reporter = screening.reporter(lang, None)
        return {
            "statuses": statuses,
            "order": " ".join(result.id for result in results),
            "near": [[way.id, reporter.near_miss(way)["text"]] for way in screening.near_misses],
            "amounts": [
                [benefit["amount"] or "" for benefit in reporter.result(result)["benefits"]]
                for result in results[:3]
            ],
        }

    return {
        "members": list(map(member, household.members)),
        "question": question
        and [
            *(question[key] for key in ("facts", "member", "kind")),
            [c["text"] for c in question["choices"]],
        ],
        "total": household.plan.yearly_total,
        "checklist": [[need.document, need.held, len(need.schemes)] for need in household.plan.checklist],
    }


def assert_same(page, catalogue, households, lang):
    """Each household is its members' profiles and a collection."""
    bundles, cases, expected = {}, [], []
    rng, categories = random.Random(1), list(catalogue.pack.manifest.categories)
    for members, collection in households:
        needs = rng.sample(categories, 1) if rng.random() < 0.2 else []
        household = catalogue.screen_household({"needs": needs}, members, DAY, collection=collection)
        state = members[0].get("state") or ANYWHERE
        if state not in bundles:
            made = Bundles(catalogue, DAY, state, lang, None)
            bundles[state] = [json.loads(made.rules), json.loads(made.text)]
        profiles = (member._verdicts.profile for member in household.members)
        people = [
            {"given": {n: possible_json(v) for n, v in p.given.items()}, "closed": sorted(p.closed)}
            for p in profiles
        ]
        cases.append({"state": state, "collection": collection, "needs": needs, "people": people})
        expected.append(in_python(household, bundles[state][1]["schemes"], lang))
    # A state at a time: Playwright is very slow to pass one huge message.
    for state, bundle in bundles.items():
        own = [n for n, case in enumerate(cases) if case["state"] == state]
        sent = json.dumps({"bundles": {state: bundle}, "cases": [cases[n] for n in own]}, ensure_ascii=False)
        for n, browser in zip(own, json.loads(page.evaluate(IN_BROWSER, [sent, lang])), strict=True):
            assert browser == expected[n], households[n]
    assert len({str(each["question"]) for each in expected}) > 20


def blurred(catalogue, person, rng):
    """Some facts unasked, some not known, and some numbers as bands."""
    share, profile = rng.random(), {}
    for name, value in person.items():
        fact, luck = catalogue.facts[name], rng.random()
        if rng.random() > share and (name != "state" or luck < 0.1):
            continue
        if luck < 0.08:
            value = None
        elif luck < 0.5 and fact.type == "number":
            value = {
                "min": int(value * rng.random()),
                "max": min(int(value * 1.5) + 3, int(fact.max or 10**9)),
                "final": luck < 0.15,
            }
        elif luck < 0.5 and fact.type == "set":
            value = {option: option in value for option in fact.options if rng.random() < 0.6}
        profile[name] = value
    return profile


def is_possible(catalogue, members):
    try:
        read_household(catalogue.pack.vocabulary, {}, members)
    except patrata.ProfileError:
        return False
    return True


def midway(catalogue, rng):
    """As a real interview leaves it after some screens."""
    profile = {}
    for _ in range(rng.randrange(12)):
        if question := catalogue.screen(profile, DAY).next_question:
            positions = range(len(question.choices))
            picked = (
                [n for n in positions if rng.random() < 0.15]
                if question.kind == "ticks"
                else [rng.choice(positions)]
            )
            answered = merge(profile, question.dont_know if rng.random() < 0.1 else question.answer(picked))
            profile = answered if is_possible(catalogue, [answered]) else profile
    return profile


def households_of(catalogue, rng, size):
    """`size` partial profiles, and one couple for every 25 of them."""
    collections = [None] * 12 + list(catalogue.pack.manifest.collections)
    people = [population.make_person(catalogue, rng) for _ in range(size // 5)]
    profiles = [blurred(catalogue, person, rng) for person in people * 4]
    profiles += [midway(catalogue, rng) for _ in people]
    households = [([profile], rng.choice(collections)) for profile in profiles]
    for first, second in zip(people[: size // 25], people[size // 25 :], strict=False):
        own = {
            name: value
            for name, value in second.items()
            if catalogue.facts[name].scope == "person" and "income" not in name
        }
        shared = {name: value for name, value in first.items() if not catalogue.facts[name].any_member}
        if is_possible(catalogue, couple := [blurred(catalogue, shared, rng), blurred(catalogue, own, rng)]):
            households.append((couple, None))
    return households


@pytest.fixture(scope="module")
def encoded(tmp_path_factory):
    """The India pack without its machine-read schemes, which is a hundred times quicker to compare."""
    source, folder = Path(patrata.__file__).parent / "packs/india", tmp_path_factory.mktemp("pack") / "india"
    return patrata.load(shutil.copytree(source, folder, ignore=shutil.ignore_patterns("machine_read")))


@pytest.mark.parametrize(("prefix", "lang"), [("", "en"), ("/hi", "hi")])
def test_five_thousand_partial_profiles_in_all(site, visit, encoded, prefix, lang):
    households = households_of(encoded, random.Random(lang), 2500)
    assert_same(visit(f"{site.url}{prefix}/check/india/"), encoded, households, lang)


def test_the_whole_catalogue(site, visit, india):
    households = households_of(india, random.Random(2), 500)
    # Each state's bundle takes a second to write.
    kept = [each for each in households if each[0][0].get("state") in STATES]
    nowhere = [each for each in households if not each[0][0].get("state")][:5]
    assert_same(visit(f"{site.url}/check/india/"), india, kept + nowhere, "en")


def test_rules_of_every_shape(site, visit, tmp_path):
    catalogue, rng = patrata.load(synthetic.write_pack(tmp_path, synthetic.make_rules(60))), random.Random(3)
    households = [([blurred(catalogue, synthetic.make_person(rng), rng)], None) for _ in range(300)]
    assert_same(visit(f"{site.url}/check/india/"), catalogue, households, "en")
