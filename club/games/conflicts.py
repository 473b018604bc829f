"""Refusals that come from the state of a game. Each carries the caller's current view."""

from club.base.refusals import Refusal

from . import gate
from .models import Game, Seat


class Conflict(Refusal):
    status = 409

    def __init__(self, detail: str, game: Game, seat: Seat | None) -> None:
        super().__init__(detail, game=gate.view(game, seat.index if seat else None))


class NotYourTurn(Conflict):
    code = "not_your_turn"


class StaleVersion(Conflict):
    code = "stale_version"


class NotStarted(Conflict):
    code = "not_started"


class GameOver(Conflict):
    code = "game_over"


class SeatTaken(Conflict):
    code = "seat_taken"
