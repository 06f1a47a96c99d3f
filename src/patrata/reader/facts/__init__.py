"""One module a fact. Each has `find`, which gives the terms for its fact in a sentence.

To teach the reader a new phrasing, add a row to a table. To teach it a new fact, add a module and list it.
"""

from collections.abc import Callable, Iterable

from patrata.reader.facts import (
    age,
    boards,
    category,
    disability,
    education,
    gender,
    income,
    land,
    marital,
    occupation,
    place,
    poverty,
    relatives,
    studies,
    tax,
)
from patrata.reader.terms import Term

Finder = Callable[[str], Iterable[Term]]

# These read names of bodies, so they come before such names are blanked out.
OF_NAMES: tuple[Finder, ...] = (boards.find,)
# Where two facts claim the same words, the longer term wins, and then the earlier module.
OF_WORDS: tuple[Finder, ...] = (
    age.find,
    income.find,
    land.find,
    disability.find,
    tax.find,
    studies.find,
    education.find,
    marital.find,
    relatives.find,
    occupation.find,
    gender.find,
    category.find,
    poverty.find,
    place.find,
)
