import random
from abc import ABC, abstractmethod
from collections.abc import Callable

from ..errors import Fault
from ..games import Json

# Whole in a JavaScript number.
SEEDS = 2**48
# An odd step, so that no two decisions of a game share a seed.
SEED_STEP = 0x9E3779B97F4B


class Player(ABC):
    """Plays one game after another, and remembers nothing of the last."""

    def begin(self, seed: int) -> None:  # noqa: B027
        """Before a game's first decision."""

    @abstractmethod
    def choose(self, view: Json, seed: int) -> str:
        """An action, which need not be legal, or a `Fault`."""

    def printed(self) -> str:
        return ""

    def end(self) -> None:
        """After a game."""
        self.close()

    def close(self) -> None:  # noqa: B027
        """Leave nothing running."""


class BuiltIn(Player):
    """Parlour's own code, which runs in the referee's process."""

    def __init__(self, function: Callable[[Json, int], str]) -> None:
        self.function = function

    def choose(self, view: Json, seed: int) -> str:
        return self.function(view, seed)


def at_random(view: Json, seed: int) -> str:
    return str(random.Random(seed).choice(view["legal_actions"]))


def decision_seed(seed: int, view: Json) -> int:
    """Each decision has its own, so that it can be made again by itself."""
    return (seed + SEED_STEP * (len(view["moves"]) + 1)) % SEEDS


def decide(player: Player, view: Json, seed: int) -> str:
    """A legal action, or a `Fault`. `seed` is the player's for this game."""
    action = player.choose(view, decision_seed(seed, view))
    if action not in view["legal_actions"]:
        message = f"chose {action[:40]!r}, which is not one of the legal actions"
        raise Fault("illegal", message, printed=player.printed())
    return action
