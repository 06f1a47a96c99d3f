"""The API object, and how each kind of bad input becomes the one error shape."""

from importlib.metadata import version
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.parser import Parser

from patrata.errors import InputError
from patrata.text.files import decode
from patrata.text.structured import parse_json
from patrata.web.site.errors import json_error


class RefusedError(Exception):
    def __init__(self, status: int, field: str | None, message: str) -> None:
        super().__init__(message)
        self.status, self.field = status, field


class _Parser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        body = parse_json(decode(request.body, "The body"), "body").value
        if not isinstance(body, dict):
            raise InputError('The body must be a JSON object, such as {"profile": {"age": 60}}.')
        return body


api = NinjaAPI(
    title="Patrata",
    version=version("patrata"),
    description=(
        "Stateless and open to all, but for the candidates: they need `Authorization: Bearer TOKEN`, with a "
        "token from the console's Settings. "
        "A profile travels only in a POST body, and is neither stored nor logged. "
        f"A body may have {settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024} KB."
    ),
    parser=_Parser(),
    docs_url=None,
)


@api.exception_handler(RefusedError)
def _refused(request: HttpRequest, error: RefusedError) -> HttpResponse:
    return json_error(error.status, str(error), error.field)


@api.exception_handler(AuthenticationError)
def _unknown_token(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    advice = "Send `Authorization: Bearer TOKEN`. An administrator makes a token in the console's Settings."
    response = json_error(401, f"This needs an administrator's token that is still in force. {advice}")
    response.headers["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(HttpError)
def _unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
    cause = error.__cause__
    return json_error(
        400, str(cause) if isinstance(cause, InputError) else "The body cannot be read as JSON.", "body"
    )


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    first = error.errors[0]
    where = [str(part)[:60] for part in first["loc"]]
    # Ninja leads with where the value came from and the view's own name for it.
    field = ".".join(part for part in where if part not in ("body", "query", "path", "asked")) or "body"
    return json_error(422, f"{field}: {first['msg']}.", field)
