"""A pack that is ready to screen people."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime
from functools import cached_property
from typing import Any

from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme
from patrata.catalogue.shelf import InOrder
from patrata.errors import ProfileError
from patrata.rules.facts import Fact
from patrata.rules.inference import ContradictionError, assume, infer
from patrata.rules.profile import Profile, read_household
from patrata.rules.typed import means_nothing
from patrata.screening.edition import Edition
from patrata.screening.logic import Compiler, Logic
from patrata.screening.result import Verdicts
from patrata.screening.screening import HouseholdScreening, Screening
from patrata.text.names import fold, shown, unknown

MAX_MEMBERS = 30
# Keys of a profile that are not facts.
RECEIVES = "already_receives"
NEEDS = "needs"
LABEL = "label"

_EDITIONS_KEPT = 4


class Catalogue:
    """Immutable, and safe to share between threads."""

    def __init__(self, pack: Pack, logics: dict[tuple[str, int], Logic] | None = None) -> None:
        self.pack = pack
        self.schemes: Sequence[Scheme] = InOrder(pack.schemes)
        self.facts: Mapping[str, Fact] = pack.vocabulary.facts
        self._turning_days = sorted(
            {day for each in pack.schemes.digests.values() for day in each.turning_days}
        )
        # By scheme, and by how many of its own turning days have passed.
        self._logics = logics or {}
        self._editions: dict[int, Edition] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Catalogue, (self.pack, self._logics), {"_editions": self._editions}

    def edition(self, day: date) -> Edition:
        stretch = bisect_right(self._turning_days, day)
        edition = self._editions.get(stretch)
        if edition is None:
            edition = Edition(self.pack, day, list(self._logics_on(day)))
            self._editions = {**dict(list(self._editions.items())[1 - _EDITIONS_KEPT :]), stretch: edition}
        return edition

    def _logics_on(self, day: date) -> Iterator[Logic]:
        compiler = Compiler(self.pack)
        for name, digest in self.pack.schemes.digests.items():
            key = name, bisect_right(digest.turning_days, day)
            if key not in self._logics:
                self._logics[key] = compiler.logic(self.pack.schemes[name], day)
            yield self._logics[key]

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
        collections = self.pack.manifest.collections
        if collection is not None and collection not in collections:
            raise ProfileError(unknown("collection", collection, collections.keys()), "collection")
        answers = [_without(member, RECEIVES, NEEDS) for member in members]
        profiles = read_household(self.pack.vocabulary, _without(shared, RECEIVES, NEEDS), answers)

        declared = [self._declared(raw) for raw in members]
        schemes = self.pack.schemes
        common = self._declared(shared) + [
            name for own in declared for name in own if schemes[name].is_for_household
        ]
        screenings = []
        for raw, profile, own in zip(members, profiles, declared, strict=True):
            for name in own:
                self._note_drawn(profile, schemes[name])
            statuses, needs = edition.statuses(profile.values), self._needs(shared) + self._needs(raw)
            verdicts = Verdicts(edition, profile, statuses, common + own, needs, collection)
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
        # Where two schemes have one name, the encoded one is meant.
        digests = sorted(self.pack.schemes.digests.values(), key=lambda each: each.tier != "machine_read")
        names = {fold(name): s.id for s in digests for name in (*dict(s.name.versions).values(), *s.aliases)}
        return names | {fold(scheme.id): scheme.id for scheme in digests}

    def find(self, name: object) -> str | None:
        """The id of the scheme with this id, name or alias."""
        if not isinstance(name, str):
            return None
        return name if name in self.pack.schemes else self.spellings.get(fold(name))

    def _declared(self, profile: object) -> list[str]:
        ids = []
        for name in _listed(profile, RECEIVES, "scheme ids"):
            scheme = self.find(name)
            if scheme is None:
                raise ProfileError(f"{RECEIVES}: {unknown('scheme', name, self.spellings)}", RECEIVES)
            ids.append(scheme)
        return ids

    @cached_property
    def _need_spellings(self) -> dict[str, str]:
        categories = self.pack.manifest.categories.items()
        return {
            fold(word): name for name, label in categories for word in (*dict(label.versions).values(), name)
        }

    def _needs(self, profile: object) -> list[str]:
        needs = []
        for name in _listed(profile, NEEDS, "categories"):
            need = self._need_spellings.get(fold(name)) if isinstance(name, str) else None
            if need is None:
                known = ", ".join(self.pack.manifest.categories)
                raise ProfileError(
                    f"{NEEDS}: {unknown('need', name, self._need_spellings)} Choose from: {known}.", NEEDS
                )
            needs.append(need)
        return needs


def _listed(profile: object, key: str, what: str) -> Iterable[object]:
    raw = profile.get(key) if isinstance(profile, Mapping) else None
    if raw is None or means_nothing(raw):
        return []
    names = [part for part in raw.split(",") if part.strip()] if isinstance(raw, str) else raw
    if not isinstance(names, Iterable) or isinstance(names, Mapping):
        raise ProfileError(f"{key} is a list of {what}, not {shown(raw)}.", key)
    return names


def _without(profile: object, *keys: str) -> object:
    if isinstance(profile, Mapping) and any(key in profile for key in keys):
        return {name: answer for name, answer in profile.items() if name not in keys}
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
