import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import club.games.models.game


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="SchoolClass",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=club.games.models.game.new_id,
                        editable=False,
                        max_length=8,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                ("folded_name", models.CharField(editable=False, max_length=240)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("archived_at", models.DateTimeField(editable=False, null=True)),
                ("paused_at", models.DateTimeField(editable=False, null=True)),
                ("switched_off", models.JSONField(default=list, editable=False)),
                ("switched_off_until", models.DateTimeField(editable=False, null=True)),
                (
                    "former_pupils",
                    models.ManyToManyField(
                        related_name="former_classes", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "pupils",
                    models.ManyToManyField(related_name="classes", to=settings.AUTH_USER_MODEL),
                ),
                (
                    "teachers",
                    models.ManyToManyField(
                        related_name="classes_taught", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "verbose_name": "class",
                "verbose_name_plural": "classes",
                "ordering": ["folded_name", "-created_at"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("archived_at", None)),
                        fields=("folded_name",),
                        name="one_class_a_name",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("archived_at", None),
                            models.Q(("paused_at", None), ("switched_off_until", None)),
                            _connector="OR",
                        ),
                        name="no_lesson_once_archived",
                    ),
                ],
            },
        ),
    ]
