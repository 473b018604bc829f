"""The table, worked out afresh from the pairings, so that a corrected game mends it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.utils.functional import cached_property

from club.base.scores import Score

from ..fide import engine
from ..fide.report import Report
from ..models import Entrant, Tournament
from ..models.pairing import R
from .meetings import Meeting, meetings_by_entrant
from .reports import report_of

PODIUM = 3


@dataclass
class Standing:
    entrant: Entrant
    meetings: list[Meeting] = field(default_factory=list)
    rank: int = 1
    buchholz: float = 0
    sonneborn_berger: float = 0
    # What orders those with equal points. More is better.
    tie_breaks: tuple[float, ...] = ()

    @cached_property
    def points(self) -> float:
        return sum(meeting.points or 0 for meeting in self.meetings)

    @cached_property
    def counted(self) -> list[tuple[int, float]]:
        """The opponent and points of each game with a result."""
        return [
            (m.opponent, m.points) for m in self.meetings if m.opponent and m.points is not None
        ]

    @cached_property
    def score(self) -> Score:
        points = [points for _, points in self.counted]
        return Score(points.count(1), points.count(0.5), points.count(0))

    @property
    def forfeits(self) -> int:
        """Games lost by not turning up, or after withdrawing. They count among the losses too."""
        return sum(meeting.is_forfeited for meeting in self.meetings)

    @property
    def took_part(self) -> bool:
        return bool(self.points) or len(self.counted) > self.forfeits

    @property
    def is_on_podium(self) -> bool:
        """Nobody stands on it without a point."""
        return self.rank <= PODIUM and bool(self.points)

    @property
    def byes(self) -> int:
        return len({m.round for m in self.meetings if m.result in (R.BYE, R.HALF_BYE)})


def standings(tournament: Tournament) -> list[Standing]:
    """Best first. Those who cannot be told apart share a rank."""
    table = seeded(tournament)
    if tournament.is_swiss and tournament.by_fide_rules:
        _break_ties_as_fide(tournament, table)
    else:
        _break_ties_by_sums(tournament, table)

    def merit(each: Standing) -> tuple[float, ...]:
        return each.points, *each.tie_breaks

    ranked = sorted(table, key=merit, reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    for place, standing in enumerate(ranked, 1):
        standing.rank = ranks.setdefault(merit(standing), place)
    return ranked


def seeded(tournament: Tournament) -> list[Standing]:
    """In the order of their numbers, with no ranks or tie-breaks."""
    # Meetings first: whoever is in one has been entered by then.
    meetings = meetings_by_entrant(tournament)
    entrants = tournament.field.select_related("user__owner")
    return in_seeding_order(Standing(each, meetings.get(each.pk, [])) for each in entrants)


def in_seeding_order(table: Iterable[Standing]) -> list[Standing]:
    return sorted(table, key=lambda each: each.entrant.seeding)


def report(tournament: Tournament, table: list[Standing]) -> Report:
    """Of a table in seeding order."""
    return report_of(tournament, {each.entrant.pk: each.meetings for each in table})


def _break_ties_as_fide(tournament: Tournament, table: list[Standing]) -> None:
    """The rules know no game in play, so these stand as after the last complete round."""
    whole = report(tournament, table)
    complete = whole.rounds_complete
    so_far = whole._replace(boards=tuple(b for b in whole.boards if b.round <= complete))
    for standing, found in zip(table, engine.tie_breaks(so_far), strict=True):
        standing.buchholz, standing.sonneborn_berger = found.buchholz, found.sonneborn_berger
        standing.tie_breaks = found.buchholz, found.sonneborn_berger, found.wins, -found.rank


def _break_ties_by_sums(tournament: Tournament, table: list[Standing]) -> None:
    points = {each.entrant.pk: each.points for each in table}
    for standing in table:
        for opponent, scored in standing.counted:
            standing.buchholz += points[opponent]
            standing.sonneborn_berger += scored * points[opponent]
        buchholz = standing.buchholz * tournament.is_swiss
        standing.tie_breaks = buchholz, standing.sonneborn_berger, standing.score.wins
