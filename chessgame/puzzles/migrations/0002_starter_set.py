from importlib.resources import files
from typing import Any

from django.db import migrations

FIELDS = ("fen", "lead_in", "before", "solution", "themes", "rating", "deviation", "key")


def add_starter_set(apps: Any, schema_editor: Any) -> None:
    # Imported here, as every command loads the migrations.
    from chessgame.puzzles.database.rows import read_rows

    database = schema_editor.connection.alias
    puzzle, tag = (apps.get_model("puzzles", name) for name in ("Puzzle", "Tag"))
    source: Any = files("chessgame.puzzles.database") / "starter.csv"
    with source.open("rb") as file:
        rows = {fields["key"]: fields for fields in (row.fields() for row in read_rows(file))}
    made = puzzle.objects.using(database).bulk_create(
        puzzle(source="starter", **{name: row[name] for name in FIELDS}) for row in rows.values()
    )
    tag.objects.using(database).bulk_create(
        tag(puzzle_id=each.pk, theme=theme, source=each.source, rating=each.rating)
        for each in made
        for theme in each.themes.split()
    )


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0001_initial")]

    operations = [migrations.RunPython(add_starter_set, migrations.RunPython.noop)]
