"""The stages, and the steps in each. The learner is always White."""

from enum import StrEnum
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


class Goal(StrEnum):
    # For these two, White makes every move, and there need be no kings.
    STARS = "stars"
    CAPTURE = "capture"
    # These take one move, under the whole rules.
    CHECK = "check"
    ESCAPE = "escape"
    MATE = "mate"
    CASTLE = "castle"
    EN_PASSANT = "en-passant"


class Step(NamedTuple):
    goal: Goal
    fen: str
    # A shortest way to do it.
    way: str
    stars: str = ""
    # Black's move, which is played first.
    lead_in: str = ""
    id: str = ""


class Stage(NamedTuple):
    id: str
    # The letter of the piece that stands for it.
    piece: str
    title: StrOrPromise
    words: StrOrPromise
    steps: list[Step]


def _stage(name: str, piece: str, title: StrOrPromise, words: StrOrPromise, *steps: Step) -> Stage:
    named = [step._replace(id=f"{name}-{number}") for number, step in enumerate(steps, 1)]
    return Stage(name, piece, title, words, named)


def _stars(placement: str, way: str, stars: str = "") -> Step:
    """Unless they are named, there is one wherever that way stops."""
    stars = stars or " ".join(move[2:4] for move in way.split())
    return Step(Goal.STARS, f"{placement} w - -", way, stars)


STAGES = [
    _stage(
        "rook",
        "R",
        _("The rook"),
        _("The rook goes in straight lines. Get the stars!"),
        _stars("8/8/8/8/8/8/3R4/8", "d2d6"),
        _stars("8/8/8/8/8/8/1R6/8", "b2b6 b6g6 g6g3"),
        _stars("8/8/8/3P4/8/8/8/3R4", "d1d4 d4a4 a4a7 a7d7"),
    ),
    _stage(
        "bishop",
        "B",
        _("The bishop"),
        _("The bishop goes slantwise. Get the stars!"),
        _stars("8/8/8/8/8/8/8/2B5", "c1g5"),
        _stars("8/8/8/8/8/8/8/5B2", "f1b5 b5d7 d7g4"),
        _stars("8/8/8/8/8/8/8/2B2B2", "c1a3 a3d6 f1c4 c4f7"),
    ),
    _stage(
        "queen",
        "Q",
        _("The queen"),
        _("The queen goes straight or slantwise. Get the stars!"),
        _stars("8/8/8/8/8/8/8/3Q4", "d1d5 d5g8"),
        _stars("8/8/8/8/8/8/8/3Q4", "d1h5 h5e8 e8b8 b8b3"),
    ),
    _stage(
        "king",
        "K",
        _("The king"),
        _("The king takes one step, any way. Get the stars!"),
        _stars("8/8/8/8/8/8/4K3/8", "e2e3 e3f4"),
        _stars("8/8/8/8/8/3K4/8/8", "d3c4 c4c5 c5d6 d6e6"),
    ),
    _stage(
        "knight",
        "N",
        _("The knight"),
        _("The knight jumps in an L. Get the stars!"),
        _stars("8/8/8/8/8/8/8/6N1", "g1f3"),
        _stars("8/8/8/8/8/8/8/1N6", "b1c3 c3e4 e4f6"),
        _stars("8/8/8/8/8/2PPP3/2PNP3/8", "d2c4 c4e5 e5g6 g6f8"),
    ),
    _stage(
        "pawn",
        "P",
        _("The pawn"),
        _("The pawn steps forward. Its first step can be two."),
        _stars("8/8/8/8/8/4P3/8/8", "e3e4 e4e5"),
        _stars("8/8/8/8/8/8/2P2P2/8", "c2c4 f2f4 f4f5", "c4 f5"),
    ),
    _stage(
        "capture",
        "n",
        _("Capture"),
        _("Take all the black pieces! A pawn takes slantwise."),
        Step(Goal.CAPTURE, "8/8/2p2n2/8/8/8/2R5/8 w - -", "c2c6 c6f6"),
        Step(Goal.CAPTURE, "8/8/3r4/4n3/3b4/4P3/8/8 w - -", "e3d4 d4e5 e5d6"),
        Step(Goal.CAPTURE, "8/1p5r/8/8/4b3/8/8/1Q6 w - -", "b1e4 e4h7 h7b7"),
    ),
    _stage(
        "check",
        "k",
        _("Check"),
        _("Attack the black king. That is check!"),
        Step(Goal.CHECK, "4k3/8/8/8/8/8/R7/6K1 w - -", "a2e2"),
        Step(Goal.CHECK, "4k3/5ppp/8/8/8/8/5PPP/5BK1 w - -", "f1b5"),
        Step(Goal.CHECK, "4k3/5ppp/8/1N6/8/8/5PPP/6K1 w - -", "b5c7"),
    ),
    _stage(
        "escape",
        "r",
        _("Out of check"),
        _("Save your king: run, block or take!"),
        Step(Goal.ESCAPE, "r5k1/8/8/8/8/8/8/4K3 b - -", "e1d2", lead_in="a8e8"),
        Step(Goal.ESCAPE, "r5k1/8/8/8/8/3B4/5PPP/6K1 b - -", "d3f1", lead_in="a8a1"),
    ),
    _stage(
        "mate",
        "q",
        _("Checkmate"),
        _("Give a check that the king cannot escape. You win!"),
        Step(Goal.MATE, "6k1/5ppp/8/8/8/8/8/R5K1 w - -", "a1a8"),
        Step(Goal.MATE, "4k3/R7/8/8/8/8/8/1R4K1 w - -", "b1b8"),
        Step(Goal.MATE, "4k3/8/4K3/8/8/Q7/8/8 w - -", "a3e7"),
    ),
    _stage(
        "castling",
        "K",
        _("Castling"),
        _("Move the king two steps to a rook. The rook hops over!"),
        Step(Goal.CASTLE, "4k3/8/8/8/8/8/5PPP/4K2R w K -", "e1g1"),
        Step(Goal.CASTLE, "4kr2/8/8/8/8/8/PPP3PP/R3K2R w KQ -", "e1c1"),
    ),
    _stage(
        "promotion",
        "Q",
        _("Promotion"),
        _("A pawn that reaches the end can become a queen!"),
        _stars("8/8/3P4/8/8/8/8/8", "d6d7 d7d8q", "d8"),
        _stars("8/1P6/8/8/8/8/8/8", "b7b8q b8g3 g3a3"),
    ),
    _stage(
        "en-passant",
        "p",
        _("En passant"),
        _("A pawn ran past yours. Take it as it goes by!"),
        Step(Goal.EN_PASSANT, "4k3/3p4/8/4P3/8/8/8/4K3 b - -", "e5d6", lead_in="d7d5"),
        Step(Goal.EN_PASSANT, "4k3/pp4p1/8/1P3P2/8/8/8/4K3 b - -", "f5g6", lead_in="g7g5"),
    ),
]
STEPS = {step.id: step for stage in STAGES for step in stage.steps}
# The path ends in a game against the computer, which is done once it has begun.
GAME, GAME_LEVEL = "game", 1
