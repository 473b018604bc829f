"""The built-in Crazy Eights players."""

from collections.abc import Mapping, Sequence

from ..engine.words import pgettext_lazy
from . import classic
from .inference import Json
from .tactics import Tactics

LEVELS = {
    1: pgettext_lazy("computer level", "Classic"),
    2: pgettext_lazy("computer level", "Thoughtful"),
    3: pgettext_lazy("computer level", "Card counter"),
}


class CardComputer:
    hint_level = 3
    steps = ()

    def levels(self) -> Mapping[int, str]:
        return LEVELS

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
