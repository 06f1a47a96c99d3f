"""Deleting people, rosters and organisations for good."""

from datetime import date, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from patrata.web.accounts.models import User
from patrata.web.site.private import forget_deleted
from patrata.web.workspace.models import (
    INVITATION_LASTS,
    LOG_KEPT_FOR,
    Access,
    Invitation,
    Organisation,
    Person,
    Role,
    Roster,
    Upload,
)

_UPLOAD_WAITS = timedelta(days=1)


@transaction.atomic
def erase_person(person: Person) -> None:
    """A file that is still waiting may hold them too, and so may the notes on the last one."""
    roster = Roster.objects.select_for_update().get(pk=person.roster_id)
    Upload.objects.filter(roster=roster).delete()
    Roster.objects.filter(pk=roster.pk).update(notes=[])
    Person.objects.filter(pk=person.pk).delete()
    forget_deleted()


@transaction.atomic
def erase(subject: Roster | Organisation) -> None:
    subject.delete()
    forget_deleted()


def erase_expired(day: date) -> None:
    now = timezone.now()
    for roster in Roster.objects.filter(keep_until__lt=day):
        with transaction.atomic():
            action = "Roster erased at the end of its retention period"
            Access.objects.create(organisation=roster.organisation, roster=roster.pk, action=action)
            erase(roster)
    Upload.objects.filter(is_confirmed=False, made__lt=now - _UPLOAD_WAITS).delete()
    Invitation.objects.filter(made__lt=now - INVITATION_LASTS).delete()
    Access.objects.filter(at__lt=now - LOG_KEPT_FOR).delete()


def _organisations(user: User) -> QuerySet[Organisation]:
    return Organisation.objects.filter(members__user=user)


def only_member_of(user: User) -> list[Organisation]:
    return [each for each in _organisations(user) if not each.members.exclude(user=user).exists()]


def needing_an_owner(user: User) -> list[str]:
    """The names of the organisations that would be left with members and no owner."""
    others = ((each.name, each.members.exclude(user=user)) for each in _organisations(user))
    return [name for name, rest in others if rest.exists() and not rest.filter(role=Role.OWNER).exists()]


def leave_all(user: User) -> None:
    for organisation in only_member_of(user):
        erase(organisation)
    Invitation.objects.filter(email=user.email).delete()
