"""Crazy Eights in the bot lab."""

from dataclasses import asdict

from club.base.plays import Played, Result
from club.lab.errors import LabError
from club.lab.games import Json, LabGame
from club.lab.players.base import BuiltIn, Player
from club.lab.terms import Terms

from . import seat_view
from .computer import LEVELS, CardComputer
from .engine import CrazyEights, HouseRules
from .engine.house_rules import house_rules


class CardPosition:
    def __init__(self, engine: CrazyEights) -> None:
        self.engine = engine
        self._legal: list[str] = []

    def seat_to_act(self) -> int:
        return self.engine.turn

    def legal_actions(self) -> list[str]:
        self._legal = self.engine.legal_actions()
        return self._legal

    def apply(self, text: str) -> Played:
        faced = seat_view.facing(self.engine)
        take, self._legal = self.engine.push if text in self._legal else self.engine.play, []
        return seat_view.played(take(text), faced)

    def state_for(self, seat: int) -> Json:
        return seat_view.state_for(self.engine, seat)

    def outcome(self) -> Result | None:
        outcome = self.engine.outcome()
        return Result(*outcome) if outcome else None


class CrazyEightsLab(LabGame):
    slug, title = "crazy-eights", "Crazy Eights"
    options_input = "cardgame.options.CardOptions"
    usual_options = {**asdict(HouseRules()), "step_computer": False}
    engine_package = "cardgame.engine"
    shuffles = True
    games_in_a_duel, games_in_a_pairing = 1000, 40

    def start(self, options: Json, seed: str) -> CardPosition:
        return CardPosition(CrazyEights(2, seed, house_rules(options)))

    def computer(self, level: int, terms: Terms) -> Player:
        if level not in LEVELS:
            raise LabError(f"Crazy Eights has the computer levels 1 to {max(LEVELS)}.")
        return BuiltIn(lambda view, seed: CardComputer().choose(level, view, view["moves"], seed))
