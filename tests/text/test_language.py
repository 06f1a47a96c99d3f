from pathlib import Path
from string import Formatter

import pytest
from babel.messages import extract, pofile

import patrata
from patrata.text.language import LOCALE_FOLDER, Language

KEYWORDS = {"say": None, "_say": None, "count": (1, 2)}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("file", sorted(LOCALE_FOLDER.rglob("*.po")), ids=lambda file: file.parts[-3])
def test_every_message_is_translated_with_its_placeholders(file):
    found = extract.extract_from_dir(Path(patrata.__file__).parent, keywords=KEYWORDS)
    used = {message for _, _, message, _, _ in found}
    with file.open("rb") as stream:
        translated = {message.id: message.string for message in pofile.read_po(stream) if message.id}
    assert used == translated.keys(), "run scripts/messages"
    for message, translation in translated.items():
        pairs = (
            zip(message, translation, strict=True) if isinstance(message, tuple) else [(message, translation)]
        )
        for english, local in pairs:
            assert local, english
            assert placeholders(local) == placeholders(english)


def test_money_is_grouped_the_local_way():
    assert Language("hi", "IN", "INR").money(250000) == "₹2,50,000"
    assert Language("en", "US", "USD").money(250000) == "$250,000"
