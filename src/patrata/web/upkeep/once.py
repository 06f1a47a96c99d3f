"""A whole run in this process, for `patrata jobs run`."""

from collections.abc import Callable

from patrata.screening.sheets import Json
from patrata.web.site.served import catalogues
from patrata.web.upkeep import integrations, runs
from patrata.web.upkeep.summaries import summary_of


def run_once(kind: str, progress: Callable[[int, int], None]) -> Json:
    # A bad pack or setting is bad input, and no run.
    catalogues()
    integrations.fetcher()
    integrations.settings_in(integrations.saved_setting())
    run = runs.begin(kind)
    while runs.advance(run.pk):
        run.refresh_from_db()
        progress(runs.pages_done(run), run.pages)
    run.refresh_from_db()
    return {
        "job": kind,
        "state": run.state,
        "summary": summary_of(run),
        "pages": run.pages,
        "counts": run.counts,
        "faults": [{"url": url, "reason": reason} for url, reason in run.faults],
    }
