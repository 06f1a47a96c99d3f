"""The console's first page."""

from collections import Counter
from datetime import date, timedelta

from django.http import HttpResponse
from django.utils import timezone

from patrata.catalogue.pack import Pack
from patrata.clients.fetching import is_online
from patrata.errors import InputError
from patrata.web.console.access import Desk, console, log
from patrata.web.console.models import Draft, Role
from patrata.web.site.private import posted
from patrata.web.upkeep import schedule
from patrata.web.upkeep.models import Candidate, Check, DriftItem, Report, Run
from patrata.web.upkeep.pages.checks import statuses_in
from patrata.web.upkeep.pages.lists import again
from patrata.web.upkeep.pages.status import OFFLINE, connections
from patrata.web.upkeep.summaries import summary_of

_RECENT_RUNS = 5


@console(to_change=Role.REVIEWER)
def dashboard(desk: Desk) -> HttpResponse:
    if desk.request.method == "POST":
        return _run_now(desk)
    pack, name = desk.pack, desk.pack_id
    drafts = Draft.objects.filter(pack=name)
    lately = Check.objects.filter(pack=name, checked__gte=timezone.now() - timedelta(days=2))
    return desk.show(
        "upkeep/dashboard",
        manifest=pack.manifest,
        total=len(pack.schemes),
        waiting={
            "review": drafts.filter(state=Draft.State.REVIEW).count(),
            "conflicts": len(pack.local.conflicts),
            "drift": DriftItem.objects.filter(pack=name, state=DriftItem.State.OPEN).count(),
            "candidates": Candidate.objects.filter(pack=name, state=Candidate.State.PENDING).count(),
            "reports": Report.objects.filter(pack=name, closed=None).count(),
        },
        tiers=Counter(digest.tier for digest in pack.schemes.digests.values()),
        signed=sum(bool(scheme.review) for scheme in pack.schemes.written() if scheme.tier == "encoded"),
        statuses=Counter(statuses_in(pack).values()),
        checked_lately=sum(scheme in pack.schemes for scheme in lately.values_list("scheme", flat=True)),
        ages=_ages(pack, date.today()),
        jobs=[
            (kind, schedule.EVERY[kind].days, Run.objects.filter(kind=kind).order_by("-pk")[:_RECENT_RUNS])
            for kind in Run.Kind
        ],
        summary_of=summary_of,
        is_online=is_online(),
        connections=connections(),
    )


def _ages(pack: Pack, today: date) -> Counter[str]:
    """Of the oldest copy that each scheme's rules were written from."""
    recent, old = (str(today - timedelta(days)) for days in (183, 365))

    def age(copied: str) -> str:
        if not copied:
            return "undated"
        return "recent" if copied >= recent else "ageing" if copied >= old else "old"

    return Counter(age(digest.copied) for digest in pack.schemes.digests.values() if digest.tier != "listed")


def _run_now(desk: Desk) -> HttpResponse:
    if (kind := posted(desk.request, "run")) not in Run.Kind.values:
        raise InputError("There is no such job. Use one of the buttons on this page.")
    if not is_online():
        raise InputError(OFFLINE)
    schedule.ask_for_run(kind)
    log(desk.user, f"Started the job “{Run.Kind(kind).label}”", desk.request.get_full_path())
    desk.tell(f"“{Run.Kind(kind).label}” will start in a moment. Reload this page to follow it.")
    return again(desk)
