"""The engines that say which moves are good. Limits in nodes give the same answer every time."""

from dataclasses import dataclass
from typing import Protocol

import chess.engine

from ..computer.lines import Line, ask_engine, search_lines


class Judge(Protocol):
    def __call__(self, fen: str, count: int) -> list[Line]:
        """The best few lines, best first."""


@dataclass(frozen=True)
class EngineJudge:
    nodes: int

    def __call__(self, fen: str, count: int) -> list[Line]:
        return ask_engine(fen, chess.engine.Limit(nodes=self.nodes), count, afresh=True).lines


@dataclass(frozen=True)
class BuiltInJudge:
    nodes: int

    def __call__(self, fen: str, count: int) -> list[Line]:
        return search_lines(fen, self.nodes, count)
