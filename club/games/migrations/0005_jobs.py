from typing import Any

from django.db import migrations, models
from django.utils import timezone


def ask_for_computers(apps: Any, schema_editor: Any) -> None:
    database, job = schema_editor.connection.alias, apps.get_model("jobs", "Job")
    games = apps.get_model("games", "Game").objects.using(database).exclude(think_at=None)
    job.objects.using(database).bulk_create(
        job(kind="think", key=game_id, account_id=host, due_at=timezone.now())
        for game_id, host in games.values_list("pk", "host")
    )


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0001_initial"),
        ("games", "0004_conduct_from_logs"),
    ]

    operations = [
        migrations.CreateModel(
            name="Backlog",
            fields=[
                ("process", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("at", models.DateTimeField()),
                ("clear_until", models.DateTimeField()),
            ],
        ),
        migrations.RunPython(ask_for_computers, migrations.RunPython.noop),
        migrations.RemoveIndex(
            model_name="game",
            name="to_think",
        ),
        migrations.RemoveField(
            model_name="game",
            name="think_failures",
        ),
    ]
