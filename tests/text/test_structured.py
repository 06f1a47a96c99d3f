import pytest

from patrata.errors import FileError, InputError
from patrata.text.files import decode
from patrata.text.structured import parse_either, parse_yaml


def test_yaml_keeps_what_people_mean():
    value = parse_yaml("a: no\nb: 060\nc: 1:30\nd: 2026-01-01\ne: 1,20,000\nyes: TRUE\nf:\n", "f").value
    assert value == {
        "a": "no",
        "b": 60,
        "c": "1:30",
        "d": "2026-01-01",
        "e": "1,20,000",
        "yes": True,
        "f": None,
    }


def test_a_fault_is_placed_at_its_line_or_its_parents():
    file = parse_yaml("a:\n  - x: 1\n  - x: 2\n", "f")
    assert str(file.problem(("a", 1, "x"), "wrong")) == "f:3: wrong"
    assert file.problem(("a", 1, "absent"), "wrong").line == 3


@pytest.mark.parametrize("text", ['```json\n{"a": 1}\n```', '// mine\n{"a": 1,}', "a:\u00a01", "{a: 1}"])
def test_pasted_text_is_read(text):
    assert parse_either(text, "f").value == {"a": 1}


def test_a_few_aliases_work():
    assert parse_yaml("a: &x [1]\nb: *x", "f").value == {"a": [1], "b": [1]}


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (LAUGHS, "more than 100,000 values"),
        ("a: &a 1\nb: [" + "*a, " * 101 + "]", "more than 100 YAML aliases"),
        ("a: &a [*a]", "no finished anchor"),
        ("a: &a " + "[" * 20 + "]" * 20 + "\nb: " + "[" * 20 + "*a" + "]" * 20, "more than 32 levels"),
        ("a: " + "[" * 50_000, "more than 32 levels"),
        ("[" * 50_000, "more than 32 levels"),
        ('{"a": ' + "[" * 40 + "]" * 40 + "}", "more than 32 levels"),
        ("a: !!python/object/apply:os.getcwd []", "tag"),
        ("a: 1\na: 2", "f:2: 'a' is given twice"),
        ('{"a": 1, "a": 2}', "'a' is given twice"),
        ('{"a": 1\n"b": 2}', "f:2: not valid JSON"),
        ('{"a": }', "not valid JSON"),
        ("a: 1\n---\nb: 2", "more than one YAML document"),
        ("a: \x07", "control characters"),
    ],
    ids=range(14),
)
def test_limits_and_faults_are_refused(text, reason):
    with pytest.raises(FileError, match=reason):
        parse_either(text, "f")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_encodings_read_alike(encoding):
    assert decode("age: १८\r\n".encode(encoding), "f") == "age: १८\n"


def test_windows_text_is_read_and_binary_refused():
    assert decode("don’t".encode("cp1252"), "f") == "don’t"
    with pytest.raises(InputError, match="not a text file"):
        decode(bytes(range(256)), "f")
