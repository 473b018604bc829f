"""What came of an import. It is kept with its job, so that it can be read again."""

import json
from datetime import datetime

from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Refusal, Unavailable
from club.games.models import Game
from club.games.playable import Json
from club.jobs.models import Job

from ..jobs import IMPORT
from .importing import ERRORS, GAMES, WARNINGS, listed
from .stored_file import nothing_read

IDS_A_QUERY = 500


def stopped() -> Refusal:
    return Unavailable(_("Reading stopped part way. Send the file again: nothing will double."))


def report_of(job: Job) -> bytes:
    """As JSON. The lists may be long, and are joined without being parsed."""
    facts = {
        "known": job.state["known"],
        "encoding": job.state.get("encoding"),
        "encoding_guessed": job.state.get("encoding_guessed", False),
    }
    lists = [b'"%s":%s' % (name.encode(), listed(job, name)) for name in (GAMES, ERRORS, WARNINGS)]
    return b"{%s,%s" % (b",".join(lists), json.dumps(facts).encode().removeprefix(b"{"))


def refusal_of(job: Job) -> tuple[int, Json] | None:
    """The status and the error, if a job that has ended came to nothing or stopped part way."""
    if refused := job.state.get("refusal"):
        return refused["status"], refused["body"]
    if job.outcome == Job.Outcome.FAILED:
        refusal = stopped()
    elif not job.attachments.filter(name=GAMES).exists():
        refusal = nothing_read(json.loads(listed(job, ERRORS)))
    else:
        return None
    return refusal.status, refusal.as_json()


def latest(user: User) -> Json:
    """Whether an import is being read, and the report of the one that ended last."""
    is_reading = IMPORT.pending(user.pk).exists()
    ended = IMPORT.jobs.filter(account=user).exclude(outcome=Job.Outcome.PENDING)
    job = ended.order_by("touched_at", "pk").last()
    return {"reading": is_reading, "report": job and _as_it_stands(job)}


def _as_it_stands(job: Job) -> Json:
    report, refusal = json.loads(report_of(job)), refusal_of(job)
    ids = list(dict.fromkeys(game["id"] for game in report[GAMES]))
    made: dict[str, datetime] = {}
    for start in range(0, len(ids), IDS_A_QUERY):
        games = Game.objects.filter(pk__in=ids[start : start + IDS_A_QUERY])
        made.update(games.order_by().values_list("pk", "created_at"))
    began = job.state.get("began", job.touched_at.timestamp())
    return {
        **report,
        "problem": refusal and refusal[1]["detail"],
        "added": [pk for pk in ids if pk in made and made[pk].timestamp() >= began],
        "deleted": [pk for pk in ids if pk not in made],
    }
