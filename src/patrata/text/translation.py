"""Translation files in gettext's format, and what can be wrong with a translation."""

import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from patrata.errors import FileError, Problem
from patrata.text.files import MB, decode, read_file

if TYPE_CHECKING:
    from babel.messages import Catalog

# One message, or its singular and plural.
Message = str | tuple[str, ...]

MAX_FILE = 5 * MB
# A space in a letter, to be filled by hand.
BLANK = "____"

_PLACEHOLDER = re.compile(r"\{\w+\}|[{}]|_{2,}")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_HEADER = "# Model-translated. docs/languages.md says how to correct a line."
_FIELDS = ("Content-Type: text/plain; charset=utf-8", "Plural-Forms: nplurals=2; plural=(n != 1);")


def fault_in(english: str, translated: str) -> str | None:
    """What a program can see is wrong, without knowing the language."""
    ours, theirs = (Counter(_PLACEHOLDER.findall(text)) for text in (english, translated))
    if set(ours) != set(theirs) or ours[BLANK] != theirs[BLANK]:
        wanted, found = (" ".join(counts.elements()) or "none" for counts in (ours, theirs))
        return f"its placeholders are {found} and the English has {wanted}; make them the same"
    if (ones := _numbers(english)) != (others := _numbers(translated)):
        wanted, found = (", ".join(sorted(numbers)) or "none" for numbers in (ones, others))
        return f"its numbers are {found} and the English has {wanted}; write the same figures"
    return None


def _numbers(text: str) -> set[str]:
    return {
        "".join(str(unicodedata.digit(sign, sign)) for sign in number if sign != ",")
        for number in _NUMBER.findall(text)
    }


def read_catalog(file: Path) -> "Catalog":
    # Imported here because a cached pack in English needs none of it.
    from babel.messages import pofile

    text = decode(read_file(file, MAX_FILE), str(file))
    try:
        return pofile.read_po(io.StringIO(text), abort_invalid=True)
    except (pofile.PoFileError, ValueError, LookupError) as error:
        reason = f"this is not a gettext file ({error}); check the quotes around each msgid and msgstr"
        raise FileError(Problem(str(file), getattr(error, "lineno", 0) + 1, reason)) from None


def read_phrases(file: Path) -> dict[str, str]:
    """The finished translations. One marked fuzzy is not finished."""
    return {
        entry.id: entry.string.strip()
        for entry in read_catalog(file)
        if entry.id and not entry.fuzzy and isinstance(entry.id, str) and isinstance(entry.string, str)
        if entry.string.strip()
    }


def problems_in(file: Path, messages: Iterable[Message]) -> Iterator[Problem]:
    """Each of these messages that the file lacks or has wrong."""
    catalog = read_catalog(file)
    for message in sorted(messages, key=str):
        forms = (message,) if isinstance(message, str) else message
        entry = catalog.get(forms[0])
        strings = (entry.string or "") if entry and not entry.fuzzy else ""
        versions = (strings,) if isinstance(strings, str) else strings
        if len(versions) != len(forms) or not all(version.strip() for version in versions):
            fault: str | None = "it is not translated; run `patrata translations update` and fill it in"
        else:
            fault = next(filter(None, map(fault_in, forms, versions)), None)
        if fault:
            yield Problem(str(file), (entry and entry.lineno) or 1, f"{forms[0][:50]!r}: {fault}")


def update_file(file: Path, code: str, messages: Mapping[Message, Sequence[str]]) -> int:
    """Make the file list these messages, each with notes on its use. Gives how many are not translated."""
    from babel.messages import Catalog

    before = read_catalog(file) if file.is_file() else Catalog(header_comment=_HEADER)
    catalog = Catalog(locale="en")
    for message, notes in messages.items():
        old = before.get(message if isinstance(message, str) else message[0])
        entry = catalog.add(message, auto_comments=notes)
        entry.flags.clear()
        if old and old.pluralizable == entry.pluralizable:
            entry.string, entry.user_comments = old.string, old.user_comments
            entry.flags.update(old.flags & {"fuzzy"})
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(_written(catalog, code, before.header_comment))
    return sum(
        1 for entry in catalog if entry.id and (entry.fuzzy or not entry.string or not all(entry.string))
    )


def corrected(file: Path, code: str, phrases: Mapping[str, str]) -> bytes:
    """The file's content with these translations, by their English, put in."""
    from babel.messages import Catalog

    catalog = read_catalog(file) if file.is_file() else Catalog(header_comment=_HEADER)
    for english, text in phrases.items():
        entry = catalog.get(english) or catalog.add(english)
        entry.string = text
        entry.flags.discard("fuzzy")
    return _written(catalog, code, catalog.header_comment)


def _written(catalog: "Catalog", code: str, comment: str) -> bytes:
    from babel.messages import pofile

    body = io.BytesIO()
    pofile.write_po(body, catalog, width=0, sort_output=True, omit_header=True)
    fields = (f"Language: {code}", *_FIELDS)
    header = "\n".join((comment, 'msgid ""', 'msgstr ""', *(f'"{field}\\n"' for field in fields)))
    return f"{header}\n\n{body.getvalue().decode().strip()}\n".encode()
