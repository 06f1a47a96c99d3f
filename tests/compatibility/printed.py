"""The keys that each command's `--json` prints about the stored install. None contacts another host."""

import io
import json
import re
from contextlib import redirect_stdout, suppress
from dataclasses import fields

from patrata.cli.main import main
from patrata.home import data_folder
from patrata.upkeep.copies.filling import Filling
from tests.compatibility.routes import keys_of
from tests.compatibility.stored import PACK, STORED

_PAGE = "Heating Grant\nApplications for the Heating Grant close on 31 March 2027.\n"
# These keys are a pack's own names.
_NAMED = re.compile(r"(?:(?<=^\.letters\.)|(?<=^\.troubles\.))[^.]+")
_RECORD = {"slug": "made-up", "name": "Sample Help", "level": "Central", "eligibility": "Must be a widow."}


def _printed(*arguments):
    with redirect_stdout(io.StringIO()) as output, suppress(SystemExit):
        main([*map(str, arguments), "--json"])
    return json.loads(output.getvalue())


def json_lines(commands):
    """`commands` are all those that have the flag."""
    page, profile, records = (data_folder() / name for name in ("page.txt", "profile.json", "records.jsonl"))
    page.write_text(_PAGE)
    profile.write_text('{"age": 64}')
    records.write_text(json.dumps(_RECORD))
    town, address = ("--pack", PACK), "https://example.org/notice"
    asked = {
        "audit": town,
        "deadlines": (page, "--name", "Heating Grant", "--as-of", "2026-11-01"),
        "doctor": (),
        "dpr activities find": ("bakery",),
        "dpr check": (STORED / "bakery.pmegpdpr",),
        "dpr rules list": (),
        "dpr subsidy": ("--cost", 500_000, "--sector", "service", "--category", "general", "--area", "rural"),
        "guide": (),
        "packs check": (PACK,),
        "packs stats": town,
        "screen": (profile, *town, "--as-of", "2026-11-01"),
        "search": ("heating", *town),
        "show": ("heating-grant", *town, "--as-of", "2026-11-01"),
        "sources add": (page, "--url", address),
        "sources cite": (address,),
        "sources list": (),
        "import myscheme": (records,),
    }
    # These two go online. tests/web/upkeep/test_loop.py holds the keys of `jobs run`.
    assert {*asked, "sources fetch", "jobs run"} == set(commands), "Give each new --json command a line here."
    yield from (f"cli patrata sources fetch prints .{each.name}" for each in fields(Filling))
    for command, arguments in asked.items():
        printed = _printed(*command.split(), *arguments)
        yield from (f"cli patrata {command} prints {_NAMED.sub('*', key)}" for key in keys_of(printed, ""))
