"""What an install remembers about its packs. Nothing here is about a person."""

from datetime import date, datetime

from django.db import models


class LoadedScheme(models.Model):
    pack: "models.CharField[str, str]" = models.CharField(max_length=200)
    scheme: "models.CharField[str, str]" = models.CharField(max_length=200)
    digest: "models.CharField[str, str]" = models.CharField(max_length=64)
    # When this install first saw it as it is now.
    changed: "models.DateField[date, date]" = models.DateField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("pack", "scheme"), name="one_row_a_scheme"),)


class SourceCheck(models.Model):
    """The last audit of a pack's rules against the stored copy of one source."""

    pack: "models.CharField[str, str]" = models.CharField(max_length=200)
    url: "models.TextField[str, str]" = models.TextField()
    matches: "models.BooleanField[bool, bool]" = models.BooleanField()
    checked: "models.DateTimeField[datetime, datetime]" = models.DateTimeField()
