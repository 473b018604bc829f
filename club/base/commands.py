from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from club.base.preparing import preparing
from club.base.refusals import Refusal


class ParlourCommand(BaseCommand):
    """A command that works on a new data folder, and reports what went wrong in one line."""

    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            self.migrate()
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None
        except OSError as error:
            if error.filename is None:
                raise
            raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from None
        except DatabaseError as error:
            cause = " ".join(str(error).split())
            name = connection.settings_dict["NAME"]
            raise CommandError(f"Cannot use the database {name}: {cause}") from None

    def migrate(self) -> None:
        with preparing():
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", verbosity=0, interactive=False)
