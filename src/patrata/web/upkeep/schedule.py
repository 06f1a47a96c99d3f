"""When the jobs run, and the hourly tidying."""

from datetime import date, timedelta

from django.utils import timezone

from patrata.clients.fetching import is_online
from patrata.web.jobs.models import UNFINISHED, Job, ask_for
from patrata.web.site.private import taking_turns
from patrata.web.upkeep import runs, watching
from patrata.web.upkeep.models import Candidate, Report, Run

EVERY: dict[str, timedelta] = {
    Run.Kind.VERIFY: timedelta(days=1),
    Run.Kind.DRIFT: timedelta(days=7),
    Run.Kind.DISCOVER: timedelta(days=7),
}
_AFTER_A_FAILURE = timedelta(hours=6)
# The schedule is looked at hourly, so without this each run would start an hour later than the last.
_EARLY = timedelta(minutes=30)
# A run with no job is the command's. If it is this quiet, the command was stopped.
_QUIET = timedelta(minutes=30)
_KEPT = timedelta(days=90)


def ask_for_run(kind: str) -> None:
    with taking_turns(f"run {kind}"):
        run = runs.begin(kind)
        if not Job.objects.filter(kind=kind, subject=run.pk, state__in=UNFINISHED).exists():
            ask_for(kind, run.pk)


def _is_due(kind: str) -> bool:
    last, now = Run.objects.filter(kind=kind).order_by("pk").last(), timezone.now()
    if not last:
        return True
    if not last.finished:
        return now - last.touched > _QUIET
    return now - last.started > (EVERY[kind] if last.state == Run.State.DONE else _AFTER_A_FAILURE) - _EARLY


def hourly() -> None:
    watching.write_all()
    Run.objects.filter(finished__lt=timezone.now() - _KEPT).delete()
    Report.objects.filter(closed__lt=date.today() - _KEPT).delete()
    # An approval that a crash cut short is put before the reviewers again.
    unlisted = Candidate.objects.filter(state=Candidate.State.APPROVED, scheme="")
    unlisted.filter(decided__lt=timezone.now() - _QUIET).update(state=Candidate.State.PENDING)
    for run in Run.objects.filter(finished=None):
        runs.end_if_abandoned(run)
    for kind in filter(_is_due, EVERY if is_online() else ()):
        ask_for_run(kind)


def work_on(run: int) -> bool:
    """A worker's step. One that was restarted without PATRATA_ONLINE leaves the run where it is."""
    return is_online() and runs.advance(run)
