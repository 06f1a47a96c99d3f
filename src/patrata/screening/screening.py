"""The results for one person, and for a household."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from datetime import date
from functools import cached_property

from patrata.catalogue.pack import DOCUMENTS
from patrata.errors import UnknownSchemeError
from patrata.evidence.store import Snapshots
from patrata.rules.formula import STATUSES, Status
from patrata.screening.asking import Asker, next_question, questions
from patrata.screening.edition import Entry
from patrata.screening.gains import GainModel
from patrata.screening.near_miss import NearMiss
from patrata.screening.plan import Plan, make_plan
from patrata.screening.question import Question
from patrata.screening.ranking import FIRST, Band
from patrata.screening.report import Reporter, plan_json
from patrata.screening.result import Result, Verdicts
from patrata.screening.sheets import Json, sheets_for
from patrata.screening.wording import notice
from patrata.text.names import unknown


class Screening(Mapping[str, Result]):
    """Maps every scheme's id to its result."""

    def __init__(self, verdicts: Verdicts, as_of: date) -> None:
        self._verdicts, self._edition, self.as_of = verdicts, verdicts.edition, as_of

    def __getitem__(self, scheme: str) -> Result:
        return Result(self._verdicts, self._entry(scheme))

    def __iter__(self) -> Iterator[str]:
        return iter(self._edition.by_id)

    def __len__(self) -> int:
        return len(self._edition.entries)

    def __contains__(self, scheme: object) -> bool:
        return scheme in self._edition.by_id

    def _entry(self, scheme: str) -> Entry:
        if scheme not in self._edition.by_id:
            raise UnknownSchemeError(unknown("scheme", scheme, self._edition.by_id.keys()))
        return self._edition.by_id[scheme]

    @property
    def needs(self) -> Collection[str]:
        return self._verdicts.needs

    @property
    def counts(self) -> dict[Status, int]:
        """How many schemes have each status."""
        return {status: self._verdicts.statuses.count(code) for code, status in enumerate(STATUSES)}

    @cached_property
    def _order(self) -> list[int]:
        order: list[int] = self._verdicts.ranking.order(self._verdicts.considered).tolist()
        return order

    def _best(self, limit: int | None) -> list[Result]:
        verdicts = self._verdicts
        order = verdicts.ranking.order(verdicts.considered, limit).tolist() if limit else self._order
        return [Result(self._verdicts, self._edition.entries[index]) for index in order]

    @cached_property
    def results(self) -> list[Result]:
        """Best first, one a family, without what the person already receives."""
        return self._best(None)

    @cached_property
    def _planned(self) -> list[Result]:
        """A plan for hundreds of unsure schemes helps nobody. It takes only the first machine-read ones."""
        entries = (self._edition.entries[index] for index in self._order)
        return [
            Result(self._verdicts, entry)
            for place, entry in enumerate(entries)
            if place < FIRST or not entry.is_machine_read
        ]

    @property
    def shortlist(self) -> list[Result]:
        """The recommended results that the plan is made from, best first."""
        return [result for result in self._planned if result.recommended]

    @property
    def leads(self) -> list[Result]:
        """Those, and the encoded schemes among the first that fit the person and wait for an answer."""

        def waits(result: Result) -> bool:
            return result.tier == "encoded" and result.band == Band.FITS

        return [r for n, r in enumerate(self._planned) if r.recommended or (n < FIRST and waits(r))]

    @cached_property
    def near_misses(self) -> list[NearMiss]:
        """Of encoded schemes: nearest first, one a family, and none for a family that has a better result."""
        verdicts = self._verdicts
        nearest: dict[str, NearMiss] = {}
        entries = (entry for entry in verdicts.prospects.candidates() if verdicts.considered[entry.index])
        ways = filter(None, map(verdicts.prospects.near_miss, entries))
        for way in sorted(ways, key=lambda way: (way.distance, -self._entry(way.id).logic.worth)):
            result = self[way.id]
            if all(self[other].status == "not_eligible" for other in result.also):
                nearest.setdefault(result.entry.digest.family_id, way)
        return list(nearest.values())

    @cached_property
    def plan(self) -> Plan:
        return make_plan([(self._verdicts, self._planned)])

    @cached_property
    def next_question(self) -> Question | None:
        return next_question([self._asker()])

    def open_questions(self) -> Iterator[Question]:
        """The next question, then the others in the order that they would come now."""
        return questions([self._asker()])

    def question_for(self, scheme: str) -> Question | None:
        """The next question that can settle this one scheme."""
        return next_question([self._asker(scheme)])

    def documents_question(self) -> Question | None:
        """Which documents of the checklist the person holds. It sharpens the plan and changes no status."""
        pack, profile = self._edition.pack, self._verdicts.profile
        fact = pack.vocabulary.facts.get(DOCUMENTS)
        variables = [f"{DOCUMENTS}.{need.document}" for need in self.plan.checklist if not need.sometimes]
        unasked = [name for name in variables if name in profile.values and profile.can_ask(name)]
        if not fact or not fact.question or not unasked:
            return None
        return Question(pack, "ticks", fact.question, fact.help, (), {}).with_boxes(
            (fact, name) for name in unasked
        )

    def _asker(self, scheme: str | None = None) -> Asker:
        verdicts = self._verdicts
        model = self._edition.tool(GainModel)
        weights = (
            model.only(self._entry(scheme))
            if scheme
            else model.weights(
                verdicts.considered, verdicts.ranking, verdicts.wanted if verdicts.needs else None
            )
        )
        gains = model.gains(verdicts.profile, verdicts.statuses, weights)
        return Asker(self._edition, verdicts.profile, verdicts.statuses, gains)

    def report(self, lang: str, limit: int | None, snapshots: Snapshots | None, *, explain: int) -> Json:
        """The first `explain` results come with reasons. Parts are shared with other reports: change none."""
        return {**_overview(self, self, lang, explain), **self._personal(lang, limit, snapshots, explain)}

    def as_json(self, lang: str = "en", limit: int | None = None, snapshots: Snapshots | None = None) -> Json:
        """With no limit every result is listed, and the best twenty are explained."""
        return deepcopy(self.report(lang, limit, snapshots, explain=limit or FIRST))

    def reporter(self, lang: str, snapshots: Snapshots | None) -> Reporter:
        return Reporter(sheets_for(self._edition, lang, snapshots), self._verdicts)

    def _personal(self, lang: str, limit: int | None, snapshots: Snapshots | None, explain: int) -> Json:
        reporter, best = self.reporter(lang, snapshots), self._best(limit)
        results = [*map(reporter.result, best[:explain]), *map(reporter.verdict, best[explain:])]
        if not explain:
            return {"counts": self.counts, "results": results}
        return {
            "counts": self.counts,
            "results": results,
            "near_misses": [reporter.near_miss(way) for way in self.near_misses[:limit]],
            "received": sorted(entry.id for entry in self._verdicts.received),
        }


