"""Nobody forfeits a tournament game for time that was not theirs to use."""

from datetime import datetime, timedelta

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Least
from django.utils import timezone

from club.accounts.models import User
from club.base.prepared import Lookup
from club.base.transactions import writing
from club.live import presence

from .. import policy
from ..models import Game, Seat, Status


def give_back(lost: timedelta) -> None:
    """For time that the server took to bring them to it.

    No timer goes above its full length, though several processes give the same time back.
    """
    running = Game.objects.filter(status=Status.PLAYING, paused_at=None)
    unbegun = running.exclude(tournament=None).exclude(clock_initial=None).exclude(yet_to_move=[])
    with writing():
        for seconds in set(unbegun.values_list("first_turn", flat=True)):
            full = Value(timezone.now() + timedelta(seconds=seconds))
            # Open sockets learn of it from the version.
            unbegun.filter(first_turn=seconds).update(
                deadline=Least(F("deadline") + lost, full), version=F("version") + 1
            )


def busy_seats(game: Game) -> list[int]:
    """Of a game about to begin: the people whose clock runs in another. A bot can play both."""
    if game.clock_initial is None:
        return []
    people = {s.index: s.user for s in game.seating if s.user and s.user.kind == User.Kind.HUMAN}
    return [index for index, person in people.items() if _playing_against_the_clock(person.pk)]


def excuse(game: Game, now: datetime) -> bool:
    """Move an overdue deadline, if the seat to act was busy. Says whether it did.

    They get a whole first turn from the end of that game. A later game excuses nothing.
    """
    if game.turn is None or not policy.is_excused(game):
        return False
    allowance = timedelta(seconds=game.first_turn)
    theirs = _against_the_clock(game.seating[game.turn].user_id)
    earlier = theirs.filter(started_at__lt=game.started_at)
    lately = earlier.filter(Q(status=Status.PLAYING) | Q(ended_at__gt=now - allowance))
    ends = list(lately.values_list("ended_at", flat=True))
    if None not in ends:
        game.busy_seats = [seat for seat in game.busy_seats if seat != game.turn]
    if ends:
        game.deadline = max(ended or now for ended in ends) + allowance
    return bool(ends)


def nobody_came(game: Game) -> bool:
    """Whether the seats that wait for an absentee's first turn are absent too."""
    if game.started_at is None or policy.absentee(game) is None:
        return False
    waiting = [seat for seat in game.seating if seat.index != game.turn]
    if any(seat.is_computer or not policy.has_not_come(game, seat.index) for seat in waiting):
        return False
    if any(seat.index in game.busy_seats for seat in waiting):
        return False
    since = min(game.started_at, timezone.now() - presence.ONLINE_FOR)
    seen = presence.seen_since(since, tokens_since=game.started_at)
    return not seen.filter(pk__in=[seat.user_id for seat in waiting]).exists()


@Lookup
def _playing_against_the_clock(user_id: int) -> QuerySet[Game]:
    return _against_the_clock(user_id).filter(status=Status.PLAYING).order_by()[:1]


def _against_the_clock(user_id: int | None) -> QuerySet[Game]:
    sitting = Seat.objects.filter(game=OuterRef("pk"), user=user_id, departed=False)
    return Game.objects.filter(Exists(sitting), clock_initial__isnull=False, damaged=False)
