"""Finding the known name that means the same as a new one, by embeddings."""

from collections.abc import Callable, Iterable

import numpy as np
import orjson
from django.db import DatabaseError, connection, transaction

from patrata.clients.model import Model
from patrata.web.site.private import taking_turns
from patrata.web.upkeep.models import Embedding

# High, because sibling schemes have names that are nearly alike.
SAME = 0.95
_LONGEST = 300
_AT_ONCE = 64

# Gives the name that a new one repeats, or nothing.
Finder = Callable[[str, Iterable[str]], str]


def embed(model: Model, names: Iterable[str], still_going: Callable[[], None]) -> None:
    """Each batch is kept as it comes, so a catalogue is sent once. It can raise ModelError."""
    label = model.settings.embedding_model
    held = set(Embedding.objects.filter(model=label).values_list("text", flat=True))
    wanted = sorted({name[:_LONGEST] for name in names if name.strip()} - held)
    for start in range(0, len(wanted), _AT_ONCE):
        texts = wanted[start : start + _AT_ONCE]
        rows = (
            Embedding(model=label, text=text, numbers=orjson.dumps(_unit(numbers)).decode())
            for text, numbers in zip(texts, model.embed(texts), strict=True)
        )
        Embedding.objects.bulk_create(rows, ignore_conflicts=True)
        still_going()


def _unit(numbers: list[float]) -> list[float]:
    """Of length one, so that a dot product is the cosine."""
    vector = np.nan_to_num(np.array(numbers))
    return list(map(float, (vector / (np.linalg.norm(vector) or 1)).round(6)))


def finder(label: str) -> Finder:
    nearest = _in_postgres(label) if _prepare_pgvector() else _in_memory(label)

    def find(name: str, known: Iterable[str]) -> str:
        return nearest(name[:_LONGEST], [each[:_LONGEST] for each in known])

    return find


def has_pgvector() -> bool:
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_extension WHERE extname = 'vector'")
        return bool(cursor.fetchone())


def _prepare_pgvector() -> bool:
    """Not a migration, because the extension may be installed later, or never."""
    if connection.vendor != "postgresql":
        return False
    try:
        with taking_turns("pgvector"), transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("CREATE EXTENSION IF NOT EXISTS vector")
            cursor.execute("ALTER TABLE upkeep_embedding ADD COLUMN IF NOT EXISTS near vector")
            cursor.execute("UPDATE upkeep_embedding SET near = numbers::vector WHERE near IS NULL")
    except DatabaseError:
        # The server lacks it, or this role may not create it.
        return False
    return True


def _in_postgres(label: str) -> Finder:
    # CASE, because PostgreSQL may otherwise compare vectors of two lengths before it filters them.
    query = """
        SELECT text FROM (
            SELECT other.text, CASE WHEN vector_dims(other.near) = vector_dims(own.near)
                THEN -(other.near <#> own.near) END AS likeness
            FROM upkeep_embedding own JOIN upkeep_embedding other USING (model)
            WHERE model = %s AND own.text = %s AND other.text = ANY(%s)
        ) AS compared WHERE likeness >= %s ORDER BY likeness DESC, text LIMIT 1"""

    def nearest(name: str, known: Iterable[str]) -> str:
        with connection.cursor() as cursor:
            cursor.execute(query, [label, name, list(known), SAME])
            return str(row[0]) if (row := cursor.fetchone()) else ""

    return nearest


def _in_memory(label: str) -> Finder:
    rows = Embedding.objects.filter(model=label).values_list("text", "numbers").iterator()
    vectors = {text: np.array(orjson.loads(numbers), np.float32) for text, numbers in rows}

    def nearest(name: str, known: Iterable[str]) -> str:
        if (own := vectors.get(name)) is None:
            return ""
        others = ((text, vectors[text]) for text in known if text in vectors)
        alike = ((-float(own @ other), text) for text, other in others if len(other) == len(own))
        distance, text = min(alike, default=(0, ""))
        return text if -distance >= SAME else ""

    return nearest
