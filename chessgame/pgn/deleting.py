"""Deleting imported games, as a job: an account may have a hundred thousand."""

import json
from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Throttled
from club.games.imports import search_imports
from club.games.models import Game
from club.jobs import attachments
from club.jobs.models import Job
from club.jobs.turns import AT_ONCE, Turn

from ..jobs import DELETE_IMPORTS

IDS = "ids"
BATCH = 100
# For one account.
MOST_WAITING = 10


def start_deleting(
    user: User, search: str = "", game_ids: list[str] | None = None, until: datetime | None = None
) -> Job:
    """Ids that are not of the user's imports are passed over, so asking twice does no harm."""
    if DELETE_IMPORTS.pending(user.pk).count() >= MOST_WAITING:
        raise Throttled(_("Your earlier deletions are still going on. Let one finish first."))
    games = search_imports(user, search)
    if game_ids is not None:
        games = games.filter(pk__in=game_ids)
    if until is not None:
        games = games.filter(created_at__lte=until)
    ids = list(games.values_list("pk", flat=True))
    files = {IDS: json.dumps(ids).encode()}
    return DELETE_IMPORTS.start(user.pk, files, total=len(ids), state={"deleted": 0})


def delete_some(turn: Turn) -> timedelta | None:
    job = turn.job
    if job.done == job.total:
        attachments.discard(job, IDS)
        return None
    own = Game.objects.exclude(fingerprint="").filter(host=job.account_id or 0)
    for game_id in json.loads(attachments.read(job.pk, IDS))[job.done :][:BATCH]:
        with turn.piece():
            job.state["deleted"] += bool(own.filter(pk=game_id).delete()[0])
            job.done += 1
            turn.save()
    return AT_ONCE
