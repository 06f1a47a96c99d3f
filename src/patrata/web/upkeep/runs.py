"""A run of a job, in steps that can be repeated: plan, fetch, and then apply unless it was an outage."""

import logging
import time
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from itertools import groupby

import orjson
from django.db import DatabaseError, transaction
from django.utils import timezone

from patrata.catalogue.pack import Pack
from patrata.clients.fetched import Fetched
from patrata.errors import InputError
from patrata.upkeep.verifier import is_outage
from patrata.web.site.private import taking_turns
from patrata.web.site.served import fresh_catalogues
from patrata.web.upkeep import integrations, watching
from patrata.web.upkeep.checks import storable
from patrata.web.upkeep.discovering import Discovering
from patrata.web.upkeep.drifting import Drifting
from patrata.web.upkeep.models import Run, Visit
from patrata.web.upkeep.verifying import Verifying
from patrata.web.upkeep.work import Reading, Work, keep_alive

WORK: dict[str, Work] = {
    Run.Kind.VERIFY: Verifying(),
    Run.Kind.DRIFT: Drifting(),
    Run.Kind.DISCOVER: Discovering(),
}

State = Run.State

# A step ends with the first batch that finishes after this.
_STEP_SECONDS = 10
# Pages that are fetched together, of those next in line. Few of one host, which may be slow.
_BATCH, _OF_ONE_HOST, _IN_LINE = 32, 8, 200
_APPLIED_AT_ONCE = 100
_FAULTS_KEPT = 20
# What a run has fetched is by then too old to apply.
_ABANDONED_AFTER = timedelta(days=1)
_OUTAGE = "Most sites failed, so nothing was changed. If that goes on, check this server's connection."
_LOG = logging.getLogger("patrata.upkeep")


def begin(kind: str) -> Run:
    """A new run, or the one that is under way or was cut short."""
    with taking_turns(f"run {kind}"):
        for run in Run.objects.filter(kind=kind, finished=None):
            if not end_if_abandoned(run):
                return run
        return Run.objects.create(kind=kind)


def end_if_abandoned(run: Run) -> bool:
    if is_old := run.state != State.WAITING and run.touched < timezone.now() - _ABANDONED_AFTER:
        _finish(run, State.FAILED, "It was cut short, and not taken up again within a day.")
    return is_old


def advance(number: int) -> bool:
    """One step. Says whether more is left."""
    run = Run.objects.filter(pk=number, finished=None).first()
    if not run or end_if_abandoned(run):
        return False
    packs = {name: catalogue.pack for name, catalogue in fresh_catalogues().items()}
    run.visits.exclude(pack__in=packs).delete()
    try:
        {"waiting": _plan, "fetching": _fetch, "applying": _apply}[run.state](run, packs)
    except InputError as error:
        _finish(run, State.FAILED, str(error))
    return bool(Run.objects.filter(pk=number, finished=None).update(touched=timezone.now()))


def pages_done(run: Run) -> int:
    return run.pages - run.visits.filter(is_done=False).count()


def _plan(run: Run, packs: dict[str, Pack]) -> None:
    visits: dict[tuple[str, str], Visit] = {}
    for name, pack in packs.items():
        for url, subject in WORK[run.kind].plan(pack):
            visits.setdefault((name, url), Visit(run=run, pack=name, url=url)).subjects.append(subject)
    with transaction.atomic():
        if Run.objects.filter(pk=run.pk, state=State.WAITING).update(state=State.FETCHING, pages=len(visits)):
            Visit.objects.bulk_create(visits.values(), batch_size=500)


def _batches(run: Run) -> Iterator[list[Visit]]:
    ends = time.monotonic() + _STEP_SECONDS
    while time.monotonic() < ends:
        hosts, chosen = Counter[str](), dict[str, int]()
        for number, url in (
            run.visits.filter(is_done=False).order_by("pk").values_list("pk", "url")[:_IN_LINE]
        ):
            host = "".join(url.split("/")[2:3])
            if hosts[host] < _OF_ONE_HOST and len(chosen) < _BATCH and url not in chosen:
                hosts[host], chosen[url] = hosts[host] + 1, number
        if not chosen:
            return
        yield list(run.visits.filter(pk__in=chosen.values()).order_by("pk"))


def _fetch(run: Run, packs: dict[str, Pack]) -> None:
    work, fetcher = WORK[run.kind], integrations.fetcher()
    for batch in _batches(run):
        by_url, told = {visit.url: visit for visit in batch}, time.monotonic()
        asks = [work.ask(packs[visit.pack], visit.url, visit.subjects) for visit in batch]
        for fetched in fetcher.get_many(asks):
            visit = by_url[fetched.url]
            _read(work, packs[visit.pack], visit, fetched)
            if time.monotonic() - told > _STEP_SECONDS:
                keep_alive(run.kind)
                told = time.monotonic()
        Visit.objects.bulk_update(batch, ("is_done", "is_reachable", "result", "fault"))
    if not run.visits.filter(is_done=False).exists():
        _weigh(run)


def _read(work: Work, pack: Pack, visit: Visit, fetched: Fetched) -> None:
    try:
        reading = work.read(pack, visit.subjects, fetched)
        visit.result = orjson.dumps(reading.result).decode()
    except DatabaseError:
        raise
    except Exception:
        # One odd page must not stop a run of thousands, each time that it is tried again.
        _LOG.exception("")
        reading = Reading(None, "Patrata failed on this page. The server's log has the details.")
    was_asked = fetched.status is not None or fetched.outcome not in ("refused", "needs_browser")
    visit.is_reachable = (fetched.outcome != "failed" and not reading.is_blocked) if was_asked else None
    visit.is_done, visit.fault = True, storable(reading.fault)


def _weigh(run: Run) -> None:
    with taking_turns(f"run {run.kind}"):
        rows = Run.objects.filter(pk=run.pk, state=State.FETCHING)
        faults = run.visits.exclude(fault="").order_by("pk").values_list("url", "fault")
        counts = {"unusable": faults.count()}
        if rows.update(state=State.APPLYING, faults=list(faults[:_FAULTS_KEPT]), counts=counts):
            asked = run.visits.exclude(is_reachable=None).values_list("url", "is_reachable")
            if is_outage((url, bool(is_reachable)) for url, is_reachable in asked):
                _finish(run, State.OUTAGE, _OUTAGE)


def _apply(run: Run, packs: dict[str, Pack]) -> None:
    batch, counts = list(run.visits.order_by("pk")[:_APPLIED_AT_ONCE]), Counter[str]()
    for name, visits in groupby(batch, key=lambda visit: visit.pack):
        if results := list(filter(None, (orjson.loads(visit.result) for visit in visits))):
            counts += WORK[run.kind].apply(packs[name], results)
    with taking_turns(f"run {run.kind}"):
        # The command and a worker can be on one run together. Only the first to get here counts.
        if run.visits.filter(pk__in=[visit.pk for visit in batch]).delete()[0]:
            run.refresh_from_db()
            Run.objects.filter(pk=run.pk).update(counts=dict(Counter(run.counts) + counts))
    if not run.visits.exists():
        # Once, at the end, because every process loads the pack again when the file changes.
        watching.write_all()
        _finish(run, State.DONE)


@transaction.atomic
def _finish(run: Run, state: Run.State, note: str = "") -> None:
    Run.objects.filter(pk=run.pk, finished=None).update(state=state, note=note, finished=timezone.now())
    run.visits.all().delete()
