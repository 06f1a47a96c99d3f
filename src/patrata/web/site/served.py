"""The packs and snapshots that this process serves."""

from datetime import date
from functools import cache, lru_cache
from hashlib import sha256

from django.conf import settings
from django.http import Http404

from patrata.errors import InputError
from patrata.evidence.store import SnapshotStore
from patrata.screening.cache import load_catalogue
from patrata.screening.catalogue import Catalogue
from patrata.screening.edition import Edition
from patrata.screening.screening import Screening
from patrata.text.language import FALLBACK, interface_languages


@cache
def catalogues() -> dict[str, Catalogue]:
    loaded = {each.pack.manifest.id: each for each in map(load_catalogue, settings.PACKS)}
    if len(loaded) < len(settings.PACKS):
        raise InputError("Two packs in PATRATA_PACKS have the same id. Keep one of them.")
    return loaded


def default_pack() -> str:
    return next(iter(catalogues()))


def catalogue_or_404(pack: str) -> Catalogue:
    if pack not in catalogues():
        raise Http404
    return catalogues()[pack]


def edition_today(catalogue: Catalogue) -> Edition:
    return catalogue.edition(date.today())


@cache
def digests_of(catalogue: Catalogue) -> dict[str, str]:
    """For each scheme, a mark that changes when it does."""
    return {name: sha256(record.json).hexdigest() for name, record in catalogue.pack.schemes.records.items()}


@lru_cache(maxsize=16)
def version_of(catalogue: Catalogue, day: date) -> str:
    """It changes when a scheme does, and when a dated rule, amount or window turns."""
    turned = sum(
        turn <= day for each in catalogue.pack.schemes.digests.values() for turn in each.turning_days
    )
    return sha256(f"{turned}{digests_of(catalogue)}".encode()).hexdigest()


def nobody(catalogue: Catalogue) -> Screening:
    """Someone of whom nothing is known. Their results are the schemes by themselves."""
    return catalogue.screen({})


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
