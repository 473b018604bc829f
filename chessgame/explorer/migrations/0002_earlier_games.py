from typing import Any

from django.db import migrations
from django.utils import timezone


def ask_for_counting(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    if apps.get_model("games", "Game").objects.using(database).filter(kind="chess").exists():
        jobs = apps.get_model("jobs", "Job").objects.using(database)
        jobs.create(kind="count-games", due_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [("explorer", "0001_initial"), ("jobs", "0001_initial")]

    operations = [migrations.RunPython(ask_for_counting, migrations.RunPython.noop)]
