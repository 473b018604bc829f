from typing import Any

from django.db import migrations
from django.utils import timezone


def ask_for_reviews(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    games = apps.get_model("games", "Game").objects.using(database)
    finished = games.filter(kind="chess", status="finished", fingerprint="", ply__gt=0)
    ids = (
        finished.exclude(seats__user__kind="bot").order_by("ended_at").values_list("pk", flat=True)
    )
    backlog = apps.get_model("puzzles", "Backlog")
    if backlog.objects.using(database).bulk_create([backlog(game_id=each) for each in ids], 500):
        jobs = apps.get_model("jobs", "Job").objects.using(database)
        jobs.create(kind="find-mistakes", due_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0002_starter_set"), ("jobs", "0001_initial")]

    operations = [migrations.RunPython(ask_for_reviews, migrations.RunPython.noop)]
