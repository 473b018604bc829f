from .board import Board
from .squares import shade

OPENING_COUNTS = {"K": 1, "Q": 1, "R": 2, "B": 2, "N": 2, "P": 8}


def has_mating_material(board: Board, side: int) -> bool:
    """Whether any series of legal moves could let this side mate, judged on material alone."""
    own, theirs = (
        [piece.letter for piece in board.armies[index] if piece.letter != "K"]
        for index in (side, side ^ 1)
    )
    if not own:
        return False
    if own == ["N"]:
        # The losing king must be hemmed in by something that cannot take the knight.
        return any(letter != "Q" for letter in theirs)
    if set(own) == {"B"}:
        shades = {shade(p.square) for army in board.armies for p in army if p.letter == "B"}
        return len(shades) == 2 or "P" in theirs or "N" in theirs
    return True
