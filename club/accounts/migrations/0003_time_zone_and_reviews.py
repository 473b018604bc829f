from django.db import migrations, models

import club.accounts.models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_labels"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="reviews_games",
            field=models.BooleanField(
                default=True,
                help_text="People’s mistakes in their finished games then become puzzles for them.",
                verbose_name="review games in idle time",
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="time_zone",
            field=models.CharField(
                choices=club.accounts.models.time_zones,
                default="UTC",
                help_text="The club’s days begin and end in it, as when homework is due.",
                max_length=60,
                verbose_name="time zone",
            ),
        ),
    ]
