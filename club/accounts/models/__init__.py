from .club import Club, time_zones
from .secrets import SlipCode, Token
from .user import User

__all__ = ["Club", "SlipCode", "Token", "User", "time_zones"]
