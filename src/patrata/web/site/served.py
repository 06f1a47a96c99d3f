"""The packs and snapshots that this process serves."""

import logging
import threading
import time
from collections.abc import Callable
from datetime import date
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from django.conf import settings
from django.http import Http404

from patrata.catalogue.loading import find_pack
from patrata.catalogue.records import local_files
from patrata.errors import InputError
from patrata.evidence.store import SnapshotStore
from patrata.screening.cache import load_catalogue
from patrata.screening.catalogue import Catalogue
from patrata.screening.edition import Edition
from patrata.screening.screening import Screening
from patrata.text.language import FALLBACK, interface_languages
from patrata.web.site.pauses import free_replaced

_LOOK_EVERY = 0.5

Kept = TypeVar("Kept", bound=Callable[..., Any])
_caches: list[Any] = []


class _Served:
    """The catalogues, loaded again when an overlay's file changes. Until that is done the old ones answer."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._loaded: dict[str, tuple[object, Catalogue]] = {}
        self._by_id: dict[str, Catalogue] = {}
        self._looked = 0.0

    def current(self) -> dict[str, Catalogue]:
        if not self._by_id:
            self.refresh()
        elif (now := time.monotonic()) - self._looked > _LOOK_EVERY and not self._lock.locked():
            self._looked = now
            if any(_stamp(each.pack.folder) != stamp for stamp, each in self._loaded.values()):
                threading.Thread(target=self.refresh, daemon=True).start()
        return self._by_id

    def refresh(self) -> None:
        if self._reload():
            free_replaced()

    def _reload(self) -> bool:
        """True if a catalogue has changed."""
        with self._lock:
            loaded = {pack: self._load(pack) for pack in settings.PACKS}
            by_id = {each.pack.manifest.id: each for _, each in loaded.values()}
            if len(by_id) < len(settings.PACKS):
                raise InputError("Two packs in PATRATA_PACKS have the same id. Keep one of them.")
            is_changed = by_id != self._by_id
            self._loaded, self._by_id = loaded, by_id
            for each in _caches if is_changed else ():
                each.cache_clear()
            return is_changed

    def _load(self, pack: str) -> tuple[object, Catalogue]:
        stamp, before = _stamp(find_pack(pack)), self._loaded.get(pack)
        if before and before[0] == stamp:
            return before
        try:
            return stamp, load_catalogue(pack)
        except InputError:
            if not before:
                raise
            logging.getLogger("patrata.packs").exception("")
            return stamp, before[1]


def _stamp(folder: Path) -> object:
    def marks(path: Path) -> object:
        try:
            status = path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino

    return list(map(marks, local_files(folder)))


_served = _Served()


def catalogues() -> dict[str, Catalogue]:
    return _served.current()


def fresh_catalogues() -> dict[str, Catalogue]:
    """Waits for whatever has just been published, as jobs and editors must."""
    _served.refresh()
    return _served.current()


def while_served(size: int) -> Callable[[Kept], Kept]:
    """A cache that is emptied when a catalogue is replaced, so that the old one can be freed."""

    def decorate(function: Kept) -> Kept:
        _caches.append(lru_cache(maxsize=size)(function))
        return cast(Kept, _caches[-1])

    return decorate


def default_pack() -> str:
    return next(iter(catalogues()))


def catalogue_or_404(pack: str) -> Catalogue:
    if pack not in catalogues():
        raise Http404
    return catalogues()[pack]


def edition_today(catalogue: Catalogue) -> Edition:
    return catalogue.edition(date.today())


@while_served(16)
def digests_of(catalogue: Catalogue) -> dict[str, str]:
    """For each scheme, a mark that changes when it does."""
    return {name: sha256(record.json).hexdigest() for name, record in catalogue.pack.schemes.records.items()}


@while_served(16)
def version_of(catalogue: Catalogue, day: date) -> str:
    """It changes when a scheme or a record that they share does, and when a dated rule or window turns.

    A rollback changes it too, and not back: the work for a version is done once.
    """
    local = catalogue.pack.local
    turned = sum(
        turn <= day for each in catalogue.pack.schemes.digests.values() for turn in each.turning_days
    )
    return sha256(f"{turned} {local.version} {local.records} {digests_of(catalogue)}".encode()).hexdigest()


def versions_on(day: date) -> str:
    """One short mark for the day and every served catalogue."""
    versions = "".join(version_of(each, day) for each in catalogues().values())
    return f"{day}-{sha256(versions.encode()).hexdigest()[:16]}"


def nobody(catalogue: Catalogue) -> Screening:
    """Someone of whom nothing is known. Their results are the schemes by themselves."""
    return _nobody(catalogue, date.today())


@while_served(16)
def _nobody(catalogue: Catalogue, day: date) -> Screening:
    return catalogue.screen({}, day)


@cache
def languages() -> tuple[str, ...]:
    """Those of the packs, in their order, and then any others that the interface is in."""
    spoken = (code for each in catalogues().values() for code in each.pack.manifest.all_languages)
    return tuple(dict.fromkeys((*spoken, *interface_languages())))


def pack_for(lang: str) -> Catalogue:
    """The first pack in this language, or else the first."""
    served = list(catalogues().values())
    return next((each for each in served if lang in each.pack.manifest.all_languages), served[0])


def pack_language(catalogue: Catalogue, lang: str) -> str:
    return lang if lang in catalogue.pack.manifest.all_languages else FALLBACK


def snapshots() -> SnapshotStore:
    """A new store whenever the file has changed, so that `sources add` needs no restart."""
    try:
        return _store(_store(0).path.stat().st_mtime_ns)
    except OSError:
        return _store(0)


@lru_cache(maxsize=2)
def _store(_changed: int) -> SnapshotStore:
    return SnapshotStore()
