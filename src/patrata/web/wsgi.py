"""The WSGI application. `patrata serve` prepares the data folder before it starts this."""

import io
from collections.abc import Iterable
from contextlib import closing
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse

from patrata.clients.whatsapp_updates import LARGEST_BODY, WEBHOOK
from patrata.web.startup import use_django

use_django()
_django = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # Django takes a body with no stated length for an empty one, and a body left unread ends the connection.
    # One byte past the limit is enough to refuse.
    length, most = environ.get("CONTENT_LENGTH") or "0", settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if environ.get("PATH_INFO") == WEBHOOK:
        most = LARGEST_BODY
    if environ["REQUEST_METHOD"] == "POST" and length.isdecimal() and int(length[:12]) <= most:
        body = environ["wsgi.input"].read(most + 1)
        environ |= {"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body))}
    response = _django(environ, start_response)
    if not isinstance(response, HttpResponse):
        return response
    # The server sends a list at once, and anything else through a stream.
    with closing(response):
        return [response.content]
