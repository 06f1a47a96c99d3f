"""The guide's page, and one page for each letter."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from patrata.screening.catalogue import Catalogue
from patrata.screening.directory import guide_json
from patrata.screening.sheets import Json
from patrata.text.translation import BLANK
from patrata.web.site.middleware import language_of
from patrata.web.site.pages import page
from patrata.web.site.served import catalogue_or_404, pack_language


def _guide(request: HttpRequest, catalogue: Catalogue) -> Json:
    if not catalogue.pack.guide:
        raise Http404
    language = catalogue.pack.language(pack_language(catalogue, language_of(request)))
    return guide_json(catalogue.pack.guide, language)


@require_safe
def guide(request: HttpRequest, pack: str) -> HttpResponse:
    catalogue = catalogue_or_404(pack)
    return page(request, "guide.html", {**_guide(request, catalogue), "pack": pack}, about=catalogue)


@require_safe
def letter(request: HttpRequest, pack: str, name: str) -> HttpResponse:
    catalogue = catalogue_or_404(pack)
    letters = _guide(request, catalogue)["letters"]
    if name not in letters:
        raise Http404
    context = {"letter": letters[name], "blank": BLANK, "pack": pack}
    return page(request, "letter.html", context, about=catalogue)
