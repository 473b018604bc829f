"""Asking for an evaluation. An account waits for one at a time, so moving on drops the last."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from club.accounts.models import User
from club.base.transactions import writing
from club.jobs.answers import answer_when
from club.server import push

from ..computer import uci
from ..engine.board_game import BoardGame
from . import fair_play
from .jobs import EVALUATE
from .models import STAGES, Evaluation, Interest

# Without being asked for again, it is dropped after this long.
INTEREST_LASTS = timedelta(seconds=30)
LONGEST_WAIT = timedelta(seconds=15)


def group_of(account_id: int) -> str:
    return f"evaluations.{account_id}"


def want(user: User, rules: str, game: BoardGame) -> Evaluation:
    """As far as it has come. If there is more to find, the account's job goes on with it."""
    fair_play.require_fair(user, game.fen())
    place: dict[str, Any] = {
        "rules": rules,
        "fen": f"{game.fen().rsplit(' ', 2)[0]} 0 1",
        "by_uci": rules == "standard" and bool(uci.engine_path()),
    }
    is_over = not (game.legal_moves() and game.board.has_king(0) and game.board.has_king(1))
    ended = Evaluation(**place, stage=len(STAGES))
    known = ended if is_over else Evaluation.objects.filter(**place).first()
    if known and known.is_done:
        drop(user)
        return known
    now = timezone.now()
    if known and known.interests.filter(account=user, until__gt=now + LONGEST_WAIT).exists():
        return known
    with writing():
        evaluation = known or Evaluation.objects.get_or_create(**place)[0]
        Interest.objects.bulk_create(
            [Interest(account=user, evaluation=evaluation, until=now + INTEREST_LASTS)],
            update_conflicts=True,
            unique_fields=["account"],
            update_fields=["evaluation", "until"],
        )
        EVALUATE.schedule(str(user.pk), user.pk)
        _tell(user)
    return evaluation


def drop(user: User) -> None:
    if (interest := Interest.objects.filter(account=user)).exists():
        with writing():
            interest.delete()
            _tell(user)


def answer_at(
    request: HttpRequest,
    user: User,
    wanted: Evaluation,
    stage: int,
    respond: Callable[[Evaluation, bool], HttpResponse],
) -> HttpResponse:
    """Waits until it has had so many looks. `respond` is also told whether it was dropped."""
    if wanted.is_done or wanted.stage >= stage:
        return respond(wanted, False)
    deadline = timezone.now() + LONGEST_WAIT

    def attempt() -> HttpResponse | None:
        interests = Interest.objects.filter(account=user, evaluation=wanted)
        if (interest := interests.select_related("evaluation").first()) is None:
            return respond(wanted, True)
        now = interest.evaluation
        is_due = now.is_done or now.stage >= stage or timezone.now() > deadline
        return respond(now, False) if is_due else None

    return answer_when(request, EVALUATE, group_of(user.pk), attempt)


def _tell(user: User) -> None:
    """Whoever still waits for its earlier position."""
    transaction.on_commit(lambda: push.send([push.nudge(group_of(user.pk))]))
