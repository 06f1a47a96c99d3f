"""A process of an install that evaluates what a test sends it. One start serves many jobs and queries."""

# ruff: noqa: F401 (what is imported is for the tests' expressions)

import json
import os
import sys
import traceback
from datetime import date, timedelta
from pathlib import Path

from patrata.web.startup import migrate


def main():
    migrate()
    from django.db.models import F
    from django.test import Client

    from patrata.clients.fetching import Fetcher
    from patrata.web.accounts.models import User
    from patrata.web.console.models import Draft, LogLine, Member
    from patrata.web.jobs.models import Job
    from patrata.web.site.served import fresh_catalogues
    from patrata.web.upkeep import deciding, integrations, likeness, models, once, runs, schedule

    # Every made-up host name is the test's own site.
    fetcher = Fetcher.configured(lambda _: ["127.0.0.1"])
    integrations.fetcher = lambda: fetcher

    def run(kind):
        return once.run_once(kind, lambda *_: None)

    def wait(**time):
        """As if that much time had passed since each check and run."""
        models.Check.objects.update(checked=F("checked") - timedelta(**time))
        models.Run.objects.update(**{name: F(name) - timedelta(**time) for name in ("started", "touched")})

    def session(email, role):
        """A member's cookie, without the time that hashing a password takes."""
        user = User.objects.create(email=email)
        Member.objects.create(user=user, role=role)
        (client := Client()).force_login(user, "django.contrib.auth.backends.ModelBackend")
        return client.cookies["sessionid"].value

    def availability():
        schemes = fresh_catalogues()["made-up"].schemes
        return {scheme.id: scheme.standing_on(date.today()).availability for scheme in schemes}

    names = {**vars(models), **globals(), **locals()}
    for line in sys.stdin:
        try:
            reply = {"value": eval(json.loads(line), names)}
        except Exception:
            reply = {"fault": traceback.format_exc()}
        print(json.dumps(reply, default=str), flush=True)


if __name__ == "__main__":
    main()
