"""A loaded pack: one jurisdiction's facts, schemes, documents and offices."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from patrata.catalogue.digest import Digest
from patrata.catalogue.fields import Id, RoughDate, Url
from patrata.catalogue.shelf import Shelf
from patrata.errors import InputError
from patrata.rules.facts import Name, Option, Record
from patrata.rules.vocabulary import Vocabulary
from patrata.text.language import Language, TextField

FORMAT = 1
# The set fact whose options are the pack's documents.
DOCUMENTS = "documents"


_language = cache(Language)


class SharedScreen(Record):
    """A "which of these apply" screen for the yes/no facts that name it."""

    question: TextField
    help: TextField | None = None


class Collection(Record):
    """A named subset of the schemes, with its own short interview."""

    name: TextField
    summary: TextField
    # Its schemes: all those of these categories, and these too.
    categories: tuple[Name, ...] = ()
    schemes: tuple[Id, ...] = ()

    def holds(self, scheme: Digest) -> bool:
        return scheme.categories[0] in self.categories or scheme.id in self.schemes


class Manifest(Record):
    format: Literal[1]
    id: str = Field(pattern=r"^[a-z][a-z0-9-]*$")
    name: TextField
    languages: tuple[str, ...] = Field(default=("en",), min_length=1)
    region: str = Field(pattern=r"^[A-Z]{2}$")
    currency: str = Field(pattern=r"^[A-Z]{3}$")
    # The choice fact whose options a scheme's `state` names.
    place: Name | None = None
    categories: dict[Name, TextField]
    collections: dict[Name, Collection] = Field(default_factory=dict)
    # False where even a list of schemes must not leave the browser. Printing still works.
    server_pdf: bool = True
    screens: dict[Name, SharedScreen] = Field(default_factory=dict)
    # For a `one_of` set of schemes, the yes/no fact that says a person already draws one of them.
    already_drawn: dict[Name, Name] = Field(default_factory=dict)


class Reference(Record):
    url: Url
    date: RoughDate | None = None


class Document(Record):
    name: TextField
    aliases: tuple[str, ...] = ()
    share: float | None = Field(default=None, gt=0, lt=1)
    # Who issues it and where, with the page that says so. Absent: not published.
    how: TextField | None = None
    source: Reference | None = None

    def as_option(self) -> Option:
        return Option(label=self.name, aliases=self.aliases, share=self.share)


class Branch(Record):
    """An office's address in one district, as its source publishes it."""

    state: Name | None = None
    district: TextField
    address: str
    phone: str | None = None
    source: Reference


class Office(Record):
    name: TextField
    url: Url | None = None
    branches: tuple[Branch, ...] = ()


@dataclass(frozen=True)
class Pack:
    folder: Path
    manifest: Manifest
    vocabulary: Vocabulary
    documents: Mapping[str, Document]
    offices: Mapping[str, Office]
    schemes: Shelf

    def language(self, code: str = "en") -> Language:
        manifest = self.manifest
        base = code.replace("_", "-").partition("-")[0].lower()
        if base not in (*manifest.languages, "en"):
            known = ", ".join(manifest.languages)
            raise InputError(f"The {manifest.id} pack has no language {code[:20]!r}. Choose from: {known}.")
        return _language(base, manifest.region, manifest.currency)
