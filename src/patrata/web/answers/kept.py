"""A person's answers in the database."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.db import models

from patrata.errors import ProfileError
from patrata.rosters.births import Birth, years_between
from patrata.rosters.meanings import AGE
from patrata.rules.formula import Test
from patrata.rules.profile import read_profile
from patrata.screening.catalogue import Catalogue
from patrata.web.site.served import catalogues

STAGES = ("interested", "preparing", "applied", "under_review", "completed", "refused")
LONGEST_NOTE = 2000


def keepable_packs() -> dict[str, Catalogue]:
    """A pack whose list of results must not leave the browser has no answers kept either."""
    return {name: each for name, each in catalogues().items() if each.pack.manifest.server_pdf}


def of_household(catalogue: Catalogue, answers: Mapping[str, Any]) -> dict[str, Any]:
    return {name: answer for name, answer in answers.items() if catalogue.facts[name].scope == "household"}


class Answered(models.Model):
    answers = models.JSONField(default=dict)
    # When the age was given, and the first and last day on which they can have been born.
    age_given = models.DateField(default=date.today)
    born_from = models.DateField(null=True)
    born_until = models.DateField(null=True)

    class Meta:
        abstract = True

    @property
    def birth(self) -> Birth | None:
        return Birth(self.born_from, self.born_until) if self.born_from and self.born_until else None

    def answers_on(self, catalogue: Catalogue, day: date) -> dict[str, Any]:
        """With the age moved on, and without any that a changed pack no longer takes. Those stay stored."""
        answers, years = dict(self.answers), max(years_between(self.age_given, day), 0)
        age = answers.get(AGE)
        if self.birth:
            least, most = self.birth.ages_on(day)
            answers[AGE] = least if least == most else {"min": least, "max": most}
        elif isinstance(age, dict):
            oldest = int(catalogue.facts[AGE].max or 200) if AGE in catalogue.facts else 0
            answers[AGE] = {
                k: min(end + years, oldest) if type(end) is int else end for k, end in age.items()
            }
        elif age is not None:
            answers[AGE] = age + years
        while True:
            try:
                read_profile(catalogue.pack.vocabulary, answers)
                return answers
            except ProfileError as error:
                del answers[error.field if error.field in answers else next(iter(answers))]

    def take(self, catalogue: Catalogue, new: Mapping[str, Any], day: date) -> None:
        """Later answers replace earlier ones, and those about a set's options add up. It does not save.

        Raises ProfileError, and changes nothing, if they do not fit with the rest.
        """
        merged = dict(new)
        for name, answer in new.items():
            before = self.answers.get(name)
            if catalogue.facts[name].type == "set" and isinstance(answer, dict) and isinstance(before, dict):
                merged[name] = before | answer
        # A derived fact is kept as the answers that it stands for, so that there is one thing to change.
        for name in [name for name in merged if catalogue.facts[name].derived]:
            statement = catalogue.pack.vocabulary.statement(name, True)
            assert isinstance(statement, Test)
            fact, _, option = statement.variable.partition(".")
            said = merged.pop(name)
            held = said if said is None else said == (True in statement.allowed)
            merged[fact] = (
                (merged.get(fact, self.answers.get(fact)) or {}) | {option: held} if option else held
            )
        read_profile(catalogue.pack.vocabulary, self.answers_on(catalogue, day) | merged)
        self.answers |= merged
        if AGE in new:
            self.age_given, self.born_from, self.born_until = day, None, None
