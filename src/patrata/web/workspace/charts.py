"""The figures behind a roster's charts."""

from typing import Any, NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, Sum

from patrata.catalogue.pack import Pack
from patrata.web.answers.kept import STAGES
from patrata.web.workspace.access import active
from patrata.web.workspace.models import Application, Match, Need, Roster

_BARS = 10


class Bar(NamedTuple):
    label: str
    value: int
    # The filter that lists these people.
    query: dict[str, str]
    note: str = ""


def scheme_name(pack: Pack, scheme: str) -> str:
    digest = pack.schemes.digests.get(scheme)
    return str(digest.name) if digest else f"{scheme} (no longer in the catalogue)"


def charts_of(roster: Roster, pack: Pack) -> dict[str, Any]:
    people = active(roster)
    matches, sure = Match.objects.filter(person__roster=roster), Q(status="eligible")
    applications = Application.objects.filter(person__in=people)
    completed = Application.objects.filter(
        person=OuterRef("person"), scheme=OuterRef("scheme"), stage="completed"
    )
    unclaimed = matches.filter(~Exists(completed), yearly__gt=0).values("scheme").annotate(cash=Sum("yearly"))
    cash = list(unclaimed.order_by("-cash", "scheme"))
    reach = matches.values("scheme").annotate(sure=Count("pk", filter=sure), all=Count("pk"))
    qualifies = Exists(Match.objects.filter(sure, person=OuterRef("pk")))
    villages = people.values("village").annotate(all=Count("pk"), sure=Count("pk", filter=qualifies))
    stages = dict(applications.values_list("stage").annotate(Count("pk")).order_by())
    needs = Need.objects.filter(person__roster=roster, document__in=pack.documents).values("document")
    lacking = needs.annotate(missing=Count("pk", filter=Q(is_missing=True)), all=Count("pk"))
    return {
        "qualifying": people.filter(qualifies).count(),
        "unclaimed": sum(row["cash"] for row in cash),
        "schemes": [
            Bar(
                scheme_name(pack, row["scheme"]),
                row["sure"],
                {"scheme": row["scheme"]},
                f"{row['all'] - row['sure']:,} more may" if row["all"] > row["sure"] else "",
            )
            for row in reach.order_by("-sure", "-all", "scheme")[:_BARS]
        ],
        "villages": [
            Bar(
                row["village"] or "No village given",
                row["sure"],
                {"village": row["village"]},
                f"of {row['all']:,}",
            )
            for row in villages.order_by("-sure", "village")[:_BARS]
        ],
        "cash": [
            Bar(scheme_name(pack, row["scheme"]), row["cash"], {"scheme": row["scheme"]})
            for row in cash[:_BARS]
        ],
        "funnel": [Bar(stage, stages.get(stage, 0), {"stage": stage}) for stage in STAGES],
        "documents": [
            Bar(
                str(pack.documents[row["document"]].name),
                row["missing"],
                {"document": row["document"]},
                f"{row['all'] - row['missing']:,} not asked" if row["all"] > row["missing"] else "",
            )
            for row in lacking.order_by("-missing", "-all", "document")[:_BARS]
        ],
    }
