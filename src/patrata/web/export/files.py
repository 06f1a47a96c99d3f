"""Each file of an export, made by the views that a server uses."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path

from django.conf import settings
from django.urls import reverse

from patrata.reports.fonts import font_folder
from patrata.screening.catalogue import Catalogue
from patrata.web.configuration import STATIC_SOURCE
from patrata.web.interview.bundles import ANYWHERE, CORE
from patrata.web.interview.packing import bundles_of
from patrata.web.site.exported import Export, has_pages
from patrata.web.site.pages import localised, rendered
from patrata.web.site.served import catalogues, snapshots
from patrata.web.site.views import FONTS

# Its path in the folder, and what makes its content.
File = tuple[str, Callable[[], bytes]]

_FOR_EACH_LANGUAGE = ("home", "about", "privacy", "offline", "saved", "manifest", "worker")
_BROWSER_CODE = ("site.*", "saved.js", "filter.js", "icon.svg", "engine/*.js", "ui/*.js")


def files_of(export: Export) -> list[File]:
    files = [*_assets(export), _page(export, "en", "not-found")]
    for lang in export.languages:
        files += [_page(export, lang, name) for name in _FOR_EACH_LANGUAGE]
        for catalogue in catalogues().values():
            if lang in catalogue.pack.manifest.all_languages:
                files += _of_pack(export, catalogue, lang)
    return files


def _assets(export: Export) -> Iterator[File]:
    folder = settings.STATIC_URL.removeprefix(f"{export.base}/")
    for pattern in _BROWSER_CODE:
        for file in sorted((STATIC_SOURCE / "patrata").glob(pattern)):
            yield folder + file.relative_to(STATIC_SOURCE).as_posix(), file.read_bytes
    for name, source in FONTS.items():
        if (font := Path(font_folder(), source)).is_file():
            yield f"fonts/{name}", font.read_bytes


def _of_pack(export: Export, catalogue: Catalogue, lang: str) -> Iterator[File]:
    pack, place = catalogue.pack, catalogue.pack.manifest.place
    page = partial(_page, export, lang)
    name, states = pack.manifest.id, list(filter(has_pages, catalogue.facts[place].options if place else ()))
    yield from (page(kind, name) for kind in ("home", "interview", "browse"))
    yield from (page("browse", name, state) for state in states)
    yield from (page("scheme", name, s.id) for s in pack.schemes.digests.values() if has_pages(s.state))
    if pack.guide:
        yield page("guide", name)
        yield from (page("letter", name, letter) for letter in pack.guide.letters)
    for state in (*states, ANYWHERE, CORE):
        for part in ("rules", "text"):
            content = partial(_bundle, catalogue, export.day, state, lang, part)
            yield f"bundles/{name}/{lang}/{state}/{part}.json", content


def _page(export: Export, lang: str, name: str, *parts: str) -> File:
    path = reverse(name, args=parts)
    file = localised(lang, path).removeprefix(f"{export.base}/")
    return file + ("index.html" if path.endswith("/") else ""), partial(rendered, lang, path)


def _bundle(catalogue: Catalogue, day: date, state: str, lang: str, part: str) -> bytes:
    return bundles_of(catalogue, state, lang, day, snapshots()).part(part)
