from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.commands import migrate
from django.db import connections, transaction


class Command(migrate.Command):
    """Django's, but all or nothing, so that a start or an upgrade which is cut short can be redone.

    Left to itself, Django may commit a migration before it has noted that it did.
    """

    def handle(self, *args: Any, **options: Any) -> None:
        # Release 0.1 may have left a first migration in just that state.
        options["fake_initial"] = True
        with _one_transaction(options["database"]):
            super().handle(*args, **options)


@contextmanager
def _one_transaction(alias: str) -> Iterator[None]:
    connection = connections[alias]
    # SQLite's checks can be switched off only outside a transaction. Each migration makes its own.
    with connection.constraint_checks_disabled(), transaction.atomic(alias):
        if connection.vendor == "postgresql":
            # It alters no table that has checks pending.
            with connection.cursor() as cursor:
                cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        yield
