"""From the operator's choices to a written site."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from patrata.errors import InputError
from patrata.screening.catalogue import Catalogue
from patrata.text.language import FALLBACK
from patrata.text.names import fold, shown, unknown
from patrata.web.export.folder import earlier_files, fill
from patrata.web.site.exported import Export
from patrata.web.site.served import catalogues
from patrata.web.startup import use_django


class Written(NamedTuple):
    export: Export
    files: int
    size: int


def write_site(
    folder: Path,
    packs: Sequence[str],
    languages: Sequence[str],
    states: Sequence[str],
    base: str,
    progress: Callable[[int, int], None],
) -> Written:
    """It turns this process's Django into an exporter for good, so a server must not call it."""
    base = _base(base)
    earlier_files(folder)
    use_django()
    settings.PACKS = list(dict.fromkeys(packs)) or settings.PACKS
    settings.ROOT_URLCONF, settings.OLLAMA_URL = "patrata.web.export.urls", ""
    settings.STATIC_URL = base + settings.STATIC_URL
    chosen = list(catalogues().values())
    settings.EXPORT = export = Export(
        base, _languages(chosen, languages), _states(chosen, states), date.today()
    )
    # The views import models, which need Django to be set up.
    from patrata.web.export.files import files_of

    files = files_of(export)
    return Written(export, len(files), fill(folder, files, progress))


def _base(path: str) -> str:
    parts = [part for part in path.strip().split("/") if part]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
        raise InputError(f"--base takes a path of plain letters, such as /benefits/, not {shown(path)}.")
    return "".join(f"/{part}" for part in parts)


def _listed(given: Sequence[str]) -> list[str]:
    return [name.strip() for each in given for name in each.split(",") if name.strip()]


def _languages(chosen: Sequence[Catalogue], given: Sequence[str]) -> tuple[str, ...]:
    """English is always written: it is at the root, and a pack falls back on it."""
    manifests = [catalogue.pack.manifest for catalogue in chosen]
    known = dict.fromkeys(code for manifest in manifests for code in manifest.all_languages)
    wanted = [code.lower() for code in _listed(given)] or [c for each in manifests for c in each.languages]
    for code in wanted:
        if code not in (*known, "all"):
            raise InputError(f"No chosen pack is in {shown(code)}. Choose from: {', '.join(known)}, all.")
    return tuple(code for code in known if code in (FALLBACK, *wanted) or "all" in wanted)


def _states(chosen: Sequence[Catalogue], given: Sequence[str]) -> tuple[str, ...]:
    places = [each.facts[each.pack.manifest.place] for each in chosen if each.pack.manifest.place]
    known = {spelling: name for place in places for spelling, name in place.spellings.items()}
    for name in _listed(given):
        if not known:
            raise InputError("The chosen packs have no states. Leave --state out.")
        if fold(name) not in known:
            raise InputError(unknown("state", name, dict.fromkeys(known.values()).keys()))
    every = (name for place in places for name in place.options)
    return tuple(dict.fromkeys([known[fold(name)] for name in _listed(given)] or every))
