"""One scheme, as its file states it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Any, Literal, Self, get_args

from pydantic import Field, model_validator

from patrata.catalogue.benefit import Amount, Benefit
from patrata.catalogue.digest import Digest, Tier
from patrata.catalogue.fields import Citations, Day, GuardField, Id, RequirementField, RoughDate, Url
from patrata.evidence.citation import Citation
from patrata.rules.conditions import NO_CONDITION, Condition, Confirm, Group, Leaf, in_force, leaves, walk
from patrata.rules.facts import Name, Record
from patrata.rules.formula import Status
from patrata.text.language import TextField

Availability = Literal["open", "closed", "replaced", "unknown"]
# From the weightiest down.
SourceKind = Literal["law", "order", "page", "unofficial"]


class Source(Record):
    url: Url
    title: str | None = None
    kind: SourceKind = "page"
    # Typed out from the original by somebody else, and not checked against it.
    transcribed: bool = False
    # When the document itself was made, and when the copy was.
    dated: RoughDate | None = None
    copied: RoughDate | None = None
    # The first and last clause of each stretch of eligibility text. A portal record needs none.
    covers: tuple[Citations, ...] = ()
    # Why its eligibility text is not accounted for clause by clause.
    supporting: str | None = None


class Report(Record):
    """A second-hand fact: a link and a date, but no stored text."""

    url: Url
    date: RoughDate | None = None
    text: TextField


class Side(Record):
    """What one source says, in our words."""

    text: TextField
    cite: Citations = Field(min_length=1)


class Conflict(Record):
    follow: Side
    other: Side
    # Needed unless the followed source is of a weightier kind.
    why: TextField | None = None


class SetAside(Record):
    cite: Citations
    reason: str = Field(min_length=3)


class Spell(Record):
    """A stretch of time in which the scheme is open, closed or replaced."""

    status: Availability
    since: Day | None = None
    until: Day | None = None
    by: Id | None = None
    note: TextField | None = None
    cite: Citations = ()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if (self.status == "replaced") != (self.by is not None):
            raise ValueError("`status: replaced` and `by: SCHEME` go together")
        if self.since and self.until and self.since > self.until:
            raise ValueError("since is later than until")
        return self


class Watch(Record):
    """What an install's verifier has seen on the official page. It never touches a rule."""

    # The last day for applications, whether it is ahead or past.
    deadline: Day | None = None
    # When the page was found closed, or gone.
    closed: Day | None = None
    is_gone: bool = False
    # When its wording was found to differ from what the rules were written from.
    drifted: Day | None = None


@dataclass(frozen=True)
class Standing:
    """A scheme's availability on one day."""

    availability: Availability
    spell: Spell | None = None
    opens: date | None = None
    ended: date | None = None

    @property
    def is_claimable(self) -> bool:
        return self.availability in ("open", "unknown")


class Documents(Record):
    needed: tuple[Name, ...] = Field(min_length=1)
    # Those needed only in some cases.
    sometimes: tuple[Name, ...] = ()
    cite: Citations
    # Whether the source gives them as the whole list. Documents named in passing are not.
    complete: bool = False


class Link(Record):
    url: Url
    # Absent: it is where to apply.
    label: TextField | None = None


class Gateway(Record):
    """A registration that other schemes ask for."""

    grants: GuardField
    # A fact that starts at zero on joining, such as months of membership.
    clock: Name | None = None


class Review(Record):
    by: str
    on: Day


class Case(Record):
    """An example that `packs check` runs. `given` is laid over the scheme's `typical` answers."""

    name: str
    given: dict[str, Any] = Field(default_factory=dict)
    without: tuple[Name, ...] = ()
    as_of: Day | None = None
    expect: Status
    missing: tuple[Name, ...] | None = None
    confirm_points: int | None = None
    preferences_met: int | None = None
    # One a benefit: a figure, [lowest, highest] or null.
    amounts: tuple[int | tuple[int, int] | None, ...] | None = None
    availability: Availability | None = None


