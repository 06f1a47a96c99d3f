"""Serves whichever Patrata is installed, and fetches one thing of each kind. CI runs this on the wheel."""

import re
import tempfile
from pathlib import Path

import httpx

from tests.web.harness import serving

with tempfile.TemporaryDirectory() as folder, serving(Path(folder) / "home") as served:
    client = httpx.Client(base_url=served.url, trust_env=False, timeout=60)
    page = client.get("/hi/check/india/").raise_for_status().text
    for path in (*re.findall(r'"(/static/[^"]+)"', page), "/bundles/india/hi/bihar/rules.json", "/worker.js"):
        client.get(path).raise_for_status()
    assert client.post("/api/v1/report", json={"schemes": ["apy"], "lang": "hi"}).content.startswith(b"%PDF")
