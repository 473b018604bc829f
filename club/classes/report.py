"""What each pupil has played over a period."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import date, datetime, time
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, Sum

from club.accounts.models import Club, User
from club.base.scores import Score
from club.games.models import Seat, Status
from club.games.registry import GAME_TYPES

from .models import SchoolClass
from .selectors import by_name

FIGURES = ("games", "wins", "draws", "losses", "rating_change")


class Record(NamedTuple):
    """One pupil's finished games of one kind, without those to which someone did not come."""

    score: Score = Score()
    # None if no game was rated.
    rating_change: int | None = None

    @property
    def strength(self) -> tuple[int, int]:
        """Over all time, the changes rank as ratings do. Many pupils have no rated game."""
        return self.rating_change or 0, self.score.wins - self.score.losses

    @property
    def figures(self) -> dict[str, int | None]:
        return dict(zip(FIGURES, (self.score.games, *self.score, self.rating_change), strict=True))


class Line(NamedTuple):
    pupil: User
    # By the game's slug.
    records: dict[str, Record]


def records(
    pupils: Collection[int], start: datetime | None = None, end: datetime | None = None
) -> dict[tuple[int, str], Record]:
    """By pupil and kind of game, from one query. Those with no game have an empty record."""
    seats = Seat.objects.filter(user__in=pupils, game__status=Status.FINISHED, game__no_show=None)
    if start:
        seats = seats.filter(game__ended_at__gte=start)
    if end:
        seats = seats.filter(game__ended_at__lte=end)
    decided = Exists(Seat.objects.filter(game=OuterRef("game"), won=True))
    totals = seats.order_by().values_list("user", "game__kind")
    found = defaultdict[tuple[int, str], Record](Record)
    for pupil, kind, games, wins, draws, change in totals.annotate(
        games=Count("pk"),
        wins=Count("pk", filter=Q(won=True)),
        draws=Count("pk", filter=~decided),
        change=Sum("rating_change"),
    ):
        found[pupil, kind] = Record(Score(wins, draws, games - wins - draws), change)
    return found


def lines(
    school_class: SchoolClass, since: date | None = None, until: date | None = None
) -> list[Line]:
    """Both days count, in the club's time zone. An archived class's report ends when it did."""
    zone = Club.get().zone
    start = datetime.combine(since, time.min, zone) if since else None
    ends = [datetime.combine(until, time.max, zone) if until else None, school_class.archived_at]
    pupils = by_name(school_class.pupils.all())
    found = records([pupil.pk for pupil in pupils], start, min(filter(None, ends), default=None))
    return [Line(pupil, {slug: found[pupil.pk, slug] for slug in GAME_TYPES}) for pupil in pupils]


def csv_rows(report: list[Line]) -> Iterator[list[object]]:
    columns = [f"{slug.replace('-', '_')}_{figure}" for slug in GAME_TYPES for figure in FIGURES]
    yield ["full_name", "name", *columns]
    for pupil, by_game in report:
        figures = [figure for record in by_game.values() for figure in record.figures.values()]
        yield [pupil.full_name, pupil.username, *figures]
