"""Chess in the bot lab."""

import random
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from club.base.plays import Played, Result
from club.lab.errors import LabError
from club.lab.games import Json, LabGame
from club.lab.players.base import BuiltIn, Player
from club.lab.players.process import Launch
from club.lab.records import GameRecord
from club.lab.terms import Terms

from .. import seat_view
from ..computer import levels
from ..computer.ladder import STEPS
from ..computer.uci import UCI_LEVELS, engine_path
from ..engine import Move, from_view
from ..engine.board_game import BoardGame
from ..engine.options import new_game
from ..pgn.writing import game_text, start_tags
from .openings import opening
from .uci import Engine, Level

RESULTS = {0: "1-0", 1: "0-1", None: "1/2-1/2"}
BUILT_IN = levels.LEVELS | STEPS


class ChessPosition:
    def __init__(self, engine: BoardGame) -> None:
        self.engine = engine
        self._legal: dict[str, Move] = {}

    def seat_to_act(self) -> int:
        return self.engine.board.side

    def legal_actions(self) -> list[str]:
        moves = self.engine.legal_moves()
        self._legal = {move.uci: move for move in moves}
        return seat_view.legal_actions(moves)

    def apply(self, text: str) -> Played:
        move, self._legal = self._legal.get(text) or self.engine.parse(text), {}
        return seat_view.apply(self.engine, move)

    def state_for(self, seat: int) -> Json:
        return seat_view.state_for(self.engine)

    def outcome(self) -> Result | None:
        return seat_view.result(self.engine)


class ChessLab(LabGame):
    slug, title = "chess", "Chess"
    options_input = "chessgame.options.ChessOptions"
    usual_options = {"rules": "standard"}
    engine_package = "chessgame.engine"
    games_in_a_duel, games_in_a_pairing = 100, 10
    export_suffix = ".pgn"

    def start(self, options: Json, seed: str) -> ChessPosition:
        return ChessPosition(new_game(options))

    def opening(self, options: Json, seed: str, deal: int) -> Sequence[str]:
        return () if "position" in options else opening(options["rules"], seed, deal)

    def computer(self, level: int, terms: Terms) -> Player:
        if level in BUILT_IN:
            return BuiltIn(partial(_built_in_move, level))
        if level not in UCI_LEVELS:
            raise LabError(f"Chess has the computer levels 1 to {max(UCI_LEVELS)}.")
        return Level(level, terms)

    def uci_engine(self, launch: Launch, terms: Terms) -> Player:
        return Engine(launch, terms)

    def outside_programs(self) -> list[str]:
        return ["/usr/games", *filter(None, [engine_path()])]

    def export(self, terms: Terms, event: str, records: Iterable[GameRecord]) -> Iterator[str]:
        for record in records:
            white, black = record.players
            tags = {"Event": event, "Site": "?", "Date": "????.??.??", "Round": str(record.number)}
            tags |= {"White": white, "Black": black, "Result": RESULTS[record.winner]}
            if record.fault:
                tags["Termination"] = "Rules infraction"
            yield game_text(tags | start_tags(terms.options), record.table(terms).moves[0]) + "\n"


def _built_in_move(level: int, view: Json, seed: int) -> str:
    board = from_view(view).board
    return str(levels.choose_move(board, BUILT_IN[level], None, random.Random(seed)))
