"""How this install is connected, in an editor's words. No key is ever part of it."""

from typing import NamedTuple

from patrata.clients.fetching import is_online
from patrata.errors import InputError
from patrata.web.upkeep import integrations, likeness

OFFLINE = "This site does not contact other sites. Its operator can allow that with PATRATA_ONLINE=1."


class Line(NamedTuple):
    label: str
    # on, off or fault
    state: str
    text: str


def connections() -> list[Line]:
    online = "Jobs run by themselves, and guests can ask for a check."
    lines = [Line("Other sites", *(("on", online) if is_online() else ("off", OFFLINE)))]
    return [*lines, _browser(), *_model()]


def _browser() -> Line:
    label = "Pages that need a browser"
    try:
        name = integrations.fetcher().renderer_name
    except InputError as error:
        return Line(label, "fault", str(error))
    if name:
        return Line(label, "on", f"They are read with {name}.")
    advice = "The operator can set PATRATA_CHROMIUM=1 or TINYFISH_API_KEY."
    return Line(label, "off", f"They cannot be checked, and myScheme's are among them. {advice}")


def _model() -> list[Line]:
    label, row = "Language model", integrations.saved_setting()
    try:
        chosen = integrations.settings_in(row)
    except InputError as error:
        return [Line(label, "fault", str(error))]
    if not chosen:
        return [Line(label, "off", "None is set up, and everything works without one.")]
    text, model = f"{chosen.model}, set {'here' if row.url else 'by the operator'}.", integrations.model()
    if model and model.is_paused:
        line = Line(label, "fault", f"{text} It is paused after repeated failures. A test ends the pause.")
    elif row.fault:
        line = Line(label, "fault", f"{text} Its last test failed. {row.fault}")
    else:
        line = Line(label, "on", f"{text} {'Its last test passed.' if row.tested else 'It is not tested.'}")
    if not chosen.embedding_model:
        return [line]
    where = " and pgvector" if likeness.has_pgvector() else ""
    return [line, Line("Repeats by meaning", "on", f"They are found with {chosen.embedding_model}{where}.")]
