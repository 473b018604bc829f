"""Positions that no game under the standard rules can reach."""

from .color import SIDE_NAMES
from .pawn import FORWARD
from .position import Position
from .squares import NAMES, shade
from .standard_board import StandardBoard
from .words import gettext_lazy as _
from .words import ngettext_lazy


def possible_board(position: Position) -> StandardBoard:
    """A board in this position, or a ValueError that says why there cannot be one."""
    for side, name in enumerate(SIDE_NAMES):
        _check_army(position.placement.swapcase() if side else position.placement, name)
    if position.is_chess960:
        raise ValueError(
            _(
                "These castling rights are Chess960’s, which Parlour does not play. "
                "To play the position without castling, write - in their place."
            )
        )
    board = StandardBoard(position)
    mover, waiting = SIDE_NAMES[board.side], SIDE_NAMES[board.side ^ 1]
    if board.checks_and_pins(board.side ^ 1)[0]:
        raise ValueError(
            _("%(side)s is in check, but it is %(mover)s's move.", side=waiting, mover=mover)
        )
    if not _one_move_gave_the_checks(board):
        raise ValueError(
            _("%(side)s is in check in a way that no single move could bring about.", side=mover)
        )
    return board


def _check_army(placement: str, name: str) -> None:
    """Check the side that is in upper case."""
    count = placement.count
    if count("K") == 0:
        raise ValueError(_("%(side)s needs exactly one king, and has none.", side=name))
    if count("K") > 1:
        raise ValueError(
            ngettext_lazy(
                "%(side)s needs exactly one king, and has %(count)s.",
                "%(side)s needs exactly one king, and has %(count)s.",
                count("K"),
                side=name,
            )
        )
    for square in (*range(8), *range(56, 64)):
        if placement[square] == "P":
            raise ValueError(
                _(
                    "%(side)s has a pawn on %(square)s, where no pawn can stand.",
                    side=name,
                    square=NAMES[square],
                )
            )
    if count("P") > 8:
        raise ValueError(_("%(side)s has more than eight pawns.", side=name))
    bishops = [shade(square) for square, letter in enumerate(placement) if letter == "B"]
    surplus = (
        count("Q") - 1,
        count("R") - 2,
        count("N") - 2,
        bishops.count(0) - 1,
        sum(bishops) - 1,
    )
    if count("P") + sum(max(0, extra) for extra in surplus) > 8:
        raise ValueError(
            _("%(side)s has more pieces than its missing pawns could have become.", side=name)
        )


def _one_move_gave_the_checks(board: StandardBoard) -> bool:
    lines = board.checks_and_pins(board.side)[0]
    checkers = [line[0] for line in lines]
    if board.en_passant is not None:
        # The last move was that double step: it gave the check itself, or uncovered it.
        forward = 8 * FORWARD[board.side]
        return len(lines) < 2 and all(
            line[0] == board.en_passant - forward or board.en_passant + forward in line
            for line in lines
        )
    if len(checkers) != 2:
        return len(checkers) < 2
    # One of two checks was uncovered, so it slides, and along another line than the other.
    king = board.kings[board.side].square
    (ax, ay), (bx, by) = ((s // 8 - king // 8, s % 8 - king % 8) for s in checkers)
    letters = {piece.letter for square in checkers if (piece := board.squares[square])}
    return ax * by != ay * bx and not letters <= {"N", "P"}
