"""The language model, the browser and the API's tokens."""

from django.http import HttpResponse

from patrata.clients.model_settings import LENGTH_FIELDS
from patrata.errors import InputError
from patrata.web.console.access import Desk, StaleError, console, log
from patrata.web.console.models import Role
from patrata.web.site.private import forget_deleted, number_in, posted
from patrata.web.upkeep import integrations, tokens
from patrata.web.upkeep.models import Token
from patrata.web.upkeep.pages.lists import again
from patrata.web.upkeep.pages.status import connections

_SHOWN = ("url", "model", "embedding_model", "length_field")


@console(to_see=Role.ADMINISTRATOR)
def settings(desk: Desk) -> HttpResponse:
    action = posted(desk.request, "do")
    if desk.request.method != "POST":
        return _show(desk)
    if action == "save":
        return _save(desk)
    if action == "make_token":
        if not (name := posted(desk.request, "name", 80)):
            raise InputError("Give the token a name, so that you can tell later what uses it.")
        token = tokens.make(desk.user, name)
        _log(desk, f"Made the API token “{name}”")
        # Not as a message, which would pass through a cookie.
        return _show(desk, new_token=token)
    if action == "revoke":
        _revoke(desk)
    elif action == "forget":
        integrations.forget_model()
        forget_deleted()
        _log(desk, "Removed the model's settings")
        desk.tell("The model's settings and its key are removed.")
    elif action == "test":
        fault = integrations.try_model()
        _log(desk, f"Tested the model, which {'failed' if fault else 'answered'}")
        if fault:
            raise InputError(f"The test failed. {fault}")
        desk.tell("The model answered.")
    return again(desk)


def _log(desk: Desk, action: str) -> None:
    log(desk.user, action, desk.request.path)


def _show(desk: Desk, status: int = 200, **more: object) -> HttpResponse:
    # The row itself stays out of the template, with its key.
    row = integrations.saved_setting()
    context = {
        "values": {name: getattr(row, name) for name in _SHOWN},
        "is_saved": bool(row.url),
        "has_key": bool(row.sealed_key),
        "length_fields": LENGTH_FIELDS,
        "connections": connections(),
        "tokens": Token.objects.select_related("user").order_by("pk"),
    }
    return desk.show("upkeep/settings", status, **{**context, **more})


def _save(desk: Desk) -> HttpResponse:
    values = {name: posted(desk.request, name, 2000 if name == "url" else 200) for name in _SHOWN}
    key = posted(desk.request, "key", 5000) or ("" if posted(desk.request, "remove_key") else None)
    try:
        integrations.save_model(
            values["url"], values["model"], key, values["embedding_model"], values["length_field"]
        )
    except InputError as error:
        # An address that was refused may be the key, pasted in the wrong box, or may hold a password.
        is_plain = values["url"].startswith("http") and not set("@?#") & set(values["url"])
        return _show(desk, 422, values=values if is_plain else {**values, "url": ""}, problem=str(error))
    forget_deleted()
    _log(desk, "Changed the model's settings")
    desk.tell("Saved. Now test the connection.")
    return again(desk)


def _revoke(desk: Desk) -> None:
    if not (token := Token.objects.filter(pk=number_in(posted(desk.request, "token"))).first()):
        raise StaleError("That token has already been revoked.")
    token.delete()
    _log(desk, f"Revoked the API token “{token.name}”")
    desk.tell(f"“{token.name}” no longer works.")
