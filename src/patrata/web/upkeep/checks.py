"""Judging a resource's page, and keeping the result."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from typing import Any, cast

from django.db import transaction
from django.utils import timezone

from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme
from patrata.clients.fetched import Fetched
from patrata.clients.fetching import Ask
from patrata.clients.model import Model
from patrata.errors import InputError
from patrata.upkeep.deadlines import read_page
from patrata.upkeep.pages import text_of
from patrata.upkeep.verifier import Finding, Resource, Status, can_reuse, judge
from patrata.web.upkeep.models import Check
from patrata.web.upkeep.resources import page_of, resource_of

# A Check's new values, in JSON's types.
Result = dict[str, Any]

_MOST_DATES = 20
_LONGEST = 600


def check_of(pack: Pack, scheme: Scheme) -> Check:
    """A new one, not saved, if the scheme's present page has never been checked."""
    named = {"pack": pack.manifest.id, "scheme": scheme.id}
    row, url = Check.objects.filter(**named).first(), page_of(scheme)
    if row and row.url == url:
        return row
    return Check(pk=row.pk if row else None, url=url, has_window=bool(row and row.has_window), **named)


def _finding_in(check: Check) -> Finding | None:
    if not check.checked:
        return None
    return Finding(
        cast(Status, check.status),
        check.reason,
        check.evidence,
        check.deadline,
        check.misses,
        check.is_reachable,
        check.checked,
        datetime.fromisoformat(check.closes) if check.closes else None,
    )


def ask_about(url: str, checks: Iterable[Check]) -> Ask:
    """Conditional only if every resource on the page could be judged from a 304."""
    marks = {(c.etag, c.modified) if can_reuse(_finding_in(c)) else ("", "") for c in checks}
    return Ask(url, *marks.pop()) if len(marks) == 1 else Ask(url)


def judged(pack: Pack, check: Check, fetched: Fetched, model: Model | None) -> Result:
    resource = resource_of(pack.schemes[check.scheme], pack, has_window=check.has_window)
    now = timezone.now()
    finding = judge(resource, fetched, _finding_in(check), now, model)
    return {
        "scheme": check.scheme,
        "url": fetched.url,
        "status": finding.status,
        "reason": storable(finding.reason),
        "evidence": storable(finding.evidence),
        "dates": check.dates if fetched.outcome == "unchanged" else _dates_on(fetched, resource),
        "checked": now.isoformat(),
        "outcome": fetched.outcome,
        "deadline": finding.deadline and finding.deadline.isoformat(),
        "closes": finding.closes.isoformat() if finding.closes else "",
        "misses": finding.misses,
        "is_reachable": finding.is_reachable,
        "etag": storable(fetched.etag),
        "modified": storable(fetched.modified),
    }


def storable(text: str, longest: int = _LONGEST) -> str:
    """Text from another site. PostgreSQL refuses a NUL, and both databases half a surrogate pair."""
    return text[:longest].replace("\0", "").encode(errors="replace").decode()


def _dates_on(fetched: Fetched, resource: Resource) -> list[dict[str, str | None]]:
    with suppress(InputError):
        if fetched.outcome == "ok":
            found = read_page(text_of(fetched.kind, fetched.body), resource.names, resource.date_order).dates
            return [
                {"date": each.date, "role": each.role, "passage": storable(each.passage)}
                for each in sorted(found, key=lambda each: each.role == "other")[:_MOST_DATES]
            ]
    return []


@transaction.atomic
def keep(pack: Pack, result: Result) -> str:
    """Gives "closed" or "reopened" if the public will see that. Call `watching.write` afterwards."""
    if result["scheme"] not in pack.schemes:
        return ""
    check, checked = check_of(pack, pack.schemes[result["scheme"]]), datetime.fromisoformat(result["checked"])
    # A run takes hours, in which a link can be corrected or a guest can ask for a newer check.
    if check.url != result["url"] or (check.checked and check.checked >= checked):
        return ""
    was_closed = bool(check.closed)
    deadline = result["deadline"] and date.fromisoformat(result["deadline"])
    for name, value in {**result, "checked": checked, "deadline": deadline, "begun": None}.items():
        setattr(check, name, value)
    settle(check)
    check.save()
    return "" if was_closed == bool(check.closed) else "reopened" if was_closed else "closed"


def settle(check: Check) -> None:
    """Bring what the public is told up to the finding. Doubt neither closes a scheme nor reopens one."""
    if check.is_overruled:
        check.last_day, check.closed, check.is_gone = None, None, False
    elif check.status == Check.Status.VALID:
        check.last_day = datetime.fromisoformat(check.closes).date() if check.closes else check.deadline
        check.closed, check.is_gone, check.overruled = None, False, ""
    elif check.status == Check.Status.STALE:
        check.last_day, check.is_gone = check.deadline, bool(check.misses)
        check.closed = check.closed or date.today()
