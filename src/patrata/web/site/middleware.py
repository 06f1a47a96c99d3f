"""Headers and the language, for every request."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.module_loading import import_string

from patrata.text.language import FALLBACK
from patrata.web.site.served import languages

Handler = Callable[[HttpRequest], HttpResponseBase]

_SESSIONS = (
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
)


def content_policy(*connecting_to: str) -> str:
    reachable = " ".join(("'self'", *connecting_to))
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        f"connect-src {reachable}; manifest-src 'self'; worker-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    )


_HEADERS = {
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    # Looking up the hosts of a result's links would tell the network which schemes were found.
    "X-DNS-Prefetch-Control": "off",
}


def protective_headers(handler: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = handler(request)
        for name, value in _HEADERS.items():
            response.headers[name] = value
        response.headers.setdefault("Content-Security-Policy", content_policy())
        return response

    return middleware


def choose_language(handler: Handler) -> Handler:
    """The language is the first part of the path, as in /hi/schemes/, so that no cookie is needed."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        first, _, rest = request.path_info[1:].partition("/")
        if first in languages():
            request.META["patrata.language"], request.path_info = first, f"/{rest}"
        return handler(request)

    return middleware


def sessions_outside_the_api(handler: Handler) -> Handler:
    """The API has no cookie. These would slow it, and keep each body in memory until the next collection."""
    with_sessions = handler
    for name in reversed(_SESSIONS):
        with_sessions = import_string(name)(with_sessions)
    return lambda request: (handler if request.path_info.startswith("/api/v1/") else with_sessions)(request)


def language_of(request: HttpRequest) -> str:
    return str(request.META.get("patrata.language", FALLBACK))


class QuickGZipMiddleware(GZipMiddleware):
    # Padding guards secrets, and public pages have none. Without it equal requests get equal replies.
    max_random_bytes = 0

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        # How well a private page compresses could give away what is on it.
        is_private = "private" in response.headers.get("Cache-Control", "")
        return response if is_private else super().process_response(request, response)
