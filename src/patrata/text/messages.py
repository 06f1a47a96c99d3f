"""Gathering the interface's messages from the source."""

from pathlib import Path

from babel.messages.extract import extract_from_dir

from patrata.text.language import LOCALE_FOLDER
from patrata.text.translation import Message

_READERS = [("**.py", "python"), ("**.js", "javascript"), ("**.html", "jinja2")]
_OPTIONS: dict[str, dict[str, object]] = {
    "**.js": {"parse_template_string": True},
    "**.html": {"silent": "false"},
}


def messages_in(folder: Path = LOCALE_FOLDER.parent) -> dict[Message, list[str]]:
    """Each message, with the files that use it."""
    keywords = {"say": None, "_say": None, "count": (1, 2)}
    found: dict[Message, set[str]] = {}
    for file, _, message, _, _ in extract_from_dir(folder, _READERS, _OPTIONS, keywords):
        found.setdefault(message, set()).add(Path(file).name)
    return {message: [" ".join(sorted(files))] for message, files in found.items()}
