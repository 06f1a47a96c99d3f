"""Sources whose wording has changed."""

from functools import partial

from django.http import HttpResponse

from patrata.web.console.access import Desk, StaleError, console, log
from patrata.web.console.models import Role
from patrata.web.site.private import number_in, posted
from patrata.web.upkeep import drifting
from patrata.web.upkeep.models import DriftItem
from patrata.web.upkeep.pages.lists import again, chosen, name_of, paged


@console(to_change=Role.REVIEWER)
def drift(desk: Desk) -> HttpResponse:
    items = DriftItem.objects.filter(pack=desk.pack_id)
    if desk.request.method == "POST":
        one = items.filter(pk=number_in(posted(desk.request, "dismiss")))
        if not drifting.dismiss(desk.pack, one):
            raise StaleError("That change has already been dealt with.")
        log(desk.user, f"Dismissed a change in a source of {one.get().scheme}", desk.request.path)
        desk.tell("Dismissed. The public's warning for this change is gone, and it will not be raised again.")
        return again(desk)
    waiting, past = items.filter(state=DriftItem.State.OPEN), items.exclude(state=DriftItem.State.OPEN)
    show = chosen(desk, "show", ("past",), "")
    rows = (past.order_by("-pk") if show else waiting.order_by("pk")).select_related("draft")
    return desk.show(
        "upkeep/drift",
        found=paged(desk, rows),
        show=show,
        counts={"": waiting.count(), "past": past.count()},
        name_of=partial(name_of, desk),
    )
