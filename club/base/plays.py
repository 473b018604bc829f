"""What a game tells its host, be that the server or the bot lab. The lab has no Django."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Result(NamedTuple):
    """No winners is a draw."""

    winners: tuple[int, ...]
    reason: str


@dataclass(slots=True)
class Played:
    """An action as the log keeps it."""

    action: str
    # What anyone may know about it.
    detail: dict[str, Any] = field(default_factory=dict)
    # What only its seat may know until the game is over.
    secret: dict[str, Any] = field(default_factory=dict)
    ends_turn: bool = True

    def entry(
        self, seat: int | None, *, may_know: bool, type: str = "move", clock: int | None = None
    ) -> dict[str, Any]:
        """As it stands in the `moves` that someone is shown."""
        return {
            "seat": seat,
            "type": type,
            "action": self.action,
            "clock": clock,
            **self.detail,
            **(self.secret if may_know else {}),
        }
