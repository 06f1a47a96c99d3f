"""What to do when a claim is refused or the money stops."""

from pydantic import Field

from patrata.catalogue.fields import Url
from patrata.catalogue.places import Reference
from patrata.rules.facts import Name, Record
from patrata.text.language import TextField


class Page(Record):
    url: Url
    label: TextField


class Trouble(Record):
    title: TextField
    causes: tuple[TextField, ...] = ()
    steps: tuple[TextField, ...] = Field(min_length=1)
    pages: tuple[Page, ...] = ()
    helplines: tuple[Name, ...] = ()
    sources: tuple[Reference, ...] = Field(min_length=1)


class Helpline(Record):
    name: TextField
    numbers: tuple[str, ...] = Field(min_length=1)
    source: Reference


class Letter(Record):
    """A letter to print. Each ____ in its lines is a blank to fill by hand."""

    title: TextField
    purpose: TextField
    steps: tuple[TextField, ...] = ()
    pages: tuple[Page, ...] = ()
    lines: tuple[TextField, ...] = Field(min_length=1)
    sources: tuple[Reference, ...] = ()


class Guide(Record):
    troubles: dict[Name, Trouble] = Field(default_factory=dict)
    helplines: dict[Name, Helpline] = Field(default_factory=dict)
    letters: dict[Name, Letter] = Field(default_factory=dict)
