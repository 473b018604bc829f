"""The built-in Crazy Eights players."""

from collections.abc import Mapping, Sequence

from . import classic
from .inference import Json
from .tactics import Tactics


class CardComputer:
    hint_level = 3

    def levels(self) -> Mapping[int, str]:
        return {1: "Classic", 2: "Thoughtful", 3: "Card counter"}

    def objection(self, level: int, options: Json) -> str | None:
        return None

    def choose(
        self, level: int, view: Json, history: Sequence[Json], seed: int, share: float = 1
    ) -> str:
        if level == 1 or len(view["legal_actions"]) == 1:
            return classic.choose(view)
        tactics = Tactics(view, history)
        return tactics.lead() if level == 2 else tactics.defend() or tactics.lead()

    def accepts_draw(
        self, level: int, view: Json, history: Sequence[Json], seed: int, share: float = 1
    ) -> bool:
        return False
