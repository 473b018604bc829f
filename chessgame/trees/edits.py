"""The changes that can be made to a tree. Each is harmless when made twice."""

from collections.abc import Sequence
from itertools import pairwise

from ..engine.words import gettext_lazy as _
from .tree import NOTES, Json, Node, after

TYPES = ("move", "note", "promote", "main-line", "delete")


class NoSuchPath(ValueError):
    pass


def apply(rules: str, root: Node, edit: Json) -> None:
    """Raises NoSuchPath or IllegalMoveError."""
    path, kind = edit["path"], edit["type"]
    nodes = root.along(path)
    if len(nodes) <= len(path):
        if kind == "delete":
            return
        raise NoSuchPath(_("The tree has no %(move)s on that path.", move=path[len(nodes) - 1]))
    node, links = nodes[-1], list(pairwise(nodes))
    if kind == "move":
        node.adopt(after(rules, node.fen, edit["move"]))
    elif kind == "note":
        annotate(node, edit)
    elif kind == "delete":
        for parent, child in links[-1:]:
            parent.children.remove(child)
    else:
        for parent, child in links if kind == "main-line" else links[-1:]:
            parent.children.remove(child)
            parent.children.insert(0, child)
            for each in parent.children:
                each.aside = False


def annotate(node: Node, notes: Json) -> None:
    for name in notes.keys() & set(NOTES):
        value = notes[name]
        setattr(node, name, value if isinstance(value, str) else list(dict.fromkeys(value)))


def build(rules: str, root: Node, rows: Sequence[Json]) -> None:
    """Adds a tree that a caller gave as `flatten` would, and checks each of its moves."""
    nodes: list[Node] = []
    for row in rows:
        if not nodes:
            nodes.append(root)
        elif row.get("parent", len(nodes)) < len(nodes):
            parent = nodes[row["parent"]]
            nodes.append(parent.adopt(after(rules, parent.fen, row.get("uci", ""))))
        else:
            raise NoSuchPath(_("Node %(index)s needs an earlier one as parent.", index=len(nodes)))
        annotate(nodes[-1], row)
        nodes[-1].aside = row.get("aside", False) and row.get("parent", 0) > 0
