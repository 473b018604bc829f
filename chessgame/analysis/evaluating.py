"""The job that takes one more look at the position which its account waits for."""

from datetime import timedelta

from django.utils import timezone

from club.games.playable import Json
from club.jobs.turns import Turn
from club.server import push

from ..computer.lines import Line, best_lines
from ..engine.options import RULES
from .evaluations import group_of
from .jobs import EVALUATE
from .models import STAGES, Evaluation, Interest

PATIENCE_SECONDS = 60
TRIES_BEFORE_BUILT_IN = 2
MOST_KEPT, CLEAR_EVERY = 20_000, 100


def look(turn: Turn) -> timedelta | None:
    waiting = Interest.objects.filter(until__gt=timezone.now())
    interest = waiting.filter(pk=int(turn.job.key)).select_related("evaluation").first()
    if interest is None or interest.evaluation.is_done:
        return None
    was = interest.evaluation
    use_uci = was.by_uci and turn.job.failures < TRIES_BEFORE_BUILT_IN
    question = was.rules, was.fen, STAGES[was.stage], use_uci
    found = turn.compute(best_lines, *question, timeout=PATIENCE_SECONDS)
    news: Json = {"stage": was.stage + 1}
    if found.lines and found.depth >= was.depth:
        lines = [_for_white(was, line) for line in found.lines]
        news |= {"engine": found.engine, "depth": found.depth, "lines": lines}
    with turn.piece():
        # Another account's job may have got there first.
        Evaluation.objects.filter(pk=was.pk, stage=was.stage).update(**news)
        if was.stage == 0 and was.pk % CLEAR_EVERY == 0:
            Evaluation.objects.filter(pk__lte=was.pk - MOST_KEPT).delete()
    accounts = waiting.filter(evaluation=was).values_list("account", flat=True)
    push.send([push.nudge(group_of(account)) for account in accounts])
    return _share_of_others(news["stage"]) if news["stage"] < len(STAGES) else None


def _share_of_others(stage: int) -> timedelta:
    """A long look waits while everyone else could have one, which keeps first looks prompt."""
    rounds = (EVALUATE.jobs.count() - 1) // EVALUATE.queue.threads
    return timedelta(seconds=STAGES[stage] * max(0, rounds))


def _for_white(evaluation: Evaluation, line: Line) -> Json:
    game, moves = RULES[evaluation.rules].from_fen(evaluation.fen), []
    sign = -1 if game.board.side else 1
    for move in map(game.parse, line.moves):
        moves.append({"uci": move.uci, "san": game.san(move)})
        game.push(move)
    return {"score": sign * line.score, "mate": line.mate and sign * line.mate, "moves": moves}
