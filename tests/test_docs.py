import json
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *(ROOT / "docs").glob("*.md")]


def test_the_python_examples_run():
    examples = [
        code for page in PAGES for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S)
    ]
    assert examples
    for code in examples:
        exec(code, {})


def test_links_between_pages_lead_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_the_readme_gives_the_counts_of_packs_stats(cli):
    india = json.loads(cli("packs", "stats", "--json")[1])["india"]
    total, encoded = india["schemes"], india["tier"]["encoded"]
    assert f"{total:,} Indian schemes. {encoded} are encoded" in PAGES[0].read_text("utf-8")
    assert [sum(india[table].values()) for table in ("tier", "place", "review")] == [total] * 3
    assert (india["language"]["hi"], sum(india["encoded_by_place"].values())) == (encoded, encoded)
