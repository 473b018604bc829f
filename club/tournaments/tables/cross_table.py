from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from ..models import Tournament
from .meetings import Meeting
from .standings import Standing

# Beyond this, a round robin's grid is too large to read, and the page shows one player's line.
LARGEST_GRID = 30
# Of each entrant in an arena.
LATEST_GAMES = 40


class Cell(NamedTuple):
    # In a Swiss: the opponent's place in the table.
    against: int | None
    meetings: list[Meeting]


class CrossTable(NamedTuple):
    headings: list[str]
    rows: list[tuple[int, Standing, list[Cell]]]


def cross_table(tournament: Tournament, table: Sequence[Standing]) -> CrossTable | None:
    """A Swiss by round, a round robin by opponent, and an arena as each one's run of games."""
    if tournament.is_arena:
        runs = [(n, s, [Cell(None, s.meetings[-LATEST_GAMES:])]) for n, s in enumerate(table, 1)]
        return CrossTable([_("Games")], runs)
    places = {standing.entrant.pk: place for place, standing in enumerate(table, 1)}
    if not tournament.is_swiss and len(table) > LARGEST_GRID:
        return None
    columns = range(1, (tournament.round if tournament.is_swiss else len(table)) + 1)
    rows = []
    for place, standing in enumerate(table, 1):
        cells = defaultdict(list)
        for meeting in standing.meetings:
            cells[meeting.round if tournament.is_swiss else places[meeting.opponent or 0]].append(
                meeting
            )
        line = [_cell(tournament, cells[column], places) for column in columns]
        rows.append((place, standing, line))
    heading = _("Round %(number)s") if tournament.is_swiss else "%(number)s"
    return CrossTable([heading % {"number": column} for column in columns], rows)


def line_of(standing: Standing, table: Sequence[Standing]) -> list[tuple[Standing, list[Meeting]]]:
    """One entrant's games, by opponent."""
    by_opponent = defaultdict(list)
    for meeting in standing.meetings:
        by_opponent[meeting.opponent].append(meeting)
    return [
        (other, by_opponent[other.entrant.pk]) for other in table if other.entrant.pk in by_opponent
    ]


def _cell(tournament: Tournament, meetings: list[Meeting], places: dict[int, int]) -> Cell:
    opponent = meetings[0].opponent if meetings and tournament.is_swiss else None
    return Cell(places[opponent] if opponent else None, meetings)
