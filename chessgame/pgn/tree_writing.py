"""A tree as PGN, with all its variations and notes."""

from collections.abc import Iterator, Mapping

from ..trees.tree import Node
from . import notes
from .writing import GLUE, laid_out


def tree_text(tags: Mapping[str, str], root: Node) -> str:
    return laid_out(tags, [*notes.written(root.comment, root), *_line(root, root.children)])


def _line(parent: Node, choices: list[Node]) -> Iterator[str]:
    """The first of the choices and what follows it, with the others as variations."""
    interrupted = True
    while choices:
        node, *others = choices
        before = notes.written(node.before)
        _, side, *_, number = parent.fen.split()
        prefix = f"{number}." if side == "w" else f"{number}..." * bool(interrupted or before)
        yield from before
        yield GLUE.join(filter(None, [prefix, node.san, *(f"${g}" for g in node.glyphs)]))
        yield from (comment := notes.written(node.comment, node))
        for other in others:
            yield f"({' '.join(_line(parent, [other]))})"
        parent, choices, interrupted = node, node.children, bool(comment or others)
