"""A small pack for what the shipped one cannot show."""

import json

from patrata.evidence.fingerprint import fingerprint
from tests.made_up import cash, scheme, write_pack

RULES_URL = "https://example.org/rules"
MARKUP = "<marquee>#emph[x] $5 & *so*</marquee>"
WORDS = "At least 60 years old, says the <marquee>office</marquee>."


def write_town(folder, server_pdf=False):
    old = {"fact": "age", "at_least": 60, "cite": f"page eligibility/1 {fingerprint(WORDS)}"}
    more = {
        "name": f"Pension {MARKUP}",
        "sources": {"page": {"url": RULES_URL}},
        "steps": [MARKUP],
        "offices": ["board"],
    }
    write_pack(folder, scheme("pension", old, benefits=cash(100), **more), server_pdf=server_pdf)
    branches = [
        {
            "state": state,
            "district": district,
            "address": f"1 {district} Road",
            "phone": "555",
            "source": {"url": RULES_URL},
        }
        for state, district in (("north", "Hill"), ("north", "Lake"), ("south", "Coast"))
    ]
    (folder / "offices.yaml").write_text(
        json.dumps({"offices": {"board": {"name": "The board", "branches": branches}}})
    )
    return folder
