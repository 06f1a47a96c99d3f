"""Correcting the translations of what a pack's schemes share: questions, documents, offices and the guide."""

from django.db import transaction
from django.http import Http404, HttpResponse

from patrata.catalogue.overlay import Key, phrase_key
from patrata.catalogue.texts import phrases_for
from patrata.text.language import FALLBACK, Text
from patrata.text.translation import fault_in
from patrata.web.console import drafts
from patrata.web.console.access import Desk, console
from patrata.web.console.models import Draft
from patrata.web.site.private import go, number_in, posted


@console()
def translations(desk: Desk) -> HttpResponse:
    pack, request = desk.pack, desk.request
    names = pack.language().locale.languages
    languages = {code: names.get(code, code) for code in pack.manifest.all_languages if code != FALLBACK}
    code = request.GET.get("language") or next(iter(languages), "")
    if languages and code not in languages:
        raise Http404
    only_lacking = bool(request.GET.get("lacking"))

    def now(text: Text) -> str:
        return text[code] if code in text.languages else ""

    rows = [
        (phrase_key(code, english).name, english, now(text))
        for english, (_, text) in (phrases_for(pack, code) if code else {}).items()
        if desk.is_sought(english, now(text)) and not (only_lacking and now(text))
    ]
    typed = {
        name: (english, text)
        for name, english, _ in rows
        if (text := " ".join(posted(request, name, 5000).split()))
        # Against what the page showed, so that nobody undoes a newer correction without touching it.
        and text != " ".join(posted(request, f"{name}-shown", 5000).split())
    }
    faults = {name: fault for name, pair in typed.items() if (fault := fault_in(*pair))}
    if typed and not faults:
        changes = {
            Key("phrases", n): {"language": code, "english": e, "text": t} for n, (e, t) in typed.items()
        }
        with transaction.atomic():
            chosen = Draft.objects.filter(pk=number_in(posted(request, "draft")), pack=desk.pack_id).first()
            draft = chosen or drafts.start(pack, desk.user, f"Corrections in {languages[code]}", {})
            for key, raw in changes.items():
                drafts.put(draft, pack, desk.user, key, raw)
        return go(request, "console-draft", draft.pk)
    if request.method == "POST" and not typed:
        desk.tell("Nothing was changed. Type over a translation, then save.")
    context = {"code": code, "languages": languages, "only_lacking": only_lacking}
    return desk.show(
        "translations", 422 if faults else 200, rows=desk.page_of(rows), typed=typed, faults=faults, **context
    )
