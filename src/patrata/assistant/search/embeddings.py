"""Schemes by likeness of meaning, when an embedding model is set up and `patrata embed` has been run."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import BadZipFile

import numpy as np

from patrata.assistant.search.index import Scores, texts_of
from patrata.catalogue.pack import Pack
from patrata.clients.failures import ModelError
from patrata.errors import InputError
from patrata.home import data_folder
from patrata.text.files import replacing

if TYPE_CHECKING:
    from patrata.clients.model import Model

FORMAT = 1
_LONGEST = 600
_AT_ONCE = 64
_SAVE_EVERY = 512

# By scheme: a mark of the text that was embedded, and its vector, of length one.
_Held = dict[str, tuple[str, Scores]]


def embed(pack: Pack, model: "Model", progress: Callable[[int, int], None]) -> int:
    """Sends the schemes that are new or changed, and gives their count. A ModelError loses nothing."""
    texts = {name: _text(pack, name) for name in pack.schemes}
    path = _path(pack, model)
    # A server can put another model behind the same name.
    width = len(model.embed([pack.manifest.id])[0])
    held = {
        name: (mark, vector)
        for name, (mark, vector) in _read(path).items()
        if name in texts and mark == _mark(texts[name]) and len(vector) == width
    }
    wanted = [name for name in texts if name not in held]
    try:
        for start in range(0, len(wanted), _AT_ONCE):
            names = wanted[start : start + _AT_ONCE]
            for name, numbers in zip(names, model.embed(texts[name] for name in names), strict=True):
                if len(numbers) != width:
                    raise ModelError("The server's embeddings differ in length, so they cannot be compared.")
                held[name] = _mark(texts[name]), _unit(numbers)
            progress(start + len(names), len(wanted))
            if (start + _AT_ONCE) % _SAVE_EVERY == 0:
                _write(path, held)
    finally:
        if held:
            _write(path, held)
    return len(wanted)


def likeness(pack: Pack, model: "Model | None", query: str) -> Scores | None:
    """Each scheme's cosine with the query, or None if it cannot be had at once."""
    if not model or not model.settings.embedding_model:
        return None
    if not pack.manifest.server_pdf and not model.settings.is_local:
        # Nothing that this pack's users type is sent to another company.
        return None
    with suppress(OSError, ModelError, InputError):
        path = _path(pack, model)
        vectors = _in_order(path, path.stat().st_mtime_ns, tuple(pack.schemes))
        if vectors is not None and len(own := _unit(model.embed_now(query))) == vectors.shape[1]:
            return vectors @ own
    return None


@lru_cache(maxsize=4)
def _in_order(path: Path, _changed: int, schemes: tuple[str, ...]) -> Scores | None:
    """A scheme that was added since is like nothing."""
    if not (held := _read(path)):
        return None
    nothing = np.zeros_like(next(iter(held.values()))[1])
    return np.stack([held[name][1] if name in held else nothing for name in schemes])


def _text(pack: Pack, name: str) -> str:
    first: dict[str, str] = {}
    for field, text in texts_of(pack, name):
        if text and field in ("name", "summary", "keywords", "category"):
            first.setdefault(field, text)
    return ". ".join(first.values())[:_LONGEST]


def _mark(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


def _unit(numbers: list[float]) -> Scores:
    vector = np.nan_to_num(np.array(numbers))
    unit: Scores = (vector / (np.linalg.norm(vector) or 1)).astype(np.float32)
    return unit


def _path(pack: Pack, model: "Model") -> Path:
    return data_folder() / "embeddings" / f"{pack.manifest.id}-{_mark(model.settings.embedding_model)}.npz"


def _read(path: Path) -> _Held:
    """A damaged file is as good as none."""
    is_newer = False
    with (
        suppress(OSError, ValueError, KeyError, EOFError, BadZipFile),
        path.open("rb") as stream,
        np.load(stream) as file,
    ):
        is_newer = bool(file["format"] > FORMAT)
        if not is_newer:
            rows = zip(file["marks"].tolist(), file["vectors"].astype(np.float32), strict=True)
            return dict(zip(file["schemes"].tolist(), rows, strict=True))
    if is_newer:
        raise InputError(f"{path} was written by a newer Patrata. Upgrade, or delete it.")
    return {}


def _write(path: Path, held: _Held) -> None:
    marks, vectors = zip(*held.values(), strict=True)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Check PATRATA_HOME.") from None
    with replacing(path) as stream:
        np.savez(
            stream, format=FORMAT, schemes=list(held), marks=marks, vectors=np.array(vectors, np.float16)
        )
