"""A teacher's puzzle before it is stored: checked, and from moves or from a tree."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from club.base.refusals import Invalid
from club.base.wording import say

from ...engine import IllegalMoveError, StandardChessGame
from ...letters import localised
from ...tactics.solutions import Tactic
from ...trees.tree import PASS, Node
from .. import store
from ..models import LONGEST_PROMPT

MOST_MOVES, MOST_ANSWERS = 12, 10
# PGN's numbers for ! and !!, and for ? and ??
GOOD_MOVES, BAD_MOVES = {1, 3}, {2, 4}


class Draft(NamedTuple):
    position: str
    solution: Sequence[str]
    other_answers: Sequence[Sequence[str]] = ()
    prompt: str = ""
    # The opponent's move from `position`, after which the solver is to move.
    last_move: str = ""

    def fields(self) -> dict[str, Any]:
        """Of a puzzle, or `Invalid`."""
        try:
            game = StandardChessGame.from_fen(self.position)
        except ValueError as error:
            raise Invalid.field("position", say(error)) from None
        start = game.fen()
        lead_in = _played(game, [self.last_move], "last_move") if self.last_move else []
        solution = checked_line(game.fen(), self.solution, "solution")
        fields = store.described(Tactic(start, (*lead_in, *solution), bool(lead_in)))
        others = checked_answers(game.fen(), " ".join(solution), self.other_answers)
        return fields | {"other_answers": others, "prompt": self.prompt}


def checked_line(fen: str, line: Sequence[str], field: str) -> list[str]:
    """In UCI. A last reply by the opponent asks nothing of the solver, and is left off."""
    if not line:
        raise Invalid.field(field, _("An answer needs at least one move."))
    if len(line) > 2 * MOST_MOVES:
        detail = _("An answer may have at most %(most)d moves by the solver.")
        raise Invalid.field(field, detail % {"most": MOST_MOVES})
    moves = _played(StandardChessGame.from_fen(fen), line, field)
    return moves if len(moves) % 2 else moves[:-1]


def checked_answers(fen: str, solution: str, lines: Sequence[Sequence[str]]) -> list[str]:
    if len(lines) > MOST_ANSWERS:
        detail = _("A puzzle may have at most %(most)d other answers.") % {"most": MOST_ANSWERS}
        raise Invalid.field("other_answers", detail)
    kept = [solution.split()]
    for line in (checked_line(fen, each, "other_answers") for each in lines):
        shared = max(_shared_length(line, other) for other in kept)
        if shared % 2 and line not in kept:
            detail = _("Another answer must differ in one of the solver’s moves, not in a reply.")
            raise Invalid.field("other_answers", detail)
        kept += [line] * (line not in kept)
    return [" ".join(line) for line in kept[1:]]


def require_standard(rules: str) -> None:
    if rules != "standard":
        raise Invalid(_("Puzzles follow the standard rules, and this has the classroom rules."))


def from_tree(rules: str, root: Node, solver: str = "") -> Draft:
    """The main line is the solution, and a variation marked ! or !! another answer.

    The first move is the opponent's if the other side has the last, and mates or is the `solver`.
    """
    require_standard(rules)
    line = list(root.main_line())
    if any(node.uci == PASS for node in line):
        raise Invalid(_("There is no passing in a puzzle."))
    waiting_side = "white" if " b " in root.fen else "black"
    ends_in_mate = bool(line) and line[-1].san.endswith("#")
    has_lead_in = line and len(line) % 2 == 0 and (ends_in_mate or solver == waiting_side)
    start = line.pop(0) if has_lead_in else root
    if bad := next((node for node in line[::2] if BAD_MOVES.intersection(node.glyphs)), None):
        detail = _("The main line is the solution, but its %(move)s is marked as a mistake.")
        raise Invalid(detail % {"move": localised(bad.san)})
    prompt = " ".join((start.comment or root.comment).split())[:LONGEST_PROMPT]
    moves = [node.uci for node in line]
    return Draft(root.fen, moves, list(_marked_answers(start, line)), prompt, start.uci)


def _marked_answers(start: Node, line: list[Node]) -> Iterator[list[str]]:
    for ply, parent in list(enumerate([start, *line[:-1]]))[::2]:
        for other in parent.children[1:]:
            if GOOD_MOVES.intersection(other.glyphs):
                yield [node.uci for node in (*line[:ply], other, *other.main_line())]


def _played(game: StandardChessGame, moves: Sequence[str], field: str) -> list[str]:
    found = []
    for text in moves:
        try:
            game.push(move := game.parse(text))
        except IllegalMoveError as error:
            raise Invalid.field(field, say(error)) from None
        found.append(move.uci)
    return found


def _shared_length(one: list[str], other: list[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
