"""What a publication in the console means for checks and drift."""

from django.db import transaction

from patrata.catalogue.pack import Pack
from patrata.web.console.models import Draft
from patrata.web.upkeep import watching
from patrata.web.upkeep.models import Check, DriftItem


def follow_publication(pack: Pack, draft: Draft, **_: object) -> None:
    edited = set(draft.edits.filter(kind="schemes").values_list("name", flat=True))
    copied = set(draft.copies.exclude(origin="restored").values_list("url", flat=True))
    with transaction.atomic():
        # A new name or window can change the verdict on a page that has not changed.
        Check.objects.filter(pack=draft.pack, scheme__in=edited).update(etag="", modified="")
        for item in DriftItem.objects.filter(pack=draft.pack, scheme__in=edited, state=DriftItem.State.OPEN):
            scheme = pack.schemes.get(item.scheme)
            is_cited = scheme and any(source.url == item.url for source in scheme.sources.values())
            # A corrected spelling, or a sign-off against the old copy, is no answer to the new wording.
            if item.url in copied or not is_cited:
                item.state = DriftItem.State.PUBLISHED
                item.save(update_fields=("state",))
    watching.write(pack)
