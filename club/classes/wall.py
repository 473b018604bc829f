"""Which games the projector shows."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from club.games.models import Game, Seat, Status
from club.games.selectors import seated

from .models import SchoolClass

MOST_GAMES = 32
# An older game that the class did not pair is no part of this lesson.
LESSON = timedelta(hours=3)
RESULTS_STAY = timedelta(minutes=10)


def games_on_wall(school_class: SchoolClass) -> list[Game]:
    """Each pupil's latest game, in the order in which they began, so that boards keep their places.

    A result stays for a while, unless its players have gone on to another game.
    """
    now, pupils = timezone.now(), set(school_class.pupils.values_list("pk", flat=True))
    playing = Game.objects.filter(status=Status.PLAYING)
    lately = Game.objects.filter(created_at__gt=now - LESSON, on_wood=False)
    recent = playing.filter(started_at__gt=now - LESSON) | lately.filter(
        status=Status.FINISHED, ended_at__gt=now - RESULTS_STAY
    )
    # Starting from the few recent games, as a class has sat in thousands.
    theirs = Seat.objects.filter(game__in=recent, user__in=pupils).values("game")
    paired = playing.filter(school_class=school_class).values("pk")
    games = seated(Game.objects.filter(Q(pk__in=theirs) | Q(pk__in=paired)))
    shown: list[Game] = []
    placed: set[int] = set()
    for game in sorted(games, key=lambda game: (game.is_playing, _start(game)), reverse=True):
        players = {seat.user_id for seat in game.seating if seat.user_id in pupils}
        if game.is_playing:
            belongs = game.school_class_id == school_class.id or not players <= placed
        else:
            belongs = players.isdisjoint(placed)
        if belongs:
            shown.append(game)
            placed.update(filter(None, players))
    return sorted(shown[:MOST_GAMES], key=_start)


def _start(game: Game) -> tuple[float, str]:
    return (game.started_at or game.created_at).timestamp(), game.id
