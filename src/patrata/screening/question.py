"""One screen of the interview, and what each reply to it adds to a profile."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from patrata.catalogue.pack import Pack
from patrata.rules.answers import Interval
from patrata.rules.facts import Fact, Variable
from patrata.rules.phrasing import band_text
from patrata.text.language import Language, Text

Answers = dict[str, Any]


def merge(*profiles: Mapping[str, Any]) -> Answers:
    """Later answers replace earlier ones, except that those about options of one set add up."""
    merged: Answers = {}
    for profile in profiles:
        for name, answer in profile.items():
            before = merged.get(name)
            adds_up = isinstance(answer, _Members) and isinstance(before, Mapping)
            merged[name] = _Members({**before, **answer}) if adds_up else answer  # type: ignore[dict-item]
    return merged


class _Members(dict[str, bool | None]):
    """An answer about some options of a set fact."""


@dataclass(frozen=True)
class Choice:
    fact: Fact
    # An option's words, a band, or yes or no.
    label: Text | Interval | bool
    answers: Answers
    # For a box on a "which of these apply" screen: what it means left empty, and marked as not known.
    unticked: Answers | None = None
    unsure: Answers | None = None

    def is_given_in(self, answers: Mapping[str, Any]) -> bool:
        return merge(answers, self.answers) == answers

    def text(self, language: Language) -> str:
        if isinstance(self.label, Interval):
            text = band_text(language, self.fact, self.label)
            return text[0].upper() + text[1:]
        if isinstance(self.label, bool):
            return language.say("Yes") if self.label else language.say("No")
        return language.pick(self.label)


def _box(fact: Fact, variable: Variable) -> Choice:
    if fact.type == "set":
        option = variable.partition(".")[2]
        replies = ({fact.name: _Members({option: held})} for held in (True, False, None))
        return Choice(fact, fact.options[option].label, *replies)
    value = fact.tick == "yes"
    label = fact.yes if value else fact.no
    assert label
    return Choice(fact, label, {fact.name: value}, {fact.name: not value}, {fact.name: None})


@dataclass(frozen=True)
class Question:
    pack: Pack
    kind: Literal["choice", "bands", "ticks"]
    prompt: Text
    help: Text | None
    choices: tuple[Choice, ...]
    # What "don't know" adds. It is always offered.
    dont_know: Answers
    # Some of the schemes that wait on it, for "why we ask".
    schemes: tuple[str, ...] = ()
    # In a household: whom it is about, or None for everyone.
    member: int | None = None

    def __repr__(self) -> str:
        return f"Question(facts={self.facts}, member={self.member})"

    @property
    def facts(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(choice.fact.name for choice in self.choices))

    def with_boxes(self, asked: Iterable[tuple[Fact, Variable]]) -> "Question":
        boxes = tuple(_box(fact, variable) for fact, variable in asked)
        return replace(
            self, kind="ticks", choices=boxes, dont_know=merge(*(box.unsure or {} for box in boxes))
        )

    def answer(self, picked: Iterable[int] = (), unsure: Collection[int] = ()) -> Answers:
        """The answers for these positions in `choices`. Boxes that are not picked count as no."""
        chosen = set(picked)
        if not chosen | set(unsure) <= set(range(len(self.choices))):
            raise ValueError(f"choices are numbered from 0 to {len(self.choices) - 1}")
        if self.kind != "ticks":
            if len(chosen) != 1:
                raise ValueError("pick one choice")
            return dict(self.choices[chosen.pop()].answers)
        replies = (
            choice.unsure if position in unsure else choice.answers if position in chosen else choice.unticked
            for position, choice in enumerate(self.choices)
        )
        return merge(*filter(None, replies))

    def as_json(self, lang: str = "en") -> dict[str, Any]:
        language = self.pack.language(lang)
        return {
            "facts": list(self.facts),
            "member": self.member,
            "kind": self.kind,
            "text": language.pick(self.prompt),
            "help": language.pick(self.help) or None,
            "choices": [
                {"text": choice.text(language), "answers": choice.answers}
                | ({"unticked": choice.unticked} if choice.unticked else {})
                for choice in self.choices
            ],
            "sensitive": self.choices[0].fact.sensitive,
            "dont_know": self.dont_know,
            "schemes": list(self.schemes),
        }
