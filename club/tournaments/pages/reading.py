"""A tournament read once, to be drawn for screens and for paper."""

from collections import Counter, defaultdict
from itertools import groupby
from typing import Any, NamedTuple

from django.utils.translation import get_language

from club.accounts.full_names import Sight
from club.games.models import Status

from ..models import Entrant, Tournament
from ..models.pairing import PLAYED, SCORES, R
from ..tables.boards import Board, numbered
from ..tables.names import names_for
from ..tables.standings import Standing, standings


class Side(NamedTuple):
    entrant: Entrant
    # Before the round.
    points: float


class Sheet(NamedTuple):
    """One line of a round's list."""

    board: Board
    first: Side
    second: Side | None
    # Which of a Swiss's rules it breaks: "rematch", "bye", "seat" or none.
    fault: str

    @property
    def sides(self) -> list[Side]:
        return [self.first, self.second] if self.second else [self.first]

    @property
    def score(self) -> str:
        return SCORES.get(self.board.result, "·" if self.board.result == R.VOID else "")

    @property
    def has_guest(self) -> bool:
        return any(side.entrant.guest for side in self.sides)


class Reading:
    def __init__(self, tournament: Tournament, *, with_boards: bool) -> None:
        """Without `with_boards`, it holds only those of a draft."""
        self.tournament, self._boards = tournament, defaultdict[int, list[Board]](list)
        if tournament.goes_by_rounds and (with_boards or tournament.has_draft):
            for board in numbered(tournament.pairings.all() if with_boards else tournament.draft):
                self._boards[board.round].append(board)
        self.table = standings(tournament)
        self._by_id = {each.entrant.pk: each for each in self.table}
        self._names: dict[tuple[Sight, str | None], dict[int, str]] = {}

    def context(self, sight: Sight) -> dict[str, Any]:
        if (reader := (sight, get_language())) not in self._names:
            self._names[reader] = names_for(sight, (each.entrant for each in self.table))
        terms = self.tournament.terms
        return {
            "tournament": self.tournament,
            "terms": terms,
            "seat_titles": [terms.seat_title(seat) for seat in (0, 1)],
            "table": self.table,
            "names": self._names[reader],
        }

    def round_named(self, text: str) -> int:
        """A published one, by its number in an address. Otherwise the latest."""
        published = {str(number): number for number in range(1, self.tournament.round + 1)}
        return published.get(text, self.tournament.round)

    def sheets(self, number: int) -> list[Sheet]:
        boards = self._boards.get(number, [])
        if boards and not self.tournament.is_swiss:
            # A round robin stores nothing for the odd one out, who gains nothing.
            resting = self._by_id.keys() - {pk for b in boards for pk in (b.first, b.second)}
            boards = boards + [Board(0, number, 0, pk, None, "free", False, None) for pk in resting]
        return [self._sheet(board) for board in boards]

    def missing_results(self) -> int:
        return sum(not board.result for board in self._boards.get(self.tournament.round, ()))

    def podium(self) -> list[tuple[int, list[Standing]]]:
        """Each place that is taken, with all who share it."""
        if self.tournament.status != Status.FINISHED:
            return []
        placed = (each for each in self.table if each.is_on_podium)
        return [(rank, list(sharing)) for rank, sharing in groupby(placed, lambda each: each.rank)]

    def shared_ranks(self) -> set[int]:
        return {rank for rank, count in Counter(s.rank for s in self.table).items() if count > 1}

    def _sheet(self, board: Board) -> Sheet:
        second = self._side(board.second, board.round) if board.second else None
        is_draft = self.tournament.is_swiss and board.round > self.tournament.round
        fault = self._fault(board) if is_draft else ""
        return Sheet(board, self._side(board.first, board.round), second, fault)

    def _fault(self, board: Board) -> str:
        meetings = self._by_id[board.first].meetings
        if board.second is None:
            return "bye" if any(m.points == 1 and m.result not in PLAYED for m in meetings) else ""
        if any(m.opponent == board.second and m.result in PLAYED for m in meetings):
            return "rematch"
        for entrant, sits_first in (board.first, True), (board.second, False):
            played = (m for m in self._by_id[entrant].meetings if m.result in PLAYED)
            same = [1 if meeting.sits_first == sits_first else -1 for meeting in played]
            if max(sum(same), sum(same[-2:])) >= 2:
                return "seat"
        return ""

    def _side(self, entrant_id: int, number: int) -> Side:
        standing = self._by_id[entrant_id]
        points = sum(m.points or 0 for m in standing.meetings if m.round < number)
        return Side(standing.entrant, points)
