"""One scheme's result for one person. Beyond its status, each part is worked out when first read."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from patrata.catalogue.digest import Tier
from patrata.catalogue.outcomes import Payment, missing_facts
from patrata.catalogue.scheme import Availability, Scheme
from patrata.evidence.store import Snapshots
from patrata.rules.formula import STATUSES, Outcomes, Status
from patrata.rules.profile import Profile
from patrata.screening.edition import Edition, Entry, Mask
from patrata.screening.explanation import Explainer, Reason
from patrata.screening.near_miss import NearMiss, Prospects
from patrata.screening.ranking import Band, Ranker, Ranking, Score
from patrata.screening.sheets import sheets_for


@dataclass(frozen=True, eq=False)
class Verdicts:
    """Every scheme's status for one person: what their results share."""

    edition: Edition
    profile: Profile
    statuses: bytes
    # Ids of the schemes that the person says they already receive.
    declared: Collection[str] = ()
    # The categories that the person wants help with.
    needs: Collection[str] = ()
    collection: str | None = None

    @cached_property
    def outcomes(self) -> Outcomes:
        return Outcomes(self.profile.values)

    @cached_property
    def wanted(self) -> Mask:
        return self.edition.meeting(self.needs)

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.edition.tool(Ranker), self.outcomes, self.statuses, self.wanted)

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.edition, self.profile.values, self.statuses)

    @cached_property
    def received(self) -> frozenset[Entry]:
        """Those schemes and the gateways held, each with the rest of its family."""
        edition = self.edition
        held = [entry for entry in edition.gateways if entry.logic.grant and self.outcomes[entry.logic.grant]]
        entries = [*(edition.by_id[scheme] for scheme in self.declared), *held]
        return frozenset(member for entry in entries for member in edition.families[entry.digest.family_id])

    @cached_property
    def considered(self) -> Mask:
        """The schemes that results and questions are about."""
        offered = self.edition.offered(self.needs, self.collection)
        offered[[entry.index for entry in self.received]] = False
        return offered

    def missing(self, entry: Entry) -> list[str]:
        clauses = entry.logic.clauses
        if id(clauses) not in self._missing:
            self._missing[id(clauses)] = missing_facts(clauses, self.edition.vocabulary, self.outcomes)
        return list(self._missing[id(clauses)])

    @cached_property
    def _missing(self) -> dict[int, tuple[str, ...]]:
        """Many schemes share one rule, and then one object for its clauses."""
        return {}

    @cached_property
    def drawn_sets(self) -> set[str]:
        pack = self.edition.pack
        facts = pack.manifest.already_drawn.items()
        return {name for name, fact in facts if self.outcomes.truth(pack.vocabulary.statement(fact, True))}


class Result:
    def __init__(self, verdicts: Verdicts, entry: Entry) -> None:
        self.verdicts, self.entry = verdicts, entry

    def __repr__(self) -> str:
        return f"Result({self.id!r}, {self.status!r})"

    @property
    def scheme(self) -> Scheme:
        return self.entry.scheme

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def tier(self) -> Tier:
        return self.entry.digest.tier

    @property
    def status(self) -> Status:
        return STATUSES[self.verdicts.statuses[self.entry.index]]

    @property
    def availability(self) -> Availability:
        return self.entry.logic.availability

    @property
    def also(self) -> list[str]:
        family = self.verdicts.edition.families[self.entry.digest.family_id]
        return [entry.id for entry in family if entry is not self.entry]

    @property
    def received(self) -> bool:
        return self.entry in self.verdicts.received

    @property
    def would_replace(self) -> bool:
        """It cannot be drawn together with something that the person already receives."""
        verdicts, scheme = self.verdicts, self.entry.digest
        return not verdicts.drawn_sets.isdisjoint((*scheme.one_of, *scheme.excludes)) or any(
            scheme.rules_out(entry.digest) for entry in verdicts.received
        )

    @property
    def recommended(self) -> bool:
        """Worth acting on now. A long shot, open only through an exception, is not."""
        return (
            self.status in ("eligible", "to_confirm")
            and self.entry.is_claimable
            and bool(self.verdicts.considered[self.entry.index])
            and self.band <= Band.FITS
        )

    @property
    def band(self) -> Band:
        return Band(self.verdicts.ranking.bands.item(self.entry.index))

    @property
    def score(self) -> Score:
        return self.verdicts.ranking.score(self.entry)

    @cached_property
    def missing(self) -> list[str]:
        return self.verdicts.missing(self.entry) if self.status == "needs_info" else []

    @cached_property
    def payments(self) -> tuple[Payment, ...]:
        return self.entry.payments(self.verdicts.outcomes)

    @cached_property
    def near_miss(self) -> NearMiss | None:
        return self.verdicts.prospects.near_miss(self.entry)

    @cached_property
    def unlocks(self) -> list[NearMiss]:
        return self.verdicts.prospects.unlocked_by(self.entry)

    def explain(self, lang: str = "en", snapshots: Snapshots | None = None) -> tuple[Reason, ...]:
        """Every required condition. With snapshots, the evidence carries the official words."""
        verdicts = self.verdicts
        sheets = sheets_for(verdicts.edition, lang, snapshots)
        explainer = Explainer(sheets, verdicts.profile, verdicts.outcomes)
        return tuple(map(Reason.of, explainer.reasons(sheets[self.entry].requirements)))
