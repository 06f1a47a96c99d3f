"""What each of the three jobs gives to a run."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from django.utils import timezone

from patrata.catalogue.pack import Pack
from patrata.clients.fetched import Fetched
from patrata.clients.fetching import Ask
from patrata.web.jobs.models import Job


class Reading(NamedTuple):
    # In JSON's types. None if there is nothing to apply.
    result: Any
    # Why the page, or part of the work on it, was of no use.
    fault: str = ""
    # The host answered, but only with a captcha or a maintenance page.
    is_blocked: bool = False


class Work(Protocol):
    def plan(self, pack: Pack) -> Iterable[tuple[str, str]]:
        """Each address with the id of a scheme or hub that has it, the most urgent first."""

    def ask(self, pack: Pack, url: str, subjects: Sequence[str]) -> Ask: ...

    def read(self, pack: Pack, subjects: Sequence[str], fetched: Fetched) -> Reading:
        """It may be slow, and changes nothing that anyone sees."""

    def apply(self, pack: Pack, results: Sequence[Any]) -> Counter[str]:
        """It asks no other host, and can be repeated."""


def keep_alive(kind: str) -> None:
    """A job that has gone quiet is handed to another worker, and one step can outlast that patience."""
    Job.objects.filter(kind=kind, state=Job.State.STARTED).update(touched=timezone.now())
