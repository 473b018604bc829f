"""Queries that every move or poll makes, with their SQL written once.

The ORM spends longer on writing a simple query than the database does on answering it. Values are
converted as usual. No signal is sent and `save` is not called, so this is for models that use
neither.
"""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections
from django.db.models import Field, Model, QuerySet, query

M = TypeVar("M", bound=Model)

# Stands for the key while the SQL is written.
BLANK = "-1"


class Lookup(Generic[M]):
    """Finds rows by one text or number. Any other value that `rows` uses must be a constant."""

    def __init__(self, rows: Callable[[Any], QuerySet[M]]) -> None:
        self.rows = rows

    def __call__(self, key: str | int) -> list[M]:
        sql, values, build = self._plan
        with connection.cursor() as cursor:
            cursor.execute(sql, [key if str(value) == BLANK else value for value in values])
            return build(cursor.fetchall())

    @cached_property
    def _plan(self) -> tuple[str, list[Any], Callable[[Any], list[M]]]:
        rows = self.rows(BLANK)
        compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, values = compiler.as_sql()
        columns = [column for column, *_ in compiler.select]
        names = [columns[index].target.attname for index in compiler.klass_info["select_fields"]]
        converters = compiler.get_converters(columns)
        populators: Any = query.get_related_populators
        related = populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)

        def build(found: Any) -> list[M]:
            built = []
            for row in compiler.apply_converters(found, converters):
                built.append(rows.model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)]))
                for relation in related:
                    relation.populate(row, built[-1])
            return built

        return sql, values, build


def insert(row: Model) -> None:
    """For a model with an automatic key, which `row` does not learn."""
    sql, fields = _insertion(type(row))
    _write(sql, fields, row)


def update(row: Model) -> None:
    sql, fields = _updating(type(row))
    _write(sql, fields, row)


def _write(sql: str, fields: list["Field[Any, Any]"], row: Model) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(sql, values)
        if cursor.rowcount != 1:
            raise DatabaseError(f"A {row._meta.label} was not written.")


@cache
def _insertion(model: type[Model]) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns, marks = ", ".join(map(_column, fields)), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {_table(model)} ({columns}) VALUES ({marks})", fields


@cache
def _updating(model: type[Model]) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    changes, key = ", ".join(f"{_column(field)} = %s" for field in fields), model._meta.pk
    return f"UPDATE {_table(model)} SET {changes} WHERE {_column(key)} = %s", [*fields, key]


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _column(field: "Field[Any, Any]") -> str:
    return connection.ops.quote_name(str(field.column))
