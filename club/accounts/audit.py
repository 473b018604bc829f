"""What organisers have done. An entry is a sentence and its parameters, worded for each reader."""

import json
from datetime import datetime

from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model
from django.utils.translation import gettext

from .models import User


def log(user: User, subject: Model, sentence: str, **parameters: object) -> None:
    """Mark `sentence` with `gettext_noop`.

    A parameter that is a row is kept by its key, and named when the entry is read. So the log keeps
    no name of someone who is later removed.
    """
    rows = {
        name: [value._meta.label_lower, value.pk]
        for name, value in parameters.items()
        if isinstance(value, Model)
    }
    plain = {name: value for name, value in parameters.items() if name not in rows}
    stored = {"sentence": sentence, "parameters": plain, "rows": rows}
    message = json.dumps(stored, ensure_ascii=False) if parameters else sentence
    LogEntry.objects.log_actions(user.pk, [subject], CHANGE, message)


def subjects_of(model: type[Model], sentence: str, since: datetime) -> list[str]:
    """The keys of the rows of which this was logged."""
    kind = ContentType.objects.get_for_model(model)
    lately = LogEntry.objects.filter(content_type=kind, action_time__gte=since)
    return [str(entry.object_id) for entry in lately.filter(change_message=sentence)]


def tell(entry: LogEntry) -> str:
    message = entry.change_message
    if message.startswith("{"):
        stored = json.loads(message)
        names = {name: _name_of(*row) for name, row in stored.get("rows", {}).items()}
        return gettext(stored["sentence"]) % {**stored["parameters"], **names}
    if message.startswith("["):
        # Django's own, which it translates.
        return entry.get_change_message()
    return gettext(message) if message else entry.get_action_flag_display()


def _name_of(model: str, key: object) -> str:
    row = apps.get_model(model).objects.filter(pk=key).first()
    return str(row) if row else gettext("a deleted player")
