"""Tables as lines of JSON, which load on either database.

Models come from the migrations that were applied and not from today's code, so any release can read or
write the tables of an earlier one.
"""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from datetime import date, time, timedelta
from itertools import islice
from typing import Any

from django.db import connection, models
from django.db.migrations.loader import MigrationLoader
from django.utils.duration import duration_iso_string

from patrata.errors import InputError
from patrata.text.files import MB
from patrata.web.backups.archive import MAX_ROW, Table

Migration = tuple[str, str]
Model = type[models.Model]

# Few, because a row can hold a whole upload or project.
_READ_AT_ONCE, _READ_AT_ONCE_IF_LARGE = 500, 5
_WRITTEN_AT_ONCE = 4 * MB


def unknown_among(migrations: Iterable[Migration]) -> set[Migration]:
    return set(migrations) - MigrationLoader(None).disk_migrations.keys()


def models_after(migrations: Iterable[Migration]) -> dict[str, Model]:
    """By table."""
    state = MigrationLoader(None, replace_migrations=False).graph.make_state(list(migrations))
    found = state.apps.get_models(include_auto_created=True)
    return {each._meta.db_table: each for each in found if each._meta.managed and not each._meta.proxy}


def fields_of(model: Model) -> dict[str, "models.Field[Any, Any]"]:
    """By column."""
    return {str(field.column): field for field in model._meta.local_concrete_fields}


def describe(model: Model) -> Table:
    return Table(columns=tuple(fields_of(model)), rows=model._base_manager.count(), last_id=_last_id(model))


def lines_of(model: Model) -> Iterator[bytes]:
    fields = fields_of(model).values()
    is_large = any(isinstance(field, models.BinaryField) for field in fields)
    at_once = _READ_AT_ONCE_IF_LARGE if is_large else _READ_AT_ONCE
    query = model._base_manager.order_by("pk").values_list(*(field.attname for field in fields))
    rows = query.iterator(at_once)
    encode = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode
    while batch := list(islice(rows, at_once)):
        lines = [f"{encode(row)}\n" for row in batch]
        if max(map(len, lines)) > MAX_ROW:
            raise InputError(f"A row of {model._meta.db_table} is over the limit of {MAX_ROW // MB} MB.")
        yield "".join(lines).encode()


def _as_text(value: object) -> str:
    """As each field's `to_python` reads it. Django's own encoder would drop microseconds."""
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    if isinstance(value, date | time):
        return value.isoformat()
    return duration_iso_string(value) if isinstance(value, timedelta) else str(value)


def load(model: Model, table: Table, lines: Iterable[bytes]) -> int:
    """In plain SQL, since saving a model would reset its `auto_now`. Gives how many rows lost a NUL."""
    # The connection itself: its proxy is slow to ask for each value.
    database = connection.cursor().db
    quote, fields = database.ops.quote_name, [fields_of(model)[column] for column in table.columns]
    name, marks = quote(model._meta.db_table), ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {name} ({', '.join(map(quote, table.columns))}) VALUES ({marks})"

    def stored(field: "models.Field[Any, Any]", value: object) -> object:
        if value is None and isinstance(field, models.JSONField) and not field.null:
            return database.ops.adapt_json_value(None, None)
        return field.get_db_prep_save(field.to_python(value), database)

    batch, size, mended = [], 0, 0
    with database.cursor() as cursor:
        # A migration may have put rows in, and the backup has those too.
        cursor.execute(f"DELETE FROM {name}")
        for line in lines:
            row = json.loads(line)
            if database.vendor == "postgresql" and rb"\u0000" in line and (clean := _without_nul(row)) != row:
                row, mended = clean, mended + 1
            batch.append([stored(field, value) for field, value in zip(fields, row, strict=True)])
            if (size := size + len(line)) > _WRITTEN_AT_ONCE:
                cursor.executemany(insert, batch)
                batch, size = [], 0
        cursor.executemany(insert, batch)
    _count_on_from(model, table.last_id)
    return mended


def _without_nul(value: Any) -> Any:
    """SQLite can hold one in text, and PostgreSQL cannot."""
    if isinstance(value, dict):
        return {_without_nul(key): _without_nul(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_without_nul, value))
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value


def _last_id(model: Model) -> int:
    if not (key := model._meta.auto_field):
        return 0
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
        else:
            query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(query, [model._meta.db_table, key.column])
        return int(cursor.fetchone()[0] or 0)


def _count_on_from(model: Model, last_id: int) -> None:
    if not (key := model._meta.auto_field):
        return
    table = model._meta.db_table
    if not (last_id := max(last_id, model._base_manager.aggregate(last=models.Max("pk"))["last"] or 0)):
        return
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last_id])
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table, key.column, last_id])
