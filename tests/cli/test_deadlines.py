import json

import pytest

PAGE = "# Net Repair Grant\n\nApply by 04/03/2026.\n"
ASK = ("--name", "Net Repair Grant", "--as-of", "2026-03-10")


@pytest.fixture
def answer(cli):
    def run(page, *options):
        code, out, err = cli("deadlines", "-", *ASK, "--json", *options, stdin=page)
        assert (code, err) == (0, "")
        return json.loads(out)

    return run


@pytest.mark.parametrize(
    ("order", "status", "day"), [("DMY", "stale", "2026-03-04"), ("MDY", "valid", "2026-04-03")]
)
def test_the_reply_has_the_status_deadline_and_dates(answer, order, status, day):
    reply = answer(PAGE, "--date-order", order)
    assert (reply["status"], reply["deadline"]) == (status, day)
    assert reply["dates"] == [
        {"text": "04/03/2026", "date": day, "role": "final_deadline", "passage": "Apply by 04/03/2026."}
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_file_is_read_however_it_was_saved(cli, tmp_path, encoding):
    file = tmp_path / "page.htm"
    file.write_bytes("<html>\r\n<p>आवेदन की अंतिम तिथि ३१ मार्च २०२६ है।</p>".encode(encoding))
    code, out, _ = cli("deadlines", file, *ASK)
    assert (code, out.splitlines()[0]) == (0, "Valid. The deadline, 2026-03-31, is still ahead.")


def test_a_time_and_zone_can_be_given(answer):
    page = "Apply by 5 pm on 10 March 2026."
    assert answer(page, "--as-of", "2026-03-10T12:00Z")["status"] == "stale"
    assert answer(page, "--as-of", "2026-03-10T12:00Z", "--zone", "Europe/London")["status"] == "valid"


def test_no_window_needs_only_the_name(answer):
    assert answer("The Net Repair Grant is paid monthly.")["status"] == "unverifiable"
    assert answer("The Net Repair Grant is paid monthly.", "--no-window")["status"] == "valid"
    assert answer("Welcome to the harbour office.", "--no-window")["status"] == "unverifiable"


def test_a_maintenance_page_gives_no_dates(answer):
    reply = answer("This site is under maintenance. Apply by 31 March 2026.")
    assert (reply["status"], reply["deadline"], reply["dates"]) == ("unverifiable", None, [])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["-"], "04/03/2026 could be day first or month first"),
        (["-", "--date-order", "YMD"], "DMY or MDY"),
        (["-", "--as-of", "10/03/2026"], "--as-of takes"),
        (["-", "--zone", "Mars/Olympus"], "--zone takes"),
        (["missing.txt"], "missing.txt"),
    ],
)
def test_bad_input_names_its_cause(cli, arguments, words):
    code, out, err = cli("deadlines", *arguments, stdin=PAGE)
    assert (code, out) == (2, "")
    assert words in err
