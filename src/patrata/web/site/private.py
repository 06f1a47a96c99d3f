"""What the pages behind a sign-in share."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate

from django.conf import settings
from django.core.mail import send_mail
from django.core.mail.backends.smtp import EmailBackend
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect, QueryDict
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_protect
from django.views.decorators.http import require_http_methods

from patrata.web.site.middleware import language_of
from patrata.web.site.pages import address

View = Callable[Concatenate[HttpRequest, ...], HttpResponseBase]


def private(view: View) -> View:
    """Only these pages use cookies, and no cache keeps them."""
    guarded = never_cache(require_http_methods(["GET", "HEAD", "POST"])(csrf_protect(view)))

    @wraps(view)
    def with_referrer(request: HttpRequest, /, **parts: Any) -> HttpResponseBase:
        response = guarded(request, **parts)
        # With none at all, a browser would not say where a form came from.
        response.headers["Referrer-Policy"] = "same-origin"
        return response

    return with_referrer


def signed_in(view: View) -> View:
    """The view gets the user after the request."""

    @wraps(view)
    def checked(request: HttpRequest, /, **parts: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return go(request, "sign-in", next=request.path if request.method == "GET" else None)
        return view(request, request.user, **parts)

    return private(checked)


def in_english(view: View) -> View:
    @wraps(view)
    def switched(request: HttpRequest, /, *given: Any, **parts: Any) -> HttpResponseBase:
        request.META.pop("patrata.language", None)
        return view(request, *given, **parts)

    return switched


def go(request: HttpRequest, name: str, *parts: object, **query: Any) -> HttpResponse:
    return HttpResponseRedirect(address(language_of(request), name, *parts, **query), status=303)


def posted(request: HttpRequest, name: str, longest: int = 200) -> str:
    return request.POST.get(name, "").replace("\0", "").strip()[:longest]


def form_data(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def number_in(text: str | None) -> int:
    """A row's number as a form gives it. Zero is no row's."""
    return int(text) if text and text.isdecimal() and len(text) < 18 else 0


def attachment(content: bytes, name: str, kind: str) -> HttpResponse:
    return HttpResponse(content, kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


def mail(to: str, subject: str, *paragraphs: str) -> bool:
    """With no mail server it goes to the console. False if the server did not take it."""
    body = "\n\n".join(paragraphs)
    if not settings.SMTP:
        print(f"To: {to}\nSubject: {subject}\n\n{body}\n", flush=True)
        return True
    try:
        send_mail(subject, body, settings.MAIL_FROM, [to], connection=EmailBackend(**settings.SMTP))
    except (OSError, ValueError):
        logging.getLogger("patrata.mail").exception("")
        return False
    return True


def full_address(lang: str, name: str, *parts: object) -> str:
    """From the operator's setting and never the request, whose host anyone can choose."""
    return str(settings.SITE_URL) + address(lang, name, *parts)


@contextmanager
def taking_turns(name: str) -> Iterator[None]:
    """A transaction that no other process is in under this name. On SQLite every transaction is so."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [name])
        yield


def forget_deleted() -> None:
    """SQLite zeroes what is deleted, but its write-ahead log holds earlier pages until it is emptied."""
    if connection.vendor == "sqlite":
        transaction.on_commit(lambda: connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)").close())
