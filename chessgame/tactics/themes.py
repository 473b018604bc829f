"""A puzzle's themes, under the names that Lichess gives them."""

from . import motifs
from .solutions import Solution

# Those that the starter set is sure to teach, and that the benchmark judges.
MAIN = (
    *("mateIn1", "mateIn2", "fork", "pin", "skewer"),
    *("discoveredAttack", "hangingPiece", "backRankMate"),
)
MOTIFS = {
    "fork": motifs.fork,
    "pin": motifs.pin,
    "skewer": motifs.skewer,
    "discoveredAttack": motifs.discovered_attack,
    "doubleCheck": motifs.double_check,
    "hangingPiece": motifs.hanging_piece,
    "backRankMate": motifs.back_rank_mate,
    "smotheredMate": motifs.smothered_mate,
    "sacrifice": motifs.sacrifice,
    "promotion": motifs.promotion,
    "endgame": motifs.endgame,
}
LONGEST_NAMED_MATE = 4


def recognise(solution: Solution) -> list[str]:
    found = [name for name, is_in in MOTIFS.items() if is_in(solution)]
    if not solution.last.mates:
        return found
    moves = len(solution.own)
    return ["mate", *[f"mateIn{moves}"] * (moves <= LONGEST_NAMED_MATE), *found]
