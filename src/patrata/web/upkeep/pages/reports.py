"""What guests say is wrong."""

from datetime import date
from functools import partial

from django.http import HttpResponse

from patrata.web.console.access import Desk, StaleError, console, log
from patrata.web.site.private import forget_deleted, number_in, posted
from patrata.web.upkeep.models import Report
from patrata.web.upkeep.pages.lists import again, chosen, name_of, paged


@console()
def reports(desk: Desk) -> HttpResponse:
    rows = Report.objects.filter(pack=desk.pack_id)
    if desk.request.method == "POST":
        if not (report := rows.filter(pk=number_in(posted(desk.request, "report"))).first()):
            raise StaleError("That report has already been deleted.")
        _act(desk, report, posted(desk.request, "do"))
        return again(desk)
    waiting, past = rows.filter(closed=None), rows.exclude(closed=None)
    show = chosen(desk, "show", ("past",), "")
    return desk.show(
        "upkeep/reports",
        found=paged(desk, past.order_by("-closed", "-pk") if show else waiting.order_by("pk")),
        show=show,
        counts={"": waiting.count(), "past": past.count()},
        name_of=partial(name_of, desk),
    )


def _act(desk: Desk, report: Report, action: str) -> None:
    if action == "delete":
        report.delete()
        forget_deleted()
        done = "Deleted"
    else:
        report.closed, done = (None, "Reopened") if action == "reopen" else (date.today(), "Closed")
        report.save(update_fields=("closed",))
    log(desk.user, f"{done} a report about {report.scheme}", desk.request.path)
    desk.tell(f"{done} the report.")
