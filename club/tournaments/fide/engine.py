"""FIDE's Dutch pairing (C.04.3) and tie-breaks (C.07). No other module knows gacrux."""

from collections.abc import Collection
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from gacrux.gacruxexeptions import GacruxNoLegalPairing
from gacrux.pairingdutch import pairing_dutch
from gacrux.tiebreak import tiebreak

from .report import Board, Outcome, Report

# Points, Buchholz, Sonneborn-Berger, wins, and the games between those still tied.
TIE_BREAKS = ("PTS", "BH", "SB", "WIN", "DE")
# Standings are worked out afresh, so a later gacrux must not bring later rules to them.
RULES = "/V2026"


class TieBreaks(NamedTuple):
    buchholz: float
    sonneborn_berger: float
    wins: int
    rank: int


def pair(report: Report, number: int, present: Collection[int]) -> list[tuple[int, int]] | None:
    """White and Black by board, with 0 opposite the bye. None if no legal round exists."""
    settings = {"experimental": [], "verbose": 0}
    try:
        engine = pairing_dutch(_tournament(report, present), number, settings)
        brackets = engine.compute_pairing(checkonly=False)
    except GacruxNoLegalPairing:
        return None
    pairs = [pair for bracket in brackets for pair in bracket["pairs"]]
    return [(pair["w"], pair["b"]) for pair in sorted(pairs, key=lambda pair: pair["board"])]


@lru_cache(maxsize=32)
def tie_breaks(report: Report) -> tuple[TieBreaks, ...]:
    """For each player in turn, after all the report's rounds."""
    if not report.boards:
        return (TieBreaks(0, 0, 0, 1),) * report.players
    tournament = _tournament(report, ())
    settings = {"swiss": True, "check": False, "tiebreak": [name + RULES for name in TIE_BREAKS]}
    engine = tiebreak(tournament, report.rounds_paired, settings)
    found = []
    for player in engine.compute_tiebreaks(tournament, settings)["competitors"]:
        _points, buchholz, sonneborn_berger, wins, _encounter = player["tiebreakScore"]
        found.append(TieBreaks(float(buchholz), float(sonneborn_berger), wins, player["rank"]))
    return tuple(found)


def _tournament(report: Report, present: Collection[int]) -> dict[str, Any]:
    """What gacrux makes of a TRF. Its own reader takes seconds over a large one."""
    win, nothing = Decimal(report.points_for_a_win), Decimal(0)
    return {
        "tournamentType": "Swiss",
        "teamTournament": False,
        "numRounds": report.rounds,
        "currentRound": report.rounds_paired,
        "topColor": "w",
        "scoreSystem": {"game": {"W": win, "D": win / 2, "L": nothing, "Z": nothing, "P": "W"}},
        "competitors": [
            {"cid": number, "rank": number, "random": number, "present": number in present}
            for number in range(1, report.players + 1)
        ],
        "gameList": [_game(board) for board in report.boards],
    }


def _game(board: Board) -> dict[str, Any]:
    def side(player: int, own: float, other: float) -> dict[str, Any]:
        return {"cid": player, "result": _result(board, own, other), "score": Decimal(own)}

    return {
        "round": board.round,
        # To gacrux, the bye that a pairing gives is a played game.
        "played": board.outcome in (Outcome.PLAYED, Outcome.BYE),
        "white": side(board.white, board.white_points, board.black_points),
        "black": side(board.black, board.black_points, board.white_points) if board.black else {},
    }


def _result(board: Board, own: float, other: float) -> str:
    match board.outcome:
        case Outcome.BYE:
            return "P"
        case Outcome.SAT_OUT:
            return "D" if own else "Z"
        case Outcome.PLAYED:
            return "W" if own > other else "L" if own < other else "D"
        case _:
            return "W" if own else "Z"
