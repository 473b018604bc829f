"""How large a tree may be. Within these limits its PGN can be read back."""

from ..engine.words import gettext_lazy as _
from ..pgn.lines import LONGEST_GAME
from ..pgn.outline import DEEPEST_NESTING
from .tree import Node

MOST_MOVES = 3000
LONGEST_COMMENT, MOST_TEXT = 10_000, 200_000
MOST_SHAPES, MOST_GLYPHS = 64, 8


class OverLimit(ValueError):
    pass


def too_many_moves() -> OverLimit:
    return OverLimit(
        _("A chapter may have at most %(most)s moves, variations included.", most=MOST_MOVES)
    )


def check_limits(root: Node) -> None:
    moves = text = 0
    waiting = [(root, 0, 0)]
    while waiting:
        node, ply, nesting = waiting.pop()
        _check_place(ply, nesting)
        check_notes(node)
        moves += len(node.children)
        text += sum(map(len, (node.before, node.comment, *node.commands)))
        waiting += [
            (child, ply + 1, nesting + bool(place) + node.children[0].aside)
            for place, child in enumerate(node.children)
        ]
    if moves > MOST_MOVES:
        raise too_many_moves()
    if text > MOST_TEXT:
        raise OverLimit(
            _("A chapter’s comments may have at most %(most)s characters in all.", most=MOST_TEXT)
        )


def _check_place(ply: int, nesting: int) -> None:
    if ply > LONGEST_GAME:
        raise OverLimit(_("A line may have at most %(most)s half-moves.", most=LONGEST_GAME))
    if nesting > DEEPEST_NESTING:
        raise OverLimit(_("Variations may be nested at most %(most)s deep.", most=DEEPEST_NESTING))


def check_notes(node: Node) -> None:
    if max(len(node.before), len(node.comment)) > LONGEST_COMMENT:
        why = _("A comment may have at most %(most)s characters.", most=LONGEST_COMMENT)
    elif len(node.shapes) > MOST_SHAPES:
        why = _("A position may have at most %(most)s arrows and circles.", most=MOST_SHAPES)
    elif len(node.glyphs) > MOST_GLYPHS:
        why = _("A move may have at most %(most)s glyphs.", most=MOST_GLYPHS)
    else:
        return
    raise OverLimit(why)
