from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def read_the_logs(apps: Any, schema_editor: Any) -> None:
    games, seats, log = (
        apps.get_model("games", name).objects.using(schema_editor.connection.alias)
        for name in ("Game", "Seat", "Move")
    )

    def seat_of(**entry: str) -> Subquery:
        return Subquery(log.filter(game=OuterRef("pk"), **entry).order_by().values("seat")[:1])

    games.filter(reason__in=["declined", "called_off", "no_first_turn"]).update(
        ended_by=seat_of(type="abort"), dismissed=True
    )
    games.filter(reason__in=["no_first_turn", "adjudication"]).update(
        no_show=seat_of(type="abort", action="no_first_turn")
    )
    flags = log.filter(type="timeout", game__tournament__isnull=False).order_by()
    for game_id, seat, yet_to_move in list(flags.values_list("game", "seat", "game__yet_to_move")):
        if seat in yet_to_move:
            games.filter(pk=game_id).update(no_show=seat)
    seats.filter(game__status="waiting", user__isnull=False, joined=False).update(reserved=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0003_conduct")]
    operations = [migrations.RunPython(read_the_logs, migrations.RunPython.noop)]
