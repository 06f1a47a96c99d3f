from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models

from patrata.web.answers.kept import STAGES, Answered


class User(AbstractBaseUser, PermissionsMixin):
    # In lower case.
    email = models.EmailField(unique=True)
    # Of their emails.
    language = models.CharField(max_length=3, default="en")
    is_staff = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    wants_alerts = models.BooleanField(default=False)
    wants_email = models.BooleanField(default=False)
    # The day and the catalogue for which their alerts were last worked out.
    alerted_for = models.CharField(max_length=100, default="")

    objects = BaseUserManager()
    USERNAME_FIELD = EMAIL_FIELD = "email"


class Profile(Answered):
    """It exists only while its owner consents."""

    user = models.OneToOneField(User, models.CASCADE)
    pack = models.CharField(max_length=200)
    consented = models.DateTimeField(auto_now_add=True)
    # The words that they agreed to.
    notice = models.TextField()
    # What was last recommended, with each scheme's digest, and on which day.
    seen = models.JSONField(default=dict)
    seen_on = models.DateField(null=True)


class Saved(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="saved")
    pack = models.CharField(max_length=200)
    scheme = models.CharField(max_length=200)
    stage = models.CharField(max_length=20, default=STAGES[0])
    # The documents that they have ticked.
    ticks = models.JSONField(default=list)
    note = models.TextField(default="")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("user", "pack", "scheme"), name="saved_once"),)


class Alert(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="alerts")
    # new, changed, birthday or deadline
    kind = models.CharField(max_length=20)
    pack = models.CharField(max_length=200)
    scheme = models.CharField(max_length=200)
    # The scheme's digest, or its deadline. The same alert is never made again.
    about = models.CharField(max_length=64)
    made = models.DateField()
    is_read = models.BooleanField(default=False)
    is_mailed = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("user", "kind", "pack", "scheme", "about"), name="alerted_once"),
        )