class HouseholdScreening:
    """`members[n]` is each person's own screening. The plan and the next question are for them all."""

    def __init__(self, members: Sequence[Screening], labels: Sequence[str | None]) -> None:
        self.members, self.labels = tuple(members), tuple(labels)

    @cached_property
    def plan(self) -> Plan:
        return make_plan([(member._verdicts, member._planned) for member in self.members])

    @cached_property
    def next_question(self) -> Question | None:
        return next_question([member._asker() for member in self.members], household=True)

    def as_json(self, lang: str = "en", limit: int | None = None, snapshots: Snapshots | None = None) -> Json:
        return deepcopy(self.report(lang, limit, snapshots, explain=limit or FIRST))

    def report(self, lang: str, limit: int | None, snapshots: Snapshots | None, *, explain: int) -> Json:
        members = [
            {"label": label, **member._personal(lang, limit, snapshots, explain)}
            for label, member in zip(self.labels, self.members, strict=True)
        ]
        return {**_overview(self, self.members[0], lang, explain), "members": members}


def _overview(screening: Screening | HouseholdScreening, first: Screening, lang: str, explain: int) -> Json:
    pack, question = first._edition.pack, screening.next_question
    language = pack.language(lang)
    return {
        "pack": pack.manifest.id,
        "as_of": first.as_of.isoformat(),
        "language": language.code,
        "notice": notice(language, pack),
        **({"plan": plan_json(screening.plan, pack, language)} if explain else {}),
        "next_question": question.as_json(lang) if question else None,
    }
