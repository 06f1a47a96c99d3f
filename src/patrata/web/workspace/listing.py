"""The list of a roster's people, its filters, and the files made from it."""

import io
from datetime import date
from typing import Any

import polars as pl
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet, Sum
from django.http import Http404, HttpRequest, HttpResponse

from patrata.rosters import findings
from patrata.rosters.files import write_csv, write_parquet
from patrata.rosters.slips import MAX_SLIPS, slips_pdf
from patrata.rosters.workbook import write_template, write_workbook
from patrata.screening.catalogue import Catalogue
from patrata.text.language import FALLBACK
from patrata.web.site.pages import chosen_pack, named
from patrata.web.site.private import attachment, go, number_in, posted, private
from patrata.web.workspace.access import Visit, active, catalogue_of, members_only
from patrata.web.workspace.charts import scheme_name
from patrata.web.workspace.models import Match, Need, Person, Role, Roster
from patrata.web.workspace.screening import as_row, with_households

FILTERS = ("q", "village", "scheme", "stage", "document", "worker", "show")
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_PAGE = 50


def _filters(request: HttpRequest) -> dict[str, str]:
    return {
        name: text for name in FILTERS if (text := request.GET.get(name, "").replace("\0", "").strip()[:200])
    }


def _chosen(roster: Roster, filters: dict[str, str]) -> QuerySet[Person]:
    get, shown = filters.get, filters.get("show")
    people = roster.people.exclude(withdrawn=None) if shown == "withdrawn" else active(roster)
    if words := get("q"):
        people = people.filter(Q(name__icontains=words) | Q(number__iexact=words) | Q(phone=words))
    if village := get("village"):
        people = people.filter(village=village)
    if scheme := get("scheme"):
        matches = Match.objects.filter(person__roster=roster, scheme=scheme)
        people = people.filter(pk__in=matches.values("person"))
    if stage := get("stage"):
        about = Q(applications__stage=stage) & (Q(applications__scheme=scheme) if scheme else Q())
        people = people.filter(pk__in=roster.people.filter(about).values("pk"))
    if document := get("document"):
        people = people.filter(
            pk__in=Need.objects.filter(person__roster=roster, document=document).values("person")
        )
    if worker := get("worker"):
        people = people.filter(assigned=None if worker == "nobody" else number_in(worker))
    if shown == "problems":
        people = people.filter(pk__in=[pk for pk, found in people.values_list("pk", "problems") if found])
    return people.order_by("pk")


@members_only(Role.VIEWER)
def people(visit: Visit, roster: Roster) -> HttpResponse:
    request, pack, filters = visit.request, catalogue_of(roster).pack, _filters(visit.request)
    chosen = _chosen(roster, filters)
    workers = roster.organisation.members.filter(role__gte=Role.WORKER).select_related("user").order_by("pk")
    if request.method == "POST":
        ticked = list(map(number_in, request.POST.getlist("person")))
        whom = chosen if posted(request, "whom") == "all" else chosen.filter(pk__in=ticked)
        count = whom.update(assigned=workers.filter(pk=number_in(posted(request, "to"))).first())
        visit.log(f"Assigned people: {count}")
        messages.info(request, f"People assigned: {count:,}." if count else "Tick the people to assign.")
        return go(request, "people", roster.pk, **filters)
    shown = Paginator(chosen.select_related("assigned__user"), _PAGE).get_page(request.GET.get("page"))
    sums = Match.objects.filter(person__in=[person.pk for person in shown]).values("person")
    totals = sums.annotate(all=Count("pk"), sure=Count("pk", filter=Q(status="eligible")), cash=Sum("yearly"))
    schemes = Match.objects.filter(person__roster=roster).values_list("scheme", flat=True).distinct()
    needs = Need.objects.filter(person__roster=roster, document__in=pack.documents)
    visit.log("Listed people")
    return visit.show(
        "people",
        people=shown,
        totals={row["person"]: row for row in totals},
        filters=filters,
        money=pack.language().money,
        villages=sorted(filter(None, active(roster).values_list("village", flat=True).distinct())),
        schemes=sorted(((each, scheme_name(pack, each)) for each in schemes), key=lambda pair: pair[1]),
        documents=sorted(
            (name, str(pack.documents[name].name))
            for name in needs.values_list("document", flat=True).distinct()
        ),
        workers=[(str(member.pk), member.user.email) for member in workers],
        languages=[(code, named(code)["name"]) for code in pack.manifest.all_languages],
    )


