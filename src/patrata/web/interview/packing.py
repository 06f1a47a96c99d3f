"""Bundles as they are sent: compressed, tagged and kept."""

import gzip
import threading
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from patrata.evidence.store import SnapshotStore
from patrata.screening.catalogue import Catalogue
from patrata.web.interview.bundles import Bundles
from patrata.web.site.aside import run_aside
from patrata.web.site.served import fresh_catalogues, snapshots, while_served

# Enough for every state's in four languages, at about 150 KB each.
_KEPT = 320
_writing = threading.Lock()


class Packed(NamedTuple):
    gzipped: bytes
    tag: str


@while_served(_KEPT)
def packed(catalogue: Catalogue, state: str, lang: str, day: date, store: SnapshotStore, part: str) -> Packed:
    """A new catalogue or store makes it stale, so both are part of what it is kept under."""
    return run_aside(_newest, catalogue.pack.manifest.id, state, lang, day, part)


def _newest(pack: str, state: str, lang: str, day: date, part: str) -> Packed:
    # So that when many ask for the same new bundle, it is written once.
    with _writing:
        return _pack(fresh_catalogues()[pack], state, lang, day, snapshots(), part)


@while_served(_KEPT)
def _pack(catalogue: Catalogue, state: str, lang: str, day: date, store: SnapshotStore, part: str) -> Packed:
    content = bundles_of(catalogue, state, lang, day, store).part(part)
    return Packed(gzip.compress(content, 6, mtime=0), f'W/"{sha256(content).hexdigest()[:16]}"')


@while_served(4)
def bundles_of(catalogue: Catalogue, state: str, lang: str, day: date, store: SnapshotStore) -> Bundles:
    """The text is asked for just after the rules."""
    return Bundles(catalogue, day, state, lang, store)
