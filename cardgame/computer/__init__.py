"""The built-in Crazy Eights players."""

from collections.abc import Mapping, Sequence
from typing import Any

from . import classic

Json = dict[str, Any]


class CardComputer:
    def levels(self) -> Mapping[int, str]:
        return {1: "Classic"}

    def choose(self, level: int, view: Json, history: Sequence[Json], seed: int) -> str:
        return classic.choose(view)

    def accepts_draw(self, level: int, view: Json, history: Sequence[Json], seed: int) -> bool:
        return False
