"""An install with a tiny pack, whose schemes and hubs are on the test's own sites."""

import json
import subprocess
import sys
from contextlib import contextmanager
from datetime import date, timedelta
from html import unescape
from pathlib import Path
from uuid import uuid4

from tests.made_up import scheme, write_pack
from tests.web.harness import environment
from tests.web.office import User

EDITOR, REVIEWER, ADMINISTRATOR = 1, 2, 3
CONSOLE = "/console/packs/made-up"


def in_days(days):
    return date.today() + timedelta(days)


def html(name, *paragraphs):
    about = "The district office runs this for families who live in the district, and pays into a bank."
    body = "".join(f"<p>{text}</p>" for text in (about, *paragraphs))
    return f"<html><head><title>{name}</title></head><body><main><h1>{name}</h1>{body}</main></body></html>"


def closing(name, days):
    return html(name, f"The last date to apply is {in_days(days):%d %B %Y}.")


def hub_page(*entries):
    """Each entry is a name, an address and a sentence."""
    items = "".join(f'<li><a href="{url}">{name}</a>: {text}</li>' for name, url, text in entries)
    return f"<html><body><h1>Schemes</h1><h2>Scholarships and grants</h2><ul>{items}</ul></body></html>"


def listed(id, name, url):
    return scheme(id, None, name=name, tier="listed", links=[{"url": url}])


def settings_for(folder, hosts, schemes, hubs=None, **more):
    pack = write_pack(folder / "pack", *schemes)
    if hubs:
        (pack / "hubs.yaml").write_text(json.dumps({"hubs": hubs}))
    return {
        "PATRATA_PACKS": str(pack),
        "PATRATA_ONLINE": "1",
        "PATRATA_FETCH_ALLOW": ",".join(hosts),
        "PATRATA_FETCH_PAUSE": "0",
        "PATRATA_FETCH_SECONDS": "2",
        "TINYFISH_API_KEY": "",
        **more,
    }


@contextmanager
def inside(home, **settings):
    """Gives a function that evaluates an expression among the names of inside.py."""
    command = [sys.executable, Path(__file__).with_name("inside.py")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment(home, **settings), **pipes) as process:

        def ask(expression):
            print(json.dumps(expression), file=process.stdin, flush=True)
            reply = json.loads(process.stdout.readline())
            assert "fault" not in reply, reply["fault"]
            return reply["value"]

        try:
            yield ask
        finally:
            process.kill()


def member(served, ask, role):
    user = User(served, f"{uuid4().hex[:8]}@example.org")
    user.client.cookies["sessionid"] = ask(f"session({user.email!r}, {role})")
    return user


def words(reply):
    return " ".join(unescape(reply.text).split())
