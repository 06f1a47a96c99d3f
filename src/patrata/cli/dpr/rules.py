"""`patrata dpr rules` and `patrata dpr subsidy`."""

from hashlib import sha256
from pathlib import Path
from typing import Annotated, TypeVar, get_args

import typer

from patrata.cli.dpr.options import read_language
from patrata.cli.options import JsonOption, LangOption, emit, emit_json, note
from patrata.errors import InputError
from patrata.text.names import fold, shown

app = typer.Typer(
    name="rules", help="List, read and install versions of PMEGP's rules.", no_args_is_help=True
)

Choice = TypeVar("Choice", bound=str)


def _chosen(option: str, typed: str, choices: tuple[Choice, ...]) -> Choice:
    for choice in choices:
        if fold(typed) == choice:
            return choice
    raise InputError(f"{option} is one of {', '.join(choices)}, not {shown(typed)}.")


def _cost(typed: str) -> int:
    from pydantic import TypeAdapter, ValidationError

    from patrata.dpr.fields import MOST_RUPEES, Rupees

    try:
        cost: int = TypeAdapter(Rupees).validate_python(typed)
    except ValidationError:
        cost = 0
    if not cost:
        raise InputError(
            f"--cost is whole rupees from 1 to {MOST_RUPEES // 10**7:,} crore, such as 850000 or '8.5 lakh', "
            f"not {shown(typed)}."
        )
    return cost


def subsidy(
    cost: Annotated[
        str, typer.Option(metavar="RUPEES", help="The project's cost, such as 850000 or '8.5 lakh'.")
    ],
    sector: Annotated[str, typer.Option(metavar="manufacturing|service|trading", help="What the unit does.")],
    category: Annotated[str, typer.Option(metavar="general|special", help="The applicant's category.")],
    area: Annotated[str, typer.Option(metavar="rural|urban", help="Where the unit will be.")],
    rules: Annotated[str | None, typer.Option(metavar="VERSION", help="Default: the latest.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Work out a new project's own contribution, bank loan and subsidy."""
    from patrata.dpr.model import shares_of
    from patrata.dpr.project import Area, Sector
    from patrata.dpr.rules import latest, rule_set
    from patrata.dpr.rules.assessment import Category

    total, chosen, english = _cost(cost), rule_set(latest() if rules is None else rules), read_language("en")
    terms = chosen.terms(
        _chosen("--sector", sector, get_args(Sector)),
        _chosen("--category", category, get_args(Category)),
        _chosen("--area", area, get_args(Area)),
    )
    shares = shares_of(total, terms)
    if as_json:
        emit_json(shares._asdict())
        return
    emit(f"Own contribution: {english.money(shares.own_contribution)} ({terms.own_percent}%)")
    emit(f"Bank loan: {english.money(shares.bank_loan)}")
    subsidised = english.money(min(total, terms.ceiling))
    emit(f"Subsidy: {english.money(shares.subsidy)} ({terms.subsidy_percent}% of {subsidised})")
    emit(f"The subsidy is not paid out. It is set off against the loan after {terms.lock_in_months} months.")
    emit(f"{chosen.title(english)}. {chosen.validity(english)}")


@app.command("list")
def list_versions(lang: LangOption = "en", as_json: JsonOption = False) -> None:
    """List the versions here, from the oldest."""
    from patrata.dpr.rules.library import SHIPPED, paths, rule_set

    language = read_language(lang)
    rows = [
        {
            "version": version,
            "title": rule_set(version).title(language),
            "validity": rule_set(version).validity(language),
            "origin": "shipped" if path.parent == SHIPPED else "installed",
        }
        for version, path in paths().items()
    ]
    if as_json:
        emit_json({"versions": rows})
        return
    for row in rows:
        emit(f"{row['version']} ({row['origin']}): {row['title']}. {row['validity']}")


@app.command()
def show(
    version: Annotated[str | None, typer.Argument(help="Default: the latest.")] = None,
    source: Annotated[
        bool, typer.Option("--source", help="Print its rules file, to start a new version from.")
    ] = False,
    lang: LangOption = "en",
) -> None:
    """Print a version's figures and rules, with their sections."""
    from patrata.dpr.rules.bundle_file import PARTS
    from patrata.dpr.rules.library import latest, paths, rule_set, texts_of
    from patrata.dpr.rules.outline import outline_of

    rules = rule_set(version or latest())
    if source:
        emit(texts_of(paths()[rules.version])[PARTS[0]][1].rstrip("\n"))
    else:
        emit("\n".join(outline_of(rules.book, read_language(lang))))


@app.command()
def add(
    digest: Annotated[
        str, typer.Option("--sha256", metavar="HEX", help="The SHA-256 that its publisher gives.")
    ],
    file: Annotated[
        str | None, typer.Argument(help="A bundle. Default: the address in PATRATA_PMEGP_RULES_URL.")
    ] = None,
) -> None:
    """Check a bundle and install its version."""
    from patrata.dpr.rules.bundles import install

    emit(f"Installed version {install(file, digest)}. A project keeps its own until its owner upgrades it.")


@app.command()
def bundle(
    file: Annotated[Path, typer.Argument(help="A rules file. Start one with `show --source`.")],
    out: Annotated[Path | None, typer.Option(help="Default: pmegp-rules-VERSION.txt here.")] = None,
) -> None:
    """Check a rules file, write its bundle and print the SHA-256."""
    from patrata.dpr.rules.bundle_file import SUFFIX
    from patrata.dpr.rules.bundles import made
    from patrata.text.files import replacing

    version, data = made(file)
    out = out or Path(f"pmegp-rules-{version}{SUFFIX}")
    if out.resolve() == file.resolve():
        raise InputError("--out would replace the rules file. Give another name.")
    with replacing(out) as stream:
        stream.write(data)
    # It is made to be published.
    out.chmod(0o644)
    note(f"Wrote {out}. Publish it with this SHA-256:")
    emit(sha256(data).hexdigest())
