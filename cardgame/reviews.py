"""Asking for a second opinion on one's own play. It grows with the game, so it is a job."""

import json
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Forbidden, NotFound, Unavailable
from club.base.transactions import writing
from club.games import gate
from club.games.models import Channel, Move
from club.games.playable import Json
from club.games.selectors import find_game
from club.jobs import attachments
from club.jobs.answers import answer_at_end
from club.jobs.models import Job
from club.jobs.turns import Turn

from .jobs import SECOND_OPINION
from .models import HostedCrazyEights
from .second_opinion import of_game

RESULT = "opinion"


def ask(game_id: str, user: User) -> Job:
    """Asking twice is asking once. The answer is kept for a day, and can be worked out again."""
    with writing():
        game = find_game(game_id, lock=True)
        if not isinstance(game, HostedCrazyEights):
            raise NotFound(_("That is not a game of Crazy Eights."))
        replaced = (each for each in game.seating if each.stands_in_for_id == user.pk)
        if (seat := game.seat_of(user) or next(replaced, None)) is None:
            raise Forbidden(_("You are not playing in this game."))
        if not game.is_over:
            raise Forbidden(_("A game can be analysed once it is over."))
        jobs = SECOND_OPINION.jobs.filter(key=(key := f"{game.id}-{seat.index}"))
        jobs.filter(outcome=Job.Outcome.FAILED).delete()
        if not jobs.exists():
            SECOND_OPINION.schedule(key, user.pk)
        return jobs.get()


def work_out(turn: Turn) -> None:
    game_id, seat = turn.job.key.split("-")
    game = find_game(game_id)
    seed, moves = gate.view(game, None)["state"]["seed"], list(gate.moves(game, None))
    # Those of a computer that stood in are not theirs.
    own = game.log.filter(seat=int(seat), type=Move.Type.MOVE).exclude(channel=Channel.COMPUTER)
    numbers = set(own.values_list("ply", flat=True))
    opinion = turn.compute(of_game, seed, game.options, len(game.seating), moves, numbers)
    attachments.store(turn.job, RESULT, json.dumps(opinion._asdict()).encode())


def answer(request: HttpRequest, job: Job, respond: Callable[[Json], HttpResponse]) -> HttpResponse:
    def finished(job: Job) -> HttpResponse:
        return respond(json.loads(attachments.read(job.pk, RESULT)))

    return answer_at_end(request, job, finished, Unavailable(_("That did not work")))
