from typing import Any

from django.conf import settings
from django.db import migrations, models
from django.db.models import Min
from django.utils import timezone


def unrate_no_shows(apps: Any, schema_editor: Any) -> None:
    """Release 0.1 rated a game that someone never came to, if an organiser then ruled on it."""
    steps, ladders, jobs = (
        apps.get_model(name).objects.using(schema_editor.connection.alias)
        for name in ("ratings.RatingStep", "ratings.Ladder", "jobs.Job")
    )
    wrong = steps.filter(game__no_show__isnull=False).order_by()
    for kind, since in list(wrong.values_list("ladder").annotate(Min("at"))):
        ladders.filter(kind=kind).update(redone_at=since)
        jobs.create(kind="rerate", key=kind, due_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_jobs"),
        ("ratings", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="ratingstep",
            options={"ordering": ["at", "game_id"]},
        ),
        migrations.RemoveIndex(
            model_name="ratingstep",
            name="steps_by_time",
        ),
        migrations.RemoveIndex(
            model_name="ratingstep",
            name="steps_of_player",
        ),
        migrations.AddField(
            model_name="ladder",
            name="redone_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="ladder",
            name="redone_game",
            field=models.CharField(blank=True, max_length=8),
        ),
        migrations.AddIndex(
            model_name="ratingstep",
            index=models.Index(fields=["ladder", "user", "at", "game"], name="steps_in_order"),
        ),
        migrations.RunPython(unrate_no_shows, migrations.RunPython.noop),
    ]
