"""A project's choices in words, for pages and exports alike."""

from functools import cache

from patrata.catalogue.loading import find_pack
from patrata.dpr.model.operations import Head
from patrata.dpr.model.sensitivity import Shock
from patrata.dpr.plan import AssetKind
from patrata.dpr.project import Area, Sector
from patrata.rules.facts import Fact
from patrata.text.language import Language
from patrata.text.names import fold
from patrata.text.structured import parse_yaml


def asset_kinds(language: Language) -> dict[AssetKind, str]:
    return {
        "building": language.say("Building and work shed"),
        "machinery": language.say("Machinery and equipment"),
        "furniture": language.say("Furniture and fixtures"),
        "vehicle": language.say("Vehicles"),
        "livestock": language.say("Livestock"),
        "lease": language.say("Lease or rent paid ahead"),
        "pre_operative": language.say("Pre-operative costs"),
        "contingency": language.say("Contingency"),
        "land": language.say("Land"),
    }


def heads(language: Language) -> dict[Head, str]:
    return {
        "sales": language.say("Sales"),
        "materials": language.say("Raw materials"),
        "wages": language.say("Wages"),
        "power": language.say("Power and fuel"),
        "repairs": language.say("Repairs and upkeep"),
        "overheads": language.say("Other overheads"),
        "salaries": language.say("Salaries"),
        "rent": language.say("Rent"),
        "selling": language.say("Selling costs"),
        "admin": language.say("Administration"),
    }


def sectors(language: Language) -> dict[Sector, str]:
    return {
        "manufacturing": language.say("Manufacturing"),
        "service": language.say("Service"),
        "trading": language.say("Trading"),
    }


def areas(language: Language) -> dict[Area, str]:
    return {"rural": language.say("Rural"), "urban": language.say("Urban")}


def premises(language: Language) -> dict[str, str]:
    return {
        "owned": language.say("Owned"),
        "rented": language.say("Rented"),
        "leased": language.say("Leased"),
    }


def methods(language: Language) -> dict[str, str]:
    return {
        "equal_principal": language.say("Equal instalments of principal"),
        "emi": language.say("Equal monthly instalments (EMI)"),
    }


def agencies(language: Language) -> dict[str, str]:
    return {
        "kvic": language.say("Khadi and Village Industries Commission (KVIC)"),
        "kvib": language.say("State Khadi and Village Industries Board (KVIB)"),
        "dic": language.say("District Industries Centre (DIC)"),
        "coir_board": language.say("Coir Board"),
    }


def shock_name(shock: Shock, language: Language) -> str:
    size = abs(shock.size)
    return {
        "none": language.say("As planned"),
        "price": language.say("Selling prices fall by {size}%", size=size),
        "cost": language.say("Running costs rise by {size}%", size=size),
        "interest": language.say("Interest rises by {size} points", size=size),
        "no_subsidy": language.say("The subsidy is not released"),
    }[shock.kind]


def states(language: Language) -> dict[str, str]:
    names = {name: language.pick(option.label) for name, option in _state_fact().options.items()}
    return dict(sorted(names.items(), key=lambda pair: pair[1]))


def state_meant(typed: str) -> str:
    """Its name among the options. One that India's pack does not know stays as it was written."""
    return _state_fact().spellings.get(fold(typed), typed)


def state_name(state: str, language: Language) -> str:
    known = _state_fact().options.get(state_meant(state))
    return language.pick(known.label) if known else state


@cache
def _state_fact() -> Fact:
    """From the one file, because loading the whole pack takes longer than making a PDF."""
    file = find_pack("india") / "facts" / "place.yaml"
    raw = parse_yaml(file.read_text("utf-8"), file.name).value["facts"]["state"]
    return Fact.model_validate({**raw, "name": "state"})
