"""A round's pairings, numbered."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import QuerySet

from ..models import Pairing


class Board(NamedTuple):
    """`first` and `second` are entrants' ids."""

    id: int
    round: int
    # From 1 in each round. A match's games share one, and byes come after the games.
    number: int
    first: int
    second: int | None
    result: str
    on_wood: bool
    # Of a game that can be opened.
    game_id: str | None


def numbered(pairings: QuerySet[Pairing]) -> Iterator[Board]:
    """Give it whole rounds."""
    boards = Counter[int]()
    columns = "pk", "round", "leg", "first", "second", "result", "on_wood", "game"
    for pk, number, leg, first, second, result, on_wood, game in pairings.values_list(*columns):
        boards[number] += leg == 0
        game = None if on_wood else game
        yield Board(pk, number, boards[number], first, second, result, on_wood, game)


def board_of(pairing: Pairing) -> Board:
    its_round = Pairing.objects.filter(tournament=pairing.tournament_id, round=pairing.round)
    return next(board for board in numbered(its_round) if board.id == pairing.pk)
