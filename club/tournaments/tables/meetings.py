"""What has happened in a tournament, from each entrant's side."""

from typing import NamedTuple

from club.games.models import Status

from ..models import Tournament
from ..models.pairing import FORFEITS, PLAYED, POINTS, R


class Meeting(NamedTuple):
    """One game, or a round without one."""

    round: int
    opponent: int | None
    # Of a game that can be opened.
    game_id: str | None
    # None until it has a result that counts.
    points: float | None
    result: str
    sits_first: bool = True

    @property
    def mark(self) -> str:
        if self.points is None:
            return "·" if self.result else "…"
        if self.result in FORFEITS or self.opponent is None:
            return {0: "−", 0.5: "=", 1: "+"}[self.points]
        return {0: "0", 0.5: "½", 1: "1"}[self.points]

    @property
    def is_forfeited(self) -> bool:
        return self.result in FORFEITS and not self.points


def meetings_by_entrant(tournament: Tournament) -> dict[int, list[Meeting]]:
    """In the order of pairing. Without rounds, a game that has not begun is left out."""
    pairings = tournament.published
    if not tournament.goes_by_rounds:
        pairings = pairings.exclude(result=R.PENDING, game=None)
    elif _was_cut_short(tournament):
        pairings = pairings.exclude(round=tournament.round, second=None)
    found: dict[int, list[Meeting]] = {}
    columns = "round", "first", "second", "game", "on_wood", "result"
    for number, first, second, game, on_wood, result in pairings.values_list(*columns):
        points = POINTS.get(result, (None, None))
        game = None if on_wood else game
        found.setdefault(first, []).append(Meeting(number, second, game, points[0], result))
        if second is not None:
            meeting = Meeting(number, first, game, points[1], result, sits_first=False)
            found.setdefault(second, []).append(meeting)
    return found


def _was_cut_short(tournament: Tournament) -> bool:
    """Before any result in its last round, whose only points must not be its byes.

    They count again if a result is given later. Release 0.1 deleted them, and kept no `ends_at`.
    """
    if tournament.status != Status.FINISHED or tournament.ends_at is None:
        return False
    last_round = tournament.pairings.filter(round=tournament.round)
    return not last_round.filter(result__in=(*PLAYED, *FORFEITS)).exists()
