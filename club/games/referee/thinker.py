import logging
import secrets
from datetime import timedelta

from django.utils import timezone

from club.refusals import Refusal
from club.server.transactions import writing

from .. import gate
from ..conflicts import Conflict
from ..models import Channel, Game
from ..selectors import find_game
from ..services import offers, play
from . import bells
from .worker import Worker, WorkerFailed

logger = logging.getLogger(__name__)

POLL_SECONDS = 1
PATIENCE = timedelta(seconds=15)
# A claim pushes the due time this far, so the job comes back by itself if its process dies.
LEASE = PATIENCE + timedelta(seconds=5)
LONGEST_BACK_OFF = 60


class Thinker:
    """Takes the computer's job that has waited longest, and does it in its own worker process."""

    def __init__(self) -> None:
        self.worker = Worker()
        self.closed = False

    def work(self) -> None:
        if not self.do_next_job():
            bells.thinkers.acquire(timeout=POLL_SECONDS)

    def do_next_job(self) -> bool:
        game_id = _claim()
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
        bells.thinkers.release()
        self.worker.stop()

    def _think(self, game: Game) -> None:
        computers = (seat for seat in game.seating if seat.is_computer)
        seat = next(computers, None) if game.offers else game.active_seat
        if seat is None or seat.level is None or game.think_at is None:
            return
        # All that a computer gets: what its seat may see, and chance that is not the deal's.
        view, history = gate.view(game, seat.index), gate.moves(game, seat.index)
        question = (seat.level, view, history, secrets.randbits(64))
        timeout = PATIENCE.total_seconds()
        if game.offers:
            accepts = self.worker.run(game.computer.accepts_draw, *question, timeout=timeout)
            offers.answer(game.id, seat, game.offers[0]["id"], accepts, Channel.COMPUTER)
        else:
            action = self.worker.run(game.computer.choose, *question, timeout=timeout)
            play.act(game.id, seat, action, game.version, Channel.COMPUTER)


def _claim() -> str | None:
    due = Game.objects.filter(think_at__lte=timezone.now()).order_by("think_at")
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
