import pytest

from benchmarks import hubs
from patrata.clients.fetched import Fetched
from patrata.errors import InputError
from patrata.upkeep.discovery import Candidate, Known, candidates_on, name_key, url_key, vet

HUB = "https://hub.example/list"
ENTRIES = [("Fisher Pension Scheme", "/a"), ("Net Repair Grant", "/b"), ("Widow Allowance", "/c")]
MENU = '<nav><a href="/m">Marriage Grant</a></nav><h1>Welfare schemes</h1>'


def on(page, kind="html"):
    return candidates_on(Fetched(HUB, "ok", kind=kind, body=page.encode()))


def listed(page, kind="html"):
    return [(each.name, each.url.removeprefix("https://hub.example")) for each in on(page, kind)]


def each(template):
    return "".join(template.format(name=name, url=url) for name, url in ENTRIES)


@pytest.mark.parametrize(
    ("around", "template"),
    [
        ("<ul>{}</ul>", '<li><a href="{url}">{name}</a> (PDF, 2 MB)</li>'),
        ("<ul>{}</ul>", '<li>The <a href="{url}">{name}</a> pays a little.</li>'),
        ("<ul><li>Pensions<ol>{}</ol></li></ul>", '<li>{name}: <a href="{url}">click here</a></li>'),
        ("{}", '<a href="{url}">{name}</a><br>'),
        ("<p>{}</p>", '<a href="{url}">{name}</a> | '),
        ("<p>{}</p>", 'People may ask for the <a href="{url}">{name}</a> in June. '),
        ("{}", '<h3>{name}</h3><p>It helps, as the <a href="{url}">{name}</a> page tells.</p>'),
        ("{}", '<div><header><h3>{name}</h3></header><footer><a href="{url}">Apply</a></footer></div>'),
        ("{}", '<a href="{url}"><span class="name">{name}</span><span>It is for families.</span></a>'),
        ("{}", '<div><div>{name}</div><div>For families.</div><p><a href="{url}">Details</a></p></div>'),
        ("<dl>{}</dl>", '<dt>{name}</dt><dd>For families. <a href="{url}">Learn more</a></dd>'),
        (
            "<table><tr><th>No.<th>Scheme name<th>Link{}</table>",
            '<tr><td>1<td>{name}<td><a href="{url}">View</a>',
        ),
        ('<ul id="second-tab" style="display: none">{}</ul>', '<li><a href="{url}">{name}</a></li>'),
    ],
)
def test_entries_are_found_in_any_layout(around, template):
    assert listed(MENU + around.format(each(template))) == ENTRIES


@pytest.mark.parametrize(
    "template",
    ["- [{name}]({url})\n", "## {name}\nFor families. [Apply]({url})\n", "| {name} | [View]({url}) |\n"],
)
def test_entries_are_found_in_markdown(template):
    assert listed(each(template), "text") == ENTRIES


def test_a_name_with_no_telling_word_is_taken_among_others_that_have_one():
    names = [
        "वृद्धावस्था पेंशन",
        "लाडली बहना",
        "Back to Work Grant",
        "State Welfare Pension",
        "Aid for those who are ill",
    ]
    links = [*names, "Contact us", "Share this scholarship", "All schemes"]
    page = "".join(f'<li><a href="/{number}">{name}</a></li>' for number, name in enumerate(links))
    assert [name for name, _ in listed(f"<ul>{page}</ul>")] == names


def test_only_what_a_reader_sees_is_a_candidate():
    unseen = '<li hidden>{0}</li><li style="display:none">{0}</li><!-- {0} --><script>"{0}"</script>'
    page = each('<li><a href="{url}">{name}</a></li>') + unseen.format("<a href=/x>Easy Loan Scheme</a>")
    assert listed(f"<ul>{page}</ul>") == ENTRIES


def test_a_passage_is_the_entrys_own_and_its_asides_are_not_entries():
    found = on(each('<h3><a href="{url}">{name}</a></h3><p>Not with the <a href="/x">Boat Loan</a> too.</p>'))
    assert [c.passage for c in found] == [f"{name} Not with the Boat Loan too." for name, _ in ENTRIES]


def test_links_are_web_addresses_or_nothing():
    targets = ["javascript:go()", "mailto:a@b.example", "http://[", "#top", "http://me@a.example/", "a b"]
    page = "".join(f'<li><a href="{url}">Boat {n} Grant</a></li>' for n, url in enumerate(targets))
    found = on(f'<base href="https://other.example/x/"><h2>Grants</h2><ul>{page}</ul>')
    assert [each.url for each in found] == [*[""] * 5, "https://other.example/x/a%20b"]


