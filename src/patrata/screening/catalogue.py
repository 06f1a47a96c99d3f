"""A pack that is ready to screen people."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import cached_property
from typing import Any

from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme
from patrata.errors import ProfileError
from patrata.rules.facts import Fact
from patrata.rules.inference import ContradictionError, assume, infer
from patrata.rules.profile import Profile, read_household
from patrata.rules.typed import means_nothing
from patrata.screening.edition import Edition
from patrata.screening.result import Verdicts
from patrata.screening.screening import HouseholdScreening, Screening
from patrata.text.names import fold, shown, unknown

MAX_MEMBERS = 30
# Keys of a profile that are not facts.
RECEIVES = "already_receives"
LABEL = "label"

_EDITIONS_KEPT = 4


class Catalogue:
    """Immutable, and safe to share between threads."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.schemes: tuple[Scheme, ...] = tuple(pack.schemes.values())
        self.facts: Mapping[str, Fact] = pack.vocabulary.facts
        self._turning_days = sorted({day for scheme in self.schemes for day in scheme.turning_days()})
        self._editions: dict[int, Edition] = {}

    def edition(self, day: date) -> Edition:
        stretch = bisect_right(self._turning_days, day)
        edition = self._editions.get(stretch)
        if edition is None:
            edition = Edition(self.pack, day)
            self._editions = {**dict(list(self._editions.items())[1 - _EDITIONS_KEPT :]), stretch: edition}
        return edition

    def screen(
        self, profile: Mapping[str, object], as_of: date | str | None = None, *, collection: str | None = None
    ) -> Screening:
        """An absent fact has not been asked; None means asked and not known."""
        return self._screen({}, [profile], as_of, collection)[0]

    def screen_household(
        self,
        household: Mapping[str, object],
        members: Sequence[Mapping[str, object]],
        as_of: date | str | None = None,
        *,
        collection: str | None = None,
    ) -> HouseholdScreening:
        if not isinstance(members, list | tuple) or not 1 <= len(members) <= MAX_MEMBERS:
            raise ProfileError(f"members must be a list of 1 to {MAX_MEMBERS} profiles.", "members")
        labels = [member.get(LABEL) if isinstance(member, Mapping) else None for member in members]
        screenings = self._screen(
            household, [_without(member, LABEL) for member in members], as_of, collection
        )
        return HouseholdScreening(
            screenings, [None if label is None else str(label)[:80] for label in labels]
        )

    def screen_any(
        self, raw: Any, as_of: date | None, *, collection: str | None = None
    ) -> Screening | HouseholdScreening:
        """One person's profile or, if it has `members`, a household's."""
        if not isinstance(raw, Mapping) or "members" not in raw:
            return self.screen(raw, as_of, collection=collection)
        beside = {key: value for key, value in raw.items() if key not in ("members", "household")}
        if beside and "household" in raw:
            stray = str(next(iter(beside)))[:60]
            raise ProfileError(
                f"{stray} stands beside household. Move it under household or a member.", stray
            )
        return self.screen_household(
            raw.get("household") or beside, raw["members"], as_of, collection=collection
        )

    def _screen(
        self, shared: object, members: Sequence[object], as_of: date | str | None, collection: str | None
    ) -> list[Screening]:
        day = _day(as_of)
        edition = self.edition(day)
        if collection is not None and collection not in edition.outside:
            raise ProfileError(unknown("collection", collection, edition.outside.keys()), "collection")
        outside = edition.outside[collection] if collection else frozenset()
        answers = [_without(member, RECEIVES) for member in members]
        profiles = read_household(self.pack.vocabulary, _without(shared, RECEIVES), answers)

        declared = [self._declared(raw) for raw in members]
        schemes = self.pack.schemes
        common = self._declared(shared) + [
            name for own in declared for name in own if schemes[name].is_for_household
        ]
        screenings = []
        for profile, own in zip(profiles, declared, strict=True):
            for name in own:
                self._note_drawn(profile, schemes[name])
            verdicts = Verdicts(edition, profile, edition.statuses(profile.values), common + own, outside)
            screenings.append(Screening(verdicts, day))
        return screenings

    def _note_drawn(self, profile: Profile, scheme: Scheme) -> None:
        """Someone who names a pension that they receive has said that they receive one."""
        vocabulary = self.pack.vocabulary
        for fact in filter(None, map(self.pack.manifest.already_drawn.get, scheme.one_of)):
            try:
                infer(vocabulary, profile.values, assume(vocabulary.statement(fact, True), profile.values))
            except ContradictionError:
                message = f"{RECEIVES} names {scheme.id}, which contradicts {fact}. Correct one of them."
                raise ProfileError(message, fact) from None

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each folded id, name and alias of a scheme, leading to its id."""
        names = {
            fold(name): s.id for s in self.schemes for name in (*dict(s.name.versions).values(), *s.aliases)
        }
        return names | {fold(scheme.id): scheme.id for scheme in self.schemes}

    def find(self, name: object) -> str | None:
        """The id of the scheme with this id, name or alias."""
        if not isinstance(name, str):
            return None
        return name if name in self.pack.schemes else self.spellings.get(fold(name))

    def _declared(self, profile: object) -> list[str]:
        raw = profile.get(RECEIVES) if isinstance(profile, Mapping) else None
        if raw is None or means_nothing(raw):
            return []
        names = [part for part in raw.split(",") if part.strip()] if isinstance(raw, str) else raw
        if not isinstance(names, Iterable) or isinstance(names, Mapping):
            raise ProfileError(f"{RECEIVES} is a list of scheme ids, not {shown(raw)}.", RECEIVES)
        ids = []
        for name in names:
            scheme = self.find(name)
            if scheme is None:
                raise ProfileError(f"{RECEIVES}: {unknown('scheme', name, self.spellings)}", RECEIVES)
            ids.append(scheme)
        return ids


def _without(profile: object, key: str) -> object:
    if isinstance(profile, Mapping) and key in profile:
        return {name: answer for name, answer in profile.items() if name != key}
    return profile


def _day(as_of: date | str | None) -> date:
    if as_of is None:
        return date.today()
    if isinstance(as_of, date):
        return as_of.date() if isinstance(as_of, datetime) else as_of
    try:
        return date.fromisoformat(as_of)
    except (TypeError, ValueError):
        raise ProfileError(f"as_of is a date such as 2026-04-01, not {shown(as_of)}.", "as_of") from None
