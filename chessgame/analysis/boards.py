"""Positions as the analysis board and the editor are told them. The pages hold no rules."""

from functools import lru_cache

from club.base.refusals import Invalid
from club.base.wording import say
from club.games import damage, gate
from club.games.models import Game

from ..engine.board_game import BoardGame
from ..engine.board_text import read_board_text
from ..engine.fen import read_fen, write_fen
from ..engine.options import new_game
from ..models import refusing_illegal
from ..openings import opening_at
from ..trees.tree import Json, Node, flatten, step


def open_position(rules: str, position: str) -> BoardGame:
    """From a FEN or a board text. With neither, the usual start."""
    try:
        return new_game({"rules": rules, "position": position.strip()})
    except ValueError as error:
        raise Invalid.field("position", say(error)) from None


def named(rules: str, node: Json) -> Json:
    opening = opening_at(rules, node["fen"])
    return {**node, "opening": opening._asdict()} if opening else node


def describe(rules: str, position: str) -> Json:
    """One that is impossible is described too, as far as it can be read."""
    try:
        game = open_position(rules, position)
    except Invalid as refusal:
        problem: Json = {"problem": refusal.detail, "ending": None, "moves": []}
        return {"fen": _as_read(position), **problem}
    return _described(rules, game.fen())


def play(rules: str, position: str, move: str) -> Json:
    with refusing_illegal():
        return named(rules, step(open_position(rules, position), move).as_json())


def tree_of(game: Game) -> list[Json]:
    """A game's moves, as a tree with one line."""
    with damage.guard(game):
        engine = new_game(game.options)
        root = node = Node.of(engine)
        for move in gate.moves(game, None):
            node = node.adopt(step(engine, move["action"]))
    return [named(game.options["rules"], row) for row in flatten(root)]


@lru_cache(256)
def _described(rules: str, fen: str) -> Json:
    """With the position after each move, so that a page can show one without asking."""
    game, moves = open_position(rules, fen), []
    for move in game.legal_moves():
        san = game.san(move)
        game.push(move)
        moves.append(named(rules, Node.of(game, move.uci, san).as_json()))
        game.pop()
    outcome = game.outcome()
    facts = {"problem": None, "ending": outcome and outcome.reason, "moves": moves}
    return named(rules, Node.of(game).as_json()) | facts


def _as_read(position: str) -> str | None:
    try:
        return write_fen(read_fen(position) if "/" in position else read_board_text(position))
    except ValueError:
        return None
