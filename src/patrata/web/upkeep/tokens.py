"""Administrators' tokens for the API. Only a hash is kept; a token is random, so a fast hash will do."""

import secrets
from hashlib import sha256

from django.utils import timezone

from patrata.web.accounts.models import User
from patrata.web.console.access import role_of
from patrata.web.console.models import Role
from patrata.web.upkeep.models import Token


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def make(user: User, name: str) -> str:
    token = f"patrata_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, name=name, digest=_digest(token))
    return token


def administrator_with(token: str) -> User | None:
    row = Token.objects.select_related("user").filter(digest=_digest(token)).first()
    if not row or not row.user.is_active or role_of(row.user) != Role.ADMINISTRATOR:
        return None
    Token.objects.filter(pk=row.pk).update(used=timezone.now())
    return row.user
