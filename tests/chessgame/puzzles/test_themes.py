import pytest

from chessgame.tactics.solutions import Solution, Tactic
from chessgame.tactics.themes import recognise

CASES = {
    "a knight forks king and queen": ("2q1k3/8/8/8/4N3/8/7P/6K1 w", "Nd6+ Kd7 Nxc8", "fork"),
    "a pawn forks two pieces": ("6k1/8/8/2r1n3/8/2PP4/8/6K1 w", "d4 Rd5 dxe5", "fork"),
    "a forker that can be taken": ("2q1k3/8/r7/8/4N3/8/7P/6K1 w", "Nd6+ Kd7 h3", ""),
    "the queen is pinned": ("4k3/3q4/8/8/P7/8/8/5BK1 w", "Bb5 Ke7 Bxd7", "pin"),
    "a pinned guard": ("4k3/4n3/2q5/8/8/8/6B1/4R1K1 w", "Bxc6+", "pin"),
    "an idle pin": ("4k3/4r3/8/8/8/8/7P/R5K1 w", "h3", ""),
    "king and rook on a rank": ("8/r3k3/8/8/8/8/8/6KR w", "Rh7+ Kd6 Rxa7", "skewer"),
    "a check uncovers the rook": (
        "3q2k1/7p/8/8/8/3B4/8/3R2K1 w",
        "Bc4+ Kg7 Rxd8",
        "discoveredAttack",
    ),
    "a discovered check": ("4k3/8/8/8/4N3/8/8/4R1K1 w", "Nc3+", "discoveredAttack"),
    "a double check": ("4k3/8/8/8/4N3/8/8/4R1K1 w", "Nf6+", "doubleCheck"),
    "castling with check": ("5k2/8/8/8/8/8/8/4K2R w K", "O-O+", ""),
    "a loose knight": ("6k1/8/8/3n4/8/8/8/3R2K1 w", "Rxd5", "hangingPiece"),
    "a guarded knight": ("6k1/8/4p3/3n4/8/8/8/3R2K1 w", "Rxd5", ""),
    "a loose pawn": ("6k1/8/8/3p4/8/8/8/3R2K1 w", "Rxd5", ""),
    "behind its pawns": ("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8#", "mate mateIn1 backRankMate"),
    "Black on the back rank": ("r5k1/8/8/8/8/8/5PPP/6K1 b", "Ra1#", "mate mateIn1 backRankMate"),
    "a ladder": ("6k1/1R6/8/8/8/8/8/R5K1 w", "Ra8#", "mate mateIn1"),
    "smothered": (
        "r6k/6pp/7N/3Q4/8/8/8/6K1 w",
        "Qg8+ Rxg8 Nf7#",
        "mate mateIn2 smotheredMate sacrifice",
    ),
    "a new queen": ("8/P6k/8/8/8/8/8/6K1 w", "a8=Q", "promotion"),
}


@pytest.mark.parametrize(("fen", "moves", "themes"), CASES.values(), ids=CASES)
def test_a_solution_has_just_its_themes(fen, moves, themes):
    found = recognise(Solution(Tactic(fen, tuple(moves.split()), has_lead_in=False)))
    assert set(found) - {"endgame"} == set(themes.split())


def test_taking_back_is_no_hanging_piece():
    trade = Tactic("3r2k1/8/8/8/8/8/8/R2R2K1 b", ("d8d1", "a1d1"))
    assert "hangingPiece" not in recognise(Solution(trade))
