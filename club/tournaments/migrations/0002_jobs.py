from typing import Any

from django.conf import settings
from django.db import migrations, models
from django.utils import timezone


def ask_for_tournaments(apps: Any, schema_editor: Any) -> None:
    database, job = schema_editor.connection.alias, apps.get_model("jobs", "Job")
    tournaments = apps.get_model("tournaments", "Tournament").objects.using(database)
    job.objects.using(database).bulk_create(
        job(kind="tournament", key=each.pk, account_id=each.organiser_id, due_at=timezone.now())
        for each in tournaments.filter(status="playing")
    )


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0001_initial"),
        ("tournaments", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RunPython(ask_for_tournaments, migrations.RunPython.noop),
        migrations.RemoveConstraint(
            model_name="tournament",
            name="due_while_playing",
        ),
        migrations.RemoveField(
            model_name="tournament",
            name="due_at",
        ),
        migrations.AddField(
            model_name="entrant",
            name="struck_off",
            field=models.BooleanField(default=False),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.CheckConstraint(
                condition=models.Q(("struck_off", False), ("withdrawn", True), _connector="OR"),
                name="struck_off_is_withdrawn",
            ),
        ),
    ]
