"""`patrata show`: a scheme's rules beside the words they come from."""

from typing import Annotated

import typer

from patrata.cli.options import (
    DEFAULT_PACK,
    AsOfOption,
    JsonOption,
    LangOption,
    PackOption,
    emit_json,
    note,
    read_day,
)
from patrata.cli.page import heading, write
from patrata.cli.scheme_view import SchemeView
from patrata.errors import UnknownSchemeError
from patrata.evidence.store import SnapshotStore
from patrata.screening.cache import load_catalogue
from patrata.screening.directory import office_json
from patrata.screening.sheets import Json
from patrata.screening.wording import notice
from patrata.text.names import unknown


def show(
    scheme: Annotated[str, typer.Argument(help="A scheme's id or name.")],
    pack: PackOption = DEFAULT_PACK,
    as_of: AsOfOption = None,
    lang: LangOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Show a scheme's rules beside the official words."""
    catalogue, store = load_catalogue(pack), SnapshotStore()
    found = catalogue.find(scheme)
    if found is None:
        raise UnknownSchemeError(unknown("scheme", scheme, catalogue.spellings))
    screening = catalogue.screen({}, read_day(as_of, "--as-of"))
    result = screening[found]
    report = screening.reporter(lang, store).scheme(result)
    if as_json:
        emit_json(report)
        return
    loaded, language = catalogue.pack, catalogue.pack.language(lang)
    offices = [office_json(loaded.offices[name], language, report["state"]) for name in result.scheme.offices]
    _print(report, offices, SchemeView(language, full=True, personal=False))
    write()
    write(notice(language, loaded), dim=True)
    if any(store.get(source.url) is None for source in result.scheme.sources.values()):
        note("To see the official words here, load the sources with `patrata sources add PATH`.")


def _print(report: Json, offices: list[Json], view: SchemeView) -> None:
    say = view.language.say
    write(f"{report['name']} ({report['id']})", bold=True)
    for line in filter(None, (report["authority"], report["summary"], report["availability_note"])):
        write(line)
    heading(say("What you get"))
    view.benefits(report)
    view.quotes(report["official"]["benefits"])
    for rate in report["rates"]:
        write(f"{rate['amount']} ({rate['for']})", 5, mark="•")
    for title, reasons in (
        (say("Who can get it"), report["conditions"]),
        (say("It seems to be meant for"), report["aimed_at"]),
        (say("Who gets priority"), report["preferences"]),
    ):
        if reasons:
            heading(title)
            view.reasons(reasons, 3)
        if reasons is report["conditions"]:
            view.unread(report)
    if report["set_aside"]:
        heading(say("Parts of the source that are not conditions"))
    for aside in report["set_aside"]:
        write(aside["reason"], 3, mark="•")
        view.evidence(aside["evidence"], 7)
    heading(say("How to get it"))
    view.how_to_get(report)
    view.quotes(report["official"]["application"])
    for office in (office for office in offices if office["branches"]):
        heading(office["name"])
        if office["note"]:
            write(office["note"], 3, dim=True)
        for branch in office["branches"]:
            lines = [branch[key] for key in ("name", "address", "phone", "email", "area")]
            where = ", ".join(branch["districts"].values())
            write(f"{where}: {'; '.join(filter(None, lines))} ({branch['source']['label']})", 3, mark="•")
    heading(say("Where this comes from"))
    view.origin(report)
