import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0001_initial"),
        ("games", "0006_first_turn_and_wood"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="school_class",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="games",
                to="classes.schoolclass",
            ),
        ),
    ]