def slips_of(roster: Roster, chosen: list[Person], lang: str) -> HttpResponse:
    """Screened now, with their households, so that the paper is never behind the rules."""
    catalogue, today, wanted = catalogue_of(roster), date.today(), {person.pk for person in chosen}
    rows = sorted(
        (as_row(p, catalogue, today) for p in with_households(roster, chosen)), key=lambda row: row.village
    )
    everyone = (
        each for home in findings.households_of(rows) for each in findings.screened(catalogue, home, today)
    )
    slips = (each for each in everyone if each.person.number in wanted)
    spoken = lang if lang in catalogue.pack.manifest.all_languages else FALLBACK
    return attachment(slips_pdf(slips, catalogue.pack, today, spoken), "slips.pdf", "application/pdf")


def _findings(chosen: QuerySet[Person], catalogue: Catalogue) -> list[findings.Finding]:
    matches: dict[int, list[findings.Match]] = {}
    stored: Any = Match.objects.filter(person__in=chosen).order_by("pk")
    for person, *match in stored.values_list("person", *findings.Match._fields).iterator():
        if match[0] in catalogue.pack.schemes:
            matches.setdefault(person, []).append(findings.Match(*match))
    today = date.today()
    return [
        findings.Finding(as_row(p, catalogue, today), matches.get(p.pk, []), p.questions, {}) for p in chosen
    ]


@members_only(Role.WORKER)
def download(visit: Visit, roster: Roster, kind: str) -> HttpResponse:
    if kind not in ("pdf", "xlsx", "csv", "parquet"):
        raise Http404
    request, catalogue, filters = visit.request, catalogue_of(roster), _filters(visit.request)
    chosen, stream = _chosen(roster, filters).filter(withdrawn=None), io.BytesIO()
    count, most = chosen.count(), MAX_SLIPS // 4
    if (
        not count
        or (kind == "pdf" and count > most)
        or (kind != "pdf" and chosen.filter(is_stale=True).exists())
    ):
        too_many = f"One file holds up to {most} slips. Choose a village or a scheme first."
        reason = (
            too_many if kind == "pdf" else "Some of these people are still being screened. Try again shortly."
        )
        messages.info(request, reason if count else "Nobody is in this list.")
        return go(request, "people", roster.pk, **filters)
    visit.log(f"Downloaded {'slips' if kind == 'pdf' else f'results as {kind}'} for people: {count}")
    if kind == "pdf":
        return slips_of(roster, list(chosen), request.GET.get("lang", ""))
    found = _findings(chosen, catalogue)
    if kind == "xlsx":
        problems = ([person.pk, *problem] for person in chosen for problem in person.problems)
        write_workbook(
            stream, catalogue.pack, roster.screened_on or date.today(), found, problems, roster.notes
        )
        return attachment(stream.getvalue(), "results.xlsx", XLSX)
    texts = dict.fromkeys(("number", "name", "village", "id", "scheme", "status"), pl.String())
    schema = pl.Schema({"person": pl.Int64(), **texts, "yearly_cash": pl.Int64()})
    rows = [
        (
            who.number,
            who.id,
            who.name,
            who.village,
            m.scheme,
            scheme_name(catalogue.pack, m.scheme),
            m.status,
            m.yearly,
        )
        for who, matches, *_ in found
        for m in matches
    ]
    (write_csv if kind == "csv" else write_parquet)(
        [pl.DataFrame(rows, schema, orient="row")], schema, stream
    )
    return attachment(
        stream.getvalue(), f"results.{kind}", "text/csv" if kind == "csv" else "application/octet-stream"
    )


@private
def template(request: HttpRequest) -> HttpResponse:
    write_template(stream := io.BytesIO(), chosen_pack(request).pack)
    return attachment(stream.getvalue(), "roster.xlsx", XLSX)
