"""Running the examples that a scheme carries."""

from collections.abc import Iterator
from datetime import date

from patrata.catalogue.outcomes import Payment, missing_facts, payment, points_to_confirm, preferences_met
from patrata.catalogue.references import Fault
from patrata.catalogue.scheme import Case, Scheme
from patrata.errors import ProfileError
from patrata.rules.clauses import clauses_of
from patrata.rules.formula import Outcomes, status_between
from patrata.rules.profile import read_profile
from patrata.rules.vocabulary import Vocabulary


def case_answers(scheme: Scheme, case: Case) -> dict[str, object]:
    return {
        name: value for name, value in {**scheme.typical, **case.given}.items() if name not in case.without
    }


def failing_cases(scheme: Scheme, vocabulary: Vocabulary, today: date) -> Iterator[Fault]:
    for index, case in enumerate(scheme.cases):
        try:
            outcomes = Outcomes(read_profile(vocabulary, case_answers(scheme, case)).values)
        except ProfileError as error:
            yield ("cases", index), f"case {case.name!r}: {error}"
            continue
        for what, expected, found in _compare(scheme, case, vocabulary, outcomes, case.as_of or today):
            if expected != found:
                yield ("cases", index), f"case {case.name!r}: expected {what} {expected}, got {found}"


def _compare(
    scheme: Scheme, case: Case, vocabulary: Vocabulary, outcomes: Outcomes, day: date
) -> Iterator[tuple[str, object, object]]:
    rule = scheme.rule_on(day)
    formula = vocabulary.formula(rule)
    yield (
        "status",
        case.expect,
        "undetermined" if scheme.tier == "listed" else status_between(*outcomes.bounds(formula)),
    )
    if case.missing is not None:
        yield (
            "missing",
            sorted(case.missing),
            sorted(missing_facts(clauses_of(formula), vocabulary, outcomes)),
        )
    if case.confirm_points is not None:
        yield "confirm_points", case.confirm_points, len(list(points_to_confirm(rule, vocabulary, outcomes)))
    if case.preferences_met is not None:
        yield "preferences_met", case.preferences_met, preferences_met(scheme, vocabulary, outcomes, day)
    if case.amounts is not None:
        payments = (payment(benefit, vocabulary, outcomes, day) for benefit in scheme.benefits)
        yield "amounts", list(case.amounts), list(map(_figure, payments))
    if case.availability:
        yield "availability", case.availability, scheme.stated_standing(day).availability


def _figure(paid: Payment) -> int | tuple[int, int] | None:
    if not paid.amounts:
        return None
    return paid.lowest if paid.lowest == paid.highest else (paid.lowest, paid.highest)
