"""Reading a PGN file into a study, as a job. Each game that can be read becomes a chapter."""

from datetime import timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Refusal, TooLarge
from club.base.text_files import check_encoding, read_file
from club.base.transactions import writing
from club.games.playable import Json
from club.jobs import attachments
from club.jobs.answers import to_answer
from club.jobs.models import Job
from club.jobs.turns import AT_ONCE, Turn

from ..pgn.importing import require_room_to_wait
from ..pgn.reading import Fault
from ..pgn.stored_file import FILE, games_in, nothing_read
from .chapter_files import ReadChapter, read_chapter
from .jobs import IMPORT
from .models import Chapter
from .services import chapters, studies

LARGEST_FILE = 2 * 1024 * 1024
BATCH = 25


class Batch(NamedTuple):
    total: int
    read: list[ReadChapter | Fault]
    encoding: Json


def start_import(
    user: User,
    data: bytes,
    key: str = "",
    study_id: str = "",
    *,
    name: str = "",
    encoding: str = "",
    hides_moves: bool = False,
) -> Job:
    """Into that study, or a new one. With the `key` of an earlier import, this is that import."""
    if key and (earlier := IMPORT.jobs.filter(key=key).first()):
        if earlier.due_at or (
            earlier.outcome == Job.Outcome.DONE and "refusal" not in earlier.state
        ):
            return earlier
        # It came to nothing, so this is a new try.
        with writing():
            earlier.delete()
    check_encoding(encoding)
    if len(data) > LARGEST_FILE:
        raise TooLarge(_("A study’s PGN file may be at most 2 MB. Split it."))
    if not study_id:
        studies.require_room(user)
    require_room_to_wait(IMPORT, user)
    state: Json = {"study": study_id, "name": name, "named_encoding": encoding, "errors": []}
    state["hides_moves"] = hides_moves
    return IMPORT.start(user.pk, {FILE: data}, key=key, state=state)


def import_some(turn: Turn) -> timedelta | None:
    job = turn.job
    if "refusal" in job.state or job.done == job.total > 0:
        attachments.discard(job, FILE)
        return None
    batch = turn.compute(read_some, job)
    if isinstance(batch, dict):
        job.state["refusal"] = batch
        return AT_ONCE
    job.total, job.state = batch.total, job.state | batch.encoding
    try:
        for read in batch.read:
            with turn.piece():
                _keep(job, read)
                turn.save()
        if len(job.state["errors"]) == job.total:
            raise nothing_read(job.state["errors"])
    except Refusal as refusal:
        job.state["refusal"] = to_answer(refusal)
    return AT_ONCE


def read_some(job: Job) -> Batch | Json:
    """In a worker. If the whole file is refused, what is to be answered."""
    try:
        file = read_file(attachments.read(job.pk, FILE), "PGN", job.state["named_encoding"])
        sections = games_in(file.text, chapters.MOST_CHAPTERS)
        present = Chapter.objects.filter(study=job.state["study"]).count()
        chapters.require_room(present + len(sections) - job.done)
    except Refusal as refusal:
        return to_answer(refusal)
    read = list(map(read_chapter, sections[job.done :][:BATCH]))
    return Batch(
        len(sections), read, {"encoding": file.encoding, "encoding_guessed": file.is_guess}
    )


def _keep(job: Job, read: ReadChapter | Fault) -> None:
    job.done += 1
    if isinstance(read, Fault):
        job.state["errors"].append(read._asdict())
        return
    user, chapter = job.account, Chapter(**read.fields)
    assert user is not None
    chapter.hides_moves |= job.state["hides_moves"]
    if job.state["study"]:
        chapters.add(job.state["study"], user, chapter)
    else:
        name = job.state["name"] or read.study_name or _("Imported study")
        job.state["study"] = studies.create(user, name, chapter).id
