"""Running jobs on DBOS, which carries on from the last finished step after a crash."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime, timedelta

from dbos import DBOS, SetWorkflowID
from dbos import error as dbos_errors
from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import F
from django.utils import timezone

from patrata.errors import InputError
from patrata.home import data_folder
from patrata.web import configuration
from patrata.web.jobs.kinds import KEPT_FOR, OUTSIDE, STEPS, ask_for_upkeep
from patrata.web.jobs.life import beat, in_hand, stopping_gently
from patrata.web.jobs.models import UNFINISHED, Job
from patrata.web.jobs.outages import once_mended, wait_for_room
from patrata.web.site.served import fresh_catalogues
from patrata.web.whatsapp.courier import start_courier

# DBOS resumes only its own version's workflows. Raise this only if the order of steps below changes.
_VERSION = "1"
_QUIET_FOR = timedelta(minutes=10)
_POLL_SECONDS = 0.5
_AFTER_A_FAULT = 2
_LOG = logging.getLogger("patrata.jobs")


class StepError(Exception):
    """Stands in for the real fault, which DBOS would store, and whose message can quote an answer."""


@contextmanager
def _impersonal() -> Iterator[None]:
    fault = ""
    try:
        yield
    except Exception as error:
        _LOG.exception("")
        fault = type(error).__name__
    finally:
        connection.close()
    if fault:
        raise StepError(fault)


@DBOS.step(name="advance", retries_allowed=True, max_attempts=5, interval_seconds=2)
def _advance(number: int, attempt: int) -> bool:
    jobs = Job.objects.filter(pk=number, attempt=attempt, state__in=UNFINISHED)
    try:
        with in_hand(), _impersonal():
            job = jobs.first()
            fresh_catalogues()
            is_more = bool(job and STEPS[job.kind](job.subject))
            jobs.update(touched=timezone.now(), state=Job.State.STARTED if is_more else Job.State.DONE)
    except StepError:
        # However long an outage lasts, it uses up one try.
        wait_for_room()
        once_mended(lambda: jobs.update(touched=timezone.now()))
        connection.close()
        raise
    return is_more


@DBOS.step(name="give_up")
def _give_up(number: int) -> None:
    with _impersonal():
        Job.objects.filter(pk=number).update(state=Job.State.FAILED)


@DBOS.workflow(name="job")
def _run(number: int, attempt: int) -> None:
    try:
        while _advance(number, attempt):
            pass
    except dbos_errors.DBOSMaxStepRetriesExceeded:
        _give_up(number)
    except Exception:
        # DBOS could not record a step, so this workflow cannot go on. Another takes the job over.
        jobs = Job.objects.filter(pk=number, attempt=attempt, state__in=UNFINISHED)
        once_mended(lambda: jobs.update(state=Job.State.WAITING, attempt=attempt + 1))
        connection.close()


@DBOS.step(name="ask_for_upkeep")
def _ask_for_upkeep() -> None:
    with _impersonal():
        ask_for_upkeep(date.today())


@DBOS.workflow(name="hourly")
def _hourly(when: datetime, _: object) -> None:
    """Hourly, because an office's computer may be off at any fixed time."""
    _ask_for_upkeep()
    old = DBOS.list_workflows(end_time=(when - KEPT_FOR).isoformat(), limit=1000, load_input=False)
    DBOS.delete_workflows([workflow.workflow_id for workflow in old])


@contextmanager
def _alone_on_sqlite() -> Iterator[None]:
    with closing(sqlite3.connect(data_folder() / "worker.lock", timeout=5)) as lock:
        try:
            if connection.vendor == "sqlite":
                lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise InputError(
                "A worker is already running, and SQLite allows one. Use PostgreSQL for more."
            ) from None
        yield


def work(name: str, should_go_on: Callable[[], bool]) -> None:
    with _alone_on_sqlite(), stopping_gently():
        start_courier()
        DBOS(
            config={
                "name": "patrata",
                "system_database_url": configuration.jobs_database(),
                "application_version": _VERSION,
                "executor_id": name,
                "log_level": "CRITICAL",
            }
        )
        DBOS.launch()
        queue = DBOS.register_queue("jobs", worker_concurrency=2, polling_interval_sec=_POLL_SECONDS)
        outside = DBOS.register_queue(
            "outside", worker_concurrency=len(OUTSIDE), polling_interval_sec=_POLL_SECONDS
        )
        DBOS.apply_schedules([{"schedule_name": "hourly", "workflow_fn": _hourly, "schedule": "7 * * * *"}])
        once_mended(lambda: ask_for_upkeep(date.today()))
        while should_go_on():
            beat()
            try:
                _hand_out(
                    lambda job: (outside if job.kind in OUTSIDE else queue).enqueue(_run, job.pk, job.attempt)
                )
            except DatabaseError:
                connection.close()
            except Exception:
                # DBOS's own database can fail too. The job is still waiting.
                _LOG.exception("")
                time.sleep(_AFTER_A_FAULT)
            time.sleep(_POLL_SECONDS)


def _hand_out(enqueue: Callable[[Job], object]) -> None:
    """A job's workflow has its key as id, so handing it out twice starts it once."""
    now, started = timezone.now(), Job.objects.filter(state=Job.State.STARTED)
    if (quiet := started.filter(touched__lt=now - _QUIET_FOR)).exists():
        quiet.update(state=Job.State.WAITING, attempt=F("attempt") + 1)
    for job in Job.objects.filter(state=Job.State.WAITING, touched__lte=now).order_by("pk"):
        with SetWorkflowID(f"{job.key}-{job.pk}-{job.attempt}"):
            enqueue(job)
        handed = Job.objects.filter(pk=job.pk, attempt=job.attempt, state=Job.State.WAITING)
        handed.update(state=Job.State.STARTED, touched=now)
