"""Moves as text: UCI and SAN in, SAN out."""

import re

from .board import PIECE_CLASSES, Board
from .color import SIDE_NAMES
from .move import IllegalMoveError, Move
from .squares import NAMES, SQUARES

UCI = re.compile(r"([a-h][1-8])-?([a-h][1-8])=?([qrbnkpQRBNKP])?")
# A lower-case b is always a file, so it cannot stand for a bishop.
SAN = re.compile(r"([KQRBNPkqrn])?([a-h])?([1-8])?([-x:])?([a-h][1-8])=?([qrbnkpQRBNKP])?")
CASTLE = re.compile(r"[O0o]-?[O0o](-?[O0o])?")
REMARKS = re.compile(r"[+#!?]* ?(e\.p\.)?[+#!?]*$")
LONGEST = 20


def read_move(board: Board, text: str) -> Move:
    """The legal move that the text names, in either notation."""
    bare = REMARKS.sub("", text.strip()[:LONGEST])
    if re.fullmatch(r"([A-H][1-8]){2}[QRBN]?", bare):
        bare = bare.lower()
    if bare in ("0000", "--"):
        raise IllegalMoveError("There is no passing in chess: make a move.")
    if match := UCI.fullmatch(bare):
        return _read_uci(board, SQUARES[match[1]], SQUARES[match[2]], match[3])
    if match := CASTLE.fullmatch(bare):
        return _read_castling(board, long=bool(match[1]))
    if match := SAN.fullmatch(bare):
        return _read_san(board, match)
    raise IllegalMoveError(f"{text[:LONGEST]!r} is not a move. Write it like e2e4 or Nf3.")


def write_san(board: Board, move: Move) -> str:
    """The SAN of a move that is legal on the board."""
    text = _san_without_check(board, move)
    board.push(move)
    if board.in_check():
        text += "+" if board.legal_moves() else "#"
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
    rivals = [
        NAMES[other.source]
        for other in board.legal_moves()
        if other.target == move.target and other != move and _letter(board, other) == letter
    ]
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
        raise IllegalMoveError(f"{SIDE_NAMES[board.side]} has no piece on {NAMES[source]}.")
    # Some programs castle by moving the king onto its rook.
    moves = [
        move
        for move in board.legal_moves()
        if move.source == source
        and (move.target == target or (move.rook is not None and move.rook.source == target))
    ]
    if not moves:
        raise IllegalMoveError(
            f"The {piece.noun} on {NAMES[source]} cannot move to {NAMES[target]}"
            f"{_excuse(board, [source], target)}."
        )
    return _with_promotion(moves, promotion)


def _read_castling(board: Board, long: bool) -> Move:
    for move in board.legal_moves():
        if move.rook is not None and (move.target < move.source) == long:
            return move
    wing = "queenside" if long else "kingside"
    raise IllegalMoveError(f"{SIDE_NAMES[board.side]} cannot castle {wing} now.")


def _read_san(board: Board, match: re.Match[str]) -> Move:
    letter, file, rank, _, square, promotion = match.groups()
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
        raise IllegalMoveError(
            f"{match[0]} is not legal: {SIDE_NAMES[board.side]} has no "
            f"{PIECE_CLASSES[letter].noun} that can move so{_excuse(board, sources, target)}."
        )
    if len({move.source for move in moves}) > 1:
        choices = " or ".join(sorted(write_san(board, move) for move in moves))
        raise IllegalMoveError(f"{match[0]} is ambiguous: write {choices}.")
    return _with_promotion(moves, promotion)


def _with_promotion(moves: list[Move], promotion: str | None) -> Move:
    """Choose among moves that differ at most in what they promote to."""
    for move in moves:
        if move.promotion == (promotion or "").upper():
            return move
    if not moves[0].promotion:
        raise IllegalMoveError(f"That move does not promote: write {moves[0]}.")
    raise IllegalMoveError(f"Say what the pawn becomes: add q, r, b or n, as in {moves[0]}.")


def _excuse(board: Board, sources: list[int], target: int) -> str:
    """Mention the king when it alone is what forbids the move."""
    moves: list[Move] = []
    for piece in board.armies[board.side]:
        if piece.square in sources:
            piece.add_moves(board, moves)
    forbidden = any(move.target == target for move in moves)
    return ", as the king would be in check" if forbidden else ""
