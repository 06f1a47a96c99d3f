"""Answers made consistent for each person, and shared within each household.

Members can stand anywhere in a file, so people wait in a nameless temporary file between passes over them.
"""

import pickle
import tempfile
from collections.abc import Iterable, Iterator
from typing import IO

import numpy as np
import polars as pl

from patrata.rosters.arrays import Array, Columns, Flags, is_empty, pick, spread, take
from patrata.rosters.inference import Inference
from patrata.rosters.people import People, PeopleReader
from patrata.rules.facts import Variable

# A household number that says there is none.
NO_HOUSEHOLD = r"(?i)^(?:|0|-+|\?|n/?a|nil|none|null|nan|unknown|\W*(?:do|ditto|same)\W*)$"

_CONTRADICTS = "It contradicts another answer of this person, so both count as not known."
_DISPUTED = "Members of this household differ on it, so it counts as not known for them."
_MOST_PASSES = 10


def settled(reader: PeopleReader) -> Iterator[People]:
    inference = Inference(reader.codec)

    def each() -> Iterator[People]:
        for people in reader:
            people.given, people.values, lost = inference.settle(people.given)
            reader.list_lost(people, lost, _CONTRADICTS)
            yield people

    if "household" not in reader.roles:
        yield from each()
        return
    with tempfile.TemporaryFile() as answers, tempfile.TemporaryFile() as rest:
        yield from _Pool(reader, inference, answers, rest).share(each())


def household_keys(reader: PeopleReader, people: People) -> pl.Series:
    """Villages often each count households from 1, so it is null without the number or the village."""

    def tidy(name: str) -> pl.Expr:
        return pl.col(name).fill_null("").str.strip_chars().str.to_lowercase().str.strip_suffix(".0")

    if "household" not in reader.roles:
        return pl.Series([None] * len(people), dtype=pl.String)
    number, village = tidy(reader.roles["household"]), reader.roles.get("village")
    is_known = ~number.str.contains(NO_HOUSEHOLD) & (tidy(village) != "" if village else True)
    key = pl.concat_str(*map(tidy, reader.places), number, separator="\n")
    return people.frame.select(pl.when(is_known).then(key)).to_series()


class _Pool:
    def __init__(
        self, reader: PeopleReader, inference: Inference, answers: IO[bytes], rest: IO[bytes]
    ) -> None:
        self._reader, self._inference, self._answers, self._rest = reader, inference, answers, rest
        self._codec, self._sizes = reader.codec, list[int]()
        self._agreed: Columns = {}
        self._disputed: dict[Variable, Flags] = {}

    def share(self, everyone: Iterable[People]) -> Iterator[People]:
        hashes = []
        for people in everyone:
            keys = household_keys(self._reader, people)
            alone = np.arange(people.start, people.start + len(people), dtype=np.uint64)
            hashes.append(np.where(keys.is_null().to_numpy(), alone, keys.hash().to_numpy()))
            pickle.dump(people.given, self._answers)
            pickle.dump(People(people.start, people.frame, people.done, problems=people.problems), self._rest)
            self._sizes.append(len(people))
        households = (pl.Series(np.concatenate(hashes)).rank("dense") - 1).to_numpy()
        hashes.clear()
        for _ in range(_MOST_PASSES):
            if self._pass(households):
                break
        self._rest.seek(0)
        for homes, given in self._batches(households):
            people = pickle.load(self._rest)
            lost = {
                variable: disputed[homes] & self._codec.is_known(variable, given[variable])
                for variable, disputed in self._disputed.items()
                if variable in given
            }
            self._reader.list_lost(people, lost, _DISPUTED)
            people.given, people.values, lost = self._inference.settle(self._pooled(given, homes))
            self._reader.list_lost(people, lost, _CONTRADICTS)
            yield people

    def _batches(self, households: Array) -> Iterator[tuple[Array, Columns]]:
        self._answers.seek(0)
        for homes in np.split(households, np.cumsum(self._sizes)[:-1]):
            yield homes.astype(np.intp), pickle.load(self._answers)

    def _pooled(self, given: Columns, homes: Array) -> Columns:
        domains, given = self._codec.domains, dict(given)
        for variable in self._disputed.keys() & given.keys():
            given[variable] = pick(self._disputed[variable][homes], domains[variable], given[variable])
        return given | {variable: take(agreed, homes) for variable, agreed in self._agreed.items()}

    def _pass(self, households: Array) -> bool:
        """Pool what the members' answers imply for their household. True once that adds nothing."""
        domains, count = self._codec.domains, int(households.max()) + 1
        found: Columns = {}
        for homes, given in self._batches(households):
            for variable, many in self._inference.settle(self._pooled(given, homes))[1].items():
                if self._codec.vocabulary.fact(variable).scope == "household":
                    if variable not in found:
                        found[variable] = spread(domains[variable], count)
                    found[variable].narrow_at(homes, many)
        is_new_dispute = False
        for variable, many in found.items():
            if (empty := is_empty(many)).any():
                before = self._disputed.get(variable, np.zeros(count, bool))
                is_new_dispute |= bool((empty & ~before).any())
                self._disputed[variable], found[variable] = (
                    before | empty,
                    pick(empty, domains[variable], many),
                )
        is_same = found.keys() == self._agreed.keys() and all(
            all(map(np.array_equal, many, self._agreed[variable])) for variable, many in found.items()
        )
        self._agreed = {} if is_new_dispute else found
        return is_same and not is_new_dispute
