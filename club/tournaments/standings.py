"""The table, worked out afresh from the pairings, so that a corrected game mends it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.functional import cached_property

from club.base.scores import Score

from .models import Entrant, Pairing, Tournament

R = Pairing.Result
POINTS: dict[str, tuple[float, float]] = {
    R.FIRST_WON: (1, 0),
    R.SECOND_WON: (0, 1),
    R.DRAWN: (0.5, 0.5),
    R.FIRST_FORFEITED: (0, 1),
    R.SECOND_FORFEITED: (1, 0),
}


class Meeting(NamedTuple):
    """One game, from one entrant's side."""

    round: int
    opponent: int | None
    game_id: str | None
    # None until it has a result that counts.
    points: float | None
    result: str

    @property
    def mark(self) -> str:
        if self.result in (R.FIRST_FORFEITED, R.SECOND_FORFEITED, R.BYE):
            return "+" if self.points else "−"
        if self.points is None:
            return "·" if self.result else "…"
        return {0: "0", 0.5: "½", 1: "1"}[self.points]


@dataclass
class Standing:
    entrant: Entrant
    meetings: list[Meeting] = field(default_factory=list)
    rank: int = 1
    points: float = 0
    # Games lost by not turning up, or after withdrawing. They count among the losses too.
    forfeits: int = 0
    buchholz: float = 0
    sonneborn_berger: float = 0
    # First seats less second seats.
    seat_balance: int = 0
    last_seat_first: bool = False

    @property
    def counted(self) -> list[tuple[int, float]]:
        """The opponent and points of each game with a result."""
        return [
            (m.opponent, m.points) for m in self.meetings if m.opponent and m.points is not None
        ]

    @cached_property
    def score(self) -> Score:
        points = [points for _, points in self.counted]
        return Score(points.count(1), points.count(0.5), points.count(0))

    @cached_property
    def opponents(self) -> set[int | None]:
        return {meeting.opponent for meeting in self.meetings if meeting.result != R.VOID}

    @property
    def byes(self) -> int:
        return len({meeting.round for meeting in self.meetings if meeting.opponent is None})

    @property
    def rounds(self) -> set[int]:
        return {meeting.round for meeting in self.meetings}


def standings(tournament: Tournament) -> list[Standing]:
    """Best first: by points, then in a Swiss by Buchholz, Sonneborn-Berger, and wins."""
    table = {e.pk: Standing(e) for e in tournament.field.select_related("user__owner")}
    begun = tournament.pairings.exclude(result=R.PENDING, game=None)
    for number, first, second, game, result in begun.values_list(
        "round", "first", "second", "game", "result"
    ):
        if second is None:
            table[first].meetings.append(Meeting(number, None, None, 1, result))
            continue
        for seat, (own, other) in enumerate(((first, second), (second, first))):
            standing, points = table[own], POINTS[result][seat] if result in POINTS else None
            standing.meetings.append(Meeting(number, other, game, points, result))
            standing.forfeits += result == (R.FIRST_FORFEITED, R.SECOND_FORFEITED)[seat]
            if result != R.VOID:
                standing.seat_balance += -1 if seat else 1
                standing.last_seat_first = not seat
    for standing in table.values():
        standing.points = sum(meeting.points or 0 for meeting in standing.meetings)
    for standing in table.values():
        for opponent, points in standing.counted:
            standing.buchholz += table[opponent].points
            standing.sonneborn_berger += points * table[opponent].points

    def merit(each: Standing) -> tuple[float, ...]:
        return (
            each.points,
            each.buchholz * tournament.is_swiss,
            each.sonneborn_berger,
            each.score.wins,
        )

    ranked = sorted(table.values(), key=merit, reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    for place, standing in enumerate(ranked, 1):
        standing.rank = ranks.setdefault(merit(standing), place)
    return ranked
