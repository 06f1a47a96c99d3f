"""Carrying checks and drift to the public, through the overlay's file that every process reloads."""

from collections import defaultdict
from typing import Any

from django.db.models import Q

from patrata.catalogue.overlay import write_watched
from patrata.catalogue.pack import Pack
from patrata.web.site.private import taking_turns
from patrata.web.site.served import fresh_catalogues
from patrata.web.upkeep.models import Check, DriftItem
from patrata.web.upkeep.resources import page_of


def write(pack: Pack) -> None:
    """It can be repeated, and leaves the file alone if that already agrees with the database."""
    name, watched = pack.manifest.id, defaultdict[str, dict[str, Any]](dict)
    with taking_turns(f"watch {name}"):
        telling = Check.objects.filter(Q(last_day__isnull=False) | Q(closed__isnull=False), pack=name)
        for check in telling.only("scheme", "url", "last_day", "closed", "is_gone"):
            if check.scheme in pack.schemes and check.url == page_of(pack.schemes[check.scheme]):
                seen = {"deadline": check.last_day, "closed": check.closed, "is_gone": check.is_gone}
                watched[check.scheme] = {key: value for key, value in seen.items() if value}
        drifting = DriftItem.objects.filter(pack=name, state=DriftItem.State.OPEN)
        for scheme, url, found in drifting.order_by("found").values_list("scheme", "url", "found"):
            # An upgrade of the pack may have given it other sources.
            if scheme in pack.schemes and any(s.url == url for s in pack.schemes[scheme].sources.values()):
                watched[scheme].setdefault("drifted", found)
        write_watched(pack.folder, watched)


def write_all() -> None:
    for catalogue in fresh_catalogues().values():
        write(catalogue.pack)
