"""Every phrase of a pack, and whether its translations are all there and agree."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass

from pydantic import BaseModel

from patrata.catalogue.overlay import phrase_key
from patrata.catalogue.pack import DOCUMENTS, Pack
from patrata.catalogue.records import GUIDE, MANIFEST, TRANSLATIONS
from patrata.catalogue.references import Fault
from patrata.catalogue.scheme import Scheme
from patrata.errors import Problem
from patrata.rules.facts import Fact
from patrata.text.language import Text
from patrata.text.structured import KeyPath
from patrata.text.translation import fault_in, read_phrases


def shared_texts(pack: Pack) -> Iterator[tuple[str, KeyPath, Text]]:
    """Those that are no one scheme's, each with its file or folder."""
    facts = {name: _fields(fact) for name, fact in pack.vocabulary.facts.items()}
    parts = {MANIFEST: pack.manifest, DOCUMENTS: pack.documents, "facts": facts, "offices": pack.offices}
    for name, records in {**parts, GUIDE: pack.guide}.items():
        yield from ((name, path, text) for path, text in _texts(records, ()))


def phrases_for(pack: Pack, code: str) -> dict[str, tuple[str, Text]]:
    """By its English, each text that belongs in the language's file, and where it is first used."""
    file = pack.folder / TRANSLATIONS / f"{code}.po"
    known = read_phrases(file) if file.is_file() else {}
    phrases: dict[str, tuple[str, Text]] = {}
    for part, path, text in shared_texts(pack):
        # What is written in place needs no line there.
        if (
            code not in text.languages
            or str(text) in known
            or phrase_key(code, str(text)) in pack.local.records
        ):
            phrases.setdefault(str(text), (f"{part}: {'.'.join(map(str, path))}", text))
    return phrases


def translation_problems(pack: Pack) -> Iterator[Problem]:
    manifest, seen = pack.manifest, set()
    for name, path, text in shared_texts(pack):
        for _, reason in () if text in seen else _faults(path, text, manifest.all_languages):
            if reason.endswith("version") and set(manifest.languages) <= set(text.languages):
                reason += f"; run `patrata translations update` and fill in {TRANSLATIONS}/"
            yield Problem(str(pack.folder / name), 1, f"{'.'.join(map(str, path))}: {reason}")
        seen.add(text)
    for scheme in pack.schemes.written():
        languages = _languages_of(scheme, pack)
        for path, text in _texts(scheme, ()):
            yield from (pack.schemes.problem(scheme.id, *fault) for fault in _faults(path, text, languages))


def _languages_of(scheme: Scheme, pack: Pack) -> list[str]:
    if scheme.tier == "machine_read":
        return []
    collections = (each for each in pack.manifest.collections.values() if scheme.id in each.schemes)
    return [*pack.manifest.languages, *(code for each in collections for code in each.languages)]


def _faults(path: KeyPath, text: Text, languages: Iterable[str]) -> Iterator[Fault]:
    english = str(text)
    if lacking := [code for code in dict.fromkeys(languages) if code not in text.languages]:
        yield path, f"the text {english[:40]!r} lacks its {' and '.join(lacking)} version"
    for code, version in text.versions:
        if fault := fault_in(english, version):
            yield path, f"in the {code} version of {english[:40]!r}, {fault}"


def _texts(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, Text]]:
    if isinstance(value, Text):
        yield path, value
        return
    parts: Mapping[str | int, object] = {}
    if isinstance(value, Mapping):
        parts = value
    elif isinstance(value, tuple):
        parts = dict(enumerate(value))
    elif isinstance(value, BaseModel) and not isinstance(value, Fact):
        parts = _fields(value)
    elif is_dataclass(value):
        parts = {field.name: getattr(value, field.name) for field in fields(value)}
    for key, part in parts.items():
        yield from _texts(part, (*path, key))


def _fields(record: BaseModel) -> dict[str | int, object]:
    return {name: getattr(record, name) for name in type(record).model_fields}
