"""Reviews are due times too. They have a worker of their own, so no live game waits for one."""

import logging
import threading
from collections import Counter
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from club.base.refusals import Forbidden
from club.base.transactions import writing
from club.games import gate
from club.games.referee.worker import LOWEST_PRIORITY, Worker, WorkerFailed

from ..models import Review, find_chess
from . import analysis

logger = logging.getLogger(__name__)

POSITIONS_AT_A_TIME = 4
PATIENCE = timedelta(seconds=60)
POLL_SECONDS = 5
TRIES_BEFORE_BUILT_IN = 3

_bell = threading.Event()


def request_review(game_id: str) -> Review:
    """Asking again gives the same review."""
    with writing():
        game = find_chess(game_id)
        if not game.is_over:
            raise Forbidden("A game can be reviewed once it is over.")
        transaction.on_commit(_bell.set)
        return Review.objects.get_or_create({"due_at": timezone.now()}, game=game)[0]


class Reviewer:
    """Judges a few positions of the review that has waited longest, so all reviews move on."""

    def __init__(self) -> None:
        self.worker = Worker(LOWEST_PRIORITY)
        self.failures: Counter[str] = Counter()

    def work(self) -> None:
        _bell.clear()
        if not self.do_next_job():
            _bell.wait(POLL_SECONDS)

    def close(self) -> None:
        _bell.set()
        self.worker.stop()

    def do_next_job(self) -> bool:
        review = Review.objects.filter(due_at__lte=timezone.now()).order_by("due_at").first()
        if review is None:
            return False
        lease = timezone.now() + 2 * PATIENCE
        with writing():
            if not Review.objects.filter(pk=review.pk, due_at=review.due_at).update(due_at=lease):
                return True
        self._advance(review)
        with writing():
            Review.objects.filter(pk=review.pk, due_at=lease).update(
                reviewer=review.reviewer, positions=review.positions, due_at=review.due_at
            )
        return True

    def _advance(self, review: Review) -> None:
        game, timeout = review.game, PATIENCE.total_seconds()
        moves, done = [move["action"] for move in gate.moves(game, None)], len(review.positions)
        plies = range(done, min(done + POSITIONS_AT_A_TIME, len(moves) + 1))
        try:
            review.reviewer = review.reviewer or self.worker.run(
                analysis.choose_reviewer, game.options, timeout=timeout
            )
            question = (review.reviewer, game.options, moves, plies)
            review.positions += self.worker.run(analysis.judge, *question, timeout=timeout)
            review.due_at = None if plies.stop > len(moves) else timezone.now()
            del self.failures[game.pk]
        except WorkerFailed as error:
            logger.error("The review of game %s failed: %s", game.pk, error)
            review.due_at = timezone.now() + timedelta(seconds=POLL_SECONDS)
            self.failures[game.pk] += 1
            exhausted = self.failures[game.pk] >= TRIES_BEFORE_BUILT_IN
            if exhausted and review.reviewer != analysis.BUILT_IN:
                # From the start, as two reviewers' scores cannot be compared.
                review.reviewer, review.positions = analysis.BUILT_IN, []
