"""Chess engines as players."""

from dataclasses import replace
from pathlib import Path

from club.lab.errors import Fault, LabError
from club.lab.games import Json
from club.lab.players.process import START_SECONDS, Launch
from club.lab.players.programs import ProcessPlayer
from club.lab.terms import Terms

from ..computer.uci import UCI_LEVELS, engine_path

# Few enough that a fast engine counts them before its time is up, and so repeats its games.
NODES_A_SECOND = 100_000
SHARE_OF_TIME = 0.8
MOVES_TO_COME = 25
FULL_STRENGTH_NODES = 500_000
# A built-in level is stopped by its nodes alone, and no machine should need this long.
LEVEL_SECONDS = 120


class Engine(ProcessPlayer):
    def __init__(self, launch: Launch, terms: Terms) -> None:
        if terms.options["rules"] != "standard":
            raise LabError("A UCI engine knows only the standard rules.")
        super().__init__(launch, terms)

    def begin(self, seed: int) -> None:
        self._ask("uci", "uciok", START_SECONDS)
        self._ask("ucinewgame\nisready", "readyok", START_SECONDS)

    def choose(self, view: Json, seed: int) -> str:
        fen, seconds = view["options"].get("position"), self.terms.move_time
        moves = [move["action"] for move in view["moves"]]
        position = ["position", f"fen {fen}" if fen else "startpos", *(moves and ["moves", *moves])]
        thinking = seconds
        if view["clocks"] not in (None, self.terms.clocks):
            # A server's clock has to last the whole game.
            thinking = min(seconds, view["clocks"][view["you"]] / 1000 / MOVES_TO_COME)
        nodes = self.terms.nodes or max(1, round(NODES_A_SECOND * seconds))
        go = f"go movetime {max(1, round(1000 * SHARE_OF_TIME * thinking))} nodes {nodes}"
        return "".join(self._ask(f"{' '.join(position)}\n{go}", "bestmove", seconds)[1:2])

    def _ask(self, lines: str, answer: str, seconds: float) -> list[str]:
        def find(line: bytes) -> list[str] | None:
            words = line.decode(errors="replace").split()
            return words if words[:1] == [answer] else None

        return self.process.ask(f"{lines}\n".encode(), seconds, find)


class Level(Engine):
    """A built-in level, whose failures are the lab's own."""

    def __init__(self, level: int, terms: Terms) -> None:
        if (path := engine_path()) is None:
            raise LabError(f"computer:{level} needs Stockfish, or PARLOUR_UCI_ENGINE.")
        nodes = UCI_LEVELS[level].nodes or FULL_STRENGTH_NODES
        unhurried = replace(terms, move_time=LEVEL_SECONDS, megabytes=4096, nodes=nodes)
        super().__init__(Launch([path], Path.cwd()), unhurried)

    def choose(self, view: Json, seed: int) -> str:
        return super().choose(view | {"clocks": None}, seed)

    def _ask(self, lines: str, answer: str, seconds: float) -> list[str]:
        try:
            return super()._ask(lines, answer, seconds)
        except Fault as fault:
            raise LabError(f"The engine of the built-in levels {fault.message}.") from None
