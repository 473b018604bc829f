"""The log told of "entrant 2" and "seat 2". Its entries now point at those rows, to name them."""

import json
import re
from typing import Any

from django.db import migrations


def name_players(apps: Any, schema_editor: Any) -> None:
    entries, seats = apps.get_model("admin.LogEntry").objects, apps.get_model("games.Seat").objects
    for entry in entries.filter(change_message__regex="Withdrew entrant|win for seat"):
        told = entry.change_message
        if told.startswith("{"):
            stored = json.loads(told)
            told = stored["sentence"] % stored["parameters"]
        if withdrawal := re.fullmatch(r"Withdrew entrant (\d+)\.", told):
            reword(entry, "Withdrew %(name)s.", ["tournaments.entrant", int(withdrawal[1])])
        elif ruling := re.fullmatch(r"Ruled a win for seat (\d+): (.*)", told, re.DOTALL):
            seat = seats.filter(game=entry.object_id, index=int(ruling[1]) - 1).first()
            if seat:
                sentence = "Ruled a win for %(name)s: %(reason)s"
                reword(entry, sentence, ["games.seat", seat.pk], reason=ruling[2])


def reword(entry: Any, sentence: str, row: list[object], **parameters: str) -> None:
    stored = {"sentence": sentence, "parameters": parameters, "rows": {"name": row}}
    entry.change_message = json.dumps(stored, ensure_ascii=False)
    entry.save(update_fields=["change_message"])


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("games", "0005_jobs"),
    ]

    operations = [migrations.RunPython(name_players, migrations.RunPython.noop)]
