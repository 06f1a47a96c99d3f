"""What has been published here, how it stands to the pack's own files, and writing it back to them."""

import io
import zipfile

from django.http import HttpResponse

from patrata.catalogue.export import exported
from patrata.catalogue.overlay import Key, Raw, key_in
from patrata.catalogue.pack import Pack
from patrata.catalogue.trial import original_of, record_of
from patrata.web.console import drafts, publishing
from patrata.web.console.access import Desk, StaleError, console, log
from patrata.web.console.contents import title_of
from patrata.web.console.describing import Describer
from patrata.web.console.models import Edit
from patrata.web.site.private import attachment, go, posted
from patrata.web.site.served import snapshots


@console()
def versions(desk: Desk) -> HttpResponse:
    rows = publishing.history(desk.pack_id).select_related("publisher").prefetch_related("authors")
    return desk.show("history", rows=desk.page_of(rows))


def _ours(pack: Pack, key: Key) -> Raw:
    return pack.local.unused[key] if key in pack.local.unused else record_of(pack, key)


@console()
def conflicts(desk: Desk) -> HttpResponse:
    pack, request = desk.pack, desk.request
    if request.method == "POST":
        key = key_in(posted(request, "record", 300))
        if not key or key not in pack.local.conflicts:
            raise StaleError("That conflict has been settled already.")
        is_kept = posted(request, "do") == "ours"
        raw = _ours(pack, key) if is_kept else original_of(pack, key)
        title = f"{'Keep our' if is_kept else 'Take the new'} version of {title_of(*key, raw)}"
        return go(
            request, "console-draft", drafts.start(pack, desk.user, title, {key: raw}, is_restoring=True).pk
        )
    describer = Describer(pack, {}, snapshots())
    edits = Edit.objects.filter(draft__in=publishing.history(desk.pack_id)).order_by("-draft__version")
    rows = []
    for key, reason in pack.local.conflicts.items():
        base = drafts.raw_in(edits.filter(**key._asdict()).values_list("base", flat=True).first() or "null")
        ours, theirs = (
            describer.difference(key, base, raw) for raw in (_ours(pack, key), original_of(pack, key))
        )
        rows.append((key, title_of(*key, _ours(pack, key) or base), reason, ours, theirs))
    return desk.show("conflicts", rows=rows, unused=pack.local.unused)


@console()
def export(desk: Desk) -> HttpResponse:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in exported(desk.pack).items():
            archive.writestr(f"{desk.pack_id}/{path}", data)
    log(desk.user, f"Exported the {desk.pack_id} pack")
    return attachment(content.getvalue(), f"{desk.pack_id}.zip", "application/zip")
