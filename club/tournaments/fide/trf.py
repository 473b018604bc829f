"""FIDE's tournament report file: lines of fixed columns, each led by its code."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from .report import Board, Outcome, Report

MARKS: dict[Outcome, dict[float, str]] = {
    Outcome.PENDING: {0: " "},
    Outcome.PLAYED: {1: "1", 0.5: "=", 0: "0"},
    Outcome.UNPLAYED: {1: "+", 0: "-"},
    Outcome.BYE: {1: "U"},
    Outcome.SAT_OUT: {0.5: "H", 0: "Z"},
}
NOT_PAIRED = "0000 - Z"
NAME_WIDTH = 33
# Letters that Unicode does not take apart into a plain one and an accent.
PLAIN = str.maketrans("øØłŁđĐ\u0131’", "oOlLdDi'") | str.maketrans(
    {"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "þ": "th", "Þ": "Th"}
)


class Player(NamedTuple):
    name: str
    # 0 is none.
    rating: int
    points: float
    rank: int


class Heading(NamedTuple):
    name: str
    arbiter: str
    began: date
    ended: date | None
    time_control: str
    # One of the codes for line 192, such as FIDE_DUTCH_2026.
    system: str
    tie_breaks: Sequence[str]


def write(heading: Heading, players: Sequence[Player], report: Report) -> str:
    lines = [*_heading(heading, players, report), *_players(players, report)]
    return "".join(f"{line}\r\n" for line in lines)


def _heading(heading: Heading, players: Sequence[Player], report: Report) -> Iterator[str]:
    yield f"012 {_in_ascii(heading.name) or 'Tournament'}"
    yield f"042 {heading.began:%Y/%m/%d}"
    if heading.ended:
        yield f"052 {heading.ended:%Y/%m/%d}"
    yield f"062 {len(players)}"
    yield f"072 {sum(player.rating > 0 for player in players)}"
    yield f"092 Individual: {'Round Robin' if 'ROBIN' in heading.system else 'Swiss System'}"
    yield f"102 {_in_ascii(heading.arbiter)}"
    yield f"122 {heading.time_control}"
    yield f"142 {report.rounds}"
    yield "152 W"
    yield f"192 {heading.system}"
    if heading.tie_breaks:
        yield f"212 {','.join(heading.tie_breaks)}"


def _players(players: Sequence[Player], report: Report) -> Iterator[str]:
    games = {}
    for board in report.boards:
        games[board.white, board.round] = _game(board, board.black, "w", board.white_points)
        if board.black:
            games[board.black, board.round] = _game(board, board.white, "b", board.black_points)
    numbers, respelt = range(1, report.rounds_paired + 1), []
    for number, player in enumerate(players, 1):
        name = _in_ascii(player.name)[:NAME_WIDTH] or f"Player {number}"
        if name != player.name:
            respelt.append(f"### {number} {''.join(filter(str.isprintable, player.name))}")
        # Sex, title, federation, FIDE id and date of birth stay blank.
        start = f"001 {number:4}{'':6}{name:{NAME_WIDTH}} {player.rating or '':4}{'':27}"
        rounds = "".join(f"  {games.get((number, each), NOT_PAIRED)}" for each in numbers)
        yield f"{start}{player.points:5.1f} {player.rank:4}{rounds}"
    yield from respelt


def _game(board: Board, opponent: int, colour: str, points: float) -> str:
    mark = MARKS[board.outcome][points]
    return f"{opponent:4} {colour} {mark}" if opponent else f"0000 - {mark}"


def _in_ascii(text: str) -> str:
    """Programs disagree on a TRF's encoding, and one wide letter would shift every column."""
    plain = unicodedata.normalize("NFKD", text.translate(PLAIN))
    return " ".join(re.sub(r"[^\s!-~]", "", plain).split())
