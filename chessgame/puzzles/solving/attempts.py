"""Trying a puzzle. A call says all the moves so far, so sending it again changes nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from club.accounts.models import Club, User
from club.base.refusals import IllegalAction, Invalid
from club.base.transactions import writing
from club.base.wording import say
from club.games.pushes import call_away
from club.server import push

from ...tactics import answers
from ...tactics.answers import CONTINUE, SOLVED, Walk
from .. import access
from ..homework import giving
from ..models import Attempt, Homework, Puzzle, Solver
from . import practice, ratings

MOST_WRONG_KEPT = 20


def try_moves(user: User, puzzle: Puzzle, moves: Sequence[str]) -> Walk:
    with _attempt(user, puzzle) as attempt:
        walked = _walk(attempt, moves)
        line = " ".join(walked.played)
        if walked.status == SOLVED:
            attempt.solved_at = attempt.solved_at or timezone.now()
        elif walked.status == CONTINUE:
            attempt.progress = walked.own
        elif not attempt.solved_at and line not in attempt.wrong:
            attempt.wrong = [*attempt.wrong, line][:MOST_WRONG_KEPT]
    return walked


def hint(user: User, puzzle: Puzzle, moves: Sequence[str]) -> str:
    """The move that is to follow these."""
    with _attempt(user, puzzle) as attempt:
        expected = _walk(attempt, moves).expected
        if expected is None:
            raise _out_of_order()
        attempt.hinted |= not attempt.solved_at
    return expected


def give_up(user: User, puzzle: Puzzle) -> None:
    with _attempt(user, puzzle) as attempt:
        attempt.gave_up |= not attempt.solved_at


def current(user: User, puzzle: Puzzle) -> Attempt:
    """Unsaved, if a move now would begin a new one: on a new day, or once it is asked again."""
    last = Attempt.objects.filter(user=user, puzzle=puzzle).last()
    if last is None or _has_lapsed(last, user, puzzle):
        return Attempt(user=user, puzzle=puzzle, number=last.number + 1 if last else 1)
    last.puzzle = puzzle
    return last


def _has_lapsed(attempt: Attempt, user: User, puzzle: Puzzle) -> bool:
    if attempt.decided_at is None:
        return False
    club = Club.get()
    is_old = club.day_of(attempt.decided_at) < club.today()
    return is_old or access.is_asked_again(user, puzzle, attempt.decided_at)


@contextmanager
def _attempt(user: User, puzzle: Puzzle) -> Iterator[Attempt]:
    """The transaction of a use case: what it does to the attempt is saved, with what follows."""
    with writing():
        solver = Solver.objects.select_for_update().get_or_create(user=user)[0]
        locked = Puzzle.objects.select_for_update(no_key=True).filter(pk=puzzle.pk).first()
        if locked is None:
            raise access.no_such_puzzle()
        attempt = current(user, locked)
        yield attempt
        is_missed = bool(attempt.wrong or attempt.hinted or attempt.gave_up)
        if attempt.decided_at is None and (is_missed or attempt.solved_at):
            attempt.decided_at, attempt.missed = timezone.now(), is_missed
            if ratings.is_rated(attempt):
                ratings.rate(solver, attempt)
            practice.note(attempt, Club.get().today())
            if is_missed:
                giving.top_up(user)
        attempt.save()
        if attempt.decided_at:
            grids = [
                push.nudge(homework.group) for homework in Homework.objects.asking(user, puzzle)
            ]
            transaction.on_commit(lambda: push.send(grids))
            call_away([user.pk], None)


def _walk(attempt: Attempt, moves: Sequence[str]) -> Walk:
    try:
        return answers.walk(attempt.puzzle.fen, attempt.puzzle.lines, moves)
    except answers.Stopped as stop:
        # Past the moves that are known to be right, all faults read alike, or they would tell.
        if stop.illegal and list(moves[: stop.index]) == attempt.progress[: stop.index]:
            raise IllegalAction(say(stop.illegal)) from None
        raise _out_of_order() from None


def _out_of_order() -> Invalid:
    detail = _(
        "These moves are illegal or out of order. Send only your own: those that were answered "
        "with “continue”, and then one more."
    )
    return Invalid.field("moves", detail)
