"""Read and write many rows at once, in the live tables or in scratch copies of them."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from django.db.models import Model

from config.sql import Params, prepared
from games.projections.statements import execute
from games.store.rows import as_json

Key = tuple[Any, ...]
Row = TypeVar("Row", bound=Model)


@dataclass(frozen=True)
class Ledger:
    """A set of tables to count into: the live ones, or the scratch copies with this prefix.

    It takes no locks, so a caller must hold one or be the only user of the tables.
    """

    prefix: str = ""

    def table(self, model: type[Model]) -> str:
        return self.prefix + model._meta.db_table

    def fetch(self, model: type[Row], keys: Iterable[Key]) -> dict[Key, Row]:
        """Return the row for each primary key. A missing row is made with its defaults, unsaved."""
        names = key_columns(model)
        wanted = {key: dict(zip(names, key, strict=True)) for key in keys}
        # The LIMIT makes Postgres look up each key in the index, and not scan the table.
        sql = f"""
            SELECT found.* FROM {_given(model)}, LATERAL (
                SELECT {", ".join(columns(model))} FROM {self.table(model)} kept
                WHERE {same_key(model, "kept", "given")} LIMIT 1
            ) found
        """
        rows = (model(*values) for values in prepared(sql, [as_json([*wanted.values()])]))
        found = {row.pk: row for row in rows}
        return {key: found.get(key) or model(**fields) for key, fields in wanted.items()}

    def select(self, model: type[Row], where: str, params: Params) -> list[Row]:
        """Return the rows that meet an SQL condition, which may end with ORDER BY and LIMIT."""
        sql = f"SELECT {', '.join(columns(model))} FROM {self.table(model)} WHERE {where}"
        return [model(*values) for values in prepared(sql, params)]

    def save(self, model: type[Row], rows: Collection[Row]) -> None:
        """Insert the rows, replacing any that have the same primary keys."""
        changes = ", ".join(
            f"{name} = excluded.{name}" for name in columns(model) if name not in key_columns(model)
        )
        sql = f"""
            INSERT INTO {self.table(model)} SELECT * FROM {_given(model)}
            ON CONFLICT ({", ".join(key_columns(model))}) DO UPDATE SET {changes}
        """
        _send(sql, rows, columns(model))

    def delete(self, model: type[Row], rows: Collection[Row]) -> None:
        sql = f"""
            DELETE FROM {self.table(model)} WHERE ctid = ANY(ARRAY(
                SELECT (SELECT ctid FROM {self.table(model)} kept
                        WHERE {same_key(model, "kept", "given")})
                FROM {_given(model)}
            ))
        """
        _send(sql, rows, key_columns(model))


LIVE = Ledger()


@contextmanager
def scratch(models: Collection[type[Model]]) -> Iterator[Ledger]:
    """Make empty temporary copies of these tables, which only this connection can see."""
    ledger = Ledger("scratch_")
    drop = f"DROP TABLE IF EXISTS {', '.join(f'pg_temp.{ledger.table(m)}' for m in models)}"
    execute(drop)
    for model in models:
        execute(f"""
            CREATE TEMPORARY TABLE {ledger.table(model)}
            (LIKE {LIVE.table(model)}, PRIMARY KEY ({", ".join(key_columns(model))}))
        """)
    yield ledger
    execute(drop)


@cache
def columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


def key_columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.pk_fields]


def same_key(model: type[Model], one: str, other: str) -> str:
    """Return an SQL condition that the rows named `one` and `other` have the same primary key."""
    return " AND ".join(f"{one}.{name} = {other}.{name}" for name in key_columns(model))


def _given(model: type[Model]) -> str:
    return f"json_populate_recordset(NULL::{model._meta.db_table}, %s) given"


def _send(sql: str, rows: Collection[Model], names: list[str]) -> None:
    if rows:
        given = [{name: fields[name] for name in names} for fields in map(vars, rows)]
        prepared(f"WITH done AS ({sql}) SELECT", [as_json(given)])
