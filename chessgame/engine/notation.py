"""Moves as text: UCI and SAN in, SAN out."""

import re
from functools import reduce

from .board import PIECE_CLASSES, Board
from .color import SIDE_NAMES
from .move import IllegalMoveError, Move
from .spellings import loose_spellings, loosely
from .squares import NAMES, SQUARES
from .words import gettext_lazy as _

UCI = re.compile(r"([a-h][1-8])-?([a-h][1-8])=?([qrbnkpQRBNKP])?")
# A lower-case b is always a file, so it cannot stand for a bishop.
SAN = re.compile(r"([KQRBNPkqrn])?([a-h])?([1-8])?([-x:])?([a-h][1-8])=?([qrbnkpQRBNKP])?")
CASTLE = re.compile(r"[O0o]-?[O0o](-?[O0o])?")
REMARKS = re.compile(r"[+#!?]* ?(e\.p\.)?[+#!?]*$")
LONGEST = 20


def read_move(board: Board, text: str) -> Move:
    """The legal move that the text names, in either notation. A near miss is never played."""
    bare = REMARKS.sub("", text.strip()[:LONGEST])
    if re.fullmatch(r"([A-H][1-8]){2}[QRBN]?", bare):
        bare = bare.lower()
    if bare in ("0000", "--"):
        raise IllegalMoveError(_("There is no passing in chess: make a move."))
    if match := UCI.fullmatch(bare):
        return _read_uci(board, SQUARES[match[1]], SQUARES[match[2]], match[3])
    if match := CASTLE.fullmatch(bare):
        return _read_castling(board, long=bool(match[1]))
    if match := SAN.fullmatch(bare):
        return _read_san(board, match)
    if SAN.fullmatch(bare.lower()):
        why = _(
            "%(text)s is not a move: squares are in lower case, as in e4 and Nf3.",
            text=repr(text[:LONGEST]),
        )
    else:
        why = _("%(text)s is not a move. Write it like e2e4 or Nf3.", text=repr(text[:LONGEST]))
    raise IllegalMoveError(_with_guesses(why, board, bare))


def write_san(board: Board, move: Move) -> str:
    """The SAN of a move that is legal on the board."""
    text = _san_without_check(board, move)
    board.push(move)
    if board.in_check():
        text += "+" if board.has_legal_move() else "#"
    board.pop()
    return text


def _san_without_check(board: Board, move: Move) -> str:
    if move.rook is not None:
        return "O-O" if move.target > move.source else "O-O-O"
    letter, (file, rank) = _letter(board, move), tuple(NAMES[move.source])
    capture = "x" if board.squares[move.victim] else ""
    if letter == "P":
        promotion = f"={move.promotion}" if move.promotion else ""
        return f"{file if capture else ''}{capture}{NAMES[move.target]}{promotion}"
    army = board.armies[board.side]
    alike = [piece for piece in army if piece.letter == letter and piece.square != move.source]
    moves = board.legal_moves_by(alike) if alike else []
    rivals = [NAMES[other.source] for other in moves if other.target == move.target]
    if not rivals:
        origin = ""
    elif all(rival[0] != file for rival in rivals):
        origin = file
    elif all(rival[1] != rank for rival in rivals):
        origin = rank
    else:
        origin = file + rank
    return f"{letter}{origin}{capture}{NAMES[move.target]}"


def _letter(board: Board, move: Move) -> str:
    piece = board.squares[move.source]
    assert piece is not None
    return piece.letter


