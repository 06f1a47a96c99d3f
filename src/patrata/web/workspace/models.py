from datetime import timedelta

from django.conf import settings
from django.db import models

from patrata.rosters.persons import LONGEST_TEXT
from patrata.web.answers.kept import Answered

MAX_PEOPLE = 20_000
INVITATION_LASTS = timedelta(days=7)
LOG_KEPT_FOR = timedelta(days=400)


class Role(models.IntegerChoices):
    """Each can do all that the one before can."""

    VIEWER = 1
    WORKER = 2
    OWNER = 3


class Organisation(models.Model):
    name = models.CharField(max_length=LONGEST_TEXT)
    # Whom a person on a roster can ask about their data.
    contact = models.CharField(max_length=200)


class Membership(models.Model):
    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="members")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    role = models.IntegerField(choices=Role)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("organisation", "user"), name="member_once"),)


class Invitation(models.Model):
    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="invitations")
    # It stands only while they are an owner.
    sender = models.ForeignKey(Membership, models.CASCADE)
    email = models.EmailField()
    role = models.IntegerField(choices=Role)
    token_hash = models.CharField(max_length=64, unique=True)
    made = models.DateTimeField(auto_now_add=True)


class Access(models.Model):
    """One line of the access log. It has a person's number and never their name, so it can outlast them."""

    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="log")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    action = models.CharField(max_length=100)
    roster = models.BigIntegerField(null=True)
    person = models.BigIntegerField(null=True)
    at = models.DateTimeField(auto_now_add=True, db_index=True)


class Layout(models.Model):
    """What the columns meant the last time that the organisation uploaded these headings."""

    organisation = models.ForeignKey(Organisation, models.CASCADE)
    headings = models.CharField(max_length=64)
    chosen = models.JSONField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("organisation", "headings"), name="layout_once"),)


class Roster(models.Model):
    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="rosters")
    name = models.CharField(max_length=LONGEST_TEXT)
    pack = models.CharField(max_length=200)
    # The last day on which its people are kept.
    keep_until = models.DateField()
    # Of the catalogue that its people were last sent to be screened against.
    version = models.CharField(max_length=64, default="")
    screened_on = models.DateField(null=True)
    # The outcome of the last upload.
    added = models.IntegerField(null=True)
    updated = models.IntegerField(null=True)
    notes = models.JSONField(default=list)


class Consent(models.Model):
    """What some of a roster's people were told, and how they agreed. It is never changed."""

    roster = models.ForeignKey(Roster, models.CASCADE, related_name="consents")
    notice = models.TextField()
    language = models.CharField(max_length=60)
    how = models.CharField(max_length=20)
    collected_by = models.CharField(max_length=LONGEST_TEXT)
    collected_on = models.DateField()
    recorded_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    recorded = models.DateTimeField(auto_now_add=True)


class Upload(models.Model):
    """A file's cells, without long numbers, from its arrival until its people are added."""

    roster = models.ForeignKey(Roster, models.CASCADE, related_name="uploads")
    headings = models.JSONField()
    # As Parquet.
    cells = models.BinaryField()
    notes = models.JSONField(default=list)
    chosen = models.JSONField(default=dict)
    everyone = models.JSONField(default=dict)
    is_confirmed = models.BooleanField(default=False)
    made = models.DateTimeField(auto_now_add=True)


class Person(Answered):
    roster = models.ForeignKey(Roster, models.CASCADE, related_name="people")
    consent = models.ForeignKey(Consent, models.CASCADE)
    name = models.CharField(max_length=200, default="")
    # The organisation's own number for them.
    number = models.CharField(max_length=200, default="")
    village = models.CharField(max_length=200, default="")
    household = models.CharField(max_length=200, default="")
    phone = models.CharField(max_length=20, default="")
    language = models.CharField(max_length=3, default="")
    assigned = models.ForeignKey(Membership, models.SET_NULL, null=True)
    # They are kept, as the law may require, but are in no screening, list or download.
    withdrawn = models.DateField(null=True)
    # Of their row in the last upload: row, column, value and reason.
    problems = models.JSONField(default=list)
    # The same for the members of a household, and for nobody else on the roster.
    home = models.CharField(max_length=64, default="")
    is_stale = models.BooleanField(default=True)
    questions = models.JSONField(default=list)

    class Meta:
        indexes = (models.Index(fields=("roster", "is_stale")), models.Index(fields=("roster", "home")))

    def __str__(self) -> str:
        return self.name or self.number or f"Person {self.pk}"


class Match(models.Model):
    person = models.ForeignKey(Person, models.CASCADE, related_name="matches")
    scheme = models.CharField(max_length=200)
    status = models.CharField(max_length=20)
    benefit = models.TextField()
    yearly = models.BigIntegerField()
    missing = models.TextField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("person", "scheme"), name="matched_once"),)


class Need(models.Model):
    """A document that the person's schemes need, and that they lack or were not asked about."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="needs")
    document = models.CharField(max_length=64)
    is_missing = models.BooleanField()


class Application(models.Model):
    person = models.ForeignKey(Person, models.CASCADE, related_name="applications")
    scheme = models.CharField(max_length=200)
    stage = models.CharField(max_length=20)
    note = models.TextField(default="")
    changed = models.DateField(auto_now=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("person", "scheme"), name="applied_once"),)
