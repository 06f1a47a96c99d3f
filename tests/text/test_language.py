import re
from string import Formatter

import pytest
from babel.messages import pofile

from patrata.text.language import LOCALE_FOLDER, Language
from patrata.text.messages import messages_in


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("file", sorted(LOCALE_FOLDER.rglob("*.po")), ids=lambda file: file.parts[-3])
def test_every_message_is_translated_with_its_placeholders(file):
    used = messages_in(LOCALE_FOLDER.parent)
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


def test_no_message_in_the_browsers_code_escapes_gathering():
    folder = LOCALE_FOLDER.parent / "web/static"
    written = {
        text
        for file in folder.rglob("*.js")
        for text in re.findall(r'\bsay\("([^"]+)"', file.read_text("utf-8"))
    }
    assert len(written) > 100
    assert written - messages_in(folder) == set()


def test_money_is_grouped_the_local_way():
    assert Language("hi", "IN", "INR").money(250000) == "₹2,50,000"
    assert Language("en", "US", "USD").money(250000) == "$250,000"
