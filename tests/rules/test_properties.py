"""The compiled engine against the oracle, on generated rules and people."""

from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from patrata.screening.question import merge
from tests import oracle
from tests.made_up import FACTS, in_memory, scheme

# Facts that no constraint links, so the oracle needs no inference. Each grid has a value on, between and
# beyond all the thresholds, and so stands for the whole range.
ACRE = Fraction("0.40468564224")
GRIDS = {
    "state": list(FACTS["state"]["options"]),
    "school": list(FACTS["school"]["options"]),
    "listed": [False, True],
    "citizen": [False, True],
    "age": [0, 17, 18, 19, 59, 60, 61, 120],
    "income": [0, 11999, 12000, 12001, 47999, 48000, 48001, 10**9],
    "land": [
        0,
        Fraction(1, 5),
        ACRE,
        Fraction(3, 4),
        1,
        Fraction(3, 2),
        2,
        Fraction(201, 100),
        5 * ACRE,
        3,
        100,
    ],
    **{f"work.{member}": [False, True] for member in FACTS["work"]["options"]},
}
LIMITS = ["at_least", "at_most", "above", "below"]
THRESHOLDS = [
    ("age", 18, {}),
    ("age", 60, {}),
    ("income", 48000, {}),
    ("income", 1000, {"per": "month"}),
    ("land", 0, {}),
    ("land", 1, {}),
    ("land", 2, {}),
    ("land", 1, {"unit": "acre"}),
    ("land", 5, {"unit": "acre"}),
]


def some_of(options):
    return st.lists(st.sampled_from(list(options)), min_size=1, max_size=2, unique=True)


def compare(fact, tests, values):
    return st.builds(lambda test, value: {"fact": fact, test: value}, st.sampled_from(tests), values)


leaves = st.one_of(
    *(compare(fact, ["is"], st.booleans()) for fact in ("listed", "citizen", "rural_worker")),
    compare("state", ["is", "is_not"], some_of(GRIDS["state"])),
    compare("school", [*LIMITS, "is"], st.sampled_from(GRIDS["school"])),
    compare("work", ["has", "lacks"], some_of(FACTS["work"]["options"])),
    st.builds(
        lambda limit, test: {"fact": limit[0], test: limit[1], **limit[2]},
        st.sampled_from(THRESHOLDS),
        st.sampled_from([*LIMITS, *LIMITS, "is", "is_not"]),
    ),
    st.just({"confirm": "Ask"}),
)
rules = st.recursive(
    leaves,
    lambda inner: st.one_of(
        st.fixed_dictionaries({"all": st.lists(inner, min_size=1, max_size=4)}),
        st.fixed_dictionaries({"any": st.lists(inner, min_size=1, max_size=3)}),
        st.fixed_dictionaries({"not": inner}),
        st.fixed_dictionaries({"if": inner, "then": inner}),
        st.fixed_dictionaries({"at_least": st.integers(1, 3), "of": st.lists(inner, min_size=3, max_size=4)}),
    ),
    max_leaves=10,
)
rule_books = st.lists(rules, min_size=1, max_size=6)


def stretch(grid):
    index = st.integers(0, len(grid) - 1)
    band = st.tuples(index, index).map(lambda ends: grid[min(ends) : max(ends) + 1])
    return st.one_of(st.just(grid), index.map(lambda n: grid[n : n + 1]), band)


people = st.fixed_dictionaries({name: stretch(grid) for name, grid in GRIDS.items()})


def profile_of(person):
    profile = {}
    for name, possible in person.items():
        fact, _, member = name.partition(".")
        if possible == GRIDS[name] and name != "income":
            continue
        if member:
            profile.setdefault(fact, {})[member] = possible[0]
        elif FACTS[fact]["type"] == "number":
            profile[fact] = {"min": possible[0], "max": possible[-1]}
        else:
            profile[fact] = possible[0] if len(possible) == 1 else possible
    return profile


def catalogue_of(book):
    return in_memory(*(scheme(f"s{n}", rule) for n, rule in enumerate(book)))


def statuses(catalogue, person):
    return [result.status for result in catalogue.screen(profile_of(person)).values()]


@settings(max_examples=250)
@given(rule_books, st.lists(people, min_size=3, max_size=3))
def test_the_compiled_engine_equals_the_oracle(book, persons):
    catalogue = catalogue_of(book)
    for person in persons:
        assert statuses(catalogue, person) == [oracle.status(rule, person) for rule in book]


@given(rule_books, people)
def test_the_explanation_agrees_with_the_verdict(book, person):
    for rule, result in zip(book, catalogue_of(book).screen(profile_of(person)).values(), strict=True):
        outcomes = {reason.outcome for reason in result.explain()}
        assert ("not_met" in outcomes) == (oracle.walk(rule, person) is False)
        assert (outcomes == {"met"}) == (oracle.walk(rule, person) is True)


@settings(max_examples=150)
@given(rule_books, people, st.randoms(use_true_random=True))
def test_a_settled_verdict_holds_for_every_completion(book, person, rng):
    catalogue = catalogue_of(book)
    before = statuses(catalogue, person)
    for _ in range(25):
        complete = {name: [rng.choice(possible)] for name, possible in person.items()}
        after = statuses(catalogue, complete)
        assert "needs_info" not in after
        assert all(old in (new, "needs_info") for old, new in zip(before, after, strict=True))


@settings(max_examples=150)
@given(rule_books, people)
def test_removing_an_answer_never_rejects_or_qualifies(book, person):
    catalogue, profile = catalogue_of(book), profile_of(person)
    before = catalogue.screen(profile)
    for name in profile:
        unasked = {key: value for key, value in profile.items() if key != name}
        for fewer in (unasked, {**unasked, name: None}):
            after = catalogue.screen(fewer)
            assert all(after[id].status in (before[id].status, "needs_info") for id in before)


@settings(max_examples=150)
@given(rule_books, people, st.randoms(use_true_random=True))
def test_facts_that_are_not_listed_as_missing_change_nothing(book, person, rng):
    for rule, result in zip(book, catalogue_of(book).screen(profile_of(person)).values(), strict=True):
        assert bool(result.missing) == (result.status == "needs_info")
        for _ in range(10):
            picked = {name: [rng.choice(possible)] for name, possible in person.items()}
            only_missing = {
                n: picked[n] if n.partition(".")[0] in result.missing else person[n] for n in person
            }
            assert oracle.status(rule, only_missing) == oracle.status(rule, picked)


@settings(max_examples=100)
@given(rule_books, st.randoms(use_true_random=True))
def test_the_interview_ends_with_everything_settled_and_asks_only_what_is_missing(book, rng):
    catalogue, profile = catalogue_of(book), {}
    for _ in range(20):
        screening = catalogue.screen(profile)
        question = screening.next_question
        if question is None:
            break
        assert set(question.facts) <= {name for result in screening.values() for name in result.missing}
        positions = range(len(question.choices))
        picked = (
            [n for n in positions if rng.random() < 0.5]
            if question.kind == "ticks"
            else [rng.choice(positions)]
        )
        profile = merge(profile, question.answer(picked))
    assert question is None
    assert screening.counts["needs_info"] == 0
