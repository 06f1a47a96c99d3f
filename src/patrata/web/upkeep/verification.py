"""A resource's last check, as the public may see it."""

from zoneinfo import ZoneInfo

from django.db import DatabaseError

from patrata.catalogue.pack import Pack
from patrata.screening.sheets import Json
from patrata.web.upkeep.checks import check_of
from patrata.web.upkeep.models import Check

# The fetcher's own reasons for these name the operator's settings.
_NOT_ASKED = {
    "refused": "This site may not fetch that page.",
    "needs_browser": "That page needs a browser, and this site has none.",
}


def verification_of(pack: Pack, scheme: str) -> Json | None:
    """None without the database, which the public pages must outlive."""
    try:
        check = check_of(pack, pack.schemes[scheme])
    except DatabaseError:
        return None
    status, reason = check.status, _NOT_ASKED.get(check.outcome, check.reason)
    if check.is_overruled:
        status, reason = Check.Status.UNVERIFIABLE, f"{reason} A reviewer holds that this was misread."
    elif status == Check.Status.VALID and check.is_closing:
        status, reason = Check.Status.STALE, f"The deadline, {check.last_day}, has passed since this check."
    zone = ZoneInfo(pack.manifest.time_zone)
    return {
        "status": str(status),
        "reason": reason,
        "evidence": check.evidence,
        "url": check.url or None,
        "checked": check.checked and check.checked.astimezone(zone).replace(microsecond=0),
    }
