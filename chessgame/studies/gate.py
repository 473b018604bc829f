"""The forms in which a study leaves the server. Hidden moves stay behind."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from club.accounts.models import User
from club.games.playable import Json

from ..analysis.boards import named
from ..trees.tree import Node, grow
from .models import Chapter, Study
from .selectors import sees_hidden_moves


def summary(study: Study) -> Json:
    return {
        "id": study.id,
        "name": study.name,
        "owner": study.owner.username,
        "club": study.club,
        "classes": [{"id": each.id, "name": each.name} for each in study.classes.all()],
        "version": study.version,
        "changed_at": study.changed_at,
    }


def whole(study: Study) -> Json:
    chapters = study.chapters.defer("nodes", "tags")
    return summary(study) | {"chapters": list(map(_heading, chapters))}


def chapter_for(
    user: User, study: Study, chapter: Chapter, path: Sequence[str] = (), reveal: bool = False
) -> Json:
    """Of hidden moves, a reader gets those that they have found, and one more if they ask."""
    if not _is_withheld(user, study, chapter):
        return full_chapter(chapter)
    found = grow(chapter.nodes).along(path)
    if reveal and len(found) > len(path):
        found += found[-1].children[:1]
    rows = [node.as_json() | {"more": bool(node.children)} for node in found]
    for index, (parent, node) in enumerate(pairwise(found)):
        rows[index + 1] |= {"parent": index, "main": node is parent.children[0]}
    return _with_nodes(chapter, rows)


def full_chapter(chapter: Chapter) -> Json:
    return _with_nodes(chapter, chapter.nodes)


def tree_for(user: User, study: Study, chapter: Chapter) -> Node:
    root = grow(chapter.nodes)
    return replace(root, children=[]) if _is_withheld(user, study, chapter) else root


def _is_withheld(user: User, study: Study, chapter: Chapter) -> bool:
    return chapter.hides_moves and not sees_hidden_moves(user, study)


def _heading(chapter: Chapter) -> Json:
    return {
        "id": chapter.id,
        "name": chapter.name,
        "rules": chapter.rules,
        "orientation": chapter.orientation,
        "hides_moves": chapter.hides_moves,
        "version": chapter.version,
    }


def _with_nodes(chapter: Chapter, rows: list[Json]) -> Json:
    return _heading(chapter) | {"nodes": [named(chapter.rules, row) for row in rows]}