class Scheme(Record):
    id: Id
    name: TextField
    aliases: tuple[str, ...] = ()
    # Only a machine-read scheme may lack one: the portal's sentences are not ours to ship.
    summary: TextField | None = None
    category: Name
    also_under: tuple[Name, ...] = ()
    keywords: tuple[str, ...] = ()
    authority: TextField
    state: Name | None = None
    tier: Tier = "encoded"
    # Who made the rules, and who checked them against the source.
    encoded_by: Literal["model", "person"] = "model"
    review: Review | None = None
    applicants: tuple[Literal["person", "household", "business", "institution"], ...] = ("person",)

    sources: dict[Id, Source] = Field(default_factory=dict)
    reported: dict[Id, Report] = Field(default_factory=dict)
    conflicts: tuple[Conflict, ...] = ()

    when: RequirementField = NO_CONDITION
    prefer: tuple[GuardField, ...] = ()
    # Whom it is meant for, where that is too unsure to reject anyone by. It ranks and never decides.
    aimed_at: tuple[GuardField, ...] = ()
    # How far it is kept to a few people by something that no fact tests: a prize, one college, one district.
    narrow: int = Field(default=0, ge=0, le=3)
    set_aside: tuple[SetAside, ...] = ()
    # Clauses of a machine_read scheme that were not compiled, or not wholly.
    unread: Citations = ()

    benefits: tuple[Benefit, ...] = ()
    availability: tuple[Spell, ...] = ()
    documents: Documents | None = None
    steps: tuple[TextField, ...] = ()
    offices: tuple[Name, ...] = ()
    links: tuple[Link, ...] = ()

    family: Id | None = None
    # A person draws one scheme of each named set, and never this one with a scheme or set it excludes.
    one_of: tuple[Name, ...] = ()
    excludes: tuple[Id, ...] = ()
    gateway: Gateway | None = None

    typical: dict[str, Any] = Field(default_factory=dict)
    cases: tuple[Case, ...] = ()
    watch: Watch | None = None

    @model_validator(mode="after")
    def _described(self) -> Self:
        if self.tier != "machine_read" and not (self.summary and all(b.text for b in self.benefits)):
            raise ValueError("a scheme needs a summary, and a text for each benefit")
        return self

    @cached_property
    def digest(self) -> Digest:
        return Digest(
            self.id,
            self.name,
            self.aliases,
            self.tier,
            self.state,
            (self.category, *self.also_under),
            not {"person", "household"}.isdisjoint(self.applicants),
            self.family,
            self.one_of,
            self.excludes,
            min((source.copied for source in self.sources.values() if source.copied), default=""),
            sum(1 for _ in leaves(self.when)),
            tuple(self.turning_days()),
        )

    @property
    def family_id(self) -> str:
        return self.family or self.id

    def rules_out(self, other: "Scheme") -> bool:
        return self.digest.rules_out(other.digest)

    @property
    def is_for_household(self) -> bool:
        return bool(self.benefits) and all(benefit.per == "household" for benefit in self.benefits)

    def is_written_in(self, code: str) -> bool:
        return code in (self.summary or self.name).languages

    def outweighs(self, citation: Citation, other: Citation) -> bool:
        """A report is the lightest source of all."""
        kinds = get_args(SourceKind)
        ours, theirs = (
            len(kinds) if each.is_reported else kinds.index(self.sources[each.source].kind)
            for each in (citation, other)
        )
        return ours < theirs

    def rule_on(self, day: date) -> Condition:
        """What is required on that day. Unless a rule in force was encoded, the official page is too."""
        rule = in_force(self.when, day) or NO_CONDITION
        if self.tier == "encoded" and any(not _only_reported(leaf) for leaf in leaves(rule)):
            return rule
        return Group(kind="all", parts=(rule, Confirm()))

    def turning_days(self) -> list[date]:
        """The days on which a condition, an amount or a spell comes into force or has just lapsed."""
        dated: list[Condition | Amount | Spell] = [
            *(node for _, tree, _ in self.stated_conditions() for node in walk(tree)),
            *(amount for benefit in self.benefits for amount in benefit.amounts),
            *self.availability,
        ]
        if self.watch:
            dated += [
                Spell(status="closed", since=self.watch.closed),
                Spell(status="open", until=self.watch.deadline),
            ]
        lapsed = (item.until + timedelta(days=1) for item in dated if item.until and item.until < date.max)
        return sorted({*(item.since for item in dated if item.since), *lapsed})

    def standing_on(self, day: date) -> Standing:
        """The verifier can close a scheme, and reopen one whose window had ended, but no other."""
        stated, seen = self.stated_standing(day), self.watch
        if not seen or (stated.spell and stated.spell.status in ("closed", "replaced")):
            return stated
        is_past = bool(seen.deadline and seen.deadline < day)
        if is_past or (seen.closed and seen.closed <= day):
            closed = Standing("closed", None, stated.opens, seen.deadline if is_past else None)
            return closed if stated.is_claimable else stated
        if seen.deadline and not seen.closed and not stated.opens:
            return Standing("open", Spell(status="open", until=seen.deadline))
        return stated

    def stated_standing(self, day: date) -> Standing:
        """The last spell that holds on the day decides. Before or between spells, it is closed."""
        begun = [spell for spell in self.availability if (spell.since or date.min) <= day]
        coming = [s.since for s in self.availability if s.status == "open" and s.since and s.since > day]
        opens = min(coming, default=None)
        for spell in reversed(begun):
            if day <= (spell.until or date.max):
                return Standing(spell.status, spell, opens)
        if begun and begun[-1].status == "open":
            return Standing("closed", begun[-1], opens, ended=begun[-1].until)
        return Standing("closed" if opens else "unknown", None, opens)

    def stated_conditions(self) -> Iterator[tuple[tuple[str | int, ...], Condition, tuple[Citation, ...]]]:
        """Each tree of conditions: where it stands, and the citations that its leaves fall back on."""
        yield ("when",), self.when, ()
        for index, preference in enumerate(self.prefer):
            yield ("prefer", index), preference, ()
        for index, aim in enumerate(self.aimed_at):
            yield ("aimed_at", index), aim, ()
        for outer, benefit in enumerate(self.benefits):
            for inner, amount in enumerate(benefit.amounts):
                if amount.when:
                    yield ("benefits", outer, "amounts", inner, "when"), amount.when, amount.cite


def citations_of(leaf: Leaf) -> tuple[Citation, ...]:
    return tuple(map(Citation.parse, leaf.cites))


def _only_reported(leaf: Leaf) -> bool:
    return bool(leaf.cites) and all(citation.is_reported for citation in citations_of(leaf))
