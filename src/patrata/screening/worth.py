"""One yearly figure for unlike benefits. It orders results and questions, and is never shown as income."""

from collections.abc import Iterable

from patrata.catalogue.benefit import Benefit, BenefitKind
from patrata.catalogue.outcomes import Payment

# A loan is repaid, cover is seldom claimed and savings are one's own, so little of their face value counts.
_PERCENT: dict[BenefitKind, int] = {"loan": 1, "insurance": 2, "savings": 5}
_YEARS_A_LUMP_SUM_LASTS = 5


def yearly_worth(benefit: Benefit, amount: int) -> int:
    if benefit.period == "month":
        amount *= 12
    if benefit.kind in _PERCENT:
        amount = amount * _PERCENT[benefit.kind] // 100
    elif benefit.period == "once":
        amount //= _YEARS_A_LUMP_SUM_LASTS
    return amount // 2 if benefit.up_to else amount


def worth_of(payments: Iterable[Payment]) -> int:
    return sum(yearly_worth(payment.benefit, payment.lowest) for payment in payments)
