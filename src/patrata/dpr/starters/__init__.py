"""Templates for common trades. Their figures are model-written illustrations, and nobody's quotation."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from patrata.dpr.languages import report_language
from patrata.dpr.project import Project, Sector
from patrata.dpr.rules import rule_set
from patrata.errors import InputError
from patrata.text.language import Language, Text
from patrata.text.names import fold, unknown
from patrata.text.structured import parse_yaml

__all__ = ["Starter", "starter", "starters"]


@dataclass(frozen=True)
class Starter:
    id: str
    name: str
    sector: Sector
    about: str


@cache
def _files() -> dict[str, Any]:
    files = sorted(Path(__file__).parent.glob("*.yaml"))
    return {file.stem: parse_yaml(file.read_text("utf-8"), file.name).value for file in files}


def _in_language(value: Any, code: str) -> Any:
    if isinstance(value, dict):
        return (
            Text.parse(value)[code] if "en" in value else {k: _in_language(v, code) for k, v in value.items()}
        )
    return [_in_language(each, code) for each in value] if isinstance(value, list) else value


def starters(language: Language) -> tuple[Starter, ...]:
    def words(raw: object) -> str:
        return language.pick(Text.parse(raw))

    return tuple(
        Starter(name, words(raw["name"]), raw["activity"]["sector"], words(raw["about"]))
        for name, raw in _files().items()
    )


def starter(id: str, rules: str, lang: str) -> Project:
    """It holds nothing about the applicant or the place."""
    name = next((each for each in _files() if fold(each) == fold(id)), None)
    if name is None:
        raise InputError(f"{unknown('template', id, list(_files()))} Choose from: {', '.join(_files())}.")
    code, version = report_language(lang).code, rule_set(rules)
    raw = _in_language(_files()[name], code)
    parts = {key: raw[key] for key in ("activity", "answers", "plan")}
    return Project.model_validate({"rules": version.version, "language": code, "illustration": name, **parts})
