"""Gathering the messages to translate. `python -m patrata.text.messages` updates each translation's file."""

from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

from patrata.text.language import LOCALE_FOLDER

# One message, or its singular and plural.
Message = str | tuple[str, ...]

_READERS = [("**.py", "python"), ("**.js", "javascript"), ("**.html", "jinja2")]
_OPTIONS: dict[str, dict[str, object]] = {
    "**.js": {"parse_template_string": True},
    "**.html": {"silent": "false"},
}


def messages_in(folder: Path) -> set[Message]:
    keywords = {"say": None, "_say": None, "count": (1, 2)}
    return {message for _, _, message, _, _ in extract_from_dir(folder, _READERS, _OPTIONS, keywords)}


def update_translations() -> None:
    template = Catalog()
    for message in messages_in(LOCALE_FOLDER.parent):
        template.add(message)
    for file in LOCALE_FOLDER.rglob("*.po"):
        with file.open("rb") as stream:
            catalog = pofile.read_po(stream)
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with file.open("wb") as stream:
            pofile.write_po(stream, catalog, width=0, sort_output=True, ignore_obsolete=True)


if __name__ == "__main__":
    update_translations()
