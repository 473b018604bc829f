"""A marked move's better line, and its fault in words."""

from collections.abc import Sequence
from functools import lru_cache

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from club.games.playable import Json

from ..engine.options import RULES
from ..trees.tree import step
from .faults import Fault, Outlook, board_fault, mate_fault

ABOUT_PIECES = {
    "hung_piece": {
        "P": _("It hung a pawn: it can be taken for nothing."),
        "N": _("It hung the knight: it can be taken for nothing."),
        "B": _("It hung the bishop: it can be taken for nothing."),
        "R": _("It hung the rook: it can be taken for nothing."),
        "Q": _("It hung the queen: it can be taken for nothing."),
        "K": _("It left the king to be taken."),
    },
    "lost_trade": {
        "N": _("It lost the knight for something smaller."),
        "B": _("It lost the bishop for something smaller."),
        "R": _("It lost the rook for something smaller."),
        "Q": _("It lost the queen for something smaller."),
        "K": _("It left the king to be taken."),
    },
    "missed_capture": {
        "P": _("It missed taking a pawn."),
        "N": _("It missed taking the knight."),
        "B": _("It missed taking the bishop."),
        "R": _("It missed taking the rook."),
        "Q": _("It missed taking the queen."),
        "K": _("It missed taking the king."),
    },
}


def explain(rules: str, fen: str, move: str, before: Outlook, after: Outlook) -> Json:
    fault = _fault(rules, fen, move, before, after)
    return {
        "line": _steps(rules, fen, before.line),
        "reply": after.line[0] if fault and after.line and "missed" not in fault.code else None,
        "fault": fault and fault._asdict(),
        "why": fault and _in_words(rules, fault),
    }


@lru_cache(1024)
def _steps(rules: str, fen: str, line: Sequence[str]) -> list[Json]:
    game = RULES[rules].from_fen(fen)
    return [step(game, move).as_json() for move in line]


@lru_cache(1024)
def _fault(rules: str, fen: str, move: str, before: Outlook, after: Outlook) -> Fault | None:
    on_board = board_fault(RULES[rules].from_fen(fen), move, before, after)
    if on_board and (on_board.code == "stalemate" or on_board.piece == "K"):
        return on_board
    return mate_fault(before, after) or on_board


def _in_words(rules: str, fault: Fault) -> str:
    if fault.piece:
        return str(ABOUT_PIECES[fault.code][fault.piece])
    if fault.moves is None:
        return gettext("It gave stalemate, which is only a draw.")
    count, missed = fault.moves, fault.code == "missed_mate"
    if rules == "standard" and missed:
        text = ngettext(
            "It missed mate in %(count)d move.", "It missed mate in %(count)d moves.", count
        )
    elif rules == "standard":
        text = ngettext(
            "It allowed mate in %(count)d move.", "It allowed mate in %(count)d moves.", count
        )
    elif missed:
        text = ngettext(
            "It missed winning the king in %(count)d move.",
            "It missed winning the king in %(count)d moves.",
            count,
        )
    else:
        text = ngettext(
            "It lost the king in %(count)d move.", "It lost the king in %(count)d moves.", count
        )
    return text % {"count": count}
