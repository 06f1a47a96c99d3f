"""The queue of discovered schemes, for administrators' programs."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import Query, Router
from ninja.security import HttpBearer

from patrata.errors import InputError
from patrata.screening.sheets import Json
from patrata.text.names import unknown
from patrata.web.accounts.models import User
from patrata.web.api import schemas
from patrata.web.api.framework import RefusedError
from patrata.web.console.access import StaleError
from patrata.web.site.errors import json_response
from patrata.web.site.private import number_in
from patrata.web.site.served import catalogues, default_pack
from patrata.web.upkeep import deciding, tokens
from patrata.web.upkeep.deciding import Listing, ListingError
from patrata.web.upkeep.models import Candidate


class AdministratorToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return tokens.administrator_with(token.strip())


router = Router(auth=AdministratorToken())


def _replies(success: Any) -> dict[Any, Any]:
    return {200: success, frozenset({400, 401, 404, 409, 413, 422, 429}): schemas.Error}


def _administrator(request: HttpRequest) -> User:
    user: User = vars(request)["auth"]
    return user


def _json(candidate: Candidate) -> Json:
    fields = ("id", "pack", "state", "name", "passage", "hub", "hub_url", "reason", "found", "decided")
    given = {name: getattr(candidate, name) for name in fields}
    return {**given, "url": candidate.url or None, "scheme": candidate.scheme or None}


def _one(id: str) -> Candidate:
    if not (found := Candidate.objects.filter(pk=number_in(id), pack__in=catalogues()).first()):
        raise RefusedError(404, "id", "There is no such candidate. GET /api/v1/candidates lists them.")
    return found


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except ListingError as error:
        raise RefusedError(422, error.field, str(error)) from None
    except InputError as error:
        raise RefusedError(409 if isinstance(error, StaleError) else 422, None, str(error)) from None


@router.get("/candidates", response=_replies(schemas.Candidates))
def candidates(request: HttpRequest, asked: Query[schemas.CandidateQuery]) -> HttpResponse:
    """What discovery has found, oldest first. It needs an administrator's token."""
    if (pack := default_pack() if asked.pack is None else asked.pack) not in catalogues():
        raise RefusedError(404, "pack", unknown("pack", pack, catalogues().keys()))
    rows = Candidate.objects.filter(pack=pack, state=asked.state).order_by("pk")
    shown = rows[asked.offset : asked.offset + asked.limit]
    return json_response({"total": rows.count(), "candidates": list(map(_json, shown))})


@router.post("/candidates/{id}/approve", response=_replies(schemas.Candidate))
def approve(request: HttpRequest, id: str, asked: schemas.ApprovalBody) -> HttpResponse:
    """Publish it as a listed resource, and hand it to the verifier. It needs an administrator's token."""
    found = _one(id)
    usual = {"name": found.name, "url": found.url, "has_window": deciding.seems_to_have_window(found)}
    with _refusing():
        listing = Listing(**{**usual, **asked.model_dump(exclude_none=True)})
        deciding.approve(found, _administrator(request), listing)
    return json_response(_json(found))


@router.post("/candidates/{id}/reject", response=_replies(schemas.Candidate))
def reject(request: HttpRequest, id: str, asked: schemas.RejectionBody) -> HttpResponse:
    """Reject it, so that it is not queued again. It needs an administrator's token."""
    found = _one(id)
    with _refusing():
        deciding.reject(found, _administrator(request), asked.reason)
    return json_response(_json(found))
