"""An interview in progress: the answers so far, and the way back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from patrata.screening.catalogue import NEEDS, Catalogue
from patrata.screening.question import Answers, Question, merge
from patrata.screening.screening import HouseholdScreening

# Results are shown after this many screens at the latest. The person can then go on.
SCREENS_A_ROUND = 12


@dataclass(frozen=True)
class Step:
    question: Question
    answers: Answers


class Interview:
    def __init__(self, catalogue: Catalogue, as_of: date | None = None, needs: Sequence[str] = ()) -> None:
        self._catalogue, self._as_of, self.needs = catalogue, as_of, list(needs)
        self.steps: tuple[Step, ...] = ()
        self._members = 1
        self.screening = self._screen(self.steps)

    def answer(self, question: Question, answers: Mapping[str, object]) -> None:
        """Raises ProfileError, and keeps nothing, if the answers cannot be used."""
        self._take((*self.steps, Step(question, dict(answers))))

    def back(self) -> Question:
        """Take back the last answer, and return its question."""
        question = self.steps[-1].question
        self._take(self.steps[:-1])
        return question

    def forget(self, position: int) -> Question:
        """Take back one answer (both rounds, for a number), and return the question to ask again."""
        step = self.steps[position]

        def same(other: Step) -> bool:
            asked, about = other.question, (step.question.member, step.question.facts)
            return other is step or (asked.kind == "bands" and (asked.member, asked.facts) == about)

        question = next(filter(same, self.steps)).question
        self._take(tuple(other for other in self.steps if not same(other)))
        return question

    def question_for(self, member: int, scheme: str | None = None) -> Question | None:
        """The next question for one member, about all schemes or one."""
        screening = self.screening.members[member]
        question = screening.question_for(scheme) if scheme else screening.next_question
        if question and question.choices[0].fact.scope == "person":
            return replace(question, member=member)
        return question

    def want(self, needs: Sequence[str]) -> None:
        """The categories that the household wants help with."""
        self.needs = list(needs)
        self._take(self.steps)

    def add_member(self) -> int:
        self.screening = self._screen(self.steps, self._members + 1)
        self._members += 1
        return self._members - 1

    def _take(self, steps: tuple[Step, ...]) -> None:
        self.screening, self.steps = self._screen(steps), steps

    def _screen(self, steps: tuple[Step, ...], members: int = 0) -> HouseholdScreening:
        def answers(member: int | None) -> Answers:
            return merge(*(step.answers for step in steps if step.question.member == member))

        people = [answers(member) for member in range(members or self._members)]
        return self._catalogue.screen_household({**answers(None), NEEDS: self.needs}, people, self._as_of)
