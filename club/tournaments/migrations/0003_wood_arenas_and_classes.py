import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0001_initial"),
        ("games", "0006_first_turn_and_wood"),
        ("tournaments", "0002_jobs"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="entrant",
            name="an_account_or_a_computer",
        ),
        migrations.AddField(
            model_name="entrant",
            name="guest",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name="entrant",
            name="paused",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="entrant",
            name="rating",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="entrant",
            name="sits_out",
            field=models.CharField(
                blank=True,
                choices=[("", "Plays"), ("absent", "Absent"), ("half-bye", "Half-point bye")],
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="pairing",
            name="on_wood",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="tournament",
            name="boards",
            field=models.CharField(
                choices=[
                    ("screen", "Screens"),
                    ("wooden", "Wooden boards"),
                    ("mixed", "Screens and boards"),
                ],
                default="screen",
                max_length=6,
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="by_fide_rules",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="draft_version",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="tournament",
            name="ends_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="first_turn",
            field=models.PositiveSmallIntegerField(default=60),
        ),
        migrations.AddField(
            model_name="tournament",
            name="minutes",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="next_round",
            field=models.CharField(
                blank=True,
                choices=[
                    ("", "Not Yet"),
                    ("asked", "Asked"),
                    ("drafting", "Drafting"),
                    ("draft", "Draft"),
                ],
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="school_class",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="tournaments",
                to="classes.schoolclass",
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="started_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="pairing",
            name="result",
            field=models.CharField(
                blank=True,
                choices=[
                    ("", "Pending"),
                    ("first", "First Won"),
                    ("second", "Second Won"),
                    ("drawn", "Drawn"),
                    ("first-forfeited", "First Forfeited"),
                    ("second-forfeited", "Second Forfeited"),
                    ("both-forfeited", "Both Forfeited"),
                    ("void", "Void"),
                    ("bye", "Bye"),
                    ("half-bye", "Half Bye"),
                    ("absent", "Absent"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="format",
            field=models.CharField(
                choices=[("round-robin", "Round robin"), ("swiss", "Swiss"), ("arena", "Arena")],
                max_length=11,
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                condition=models.Q(("guest", ""), _negated=True),
                fields=("tournament", "guest"),
                name="each_guest_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("guest", ""), models.Q(("user", None), ("level", None), _connector="XOR")
                    ),
                    models.Q(
                        models.Q(("guest", ""), _negated=True), ("level", None), ("user", None)
                    ),
                    _connector="OR",
                ),
                name="an_account_a_computer_or_a_guest",
            ),
        ),
        migrations.AddConstraint(
            model_name="pairing",
            constraint=models.UniqueConstraint(
                fields=("second", "round", "leg"), name="second_paired_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="pairing",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("second", None),
                    models.Q(("result__in", ["bye", "half-bye", "absent"]), _negated=True),
                    _connector="XOR",
                ),
                name="a_bye_has_no_opponent",
            ),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("boards", "screen"), ("format", "arena"), ("minutes__isnull", False)),
                    models.Q(models.Q(("format", "arena"), _negated=True), ("minutes", None)),
                    _connector="OR",
                ),
                name="only_arenas_have_minutes",
            ),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.CheckConstraint(
                condition=models.Q(("status", "playing"), ("next_round", ""), _connector="OR"),
                name="next_round_only_while_playing",
            ),
        ),
    ]
