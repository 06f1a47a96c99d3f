"""Adding an upload's people to a roster, and updating those who are on it already."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from hashlib import sha256
from typing import Any

import orjson

from patrata.errors import InputError, ProfileError
from patrata.rosters import persons
from patrata.rosters.households import NO_HOUSEHOLD
from patrata.screening.catalogue import Catalogue
from patrata.text.names import fold
from patrata.web.workspace.models import MAX_PEOPLE, Person, Roster, Upload
from patrata.web.workspace.uploads import TOO_MANY, roster_of

# Agreeing on one of these says as much as agreeing on this many answers.
_TELLING = 3
_MOST_NAMESAKE_PAIRS = 2500
_KEPT_IF_EMPTY = ("name", "number", "village", "household", "phone", "language")


def home_of(village: str, household: str) -> str:
    if re.match(NO_HOUSEHOLD, household):
        return ""
    return sha256(f"{village}\n{household}".lower().encode()).hexdigest()


def import_upload(roster: Roster, upload: Upload, catalogue: Catalogue, day: date) -> None:
    """Inside the caller's transaction, so it happens once or not at all."""
    reading = roster_of(upload, catalogue, day)
    rows, problems = reading.persons(MAX_PEOPLE, TOO_MANY)
    consent = roster.consents.latest("pk")
    incoming = [_person(row, day) for row in rows]
    for number, *problem in problems.iter_rows():
        incoming[number - 1].problems.append(problem)
    present, notes = list(roster.people.all()), reading.notes
    new, changed = [], {}
    for person, known in _paired(incoming, present, notes):
        if not known:
            person.roster, person.consent = roster, consent
            new.append(person)
        elif not known.withdrawn:
            changed[known.pk] = _updated(known, person, catalogue, day)
    if len(present) + len(new) > MAX_PEOPLE:
        raise InputError(f"The roster would pass the limit of {MAX_PEOPLE:,} people. {TOO_MANY}")
    Person.objects.bulk_create(new, batch_size=500)
    fields = [field.name for field in Person._meta.concrete_fields if not field.primary_key]
    Person.objects.bulk_create(
        changed.values(), batch_size=500, update_conflicts=True, unique_fields=["id"], update_fields=fields
    )
    roster.added, roster.updated, roster.notes = len(new), len(changed), notes


def _person(row: persons.Person, day: date) -> Person:
    first, last = row.birth or (None, None)
    return Person(
        name=row.name[:200],
        number="" if _is_stand_in(row.id) else row.id,
        village=row.village[:200],
        household=row.household[:200],
        phone=row.phone,
        language=row.language,
        home=home_of(row.village, row.household),
        answers=row.answers,
        age_given=day,
        born_from=first,
        born_until=last,
    )


def _is_stand_in(text: str) -> bool:
    return "[number" in text


def _updated(known: Person, person: Person, catalogue: Catalogue, day: date) -> Person:
    """An empty cell leaves what was known. If the old and the new cannot both be true, the new stands."""
    try:
        known.take(catalogue, person.answers, day)
    except ProfileError:
        known.answers, known.age_given, known.born_from, known.born_until = person.answers, day, None, None
    if person.birth:
        known.born_from, known.born_until = person.birth
    for name in _KEPT_IF_EMPTY:
        setattr(known, name, getattr(person, name) or getattr(known, name))
    known.home, known.problems, known.is_stale = (
        home_of(known.village, known.household),
        person.problems,
        True,
    )
    return known


def _paired(
    incoming: Sequence[Person], present: Sequence[Person], notes: list[str]
) -> Iterator[tuple[Person, Person | None]]:
    """Each incoming person with who they are on the roster: by number, or else by name and village."""
    numbered, named = _by(incoming, _number), _by(present, _number)
    pairs: dict[int, Person] = {}
    for number, rows in numbered.items():
        # A number that repeats identifies nobody. Villages often each count from 1.
        if number and len(rows) == len(named.get(number, ())) == 1 and _may_be_one(rows[0], named[number][0]):
            pairs[id(rows[0])] = named[number][0]
    if repeated := sum(len(rows) for number, rows in numbered.items() if number and len(rows) > 1):
        notes.append(f"{repeated} people share their ID with another row. They are matched by name instead.")
    taken = {known.pk for known in pairs.values()}
    namesakes = _by([known for known in present if known.pk not in taken], _name)
    for name, rows in _by([row for row in incoming if id(row) not in pairs], _name).items():
        pairs |= _among_namesakes(rows, namesakes.get(name, []), is_named=bool(name[0]))
    return ((person, pairs.get(id(person))) for person in incoming)


def _by(people: Sequence[Person], key: Any) -> dict[Any, list[Person]]:
    groups = defaultdict(list)
    for person in people:
        groups[key(person)].append(person)
    return groups


def _number(person: Person) -> str:
    return person.number.lower().lstrip("0")


def _name(person: Person) -> tuple[str, str]:
    return fold(person.name), fold(person.village)


def _may_be_one(row: Person, known: Person) -> bool:
    """Another file may number other people from 1 again."""
    return not (row.name and known.name) or fold(row.name) == fold(known.name) or _likeness(row, known) > 1


def _among_namesakes(rows: list[Person], known: list[Person], *, is_named: bool) -> dict[int, Person]:
    def signature(person: Person) -> bytes:
        return orjson.dumps([person.number, person.answers], option=orjson.OPT_SORT_KEYS)

    same, pairs = _by(known, signature), {}
    for row in rows:
        if twins := same.get(signature(row)):
            pairs[id(row)] = twins.pop(0)
    rows, known = (
        [row for row in rows if id(row) not in pairs],
        [each for left in same.values() for each in left],
    )
    if is_named and len(rows) * len(known) <= _MOST_NAMESAKE_PAIRS:
        scored = [(_likeness(row, other), row, other) for row in rows for other in known]
        for likeness, row, other in sorted(scored, key=lambda each: -each[0]):
            is_free = id(row) not in pairs and other not in pairs.values()
            if (
                likeness >= -1
                and is_free
                and not (row.number and other.number and _number(row) != _number(other))
            ):
                pairs[id(row)] = other
    return pairs


def _likeness(row: Person, known: Person) -> int:
    """What both say and agree on, less what they differ on."""
    marks = [(getattr(row, name), getattr(known, name)) for name in ("household", "phone", "born_from")]
    telling = (a == b for a, b in marks if a and b and not _is_stand_in(f"{a}{b}"))
    answers = (row.answers[name] == known.answers[name] for name in row.answers.keys() & known.answers.keys())
    return sum(1 if agrees else -1 for agrees in (*answers, *list(telling) * _TELLING))
