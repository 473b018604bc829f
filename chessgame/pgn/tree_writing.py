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
        yield from (before := notes.written(node.before))
        glyphs = [f"${glyph}" for glyph in node.glyphs]
        yield GLUE.join([*_number(parent, interrupted or bool(before)), node.san, *glyphs])
        yield from (comment := notes.written(node.comment, node))
        for other in others:
            yield f"({' '.join(_line(parent, [other]))})"
        if node.children and node.children[0].aside:
            repeated = GLUE.join([*_number(parent, True), node.san])
            yield f"({' '.join([repeated, *_line(node, node.children)])})"
            return
        parent, choices, interrupted = node, node.children, bool(comment or others)


def _number(position: Node, even_for_black: bool) -> list[str]:
    _, side, *_, number = position.fen.split()
    return [f"{number}."] if side == "w" else [f"{number}..."] * even_for_black
