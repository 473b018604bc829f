"""How good a position is for the side to move, in hundredths of a pawn."""

from ..engine.board import Board
from ..engine.color import BLACK, WHITE
from ..engine.move import Move
from ..engine.squares import POINTS
from .placement import WORTH
from .structure import structure

# Plain values, for ordering and pruning captures. Only the classroom rules capture a king.
VALUES = {"P": 100, "N": 320, "B": 330, "R": 520, "Q": 990, "K": 20_000}
# The middlegame fades into the endgame as these points leave the board.
PHASES = {"P": 0, "N": 1, "B": 1, "R": 2, "Q": 4, "K": 0}
OPENING_PHASE = 24
LATE_PHASE = 8
TEMPO = 10
BISHOP_PAIR = 30 + 50j

# A running total, updated move by move instead of counted at every position: the pieces' worth for
# White, the phase, and a key of where the pawns and kings stand.
Ledger = tuple[complex, int, int]


def open_ledger(board: Board) -> Ledger:
    worth, phase, skeleton = 0j, 0, 0
    for piece in (*board.armies[WHITE], *board.armies[BLACK]):
        worth += WORTH[piece.symbol][piece.square]
        phase += PHASES[piece.letter]
        skeleton ^= piece.keys[piece.square] if piece.letter in "PK" else 0
    pairs = (_bishops(board, WHITE) > 1) - (_bishops(board, BLACK) > 1)
    return worth + BISHOP_PAIR * pairs, phase, skeleton


def enter(ledger: Ledger, board: Board, move: Move) -> Ledger:
    """The ledger after a move that is about to be made."""
    worth, phase, skeleton = ledger
    source, target = move.source, move.target
    piece, victim = board.squares[source], board.squares[move.victim]
    assert piece is not None
    table = WORTH[piece.symbol]
    worth += table[target] - table[source]
    if not PHASES[piece.letter]:
        skeleton ^= piece.keys[source] ^ piece.keys[target]
        if move.promotion:
            symbol = move.promotion.lower() if piece.side == BLACK else move.promotion
            worth += WORTH[symbol][target] - table[target]
            phase += PHASES[move.promotion]
            skeleton ^= piece.keys[target]
            if move.promotion == "B" and _bishops(board, piece.side) == 1:
                worth += BISHOP_PAIR if piece.side == WHITE else -BISHOP_PAIR
        elif move.rook is not None:
            rook = WORTH["Rr"[piece.side]]
            worth += rook[move.rook.target] - rook[move.rook.source]
    if victim is not None:
        worth -= WORTH[victim.symbol][move.victim]
        phase -= PHASES[victim.letter]
        if not PHASES[victim.letter]:
            skeleton ^= victim.keys[move.victim]
        elif victim.letter == "B" and _bishops(board, victim.side) == 2:
            worth += BISHOP_PAIR if victim.side == BLACK else -BISHOP_PAIR
    return worth, phase, skeleton


class Evaluator:
    """Remembers each pawn structure, as most moves leave it alone."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.structures: dict[int, tuple[complex, list[bool]]] = {}

    def evaluate(self, ledger: Ledger) -> int:
        worth, phase, skeleton = ledger
        known = self.structures.get(skeleton)
        if known is None:
            known = self.structures[skeleton] = structure(self.board)
        worth += known[0]
        has_pawns = known[1]
        if phase > OPENING_PHASE:
            phase = OPENING_PHASE
        score = (worth.real * phase + worth.imag * (OPENING_PHASE - phase)) / OPENING_PHASE
        if phase <= LATE_PHASE or not all(has_pawns):
            leader = WHITE if score > 0 else BLACK
            lead = _endgame(
                self.board, leader, abs(score), has_pawns[leader], has_pawns[leader ^ 1]
            )
            score = lead if leader == WHITE else -lead
        return int(score if self.board.side == WHITE else -score) + TEMPO


def _endgame(board: Board, leader: int, lead: float, has_pawns: bool, faces_pawns: bool) -> float:
    """Without pawns, a lead of less than a rook seldom wins. A bare king is driven to a corner."""
    if has_pawns and faces_pawns:
        return lead
    own, theirs = (
        sum([VALUES[piece.letter] for piece in board.armies[side] if PHASES[piece.letter]])
        for side in (leader, leader ^ 1)
    )
    if not has_pawns and own - theirs < 400:
        return lead / 8
    kings = [
        POINTS[p.square]
        for side in (leader, leader ^ 1)
        for p in board.armies[side]
        if p.letter == "K"
    ]
    if faces_pawns or own - theirs < 400 or len(kings) != 2:
        return lead
    hunter, hunted = kings
    from_middle = abs(hunted.x - 3.5) + abs(hunted.y - 3.5)
    apart = abs(hunter.x - hunted.x) + abs(hunter.y - hunted.y)
    return lead + 200 + 20 * from_middle - 14 * apart


def _bishops(board: Board, side: int) -> int:
    return [piece.letter for piece in board.armies[side]].count("B")
