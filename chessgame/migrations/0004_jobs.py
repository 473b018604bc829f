from typing import Any

from django.db import migrations, models
from django.utils import timezone


def ask_for_reviews(apps: Any, schema_editor: Any) -> None:
    database, job = schema_editor.connection.alias, apps.get_model("jobs", "Job")
    reviews = apps.get_model("chessgame", "Review").objects.using(database)
    reviews.filter(due_at=None).update(is_done=True)
    job.objects.using(database).bulk_create(
        job(kind="review", key=game_id, due_at=timezone.now())
        for game_id in reviews.filter(is_done=False).values_list("pk", flat=True)
    )


class Migration(migrations.Migration):
    dependencies = [("chessgame", "0003_labels"), ("jobs", "0001_initial")]

    operations = [
        migrations.AddField("review", "is_done", models.BooleanField(default=False)),
        migrations.RunPython(ask_for_reviews, migrations.RunPython.noop),
        migrations.RemoveField("review", "due_at"),
        migrations.DeleteModel("ImportProgress"),
    ]
