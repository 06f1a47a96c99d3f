from django.conf import settings
from django.db import models

from patrata.catalogue.overlay import KINDS, Key


class Role(models.IntegerChoices):
    EDITOR = 1
    REVIEWER = 2
    ADMINISTRATOR = 3


class Member(models.Model):
    """An account that `patrata admin create` made is an administrator with or without one."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="console")
    role = models.IntegerField(choices=Role)
    # What the public sees on their sign-offs.
    name = models.CharField(max_length=80, default="")


class Draft(models.Model):
    """Edits that are reviewed and published together. The published ones are the pack's history."""

    class State(models.TextChoices):
        DRAFT = "draft"
        REVIEW = "review", "Waiting for review"
        PUBLISHED = "published"
        DISCARDED = "discarded"

    pack = models.CharField(max_length=200)
    title = models.CharField(max_length=200)
    # What a reviewer, or the job that proposed it, has to say to its editors.
    note = models.TextField(default="")
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT, db_index=True)
    authors = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")
    # Rises with each change, so that nobody publishes what they have not seen.
    revision = models.IntegerField(default=1)
    touched = models.DateTimeField(auto_now=True)
    # It only puts back what was once published, and nobody has changed it since.
    is_restoring = models.BooleanField(default=False)
    version = models.IntegerField(null=True)
    publisher = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("pack", "version"), name="one_draft_a_version"),)

    @property
    def is_open(self) -> bool:
        return self.state in OPEN


OPEN = (Draft.State.DRAFT, Draft.State.REVIEW)


class Edit(models.Model):
    """One record of a draft. Records are JSON text, since PostgreSQL's JSON type would reorder options."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="edits")
    kind = models.CharField(max_length=20)
    name = models.CharField(max_length=200)
    value = models.TextField()
    # What was published when the edit began, and what the pack's files held when it was published.
    before = models.TextField()
    base = models.TextField(default="null")
    revision = models.IntegerField(default=1)
    saved_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("draft", "kind", "name"), name="edited_once"),)
        indexes = (models.Index(fields=("kind", "name")),)
        ordering = ("pk",)

    @property
    def key(self) -> Key:
        return Key(next(kind for kind in KINDS if kind == self.kind), self.name)


class Copy(models.Model):
    """A source's text that comes with a draft. It enters the snapshots when the draft is published."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="copies")
    url = models.TextField()
    # fetched, uploaded or restored
    origin = models.CharField(max_length=10)
    snapshot = models.TextField()
    # The one that it replaced.
    before = models.TextField(default="null")


class LogLine(models.Model):
    at = models.DateTimeField(auto_now_add=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    action = models.CharField(max_length=400)
    # A page of the console.
    path = models.CharField(max_length=400, default="")
