from datetime import date

from django.conf import settings
from django.db import models
from django.utils import timezone

from patrata.web.console.models import Draft


class Check(models.Model):
    """What the verifier last saw on one resource's page."""

    class Status(models.TextChoices):
        UNVERIFIED = "unverified"
        VALID = "valid"
        STALE = "stale"
        UNVERIFIABLE = "unverifiable"

    pack = models.CharField(max_length=200)
    scheme = models.CharField(max_length=200)
    # A row says nothing about a scheme whose page is now at another address.
    url = models.TextField(default="")
    status = models.CharField(max_length=12, choices=Status, default=Status.UNVERIFIED)
    reason = models.TextField(default="")
    # The passage that decided, and the page's dates, each with its role and passage.
    evidence = models.TextField(default="")
    dates = models.JSONField(default=list)
    checked = models.DateTimeField(null=True)
    # The rest of the finding, from which a 304 or one more 404 is judged.
    outcome = models.CharField(max_length=20, default="")
    deadline = models.DateField(null=True)
    # In ISO form, because a database would drop its time zone.
    closes = models.CharField(max_length=50, default="")
    misses = models.IntegerField(default=0)
    is_reachable = models.BooleanField(default=True)
    etag = models.TextField(default="")
    modified = models.TextField(default="")

    # What the public is told. Only a valid or a stale finding changes these.
    last_day = models.DateField(null=True)
    closed = models.DateField(null=True)
    is_gone = models.BooleanField(default=False)

    # The reviewer who listed it said so. A page that gives no deadline then proves nothing.
    has_window = models.BooleanField(default=False)
    # The words of a stale finding that a reviewer holds to be wrong.
    overruled = models.TextField(default="")
    # When a "check now" began that has not ended.
    begun = models.DateTimeField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("pack", "scheme"), name="one_check_a_scheme"),)

    @property
    def grounds(self) -> str:
        # The reason for a dead link counts the days, and so is new each day.
        return "gone" if self.misses else f"{self.reason}\n{self.evidence}"

    @property
    def is_closing(self) -> bool:
        return bool(self.closed or (self.last_day and self.last_day < date.today()))

    @property
    def is_overruled(self) -> bool:
        return self.status == self.Status.STALE and self.overruled == self.grounds


class DriftItem(models.Model):
    """One change in one source of a scheme. While it is open, the public is warned."""

    class State(models.TextChoices):
        OPEN = "open", "Waiting"
        PUBLISHED = "published", "Followed by a published change"
        DISMISSED = "dismissed", "Dismissed"
        OVERTAKEN = "overtaken", "The page changed again"
        REVERTED = "reverted", "The page agrees with the rules again"

    pack = models.CharField(max_length=200)
    scheme = models.CharField(max_length=200)
    url = models.TextField()
    # The same change has the same key, so a dismissed one is not raised again.
    key = models.CharField(max_length=64)
    diff = models.JSONField(default=dict)
    notes = models.JSONField(default=list)
    draft = models.ForeignKey(Draft, models.SET_NULL, null=True, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.OPEN, db_index=True)
    found = models.DateField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("pack", "key"), name="one_item_a_change"),)


class Candidate(models.Model):
    """An entry of a hub. Rows are never deleted, so that no decision is asked for twice."""

    class State(models.TextChoices):
        PENDING = "pending", "Waiting"
        APPROVED = "approved"
        REJECTED = "rejected"
        # Set aside by the program. A reviewer can still approve one.
        DUPLICATE = "duplicate", "Repeats"
        IRRELEVANT = "irrelevant", "Not benefits"
        SCAM = "scam", "Possible scams"

    pack = models.CharField(max_length=200)
    key = models.CharField(max_length=64)
    hub = models.TextField()
    hub_url = models.TextField()
    name = models.TextField()
    url = models.TextField(default="")
    passage = models.TextField(default="")
    state = models.CharField(max_length=10, choices=State, default=State.PENDING, db_index=True)
    reason = models.TextField(default="")
    found = models.DateTimeField(default=timezone.now)
    decided = models.DateTimeField(null=True)
    decided_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    # The id under which it was published.
    scheme = models.CharField(max_length=200, default="")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("pack", "key"), name="found_once"),)


class Embedding(models.Model):
    """With pgvector, the table gains a column `near`: see likeness.py."""

    model = models.CharField(max_length=200)
    text = models.CharField(max_length=300)
    # A JSON list, which is also how pgvector writes one.
    numbers = models.TextField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("model", "text"), name="embedded_once"),)


class Report(models.Model):
    """A guest's "this is wrong". It holds nothing about who sent it."""

    class Topic(models.TextChoices):
        RULES = "rules", "Who can get it"
        BENEFIT = "benefit", "What you get"
        CLOSED = "closed", "Whether it is open"
        APPLYING = "applying", "A document, an office or a link"
        OTHER = "other", "Something else"

    pack = models.CharField(max_length=200)
    scheme = models.CharField(max_length=200)
    topic = models.CharField(max_length=10, choices=Topic)
    text = models.TextField()
    # Of the page that they were reading.
    language = models.CharField(max_length=3)
    # A day, since an exact time could be matched with a proxy's log.
    made = models.DateField()
    closed = models.DateField(null=True)


class ModelSetting(models.Model):
    """One row. With no address, the environment decides."""

    url = models.TextField(default="")
    model = models.CharField(max_length=200, default="")
    embedding_model = models.CharField(max_length=200, default="")
    length_field = models.CharField(max_length=30, default="")
    sealed_key = models.TextField(default="")
    # Each process makes its client anew when this rises, and that resets its circuit breaker.
    revision = models.IntegerField(default=0)
    tested = models.DateTimeField(null=True)
    # Empty if that test passed.
    fault = models.TextField(default="")


class Token(models.Model):
    """For the API. It works only while its maker is an administrator."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True)
    made = models.DateTimeField(auto_now_add=True)
    used = models.DateTimeField(null=True)


class Run(models.Model):
    """One pass of a job over every served pack."""

    class Kind(models.TextChoices):
        VERIFY = "verify", "Check links and deadlines"
        DRIFT = "drift", "Look for changed wording"
        DISCOVER = "discover", "Look for new schemes"

    class State(models.TextChoices):
        WAITING = "waiting"
        FETCHING = "fetching"
        APPLYING = "applying"
        DONE = "done"
        OUTAGE = "outage"
        FAILED = "failed"

    kind = models.CharField(max_length=10, choices=Kind)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    started = models.DateTimeField(default=timezone.now)
    touched = models.DateTimeField(default=timezone.now)
    finished = models.DateTimeField(null=True)
    pages = models.IntegerField(default=0)
    counts = models.JSONField(default=dict)
    # The first few pages that could not be used, as [address, reason], or why the run stopped.
    faults = models.JSONField(default=list)
    note = models.TextField(default="")

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=("kind",), condition=models.Q(finished=None), name="one_run_at_a_time"
            ),
        )


class Visit(models.Model):
    """One page of a run. Its result waits here until the run is known not to be an outage."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="visits")
    pack = models.CharField(max_length=200)
    url = models.TextField()
    # The ids of the schemes or hubs that have this address.
    subjects = models.JSONField(default=list)
    is_done = models.BooleanField(default=False)
    # None if its host was not asked.
    is_reachable = models.BooleanField(null=True)
    result = models.TextField(default="null")
    fault = models.TextField(default="")

    class Meta:
        indexes = (models.Index(fields=("run", "is_done", "id")),)
