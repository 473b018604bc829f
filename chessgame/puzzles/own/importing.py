"""Reading a teacher's file, as a job. Doing it again adds nothing, as a puzzle is kept once."""

from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Refusal, TooLarge
from club.base.text_files import check_encoding
from club.games.playable import Json
from club.jobs import attachments
from club.jobs.answers import to_answer
from club.jobs.models import Job
from club.jobs.turns import Turn

from ...pgn.importing import require_room_to_wait
from ...pgn.stored_file import FILE
from ..jobs import IMPORT
from . import services
from .files import ReadFile, read_puzzles

LARGEST_FILE = 512 * 1024


def start_import(user: User, data: bytes, encoding: str = "") -> Job:
    check_encoding(encoding)
    if len(data) > LARGEST_FILE:
        raise TooLarge(_("A file of puzzles may be at most 512 KB. Split it."))
    require_room_to_wait(IMPORT, user)
    return IMPORT.start(user.pk, {FILE: data}, state={"named_encoding": encoding})


def import_all(turn: Turn) -> None:
    job, read = turn.job, turn.compute(read_stored, turn.job)
    if isinstance(read, dict):
        job.state["refusal"] = read
        return
    assert job.account is not None
    ids, known = [], 0
    try:
        for fields in read.puzzles:
            with turn.piece():
                puzzle, is_new = services.create(job.account, fields)
            ids.append(puzzle.pk)
            known += not is_new
    except Refusal as refusal:
        job.state["refusal"] = to_answer(refusal)
    job.state["report"] = read._asdict() | {"puzzles": list(dict.fromkeys(ids)), "known": known}


def read_stored(job: Job) -> ReadFile | Json:
    """In a worker. If the whole file is refused, what is to be answered."""
    try:
        return read_puzzles(attachments.read(job.pk, FILE), job.state["named_encoding"])
    except Refusal as refusal:
        return to_answer(refusal)
