from .entrant import Entrant
from .pairing import Pairing
from .tournament import Tournament

__all__ = ["Entrant", "Pairing", "Tournament"]
