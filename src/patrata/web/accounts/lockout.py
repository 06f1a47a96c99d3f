"""What django-axes is told. It counts failures by account, since a village can share one network address."""

from axes.handlers.proxy import AxesProxyHandler
from axes.models import AccessAttempt
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from patrata.web.site.pages import page, site_language


def no_address(_: HttpRequest) -> None:
    return None


def locked_page(request: HttpRequest, *_: object) -> HttpResponse:
    say, minutes = site_language(request).say, settings.AXES_COOLOFF_TIME.seconds // 60
    advice = say("Wait {minutes} minutes, or set a new password.", minutes=minutes)
    return page(
        request, "account/locked.html", {"title": say("Too many wrong passwords"), "advice": advice}, 429
    )


def unlock(email: str) -> None:
    AxesProxyHandler.reset_attempts(username=email)


def forget_old_failures() -> None:
    AccessAttempt.objects.filter(attempt_time__lt=timezone.now() - settings.AXES_COOLOFF_TIME).delete()
