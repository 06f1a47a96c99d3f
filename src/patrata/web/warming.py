"""What the server's processes do before their first request, so that no visitor waits for it."""

import gc
from contextlib import suppress
from datetime import date
from itertools import islice, product

from django.db import connections
from django.urls import get_resolver, reverse

from patrata.assistant.chat import Assistant
from patrata.assistant.search.keeping import index_of
from patrata.errors import InputError
from patrata.screening.cache import without_collecting
from patrata.screening.ranking import FIRST
from patrata.text.language import FALLBACK
from patrata.web.interview.packing import bundles_of
from patrata.web.site.pages import rendered
from patrata.web.site.pauses import shorten_pauses
from patrata.web.site.served import catalogues, nobody, snapshots

_PEOPLE = 100


def warm_up(*, for_a_crowd: bool) -> None:
    """For a crowd it takes seconds more. A lone visitor would rather wait a moment at each first page."""
    with without_collecting():
        _ = get_resolver().reverse_dict
        for catalogue in catalogues().values():
            nobody(catalogue).report(FALLBACK, FIRST, None, explain=0)
            index_of(catalogue)
        if for_a_crowd:
            _rehearse()
    shorten_pauses()


def warm_aside() -> None:
    """Once one state's text is written, another's takes a fifth of the time."""
    with without_collecting():
        _ = get_resolver().reverse_dict
        for catalogue in catalogues().values():
            manifest = catalogue.pack.manifest
            states = catalogue.facts[manifest.place].options if manifest.place else {}
            for state, lang in product(islice(states, 1), manifest.languages):
                bundles_of(catalogue, state, lang, date.today(), snapshots()).part("text")
    gc.freeze()


def _rehearse() -> None:
    for pack, catalogue in catalogues().items():
        # People of many kinds, because much of a screening's tables is filled as it is first needed.
        cases = [case for scheme in catalogue.pack.schemes.written() for case in scheme.cases]
        for case in cases[:: len(cases) // _PEOPLE + 1]:
            with suppress(InputError):
                catalogue.screen(case.given).report(FALLBACK, FIRST, None, explain=0)
        Assistant(catalogue).reply("a pension for a widow of 60")
        schemes = [reverse("scheme", args=(pack, id)) for id in islice(catalogue.pack.schemes, 1)]
        for lang in catalogue.pack.manifest.all_languages:
            for path in (reverse("home"), reverse("browse"), reverse("interview", args=(pack,)), *schemes):
                rendered(lang, path)
    connections.close_all()
