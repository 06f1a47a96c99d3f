import pytest

from patrata.errors import InputError
from patrata.upkeep.pages import LONGEST_NOTICE, MAX_OPEN_TAGS, kind_of, obstacle_in, text_of

ARTICLE = "The board pays for nets and floats. " * (LONGEST_NOTICE // 30)


def lines(markup, kind="html"):
    return [line for line in text_of(kind, markup.encode()).split("\n") if line]


@pytest.mark.parametrize(
    ("data", "kind"),
    [(b"%PDF-1.7", "pdf"), (b"\n<!DOCTYPE html><p>Nets", "html"), (b"Income < 5000 <b>", "text")],
)
def test_the_kind_comes_from_the_content(data, kind):
    assert kind_of(data, "page.txt") == kind


def test_html_keeps_headings_items_and_rows():
    markup = (
        "<h2>Net <em>Grant</em></h2><ul><li>Nets&nbsp;&amp; floats</ul>"
        "<table><tr><th>Last date<td><p>1<sup>st</sup> May</p></table>"
    )
    assert lines(markup) == ["## Net Grant", "- Nets & floats", "| Last date | 1st May |"]


@pytest.mark.parametrize(
    "unseen",
    [
        "<script>old</script>",
        "<del>old</del>",
        "<p hidden>old</p>",
        "<!-- old -->",
        '<span style="text-decoration: line-through">old</span>',
        '<div class="d-none">old</div>',
    ],
)
def test_what_a_visitor_cannot_read_is_dropped(unseen):
    assert lines(f"<p>new</p>{unseen}") == ["new"]


def test_markdown_loses_its_marks_and_struck_text():
    text = "**Dates**\n\n* Apply [here](https://example.org/2027-01-01) by ~~1 May~~ **2 May**."
    assert lines(text, "text") == ["###### Dates", "- Apply here by 2 May."]


def test_endless_nesting_is_refused():
    with pytest.raises(InputError, match="tags open"):
        text_of("html", b"<div>" * (MAX_OPEN_TAGS + 1))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Please verify that you are a human.", "captcha"),
        ("जारी रखने के लिए कैप्चा भरें", "captcha"),
        ("Our portal is down for maintenance until 5 May 2027.", "maintenance"),
        ("वेबसाइट पर रखरखाव का काम चल रहा है", "maintenance"),
        ("Could not connect to the database.", "database"),
        ("502 Bad Gateway", "out of service"),
        ("Access denied", "denies"),
        ("Log in to continue.", "sign-in"),
        ("Sorry, that page does not exist.", "no such page"),
        ("This domain is for sale.", "parked"),
        ("Loading...", "empty"),
        (f"Fisheries\n# Site under maintenance\n{ARTICLE}", "maintenance"),
    ],
)
def test_something_in_the_way_is_named(text, word):
    assert word in obstacle_in(text)


@pytest.mark.parametrize(
    "text",
    [
        "Pupils get books under maintenance allowance rules.",
        "Enter your number and the captcha, then press Submit.",
        f"# Net Grant\n{ARTICLE}\nThe portal is down for maintenance on Sunday.",
        f"# Net Grant\n## Something went wrong\n{ARTICLE}",
    ],
)
def test_the_same_words_on_a_real_page_are_no_obstacle(text):
    assert obstacle_in(text) == ""
