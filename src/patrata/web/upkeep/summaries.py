"""A run in words, for the console and the command."""

from patrata.web.upkeep.models import Run
from patrata.web.upkeep.runs import pages_done

_COUNTED = {
    "valid": "Valid",
    "stale": "Stale",
    "unverifiable": "Unverifiable",
    "closed": "Newly closed",
    "reopened": "Reopened",
    "unchanged": "Unchanged",
    "changed": "Changed",
    "flagged": "Newly flagged",
    "pending": "Queued",
    "known": "Already known",
    "duplicate": "Repeats",
    "irrelevant": "Not benefits",
    "scam": "Possible scams",
    "unusable": "Pages with a fault",
}
_NOTHING = {
    "verify": "No scheme has a page to check.",
    "drift": "No scheme has a source to compare.",
    "discover": "There are no hubs to look at. Add one in the console, under Hubs.",
}


def summary_of(run: Run) -> str:
    if run.state == Run.State.WAITING:
        return "Waiting for a worker to start it."
    if not run.finished:
        return f"Under way: {pages_done(run):,} of {run.pages:,} pages."
    if run.note or not run.pages:
        return run.note or _NOTHING[run.kind]
    counted = (f"{label}: {run.counts[key]:,}." for key, label in _COUNTED.items() if run.counts.get(key))
    return " ".join((f"Pages: {run.pages:,}.", *counted))
