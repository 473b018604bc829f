"""What organisers have done. An entry is a sentence and its parameters, worded for each reader."""

import json

from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import Model
from django.utils.translation import gettext

from .models import User


def log(user: User, subject: Model, sentence: str, **parameters: object) -> None:
    """Mark `sentence` with `gettext_noop`."""
    message = json.dumps({"sentence": sentence, "parameters": parameters}, ensure_ascii=False)
    LogEntry.objects.log_actions(user.pk, [subject], CHANGE, message if parameters else sentence)


def tell(entry: LogEntry) -> str:
    message = entry.change_message
    if message.startswith("{"):
        stored = json.loads(message)
        return gettext(stored["sentence"]) % stored["parameters"]  # type: ignore[no-any-return]
    if message.startswith("["):
        # Django's own, which it translates.
        return entry.get_change_message()
    return gettext(message) if message else entry.get_action_flag_display()
