import pytest

from tests.made_up import cash, scheme, write_pack


@pytest.fixture
def ask(cli, tmp_path):
    papers = {
        "documents": {"needed": ["photo"], "cite": "reported r"},
        "reported": {"r": {"url": "https://example.org", "text": "A list"}},
    }
    rule = {"all": [{"fact": "state", "is": "north"}, {"fact": "age", "at_least": 60}]}
    write_pack(tmp_path, scheme("pension", rule, benefits=cash(100), **papers))

    def run(*replies):
        code, out, err = cli("ask", "--pack", tmp_path, stdin="".join(f"{reply}\n" for reply in replies))
        assert (code, err) == (0, "")
        return out

    return run


def test_a_choice_can_be_picked_or_typed(ask):
    assert "₹1,200 a year" in ask("1", "b")
    assert "₹1,200 a year" in ask("NORTH", "६२")


def test_a_bad_reply_is_explained_and_nothing_is_lost(ask):
    out = ask("nortth", "", "1", "-3", "60")
    assert "Did you mean north?" in out
    assert "impossible" in out
    assert "₹1,200 a year" in out


def test_a_small_figure_is_not_taken_for_the_answer_until_repeated(ask):
    assert "₹1,200 a year" in ask("1", "2", "b")
    assert "→ 2 years" in ask("1", "2", "2")


def test_back_why_and_dont_know(ask):
    out = ask("back", "1", "back", "why", "?", "60")
    assert "This is the first question." in out
    assert "schemes such as: pension" in out
    assert "We need to know more" in out


def test_results_come_on_request_and_one_scheme_can_then_be_settled(ask):
    before, _, after = ask("1", "results", "1", "70").partition("What next?")
    assert "You appear to qualify" not in before
    assert "You appear to qualify" in after


def test_an_answer_can_be_changed_from_the_results(ask):
    before, _, after = ask("1", "58", "change", "2", "60").partition("What next?")
    assert "in about 2 years" in before
    assert "₹1,200 a year" in after


def test_a_second_member_is_not_asked_the_households_facts(ask):
    assert "₹2,400 a year" in ask("1", "60", "add", "65")


def test_saying_which_papers_are_held_names_the_one_to_get(ask):
    assert "unlocks the most: photo" in ask("1", "60", "papers", "0")


def test_results_come_by_the_twelfth_screen_and_the_interview_can_go_on(cli, tmp_path):
    facts = {
        f"f{n}": {"type": "yes_no", "scope": "person", "question": "?", "yes": "Y", "no": "N"}
        for n in range(14)
    }
    schemes = [scheme(name, {"fact": name, "is": True}) for name in facts]
    write_pack(tmp_path, *schemes, facts=facts, constraints=[], place=None, already_drawn={})
    _, out, _ = cli("ask", "--pack", tmp_path, stdin="y\n" * 12 + "more\ny\ny\nquit\n")
    first, second, _ = out.split("What next?")
    assert (first.count("Question "), second.count("Question ")) == (12, 2)
    assert "more: answer more questions" in second


def test_the_interview_writes_nothing(ask, home):
    ask("1", "60", "1")
    assert not home.exists()
