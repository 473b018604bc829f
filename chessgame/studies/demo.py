"""A short lesson for the demo's club to open, and to present."""

from club.accounts.models import User

from ..pgn.reading import Fault
from ..pgn.stored_file import games_in
from .chapter_files import read_chapter
from .models import Chapter
from .services import chapters, studies

NAME = "Three first tactics"
PGN = """
[ChapterName "The knight fork"]
[ChapterMode "gamebook"]
[FEN "2q1k3/5ppp/8/8/4N3/8/5PPP/R5K1 w - - 0 1"]

{Can White attack two pieces with one move?}
1. Nd6+! {The king must move, and the queen is left behind. [%cal Rd6e8,Rd6c8]}
(1. Nf6+? {This checks too, but attacks only the king.} 1... gxf6) 1... Kd7 2. Nxc8 Kxc8 $18 *

[ChapterName "The back rank"]
[ChapterMode "gamebook"]
[FEN "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"]

{Black’s own pawns shut the king in. [%csl Yf7,Yg7,Yh7]}
1. Re8+! Rxe8 2. Rxe8# {Two attackers beat one guard.} *

[ChapterName "Stop the four-move mate"]
[Orientation "black"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 {What does White threaten? [%csl Rf7][%cal Rh5f7,Rc4f7]}
3... g6! {The pawn stands in the queen’s way.} (3... Nf6?? 4. Qxf7#) 4. Qf3 Nf6 *
"""


def add_study(owner: User) -> None:
    first, *others = _chapters()
    study = studies.create(owner, NAME, first)
    for chapter in others:
        chapters.add(study.id, owner, chapter)
    studies.edit(study.id, owner, study.version, club=True)


def _chapters() -> list[Chapter]:
    read = map(read_chapter, games_in(PGN, chapters.MOST_CHAPTERS))
    return [Chapter(**each.fields) for each in read if not isinstance(each, Fault)]