def _read_uci(board: Board, source: int, target: int, promotion: str | None) -> Move:
    piece = board.squares[source]
    if piece is None or piece.side != board.side:
        raise IllegalMoveError(
            _(
                "%(side)s has no piece on %(square)s.",
                side=SIDE_NAMES[board.side],
                square=NAMES[source],
            )
        )
    # Some programs castle by moving the king onto its rook.
    moves = [
        move
        for move in board.legal_moves_by([piece])
        if move.target == target or (move.rook is not None and move.rook.source == target)
    ]
    if not moves:
        named = {"piece": piece.noun, "source": NAMES[source], "target": NAMES[target]}
        if _king_forbids(board, [source], target):
            raise IllegalMoveError(
                _(
                    "The %(piece)s on %(source)s cannot move to %(target)s, "
                    "as the king would be in check.",
                    **named,
                )
            )
        raise IllegalMoveError(_("The %(piece)s on %(source)s cannot move to %(target)s.", **named))
    return _with_promotion(moves, promotion)


def _read_castling(board: Board, long: bool) -> Move:
    for move in board.legal_moves():
        if move.rook is not None and (move.target < move.source) == long:
            return move
    side = SIDE_NAMES[board.side]
    if long:
        raise IllegalMoveError(_("%(side)s cannot castle queenside now.", side=side))
    raise IllegalMoveError(_("%(side)s cannot castle kingside now.", side=side))


def _read_san(board: Board, match: re.Match[str]) -> Move:
    letter, file, rank, square, promotion = match.group(1, 2, 3, 5, 6)
    letter, target = (letter or "P").upper(), SQUARES[square]
    if letter == "P":
        file = file or square[0]
    sources = [
        piece.square
        for piece in board.armies[board.side]
        if piece.letter == letter and {file, rank} <= {None, *NAMES[piece.square]}
    ]
    moves = [m for m in board.legal_moves() if m.target == target and m.source in sources]
    if not moves:
        named = {
            "move": match[0],
            "side": SIDE_NAMES[board.side],
            "piece": PIECE_CLASSES[letter].noun,
        }
        if _king_forbids(board, sources, target):
            why = _(
                "%(move)s is not legal: %(side)s has no %(piece)s that can move so, "
                "as the king would be in check.",
                **named,
            )
        elif re.fullmatch(r"bx?[a-h][1-8]", match[0]):
            why = _(
                "%(move)s is not legal: %(side)s has no pawn that can move so. "
                "A bishop is a capital B.",
                **named,
            )
        else:
            why = _("%(move)s is not legal: %(side)s has no %(piece)s that can move so.", **named)
        raise IllegalMoveError(_with_guesses(why, board, match[0]))
    if len({move.source for move in moves}) > 1:
        choices = reduce(_either, sorted(write_san(board, move) for move in moves))
        raise IllegalMoveError(
            _("%(move)s is ambiguous: write %(choices)s.", move=match[0], choices=choices)
        )
    return _with_promotion(moves, promotion)


def _with_promotion(moves: list[Move], promotion: str | None) -> Move:
    """Choose among moves that differ at most in what they promote to."""
    for move in moves:
        if move.promotion == (promotion or "").upper():
            return move
    if not moves[0].promotion:
        raise IllegalMoveError(_("That move does not promote: write %(move)s.", move=str(moves[0])))
    raise IllegalMoveError(
        _("Say what the pawn becomes: add q, r, b or n, as in %(move)s.", move=str(moves[0]))
    )


def _with_guesses(why: str, board: Board, text: str) -> str:
    """Adds the legal moves that the text comes close to."""
    typed, guesses = loosely(text), []
    for move in board.legal_moves():
        san = _san_without_check(board, move)
        if typed in loose_spellings(san, str(move), _letter(board, move)):
            guesses.append(san)
    if not guesses:
        return why
    return _("%(why)s Did you mean %(moves)s?", why=why, moves=reduce(_either, sorted(guesses)))


def _either(one: str, other: str) -> str:
    return _("%(one)s or %(other)s", one=one, other=other)


def _king_forbids(board: Board, sources: list[int], target: int) -> bool:
    """Whether only the king's safety stands in the way of the move."""
    moves: list[Move] = []
    for piece in board.armies[board.side]:
        if piece.square in sources:
            piece.add_moves(board, moves)
    return any(move.target == target for move in moves)
