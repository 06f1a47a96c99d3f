"""A user's files: read within a size limit and in whatever encoding, and written whole or not at all."""

import codecs
import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from patrata.errors import InputError

KB = 1024
MB = 1024 * KB

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ADVICE: dict[int | None, str] = {errno.ENOENT: "Make its folder first", errno.ENOSPC: "Free some space"}


def read_stream(stream: IO[bytes], name: str, limit: int) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        raise InputError(f"{name} is larger than the limit of {size}. Check that it is the right file.")
    return data


def read_file(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), limit)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """The file appears only when it is whole, and only its owner can read it."""
    try:
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".", suffix=".part", delete=False) as stream:
            try:
                yield stream
                stream.close()
                # Otherwise a power cut can leave an empty file under the new name.
                with Path(stream.name).open("r+b") as written:
                    os.fsync(written.fileno())
                os.replace(stream.name, path)  # noqa: PTH105
            finally:
                stream.close()
                Path(stream.name).unlink(missing_ok=True)
    except OSError as error:
        advice = _ADVICE.get(error.errno, "Check the folder, and close the file")
        raise InputError(f"Cannot write {path}: {error.strerror or error}. {advice}.") from None


def decode(data: bytes, name: str) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with Unix line ends."""
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise InputError(f"{name} is not a text file. Save it as UTF-8 text.")
    # Old Windows tools end a file with Ctrl-Z.
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) // 16:
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
