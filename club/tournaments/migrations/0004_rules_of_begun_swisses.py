from typing import Any

from django.db import migrations


def keep_their_rules(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    tournaments = apps.get_model("tournaments", "Tournament").objects.using(database)
    # One that was stuck is paired again by its job, which now also offers a way on.
    tournaments.filter(format="swiss").exclude(status="waiting").update(
        by_fide_rules=False, stuck=False
    )


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0003_wood_arenas_and_classes")]

    operations = [migrations.RunPython(keep_their_rules, migrations.RunPython.noop)]
