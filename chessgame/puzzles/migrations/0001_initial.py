import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import club.games.models.game


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0003_time_zone_and_reviews"),
        ("classes", "0001_initial"),
        ("games", "0007_school_class"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("starter", "Starter set"),
                            ("imported", "From Lichess"),
                            ("club", "From games"),
                            ("own", "By teachers"),
                        ],
                        max_length=8,
                    ),
                ),
                ("fen", models.CharField(max_length=100)),
                ("lead_in", models.CharField(blank=True, max_length=5)),
                ("before", models.CharField(blank=True, max_length=100)),
                ("solution", models.TextField()),
                ("other_answers", models.JSONField(default=list)),
                ("second_solutions", models.JSONField(null=True)),
                ("prompt", models.CharField(blank=True, max_length=300)),
                ("themes", models.CharField(blank=True, max_length=300)),
                ("rating", models.SmallIntegerField()),
                ("deviation", models.SmallIntegerField()),
                ("key", models.BigIntegerField(null=True, unique=True)),
                ("origin", models.CharField(blank=True, max_length=20)),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["source", "id"], name="puzzles_by_age"),
                    models.Index(fields=["source", "rating"], name="puzzles_by_rating"),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("owner__isnull", False)),
                        fields=("owner", "source", "fen", "solution"),
                        name="one_puzzle_an_owner",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(
                                ("key__isnull", False),
                                ("owner", None),
                                ("source__in", ["starter", "imported"]),
                            ),
                            models.Q(
                                ("key", None),
                                ("owner__isnull", False),
                                ("source__in", ["club", "own"]),
                            ),
                            _connector="OR",
                        ),
                        name="shared_or_owned",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("solution", ""), _negated=True),
                        name="puzzles_have_solutions",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Tag",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tags",
                        to="puzzles.puzzle",
                    ),
                ),
                ("theme", models.CharField(max_length=20)),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("starter", "Starter set"),
                            ("imported", "From Lichess"),
                            ("club", "From games"),
                            ("own", "By teachers"),
                        ],
                        max_length=8,
                    ),
                ),
                ("rating", models.SmallIntegerField()),
            ],
            options={
                "indexes": [
                    models.Index(fields=["theme", "source", "rating"], name="tags_by_rating")
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("theme", "source", "puzzle"), name="one_tag_a_theme"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Mistake",
            fields=[
                (
                    "puzzle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="mistake",
                        serialize=False,
                        to="puzzles.puzzle",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.game",
                    ),
                ),
                ("ply", models.PositiveIntegerField()),
                ("played", models.CharField(max_length=10)),
                ("played_at", models.DateTimeField()),
                ("kind", models.CharField(max_length=10)),
            ],
        ),
        migrations.CreateModel(
            name="Backlog",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Solver",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("rating", models.FloatField(default=800)),
                ("deviation", models.FloatField(default=250)),
            ],
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="puzzles.puzzle",
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("progress", models.JSONField(default=list)),
                ("wrong", models.JSONField(default=list)),
                ("hinted", models.BooleanField(default=False)),
                ("gave_up", models.BooleanField(default=False)),
                ("solved_at", models.DateTimeField(null=True)),
                ("decided_at", models.DateTimeField(null=True)),
                ("missed", models.BooleanField(default=False)),
                ("rating", models.SmallIntegerField(null=True)),
                ("rating_change", models.SmallIntegerField(null=True)),
            ],
            options={
                "ordering": ["number"],
                "indexes": [models.Index(fields=["user", "decided_at"], name="attempts_by_time")],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("user", "puzzle", "number"), name="attempts_in_order"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("rating", None), ("number", 1), _connector="OR"),
                        name="only_first_attempts_are_rated",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("decided_at__isnull", False),
                            models.Q(("missed", False), ("solved_at", None)),
                            _connector="OR",
                        ),
                        name="results_are_decided",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Card",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cards",
                        to="puzzles.puzzle",
                    ),
                ),
                ("due", models.DateField()),
                ("reviewed", models.DateField(null=True)),
                ("stability", models.FloatField(null=True)),
                ("difficulty", models.FloatField(null=True)),
                ("practised", models.DateField(null=True)),
            ],
            options={
                "indexes": [models.Index(fields=["user", "due"], name="cards_by_due_day")],
                "constraints": [
                    models.UniqueConstraint(fields=("user", "puzzle"), name="one_card_a_puzzle")
                ],
            },
        ),
        migrations.CreateModel(
            name="PuzzleSet",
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
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("own_mistakes", models.PositiveSmallIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "ordering": ["-created_at", "id"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("name", ""), _negated=True), name="sets_have_names"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "puzzle_set",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="items",
                        to="puzzles.puzzleset",
                    ),
                ),
                ("place", models.PositiveSmallIntegerField()),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="items",
                        to="puzzles.puzzle",
                    ),
                ),
            ],
            options={
                "ordering": ["place"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("puzzle_set", "place"), name="one_item_a_place"
                    ),
                    models.UniqueConstraint(fields=("puzzle_set", "puzzle"), name="once_in_a_set"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Homework",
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
                (
                    "puzzle_set",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="given",
                        to="puzzles.puzzleset",
                    ),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="homework",
                        to="classes.schoolclass",
                    ),
                ),
                ("given_at", models.DateTimeField()),
                ("due", models.DateField()),
            ],
            options={
                "ordering": ["due", "given_at"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("puzzle_set", "school_class"), name="given_once"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="OwnItem",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "homework",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="own_items",
                        to="puzzles.homework",
                    ),
                ),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="own_items",
                        to="puzzles.puzzle",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("homework", "pupil", "puzzle"), name="once_a_pupil"
                    )
                ],
            },
        ),
    ]
