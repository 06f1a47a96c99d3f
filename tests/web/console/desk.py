"""A small pack with one sound scheme, and using the console over HTTP as its pages do."""

import html
import json
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from patrata import SnapshotStore
from patrata.evidence.fingerprint import fingerprint
from patrata.evidence.snapshot import Snapshot
from tests.made_up import scheme, write_pack
from tests.web.harness import Served, environment, serving
from tests.web.office import PASSWORD, User

PACK = "/console/packs/made-up"
URL = "https://example.org/pension"
AGE, POOR = "The applicant is at least 60 years old.", "The family's income is at most 50,000 a year."
OLD = {"fact": "age", "at_least": 60, "cite": f"page eligibility/1 {fingerprint(AGE)}"}
NEEDY = {"fact": "family_income", "at_most": 50000, "cite": f"page eligibility/2 {fingerprint(POOR)}"}
ASIDE = [{"cite": NEEDY["cite"], "reason": "It is no longer applied."}]


def pension(name="pension", **more):
    whole = {
        "sources": {"page": {"url": URL}},
        "benefits": [{"kind": "cash", "text": "A pension"}],
        "steps": ["Go to the board."],
        "cases": [{"name": "old and poor", "given": {"age": 60, "family_income": 100}, "expect": "eligible"}],
    }
    return scheme(name, {"all": [OLD, NEEDY]}, **{**whole, **more})


def write_desk_pack(folder, *schemes):
    return write_pack(folder, *schemes, question_languages=["hi"])


class Member(User):
    def start(self, name, do="edit", kind="schemes", **fields):
        """Gives the address of the form, or of the draft if there is nothing to fill in."""
        return self.post(f"{PACK}/records/{kind}/{name}/", do=do, **fields).url.path

    def form(self, path):
        return json.loads(html.unescape(re.search(r'data-setup="([^"]*)"', self.get(path).text)[1]))

    def send(self, path, **body):
        headers = {"X-CSRFToken": self.client.cookies["csrftoken"], "Accept": "application/json"}
        return self.client.post(path, json=body, headers=headers)

    def fill(self, path, **values):
        """Gives the address of the draft."""
        form = self.form(path)
        self.send(path, value={**form["value"], **values}, revision=form["revision"]).raise_for_status()
        return form["addresses"]["draft"]

    def change(self, name, kind="schemes", **values):
        return self.fill(self.start(name, kind=kind), **values)

    def press(self, path, do, **fields):
        """With the page's hidden fields. Gives the words of the page that follows."""
        hidden = dict(
            re.findall(
                r'type="hidden" name="(revision|edit|seen|record)" value="([^"]*)"', self.get(path).text
            )
        )
        return words(self.post(path, do=do, **{**hidden, **fields}))

    def read(self, path, **query):
        return words(self.get(path, params=query))

    def status(self, name, **profile):
        reply = self.client.post("/api/v1/screen", json={"profile": profile, "limit": 100})
        return next((each["status"] for each in reply.json()["results"] if each["id"] == name), None)


def words(response):
    assert response.status_code < 500
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


@dataclass
class Team:
    served: Served
    pack: Path
    administrator: Member
    editor: Member
    reviewer: Member


@contextmanager
def staffed(folder, *options, **settings):
    """Serves the pack in the folder. The second time, its people are there already."""
    home, is_new = folder / "home", not (folder / "home").exists()
    settings |= {"PATRATA_PACKS": str(folder / "pack"), "PATRATA_SIGN_INS_A_MINUTE": "0"}
    if is_new:
        copy = Snapshot(URL, "", (("eligibility", f"{AGE}\n{POOR}"),), copied="2026-01")
        SnapshotStore(home).add([copy], date.today())
        command = [sys.executable, "-m", "patrata", "admin", "create", "--email", "administrator@example.org"]
        subprocess.run(command, input=PASSWORD, text=True, env=environment(home, **settings), check=True)
    with serving(home, *options, **settings) as served:
        people = [Member(served, f"{name}@example.org") for name in ("administrator", "editor", "reviewer")]
        people[0].sign_in()
        for role, each in enumerate(people[1:], 1):
            each.register() if is_new else each.sign_in()
            people[0].post("/console/people/", email=each.email.upper(), role=role)
        try:
            yield Team(served, folder / "pack", *people)
        finally:
            for each in people:
                each.client.close()
