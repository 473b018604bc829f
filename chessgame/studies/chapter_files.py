"""Chapters from PGN and back. The names of the tags are those that Lichess writes."""

from typing import NamedTuple

from club.base.wording import say
from club.games.playable import Json

from ..engine.options import new_game
from ..openings import opening_at
from ..pgn.outline import Unreadable
from ..pgn.reading import Fault
from ..pgn.splitting import Section
from ..pgn.tree_reading import read_tree
from ..pgn.tree_writing import tree_text
from ..pgn.writing import ROSTER, start_tags, with_opening
from ..trees.limits import OverLimit
from ..trees.tree import Node, flatten
from .models import LONGEST_NAME, SIDES, Chapter, Study

# Lichess's mode in which the reader has to find each move.
HIDING = "gamebook"
# A chapter has these as fields, or they would go stale as it is edited.
NOT_KEPT = (
    *("StudyName", "ChapterName", "ChapterMode", "Orientation"),
    *("FEN", "SetUp", "Variant", "PlyCount"),
)


class ReadChapter(NamedTuple):
    study_name: str
    fields: Json


def read_chapter(section: Section) -> ReadChapter | Fault:
    try:
        tags, rules, root = read_tree(section)
    except Unreadable as error:
        return Fault(section.number, error.line, say(error.detail))
    except OverLimit as error:
        return Fault(section.number, section.line, say(error))
    study_name, name = _names({key: value for key, value in tags.items() if value.strip("?")})
    side = tags.get("Orientation", "").lower()
    fields = {
        "name": name[:LONGEST_NAME],
        "rules": rules,
        "orientation": side if side in SIDES else SIDES[" b " in root.fen],
        "hides_moves": tags.get("ChapterMode") == HIDING,
        "tags": {key: value for key, value in tags.items() if key not in NOT_KEPT},
        "nodes": flatten(root),
    }
    return ReadChapter(study_name[:LONGEST_NAME], fields)


def write_chapter(study: Study, chapter: Chapter, root: Node) -> str:
    """`root` is what the reader may see of it. The tags of what is hidden could give that away."""
    is_withheld = len(chapter.nodes) > 1 and not root.children
    tags = {**ROSTER, "Event": f"{study.name}: {chapter.name}", "Result": "*"}
    tags |= {} if is_withheld else dict(sorted(chapter.tags.items()))
    along = (opening_at(chapter.rules, node.fen) for node in root.main_line())
    tags = with_opening(tags, [None, *filter(None, along)][-1])
    tags |= {"StudyName": study.name, "ChapterName": chapter.name}
    tags |= {"Orientation": chapter.orientation}
    tags |= {"ChapterMode": HIDING} if chapter.hides_moves else {}
    is_usual = root.fen == new_game({"rules": chapter.rules}).fen()
    start = start_tags({"rules": chapter.rules, "position": None if is_usual else root.fen})
    return tree_text(tags | start, root)


def _names(tags: dict[str, str]) -> tuple[str, str]:
    """The study's and the chapter's. Older files from Lichess have both in the event."""
    event = tags.get("Event", "")
    players = " – ".join(tags[side] for side in ("White", "Black") if side in tags)
    study, _colon, chapter = event.partition(": ")
    name = tags.get("ChapterName") or chapter or players or event
    return tags.get("StudyName") or study or name, name
