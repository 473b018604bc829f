from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_jobs"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="busy_seats",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="game",
            name="first_turn",
            field=models.PositiveSmallIntegerField(default=60),
        ),
        migrations.AddField(
            model_name="game",
            name="on_wood",
            field=models.BooleanField(default=False),
        ),
    ]
