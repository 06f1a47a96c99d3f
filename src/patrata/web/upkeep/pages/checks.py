"""Every resource's last check."""

from collections import Counter

from django.db import transaction
from django.http import HttpResponse

from patrata.catalogue.pack import Pack
from patrata.catalogue.scheme import Scheme
from patrata.clients.fetching import is_online
from patrata.errors import InputError
from patrata.web.console.access import Desk, StaleError, console, log
from patrata.web.console.models import Role
from patrata.web.site.private import posted
from patrata.web.upkeep import integrations, watching
from patrata.web.upkeep.checking_now import check_now
from patrata.web.upkeep.checks import check_of, settle
from patrata.web.upkeep.models import Check
from patrata.web.upkeep.pages.lists import again, chosen, name_of, paged
from patrata.web.upkeep.pages.status import OFFLINE

# Those that most need a person come first.
_ORDER = ("stale", "unverifiable", "unverified", "valid")
_REFUSALS = {
    "offline": OFFLINE,
    "no_page": "It has no page of its own to check. Edit it, and add a link.",
    "busy": "It could not be checked just now. Try again in a minute.",
}


def statuses_in(pack: Pack) -> dict[str, str]:
    known = dict(Check.objects.filter(pack=pack.manifest.id).values_list("scheme", "status"))
    return {name: known.get(name, "unverified") for name in pack.schemes}


@console()
def checks(desk: Desk) -> HttpResponse:
    if desk.request.method == "POST":
        return _act(desk)
    statuses, status = statuses_in(desk.pack), chosen(desk, "status", _ORDER, "")
    words = desk.request.GET.get("q", "").strip()[:200]
    names = {name: name_of(desk, name).casefold() for name in statuses}
    matching = [name for name in statuses if words.casefold() in f"{name} {names[name]}"]
    shown = (name for name in matching if status in ("", statuses[name]))
    found = paged(desk, sorted(shown, key=lambda name: (_ORDER.index(statuses[name]), names[name])))
    return desk.show(
        "upkeep/checks",
        found=found,
        rows=[(name_of(desk, name), check_of(desk.pack, desk.pack.schemes[name])) for name in found],
        counts=Counter(statuses[name] for name in matching),
        wanted=status,
        words=words,
        is_online=is_online(),
    )


def _act(desk: Desk) -> HttpResponse:
    scheme, action = desk.pack.schemes.get(posted(desk.request, "scheme")), posted(desk.request, "do")
    if not scheme:
        raise InputError("That scheme is no longer in the catalogue. Choose another.")
    if action in ("overrule", "accept"):
        _overrule(desk, scheme, is_wrong=action == "overrule")
        return again(desk)
    # A bad setting is an editor's to see, and a guest's check only logs it.
    integrations.fetcher()
    if (answer := check_now(desk.pack, scheme, reuse=False)) in _REFUSALS:
        raise InputError(_REFUSALS[answer])
    log(desk.user, f"Checked the page of {scheme.id}", desk.request.path)
    check, name = check_of(desk.pack, scheme), scheme.name["en"]
    slow = f"The page of {name} is slow. Reload this one in a minute."
    desk.tell(f"{name} is {check.status}. {check.reason}" if answer == "checked" else slow)
    return again(desk)


def _overrule(desk: Desk, scheme: Scheme, *, is_wrong: bool) -> None:
    desk.needs(Role.REVIEWER)
    with transaction.atomic():
        check = check_of(desk.pack, scheme)
        if is_wrong and not check.is_closing:
            raise StaleError("The verifier no longer has it closed, so there is nothing to overrule.")
        check.overruled = check.grounds if is_wrong and check.status == Check.Status.STALE else ""
        if is_wrong:
            check.last_day, check.closed, check.is_gone = None, None, False
            # The deadline of a valid finding that has since passed must not come back from a 304.
            check.deadline, check.closes, check.etag, check.modified = None, "", "", ""
        settle(check)
        check.save()
    watching.write(desk.pack)
    done = "Overruled" if is_wrong else "Accepted"
    log(desk.user, f"{done} the verifier's closing of {scheme.id}", desk.request.path)
    name = scheme.name["en"]
    desk.tell(
        f"{name} stays open until its page says something new." if is_wrong else "The check counts again."
    )
