"""The public surface, one promise a line. `python -m tests.compatibility.surface` records additions."""

import inspect
import json
import re
import sys
import tempfile
from enum import Enum
from pathlib import Path
from typing import Annotated, Union, get_args, get_origin, get_type_hints

import typer

import patrata
from patrata.cli.main import app
from patrata.errors import Problem
from tests.compatibility.printed import json_lines
from tests.compatibility.routes import api_lines
from tests.compatibility.stored import PACK, ROOT, run, unpack

RECORD = Path(__file__).with_name("surface.txt")
_BOUND = re.compile(r"(.*) (at least|at most) (-?[\d.]+)")


def _samples():
    """One of each documented type."""
    catalogue = patrata.load(PACK)
    young = catalogue.screen({"age": 64, "household_income": 0})
    result, problem = young["heating-grant"], Problem("", 1, "")
    found = (
        *(catalogue, catalogue.schemes[0], catalogue.facts["age"], young, young.plan, result, result.score),
        *(result.explain()[0], result.near_miss, result.near_miss.wait, catalogue.screen({}).next_question),
        *(catalogue.screen_household({}, [{}]), patrata.InputError(), patrata.ProfileError(""), problem),
        patrata.PackError(problem),
    )
    return {type(each).__name__: each for each in found}


def _signature(name, call):
    for place, each in enumerate(inspect.signature(call).parameters.values(), 1):
        if each.kind is each.VAR_POSITIONAL:
            yield f"{name} takes any number"
            continue
        yield f"{name} takes {each.name}"
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{name} takes {each.name} in place {place}"
        if each.default is each.empty:
            yield f"{name} requires {each.name}"
        else:
            yield f"{name} {each.name} defaults to {each.default!r}"


def python_lines():
    """Of what the tables of docs/library.md name, and what the package exports."""
    page, samples = (ROOT / "docs/library.md").read_text("utf-8").split("## JSON")[0], _samples()
    for name in patrata.__all__:
        assert re.search(rf"^\| (\*\*`{name}`|`{name}\()", page, re.M), f"docs/library.md lacks {name}"
        yield f"python patrata.{name}"
        if isinstance(kind := getattr(patrata, name), type):
            bases = (
                b.__name__ for b in kind.__mro__[1:] if b.__name__ in (*samples, "ValueError", "Mapping")
            )
            yield from (f"python patrata.{name} is a {base}" for base in bases)
    for name in re.findall(r"^\| `(\w+)\(", page, re.M):
        yield from _signature(f"python patrata.{name}", getattr(patrata, name))
    for kind, members in re.findall(r"^\| \**`(\w+)`\** \|([^|]*)", page, re.M):
        for member in re.findall(r"`(\w+)[^`]*`", members):
            yield (name := f"python {kind}.{member}")
            if inspect.ismethod(value := getattr(samples[kind], member)):
                yield from _signature(name, value)


def _kinds(hint):
    if get_origin(hint) is Annotated:
        return _kinds(get_args(hint)[0])
    if get_origin(hint) in (Union, type(int | None)):
        return [kind for each in get_args(hint) for kind in _kinds(each)]
    if get_origin(hint) is list:
        return ["several", *_kinds(get_args(hint)[0])]
    if isinstance(hint, type) and issubclass(hint, Enum):
        return [each.value for each in hint]
    return {type(None): [], bool: ["no value"], int: ["a number"], float: ["a number"]}.get(hint, ["text"])


def command_lines(command=None, name="cli patrata"):
    command = command or typer.main.get_command(app)
    assert command.help, f"{name} has no help"
    yield name
    hints = get_type_hints(inspect.unwrap(command.callback)) if command.callback else {}
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in (each for each in command.params if not each.hidden):
        flags = [f"argument {arguments.index(each) + 1}"] if each in arguments else each.opts
        assert each.help, f"{name} {flags[0]} has no help"
        for flag in (*flags, *each.secondary_opts):
            yield from (f"{name} {flag} takes {kind}" for kind in _kinds(hints[each.name]))
        if each.required:
            yield f"{name} requires {flags[0]}"
        if each.envvar:
            yield f"{name} {flags[0]} reads {each.envvar}"
    for child, below in getattr(command, "commands", {}).items():
        if not below.hidden:
            yield from command_lines(below, f"{name} {child}")


def current(folder):
    done = run(unpack(folder), __spec__.name, "--print")
    assert done.returncode == 0, done.stderr
    return set(json.loads(done.stdout))


def recorded():
    return set(RECORD.read_text("utf-8").splitlines())


def broken(old, new):
    """The promises that no longer hold, and the new demands on a caller of what was already there."""

    def bounds(lines):
        return {match.group(1, 2): float(match[3]) for match in map(_BOUND.fullmatch, lines) if match}

    lost = [line for line in old - new if " requires " not in line and not _BOUND.fullmatch(line)]
    demands = [line for line in new - old if " requires " in line and line.split(" requires ")[0] in old]
    before = bounds(old)
    for (subject, side), figure in bounds(new).items():
        sign = 1 if side == "at least" else -1
        was_there = any(line.startswith(f"{subject} ") for line in old)
        if was_there and sign * figure > sign * before.get((subject, side), -sign * float("inf")):
            demands.append(f"{subject} {side} {figure:g}")
    return [*(f"no longer: {line}" for line in sorted(lost)), *(f"now: {line}" for line in sorted(demands))]


def main():
    if "--print" in sys.argv:
        lines = [*python_lines(), *command_lines(), *api_lines()]
        with_json = re.findall(r"^cli patrata (.*) --json takes", "\n".join(lines), re.M)
        return print(json.dumps([*lines, *json_lines(with_json)]))
    with tempfile.TemporaryDirectory() as folder:
        old, new = recorded(), current(Path(folder))
    if faults := broken(old, new):
        sys.exit("\n".join(["Nothing was recorded, because this would break callers:", *faults]))
    RECORD.write_text("".join(f"{line}\n" for line in sorted(new)), "utf-8")
    return print(f"Recorded {len(new - old)} new lines.")


if __name__ == "__main__":
    main()
