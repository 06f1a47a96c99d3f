"""Writing long tables as CSV or Parquet, a frame at a time."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import polars as pl
from polars.io.plugins import register_io_source

from patrata.errors import InputError

_FORMULA_START = r"^(\s*[=+\-@＝＋－＠]|[\t\r])"


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """The file appears only when it is whole, and only its owner can read it."""
    try:
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".", suffix=".part", delete=False) as stream:
            try:
                yield stream
                stream.close()
                os.replace(stream.name, path)  # noqa: PTH105
            finally:
                stream.close()
                Path(stream.name).unlink(missing_ok=True)
    except OSError as error:
        cause = error.strerror or error
        raise InputError(f"Cannot write {path}: {cause}. Check the folder, and close the file.") from None


def write_csv(
    frames: Iterable[pl.DataFrame], schema: pl.Schema, stream: IO[bytes], *, separator: str = ","
) -> None:
    """For Excel, free text gets a byte order mark, and an apostrophe before anything like a formula."""
    has_text = pl.String in schema.dtypes()
    stream.write(schema.to_frame().write_csv(separator=separator, include_bom=has_text).encode())
    for frame in frames:
        append_csv(frame, stream, separator=separator)


def append_csv(frame: pl.DataFrame, stream: IO[bytes], *, separator: str = ",") -> None:
    guarded = frame.with_columns(pl.col(pl.String).str.replace(_FORMULA_START, "'$1"))
    stream.flush()
    guarded.write_csv(stream, include_header=False, separator=separator)


def write_parquet(frames: Iterable[pl.DataFrame], schema: pl.Schema, stream: IO[bytes]) -> None:
    faults: list[BaseException] = []

    def source(*_: object) -> Iterator[pl.DataFrame]:
        # Polars would wrap the error in one of its own.
        try:
            yield from frames
        except Exception as fault:
            faults.append(fault)

    register_io_source(source, schema=schema).sink_parquet(stream, compression="lz4", statistics=False)
    if faults:
        raise faults[0]
