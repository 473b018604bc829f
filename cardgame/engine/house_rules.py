from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

HAND_SIZES = (5, 7)
DRAW_LIMITS = (1, 3)


@dataclass(frozen=True, slots=True)
class HouseRules:
    """Departures from the classic rules. The defaults are the classic game."""

    hand_size: int = 5
    # Draws in a turn, after which a player may pass.
    draw_limit: int | None = None
    # A two makes the next player draw two, a queen skips, an ace reverses.
    specials: bool = False
    # Deal after deal until someone has this many points.
    target_score: int | None = None

    def __post_init__(self) -> None:
        if self.hand_size not in HAND_SIZES:
            raise ValueError("hand_size is 5 or 7.")
        if self.draw_limit not in (None, *DRAW_LIMITS):
            raise ValueError("draw_limit is 1, 3 or None.")
        if self.target_score is not None and self.target_score < 1:
            raise ValueError("target_score is at least 1, or None.")


def house_rules(options: Mapping[str, Any]) -> HouseRules:
    """The rules among a game's options."""
    return HouseRules(**{field.name: options[field.name] for field in fields(HouseRules)})
