import json

import pytest

from tests.made_up import scheme
from tests.web.console.desk import NEEDY, OLD, URL, pension, staffed, write_desk_pack


@pytest.fixture(scope="session")
def team(tmp_path_factory):
    """One server for the tests over HTTP. A test that publishes has schemes of its own."""
    folder = tmp_path_factory.mktemp("console")
    listed = {"fact": "listed", "is": True, "cite": OLD["cite"]}
    pack = write_desk_pack(
        folder / "pack",
        *map(pension, ("audited", "widened", "signed", "raced", "gone", "odd", "head", "plain", "own")),
        pension("member", family="head"),
        scheme("read", OLD, tier="machine_read", sources={"page": {"url": URL}}, unread=[NEEDY["cite"]]),
        scheme("ranked", listed, tier="machine_read", sources={"page": {"url": f"{URL}/other"}}),
    )
    (pack / "roster.yaml").write_text(json.dumps({"often_true": ["citizen"]}))
    (pack / "translations").mkdir()
    (pack / "translations/hi.po").write_text('msgid "The board"\nmsgstr "मंडल"\n', encoding="utf-8")
    with staffed(folder) as found:
        yield found
