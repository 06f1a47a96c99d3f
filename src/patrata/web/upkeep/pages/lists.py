"""What the queues' pages share."""

from collections.abc import Collection
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpResponse, HttpResponseRedirect

from patrata.web.console.access import Desk

_ON_A_PAGE = 25


def paged(desk: Desk, rows: Any) -> "Page[Any]":
    return Paginator(rows, _ON_A_PAGE).get_page(desk.request.GET.get("page"))


def chosen(desk: Desk, name: str, allowed: Collection[str], default: str) -> str:
    value = desk.request.GET.get(name, "")
    return value if value in allowed else default


def again(desk: Desk) -> HttpResponse:
    """Back to the same filter and page."""
    return HttpResponseRedirect(desk.request.get_full_path(), status=303)


def name_of(desk: Desk, scheme: str) -> str:
    """Empty for one that has been withdrawn."""
    digest = desk.pack.schemes.digests.get(scheme)
    return digest.name["en"] if digest else ""
