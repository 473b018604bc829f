import logging
import os
import secrets
from datetime import timedelta
from functools import partial

from django.utils import timezone

from club.base.refusals import Refusal
from club.base.transactions import writing

from .. import gate
from ..conflicts import Conflict
from ..models import Channel, Game
from ..selectors import find_game
from ..services import hints, offers, play
from . import bells
from .bells import SHORT_OF_TIME
from .worker import Worker, WorkerFailed

logger = logging.getLogger(__name__)

THINKERS = min(max(os.cpu_count() or 1, 2), 8)
POLL_SECONDS = 1
PATIENCE = timedelta(seconds=15)
# A claim pushes the due time this far, so the job comes back by itself if its process dies.
LEASE = PATIENCE + timedelta(seconds=5)
LONGEST_BACK_OFF = 60


class Thinker:
    """Takes the computer's job that has waited longest, and does it in its own worker process.

    A `hurried` one takes only games that are short of time, so those never wait for a long think.
    """

    def __init__(self, *, hurried: bool = False) -> None:
        self.hurried = hurried
        self.bell = bells.hurried_thinker if hurried else bells.thinkers
        self.worker = Worker()
        self.closed = False

    def work(self) -> None:
        if not self.do_next_job():
            self.bell.acquire(timeout=POLL_SECONDS)

    def do_next_job(self) -> bool:
        game_id = _claim(self.hurried)
        if game_id is None:
            return False
        try:
            self._think(find_game(game_id))
        except Conflict:
            # The game went on meanwhile, and that change has set the next due time.
            pass
        except (WorkerFailed, Refusal) as error:
            if not self.closed:
                # A refusal's detail could name a card.
                cause = error.code if isinstance(error, Refusal) else error
                logger.error("The computer failed in game %s: %s", game_id, cause)
                _back_off(game_id)
        return True

    def close(self) -> None:
        self.closed = True
        self.bell.release()
        self.worker.stop()

    def _think(self, game: Game) -> None:
        computers = (seat for seat in game.seating if seat.is_computer)
        seat = next(computers, None) if game.offers else game.active_seat
        if seat is None or game.think_at is None:
            return
        # All that a computer gets: what its seat may see, and chance that is not the deal's.
        view, history = gate.view(game, seat.index), gate.moves(game, seat.index)
        level = seat.level or game.computer.hint_level
        question = (level, view, history, secrets.randbits(64), _share())
        ask = partial(self.worker.run, timeout=PATIENCE.total_seconds())
        if game.offers:
            accepts = ask(game.computer.accepts_draw, *question)
            offers.answer(game.id, seat, game.offers[0]["id"], accepts, Channel.COMPUTER)
        elif seat.is_computer:
            play.act(
                game.id, seat, ask(game.computer.choose, *question), game.version, Channel.COMPUTER
            )
        else:
            hints.give(game.id, ask(game.computer.choose, *question), game.version)


def _share() -> float:
    """With more jobs than cores, each thinks less, so that the queue goes round as fast as ever."""
    return min(1, THINKERS / max(1, Game.objects.filter(think_at__isnull=False).count()))


def _claim(hurried: bool) -> str | None:
    now = timezone.now()
    due = Game.objects.filter(think_at__lte=now).order_by("think_at")
    if hurried:
        due = due.filter(deadline__lt=now + SHORT_OF_TIME)
    for game_id, think_at in due.values_list("pk", "think_at")[:8]:
        with writing():
            unclaimed = Game.objects.filter(pk=game_id, think_at=think_at)
            if unclaimed.update(think_at=timezone.now() + LEASE):
                return game_id
    return None


def _back_off(game_id: str) -> None:
    with writing():
        game = find_game(game_id, lock=True)
        if game.think_at is not None:
            delay = min(2 ** min(game.think_failures, 10) - 1, LONGEST_BACK_OFF)
            game.think_at = timezone.now() + timedelta(seconds=delay)
            game.think_failures += 1
            game.save(update_fields=["think_at", "think_failures"])
