"""What a scheme gives."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from patrata.catalogue.fields import Citations, Day, GuardField
from patrata.rules.facts import Record
from patrata.text.language import TextField

BenefitKind = Literal["cash", "in_kind", "loan", "insurance", "work", "savings", "service"]


class Amount(Record):
    value: Annotated[int, Field(strict=True, gt=0, lt=10**15)]
    cite: Citations = ()
    # Whom this amount is for. Its comparisons share the amount's cite unless they have their own.
    when: GuardField | None = None
    since: Day | None = None
    until: Day | None = None
    found_only: str | None = None

    @property
    def is_reported(self) -> bool:
        return bool(self.cite) and all(citation.is_reported for citation in self.cite)

    def applies_on(self, day: date) -> bool:
        return (self.since or date.min) <= day <= (self.until or date.max)


class Benefit(Record):
    kind: BenefitKind
    text: TextField | None = None
    period: Literal["month", "year", "once"] = "once"
    per: Literal["person", "household"] = "person"
    # The amounts are ceilings, so nobody can count on them.
    up_to: bool = False
    # The first whose `when` holds applies. None at all: no amount is published.
    amounts: tuple[Amount, ...] = ()

    @model_validator(mode="after")
    def _cash_says_how_often(self) -> Self:
        if self.kind == "cash" and self.amounts and "period" not in self.model_fields_set:
            raise ValueError("a cash benefit needs period: month, year or once")
        return self
