from .admission import Admission
from .chat import ChatLine
from .game import Game, Status
from .heartbeat import Backlog, Heartbeat
from .move import Channel, Move
from .seat import Seat

__all__ = [
    "Admission",
    "Backlog",
    "Channel",
    "ChatLine",
    "Game",
    "Heartbeat",
    "Move",
    "Seat",
    "Status",
]
