"""Trying a marked move again. Any move that would have had no mark is good."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from club.base.refusals import Invalid
from club.games import gate
from club.games.models import Game
from club.games.playable import Json

from ..analysis import fair_play
from ..analysis.boards import open_position
from ..analysis.models import Evaluation
from ..computer.lines import MATE_SCORE
from ..engine import ChessColor
from ..engine.board_game import BoardGame
from ..models import Review, refusing_illegal
from .marks import mark_of

VERDICTS = ("best", "good", "played", "worse", "unknown")
# How many looks the engine takes before it judges a move.
STAGE = 2


class Attempt(NamedTuple):
    seat: int
    # The review's verdict on the position before it.
    before: Json
    # With the move made.
    game: BoardGame
    # If it needs no engine.
    verdict: str | None

    def judged_by(self, evaluation: Evaluation) -> str:
        if not evaluation.lines or evaluation.stage < STAGE:
            return "unknown"
        return _verdict(self.seat, self.before, evaluation.lines[0])


def attempt(game: Game, number: int, text: str) -> Attempt:
    review = Review.objects.filter(game=game).first()
    if review is None or number >= len(review.positions):
        raise Invalid.field("number", _("That move has not been reviewed."))
    (played,), before = gate.moves(game, None, number - 1, number), review.positions[number - 1]
    engine = open_position(game.options["rules"], gate.frame(game, [None], number - 1)[0]["fen"])
    if fair_play.in_play([engine.fen()]):
        raise fair_play.kept_out()
    with refusing_illegal():
        move = engine.parse(text)
    engine.push(move)
    verdict = {played["action"]: "played", before["best"]: "best"}.get(move.uci)
    if not verdict and (outcome := engine.outcome()):
        score = {ChessColor.WHITE: MATE_SCORE, ChessColor.BLACK: -MATE_SCORE}.get(outcome.winner, 0)
        verdict = _verdict(played["seat"], before, {"score": score})
    return Attempt(played["seat"], before, engine, verdict)


def _verdict(seat: int, before: Json, after: Json) -> str:
    return "worse" if mark_of(seat, before, after) else "good"
