"""The rules of Crazy Eights. Everything exported here is public."""

from .action import IllegalActionError
from .card import RANKS, SUITS, Card
from .deck import Deck, commitment
from .encoding import ACTIONS, encode
from .game import CrazyEights
from .house_rules import HouseRules
from .player import Player
from .records import DealResult, Outcome, Step

__all__ = [
    "ACTIONS",
    "RANKS",
    "SUITS",
    "Card",
    "CrazyEights",
    "DealResult",
    "Deck",
    "HouseRules",
    "IllegalActionError",
    "Outcome",
    "Player",
    "Step",
    "commitment",
    "encode",
]
