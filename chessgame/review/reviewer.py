"""A review is a job at the lowest priority, so no live game waits for one."""

from datetime import timedelta

from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Forbidden, Throttled
from club.base.transactions import writing
from club.games import history
from club.games.playable import Json
from club.jobs.turns import AT_ONCE, Turn

from ..analysis.fair_play import require_switched_on
from ..computer import uci
from ..computer.lines import BUILT_IN
from ..jobs import REVIEW
from ..models import Review, find_chess
from . import analysis

POSITIONS_AT_A_TIME = 4
PATIENCE_SECONDS = 60
TRIES_BEFORE_BUILT_IN = 3
# For one account.
MOST_WAITING = 200


def request_review(game_id: str, user: User) -> Review:
    """Asking again gives the same review, and takes up one that was given up."""
    require_switched_on(user)
    with writing():
        game = find_chess(game_id)
        if not game.is_over:
            raise Forbidden(_("A game can be reviewed once it is over."))
        review = Review.objects.get_or_create(game=game)[0]
        if not review.is_done and not is_running(game.id):
            if REVIEW.pending(user.pk).count() >= MOST_WAITING:
                detail = _("%(count)d of your reviews are waiting. Let some finish first.")
                raise Throttled(detail % {"count": MOST_WAITING})
            REVIEW.schedule(game.id, user.pk)
    return review


def is_running(game_id: str) -> bool:
    return REVIEW.jobs.filter(key=game_id).exists()


def review(turn: Turn) -> timedelta | None:
    """Judge the next few positions. The job remembers the snapshot of the first of them."""
    review, job = Review.objects.select_related("game").filter(pk=turn.job.key).first(), turn.job
    if review is None or review.is_done:
        return None
    # The review in idle time may have gone further meanwhile.
    is_current = job.done == len(review.positions)
    job.state = judge_more(turn, review, job.state if is_current else None)
    job.done, job.total = len(review.positions), review.game.ply + 1
    with turn.piece():
        review.save(force_update=True)
        turn.save()
    return None if review.is_done else AT_ONCE


def may_use_uci(turn: Turn) -> bool:
    return bool(uci.engine_path()) and turn.job.failures < TRIES_BEFORE_BUILT_IN


def judge_more(turn: Turn, review: Review, snapshot: Json | None = None) -> Json:
    """Adds to a review without saving it, and gives the snapshot from which to go on."""
    if turn.job.failures >= TRIES_BEFORE_BUILT_IN and review.reviewer != BUILT_IN:
        # From the start, as two reviewers' scores cannot be compared.
        review.reviewer, review.positions, snapshot = BUILT_IN, [], None
    game, ply = review.game, len(review.positions)
    review.reviewer = review.reviewer or turn.compute(
        analysis.choose_reviewer, game.options, timeout=PATIENCE_SECONDS
    )
    moves = [move.action for move in history.steps(game, ply, ply + POSITIONS_AT_A_TIME)]
    review.is_done = len(moves) < POSITIONS_AT_A_TIME
    snapshot = snapshot or history.rewound(game, ply).snapshot
    question = (review.reviewer, game.options["rules"], snapshot, moves, review.is_done)
    verdicts, then = turn.compute(analysis.judge, *question, timeout=PATIENCE_SECONDS)
    review.positions += verdicts
    return then