def test_a_page_that_is_not_the_hub_has_no_candidates():
    assert candidates_on(Fetched(HUB, "failed")) == []
    assert on('<h1>Page not found</h1><a href="/a">Fisher Pension Scheme</a>') == []
    with pytest.raises(InputError, match="tags open"):
        on("<div>" * 100_000)
    with pytest.raises(InputError, match="damaged"):
        on("%PDF-1.7 and no more", "pdf")


def test_the_labelled_hubs_are_read_well(shared):
    for name, fetched in hubs.hubs().items():
        right, wrong, missed, mislinked = map(len, hubs.score(name, fetched))
        assert max(wrong, missed, mislinked) <= right / 10, name


def verdict(passage, name="Star Scholarship", url="https://star.example/a", **options):
    return vet(Candidate(name, url, passage), **options).verdict


def test_fees_guarantees_and_secrets_are_signs_of_a_scam():
    passages = [
        "Application fee: $50",
        "No essay needed just pay a $25 processing fee",
        "It covers tuition, with a $40 entry fee",
        "Pay a fee and get your grant",
        "Send Rs. 500 to claim it",
        "No application fee. Approval is guaranteed.",
        "Guaranteed money for college",
        "Share the OTP with our agent",
        "पंजीकरण शुल्क ₹500 भेजें",
    ]
    assert [passage for passage in passages if verdict(passage) != "scam"] == []


def test_honest_uses_of_the_same_words_are_kept():
    passages = [
        "There is no application fee to apply",
        "It covers the application fee of Rs 500",
        "The registration fee of ₹200 is reimbursed",
        "100 days of guaranteed work, and a credit guarantee",
        "Selection is not guaranteed",
        "Never share your OTP",
    ]
    assert [passage for passage in passages if verdict(passage) != "keep"] == []
    assert verdict("Registration fee of ₹25", url="https://board.kerala.gov.in/a") == "keep"
    assert verdict("Registration fee of ₹25", url="https://gov.in.star.example/a") == "scam"


def test_notices_and_other_topics_are_irrelevant():
    assert [verdict("", name) for name in ("Tender for nets", "Merit list of the Star Award")] == [
        "irrelevant"
    ] * 2
    assert [verdict("", name) for name in ("Subsidy on the auction of ponds", "Thanal")] == ["keep"] * 2
    assert verdict("Boat Race. Teams row on the lake at noon.", "Boat Race") == "irrelevant"
    assert [verdict("For a fisher's child", topics=[t]) for t in ("fishers", "farm")] == [
        "keep",
        "irrelevant",
    ]


def test_one_address_or_name_has_one_key():
    same = [
        "http://www.A.example/b/?utm_source=x#top",
        "https://a.example:443//b/index.html",
        "a.example/%62",
    ]
    assert set(map(url_key, same)) == {"a.example/b"}
    assert len(set(map(url_key, ["a.example/?id=1", "a.example/?id=2", "a.example/#/b", "http://["]))) == 4
    assert name_key("The P.M. Fishers' Grant, 2026-27") == name_key("PM fishers grant")


@pytest.mark.parametrize(
    ("known", "name", "is_repeat"),
    [
        ("Pradhan Mantri Awas Yojana (PMAY)", "PM Awas Scheme 2026", True),
        ("Ladli Laxmi Yojana", "Laadli Laxmi Scheme", True),
        ("Pension Scheme for Weavers", "Weaver Pension", True),
        ("Pre-Matric Scholarship", "Post-Matric Scholarship", False),
        ("Scholarship for Class 9", "Scholarship for Class 10", False),
        ("Hostel Grant (SC)", "Hostel Grant (ST)", False),
        ("Widow Pension (HBOCWWB)", "Widow Pension (HPBOCWWB)", False),
        ("Boat and Net Grant: Boat", "Boat and Net Grant: Net", False),
    ],
)
def test_a_respelling_is_a_repeat_and_a_sibling_is_not(known, name, is_repeat):
    assert Known([], [known]).duplicate_of(Candidate(name, "", "")) == (known if is_repeat else "")


def test_a_known_address_is_a_repeat_unless_many_schemes_share_it():
    urls = ["https://a.example/pension", "https://a.example/", HUB, ""]
    known = Known(urls, [], hubs=[HUB])
    assert [known.duplicate_of(Candidate("Thanal", url, "")) for url in urls] == [urls[0], "", "", ""]
    known.add(Candidate("Boat Repair Grant", "https://a.example/both", ""))
    assert known.duplicate_of(Candidate("Boat Grant", "http://a.example/both/", ""))
    assert not known.duplicate_of(Candidate("Net Repair Grant", "https://a.example/both", ""))
