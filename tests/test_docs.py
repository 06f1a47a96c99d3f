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


def test_the_walk_through_makes_a_working_pack(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page, printed = (ROOT / "docs/new-pack.md").read_text("utf-8"), ""
    for name, kind, body in re.findall(r"(?:`([^`\n]+)`:\n\n)?```(text|yaml|sh)\n(.*?)```", page, re.S):
        if kind != "sh":
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(body)
        for line in body.splitlines() if kind == "sh" else ():
            code, out, err = cli(*line.split()[1:])
            assert code == 0, out + err
            printed += out
    assert [cite for cite in re.findall(r'"page text/.*?"', page) if cite not in printed] == []
    assert "3 verified" in printed
    scheme = Path("town/schemes/heating-grant.yaml")
    scheme.write_text(scheme.read_text().replace("at_least: 65", "at_least: 60"))
    code, out, _ = cli("audit", "--pack", "town")
    assert (code, "heating-grant.yaml:14" in out, "65" in out) == (1, True, True)
