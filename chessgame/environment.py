"""Chess for PettingZoo. It needs the extra `learning`."""

from club.lab.environment import Encoding, Environment, wrapped
from club.lab.terms import Terms

from .engine.encoding import ACTIONS, SHAPE, encode
from .engine.options import RULES
from .lab import ChessLab


def env(
    rules: str = "standard", position: str | None = None, render_mode: str | None = None
) -> Environment:
    if rules not in RULES:
        raise ValueError(f"rules is {' or '.join(RULES)}.")
    start = {"position": RULES[rules].from_text(position).fen()} if position else {}
    terms = Terms(ChessLab(), {"rules": rules, **start}, "")
    return wrapped(terms, Encoding(ACTIONS, encode, SHAPE, 1), render_mode)
