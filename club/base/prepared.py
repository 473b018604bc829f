"""Queries that every move or poll makes, with their SQL written once.

The ORM spends longer on writing a simple query than the database does on answering it. Values are
converted as usual. No signal is sent and `save` is not called, so this is for models that use
neither.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections
from django.db.models import Field, JSONField, Model, QuerySet, query
from django.utils.functional import cached_property

M = TypeVar("M", bound=Model)
Names = tuple[str, ...]

# Two stand-ins for the key. A value that differs between their queries is the key's place.
STAND_INS = ("1", "2")
KEY = object()
# Every database takes these as they are, unless they are to be stored as JSON.
PLAIN = {int, str, bool, type(None)}


class Lookup(Generic[M]):
    """Finds rows by one text or number. Any other value that `rows` uses must be a constant."""

    def __init__(self, rows: Callable[[Any], QuerySet[M]]) -> None:
        self.rows = rows

    def __call__(self, key: str | int) -> list[M]:
        sql, values, build = self._plan
        with connection.cursor() as cursor:
            cursor.execute(sql, [key if value is KEY else value for value in values])
            return build(cursor.fetchall())

    @cached_property
    def _plan(self) -> tuple[str, list[Any], Callable[[Any], list[M]]]:
        rows, twin = map(self.rows, STAND_INS)
        compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        (sql, ones), (_, others) = compiler.as_sql(), twin.query.sql_with_params()
        values = [one if one == other else KEY for one, other in zip(ones, others, strict=True)]
        columns = [column for column, *_ in compiler.select]
        names = [columns[index].target.attname for index in compiler.klass_info["select_fields"]]
        converters, annotations = compiler.get_converters(columns), compiler.annotation_col_map
        populators: Any = query.get_related_populators
        related = populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)

        def build(found: Any) -> list[M]:
            built = []
            for row in compiler.apply_converters(found, converters):
                built.append(rows.model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)]))
                for name, place in annotations.items():
                    setattr(built[-1], name, row[place])
                for relation in related:
                    relation.populate(row, built[-1])
            return built

        return sql, values, build


def insert(row: Model) -> None:
    """For a model with an automatic key, which `row` does not learn."""
    names = _all_but_key(type(row))
    _write(_insertion(type(row), names), names, row)


def insert_plain(model: type[Model], names: Names, rows: Iterable[Sequence[Any]]) -> None:
    """Many rows, whose values are already as the database takes them."""
    with connection.cursor() as cursor:
        cursor.executemany(_insertion(model, names), list(rows))


def update(row: Model, names: Names = ()) -> None:
    """Write these fields, or all."""
    names = names or _all_but_key(type(row))
    _write(_updating(type(row), names), (*names, row._meta.pk.name), row)


def _write(sql: str, names: Names, row: Model) -> None:
    database, fields = connections[DEFAULT_DB_ALIAS], _fields(type(row), names)
    values = [
        value
        if type(value := getattr(row, field.attname)) in PLAIN and not isinstance(field, JSONField)
        else field.get_db_prep_save(value, database)
        for field in fields
    ]
    with database.cursor() as cursor:
        cursor.execute(sql, values)
        if cursor.rowcount != 1:
            raise DatabaseError(f"A {row._meta.label} was not written.")


@cache
def _all_but_key(model: type[Model]) -> Names:
    return tuple(field.name for field in model._meta.concrete_fields if not field.primary_key)


@cache
def _fields(model: type[Model], names: Names) -> list["Field[Any, Any]"]:
    by_name = {field.name: field for field in model._meta.concrete_fields}
    return [by_name[name] for name in names]


@cache
def _insertion(model: type[Model], names: Names) -> str:
    columns, marks = ", ".join(map(_column, _fields(model, names))), ", ".join(["%s"] * len(names))
    return f"INSERT INTO {_table(model)} ({columns}) VALUES ({marks})"


@cache
def _updating(model: type[Model], names: Names) -> str:
    changes = ", ".join(f"{_column(field)} = %s" for field in _fields(model, names))
    return f"UPDATE {_table(model)} SET {changes} WHERE {_column(model._meta.pk)} = %s"


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _column(field: "Field[Any, Any]") -> str:
    return connection.ops.quote_name(str(field.column))
