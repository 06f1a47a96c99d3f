"""The daily check of every resource's page."""

from collections import Counter
from collections.abc import Iterable, Sequence

from django.db import transaction

from patrata.catalogue.pack import Pack
from patrata.clients.fetched import Fetched
from patrata.clients.fetching import Ask
from patrata.web.upkeep import checks, integrations
from patrata.web.upkeep.models import Check
from patrata.web.upkeep.resources import page_of
from patrata.web.upkeep.work import Reading


def _checks(pack: Pack, url: str, subjects: Sequence[str]) -> list[Check]:
    schemes = (pack.schemes[name] for name in subjects if name in pack.schemes)
    return [checks.check_of(pack, scheme) for scheme in schemes if page_of(scheme) == url]


class Verifying:
    def plan(self, pack: Pack) -> Iterable[tuple[str, str]]:
        rows = Check.objects.filter(pack=pack.manifest.id).values_list("url", "scheme", "checked")
        last = {(url, scheme): checked.timestamp() for url, scheme, checked in rows if checked}
        pages = [(url, scheme.id) for scheme in pack.schemes.values() if (url := page_of(scheme))]
        return sorted(pages, key=lambda page: last.get(page, 0))

    def ask(self, pack: Pack, url: str, subjects: Sequence[str]) -> Ask:
        return checks.ask_about(url, _checks(pack, url, subjects))

    def read(self, pack: Pack, subjects: Sequence[str], fetched: Fetched) -> Reading:
        model = integrations.model() if fetched.outcome == "ok" else None
        found = [checks.judged(pack, check, fetched, model) for check in _checks(pack, fetched.url, subjects)]
        fault = next((result["reason"] for result in found if not result["is_reachable"]), "")
        return Reading(found, fault, is_blocked=bool(fault))

    @transaction.atomic
    def apply(self, pack: Pack, results: Sequence[list[checks.Result]]) -> Counter[str]:
        counts = Counter[str]()
        for result in (result for page in results for result in page):
            counts.update(filter(None, (result["status"], checks.keep(pack, result))))
        return counts
