from fractions import Fraction

import pytest

from patrata.text.figures import find_figures, standardise


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("₹2,50,000/-", [250000]),
        ("Rs.250,000", [250000]),
        ("2.5 lakh", [250000]),
        ("₹ 2.00 Lakhs", [200000]),
        ("1 crore", [10_000_000]),
        ("2 lakh 50 thousand", [250000]),
        ("2 lakh 3 times", [200000, 3]),
        ("sixty", [60]),
        ("Sixty-five years", [65]),
        ("one hundred twenty-five thousand dollars", [125000]),
        ("two hundred and fifty", [250]),
        ("between eighteen and forty", [18, 40]),
        ("१८ वर्ष", [18]),
        ("൬൦", [60]),
        ("ढाई लाख", [250000]),
        ("2½ acres", [Fraction(5, 2)]),
        ("0.1", [Fraction(1, 10)]),
        ("40-79 years.", [40, 79]),
        ("2,5", []),
        ("1.2.3", []),
    ],
)
def test_figures_are_read_as_written(text, values):
    assert [figure.value for figure in find_figures(standardise(text))] == values
