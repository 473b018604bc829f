"""Importing PGN, as a job. Each game is saved whole or not at all, and none is saved twice."""

import json
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Throttled, TooLarge
from club.base.text_files import check_encoding
from club.jobs import attachments
from club.jobs.kinds import Kind
from club.jobs.models import Job
from club.jobs.turns import AT_ONCE, Turn

from ..jobs import IMPORT
from . import stored_file
from .reading import Fault
from .saving import save

LARGEST_FILE = 10 * 1024 * 1024
# For one account.
MOST_WAITING = 10
BATCH = 20
# The lists of the report. They are kept as JSON text, each item followed by a comma.
GAMES, ERRORS, WARNINGS = "games", "errors", "warnings"


def start_import(user: User, data: bytes, encoding: str = "") -> Job:
    check_encoding(encoding)
    if len(data) > LARGEST_FILE:
        raise TooLarge(_("A PGN file may be at most 10 MB. Split it."))
    require_room_to_wait(IMPORT, user)
    state = {"known": 0, "encoding": encoding or None, "began": timezone.now().timestamp()}
    return IMPORT.start(user.pk, {stored_file.FILE: data}, state=state)


def require_room_to_wait(kind: Kind, user: User) -> None:
    if kind.pending(user.pk).count() >= MOST_WAITING:
        detail = _("%(count)d of your imports are waiting. Let one finish first.")
        raise Throttled(detail % {"count": MOST_WAITING})


def import_some(turn: Turn) -> timedelta | None:
    job = turn.job
    if not job.total and "refusal" not in job.state:
        _survey(turn)
    elif job.done < job.total:
        _save_batch(turn)
    else:
        attachments.discard(job, stored_file.FILE)
        attachments.discard(job, stored_file.SPANS)
        return None
    return AT_ONCE


def listed(job: Job, name: str) -> bytes:
    """One list of the report, as JSON."""
    return b"[%s]" % attachments.read(job.pk, name).removesuffix(b",")


def _survey(turn: Turn) -> None:
    found = turn.compute(stored_file.survey, turn.job)
    if isinstance(found, dict):
        turn.job.state["refusal"] = found
    else:
        turn.job.total = found.games
        turn.job.state |= {"encoding": found.encoding, "encoding_guessed": found.is_guess}
        attachments.store(turn.job, stored_file.SPANS, found.spans)


def _save_batch(turn: Turn) -> None:
    job, report = turn.job, {GAMES: "", ERRORS: "", WARNINGS: ""}
    user = job.account
    assert user is not None
    for read in turn.compute(stored_file.read_some, job, BATCH):
        if isinstance(read, Fault):
            report[ERRORS] += json.dumps(read._asdict()) + ","
        else:
            with turn.piece():
                game = save(user, read)
            report[GAMES] += json.dumps({"id": game.id, "white": game.white, "black": game.black})
            report[GAMES] += ","
            job.state["known"] += not game.is_new
            if read.warning:
                report[WARNINGS] += json.dumps(read.warning._asdict()) + ","
        job.done += 1
    with turn.piece():
        for name, items in report.items():
            if items:
                attachments.append(job, name, items.encode())
        turn.save()
