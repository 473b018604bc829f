"""A tree of positions. A path is the moves that lead to one, in UCI."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..engine import IllegalMoveError
from ..engine.board_game import BoardGame
from ..engine.fen import write_fen
from ..engine.options import RULES
from ..engine.words import gettext_lazy as _

Json = dict[str, Any]

# Annotators let a side pass, to show what the other threatens.
PASS = "0000"
NOTES = ("before", "comment", "glyphs", "shapes", "commands")


@dataclass(eq=False, repr=False)
class Node:
    """A position, with the move that led to it. The first child goes on with the same line."""

    fen: str
    uci: str = ""
    san: str = ""
    check: bool = False
    # What is said before the move, at the start of a variation, and what is said after it.
    before: str = ""
    comment: str = ""
    glyphs: list[int] = field(default_factory=list)
    # A colour's letter, and a circle's square or an arrow's two, as in `Rd4` and `Ge2e4`.
    shapes: list[str] = field(default_factory=list)
    # What other programs put in comments for themselves, such as `[%clk 0:03:00]`.
    commands: list[str] = field(default_factory=list)
    # Its line had ended, as a game does on resignation, and it only shows what could have followed.
    aside: bool = False
    children: list[Node] = field(default_factory=list)

    @classmethod
    def of(cls, game: BoardGame, uci: str = "", san: str = "") -> Node:
        return cls(game.fen(), uci, san, game.is_check())

    def child(self, uci: str) -> Node | None:
        return next((child for child in self.children if child.uci == uci), None)

    def adopt(self, new: Node) -> Node:
        """Its child with that move, which is this one unless it had one."""
        if known := self.child(new.uci):
            return known
        self.children.append(new)
        return new

    def along(self, path: Iterable[str]) -> list[Node]:
        """Itself, and the nodes on the path for as far as the tree has it."""
        nodes = [self]
        for uci in path:
            if (child := nodes[-1].child(uci)) is None:
                break
            nodes.append(child)
        return nodes

    def main_line(self) -> Iterator[Node]:
        node = self
        while node.children and not node.children[0].aside:
            node = node.children[0]
            yield node

    def as_json(self) -> Json:
        """Without its children, and without what is empty."""
        said = {name: getattr(self, name) for name in ("uci", "san", "check", "aside", *NOTES)}
        return {"fen": self.fen, **{name: value for name, value in said.items() if value}}


def after(rules: str, fen: str, move: str) -> Node:
    """The node that a move leads to, or IllegalMoveError."""
    game = RULES[rules].from_fen(fen)
    return passed(game) if move == PASS else step(game, move)


def step(game: BoardGame, text: str) -> Node:
    """Makes the move on the game."""
    move = game.parse(text)
    san = game.san(move)
    game.push(move)
    return Node.of(game, move.uci, san)


def passed(game: BoardGame) -> Node:
    if game.is_check():
        raise IllegalMoveError(_("A side that is in check cannot pass."))
    now = game.board.position()
    then = replace(
        now,
        side=now.side ^ 1,
        en_passant=None,
        halfmove_clock=now.halfmove_clock + 1,
        fullmove_number=now.fullmove_number + now.side,
    )
    return Node(write_fen(then), PASS, "--")


def flatten(root: Node) -> list[Json]:
    """As it is stored and sent: a list, as a long line would nest too deeply for JSON.

    Each node but the first has the index of its `parent`, and siblings stand in their order.
    """
    rows: list[Json] = []
    waiting: list[tuple[Node, Json]] = [(root, {})]
    while waiting:
        node, place = waiting.pop()
        waiting += [(child, {"parent": len(rows)}) for child in reversed(node.children)]
        rows.append(place | node.as_json())
    return rows


def grow(rows: Sequence[Json]) -> Node:
    """The reverse of `flatten`, which trusts what it is given."""
    nodes: list[Node] = []
    for row in rows:
        nodes.append(Node(**{name: value for name, value in row.items() if name != "parent"}))
        if "parent" in row:
            nodes[row["parent"]].children.append(nodes[-1])
    return nodes[0]
