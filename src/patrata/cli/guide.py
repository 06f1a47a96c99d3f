"""`patrata guide`."""

from collections.abc import Iterable
from typing import Annotated

import typer

from patrata.cli.options import DEFAULT_PACK, JsonOption, LangOption, PackOption, emit_json
from patrata.cli.page import heading, write
from patrata.errors import InputError
from patrata.screening.cache import load_catalogue
from patrata.screening.directory import guide_json
from patrata.screening.sheets import Json
from patrata.text.names import unknown
from patrata.text.translation import BLANK


def guide(
    letter: Annotated[str | None, typer.Argument(help="Print this letter alone.")] = None,
    pack: PackOption = DEFAULT_PACK,
    lang: LangOption = "en",
    as_json: JsonOption = False,
) -> None:
    """What to do when a claim is refused or the money stops."""
    loaded = load_catalogue(pack).pack
    if not loaded.guide:
        raise InputError(f"The {loaded.manifest.id} pack has no guide. Ask the office that runs the scheme.")
    language = loaded.language(lang)
    data = guide_json(loaded.guide, language)
    if letter and letter not in data["letters"]:
        raise InputError(unknown("letter", letter, data["letters"].keys()))
    if as_json:
        emit_json(data["letters"][letter] if letter else data)
    elif letter:
        for line in data["letters"][letter]["lines"]:
            write(line.replace(BLANK, BLANK * 5))
            write()
    else:
        say = language.say
        write(
            say(
                "This is gathered from reports and official pages. "
                "We have not tried these numbers and links, and they may have changed."
            )
        )
        for trouble in data["troubles"].values():
            heading(trouble["title"])
            if trouble["causes"]:
                write(say("Usual causes"), 2, bold=True)
            for cause in trouble["causes"]:
                write(cause, 4, mark="•")
            write(say("What to do"), 2, bold=True)
            _steps(trouble)
            _helplines(trouble["helplines"])
        heading(say("Helplines"))
        _helplines(data["helplines"])
        for name, each in data["letters"].items():
            heading(f"{each['title']}: patrata guide {name}")
            write(each["purpose"], 2)
            _steps(each)


def _steps(part: Json) -> None:
    for number, step in enumerate(part["steps"], 1):
        write(step, 4, mark=f"{number})")
    for page in part["pages"]:
        write(f"{page['label']}: {page['url']}", 4)


def _helplines(lines: Iterable[Json]) -> None:
    for line in lines:
        write(f"{line['name']}: {', '.join(line['numbers'])}", 4)
