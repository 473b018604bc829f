"""Crazy Eights for PettingZoo. It needs the extra `learning`."""

from dataclasses import asdict

from club.lab.environment import Encoding, Environment, wrapped
from club.lab.terms import Terms

from .engine import HouseRules
from .engine.encoding import ACTIONS, SHAPE, encode
from .lab import CrazyEightsLab

# More than the 52 cards count together.
MOST_POINTS_A_DEAL = 600


def env(rules: HouseRules | None = None, render_mode: str | None = None) -> Environment:
    rules = rules or HouseRules()
    terms = Terms(CrazyEightsLab(), CrazyEightsLab.usual_options | asdict(rules), "")
    highest = (rules.target_score or 0) + MOST_POINTS_A_DEAL
    return wrapped(terms, Encoding(ACTIONS, encode, SHAPE, highest), render_mode)
