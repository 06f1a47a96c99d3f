"""What an install remembers about its packs. Nothing here is about a person."""

from django.db import models


class LoadedScheme(models.Model):
    pack = models.CharField(max_length=200)
    scheme = models.CharField(max_length=200)
    digest = models.CharField(max_length=64)
    # When this install first saw it as it is now.
    changed = models.DateField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("pack", "scheme"), name="one_row_a_scheme"),)


class SourceCheck(models.Model):
    """The last audit of a pack's rules against the stored copy of one source."""

    pack = models.CharField(max_length=200)
    url = models.TextField()
    matches = models.BooleanField()
    checked = models.DateTimeField()
