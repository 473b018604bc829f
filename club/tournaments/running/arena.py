"""An arena's part of the job: pairing whoever is free, and ending on the minute."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext_noop

from club.accounts.models import User
from club.games.models import Seat, Status
from club.games.wording import stock_note
from club.jobs.turns import AT_ONCE, Turn
from club.live import presence

from ..models import Entrant, Pairing, Tournament
from ..models.pairing import R
from ..pushes import tell_pages
from ..systems import arena
from ..tables.standings import Standing, standings
from . import ending
from .steps import Over, locked

# Nothing announces that someone has come online, or has finished a game elsewhere.
LOOK_AGAIN = timedelta(seconds=2)
# Two who have just played wait this long for other opponents, while there are any.
PATIENCE = timedelta(seconds=30)
# No game starts in the last minute, or in the last tenth of a short arena.
LAST_CALL = timedelta(minutes=1)
TIME_IS_UP = stock_note(gettext_noop("The arena’s time is up."))


def advance(turn: Turn, tournament: Tournament) -> timedelta:
    """Gives the pause until the next step."""
    assert tournament.ends_at is not None
    left = tournament.ends_at - timezone.now()
    if left <= timedelta(0):
        _end(turn, tournament)
        raise Over
    is_open = left > min(LAST_CALL, timedelta(minutes=tournament.minutes or 0) / 10)
    pairings = _pair(turn, tournament) if is_open else []
    if pairings or tournament.is_being_paired:
        with locked(turn) as current:
            if turn.was_asked_again() and _has_changed(current, pairings):
                return AT_ONCE
            Pairing.objects.bulk_create(pairings)
            current.next_round = Tournament.Next.NOT_YET
            current.save()
    return min(LOOK_AGAIN, max(tournament.ends_at - timezone.now(), timedelta(0)))


def _end(turn: Turn, tournament: Tournament) -> None:
    for game_id in tournament.games.filter(status=Status.PLAYING).values_list("pk", flat=True):
        with locked(turn):
            ending.stop_game(game_id, tournament.organiser, TIME_IS_UP, draw=True)
    with locked(turn) as current:
        ending.cut_short(current, current.organiser)
        current.save()
        tell_pages(current.id)


def _has_changed(tournament: Tournament, pairings: list[Pairing]) -> bool:
    """Whether one of them has paused or withdrawn. Other news must not hold the pairing up."""
    ids = [each for pairing in pairings for each in (pairing.first_id, pairing.second_id) if each]
    return tournament.entrants.filter(pk__in=ids).exclude(withdrawn=False, paused=False).exists()


def _pair(turn: Turn, tournament: Tournament) -> list[Pairing]:
    now, active = timezone.now(), _active(tournament)
    playing = {each for pair in tournament.pending.values_list("first", "second") for each in pair}
    elsewhere = _people_against_a_clock()
    free = {e.pk for e in active if e.pk not in playing and e.user_id not in elsewhere}
    if len(free) < 2:
        return []
    table = {each.entrant.pk: each for each in standings(tournament) if each.entrant.pk in free}
    ends = dict(tournament.games.filter(ended_at__gt=now - PATIENCE).values_list("pk", "ended_at"))
    players = [_player(each, ends, now, alone=len(active) == 2) for each in table.values()]
    last = {pk: max((m.round for m in each.meetings), default=0) for pk, each in table.items()}
    return [
        Pairing(tournament=tournament, round=max(last[a], last[b]) + 1, first_id=a, second_id=b)
        for a, b in turn.compute(arena.pair_free, players)
    ]


def _active(tournament: Tournament) -> list[Entrant]:
    """A class is entered whole, so there only those who have Parlour open are paired."""
    entrants = list(
        tournament.entrants.filter(withdrawn=False, paused=False).select_related("user")
    )
    if tournament.school_class_id is None:
        return entrants
    lately = timezone.now() - presence.ONLINE_FOR
    here = set(presence.seen_since(lately, tokens_since=lately).values_list("pk", flat=True))
    return [each for each in entrants if each.kind != User.Kind.HUMAN or each.user_id in here]


def _people_against_a_clock() -> set[int | None]:
    seats = Seat.objects.filter(game__status=Status.PLAYING, game__clock_initial__isnull=False)
    seats = seats.filter(user__kind=User.Kind.HUMAN, departed=False, game__damaged=False)
    return set(seats.values_list("user", flat=True))


def _player(
    standing: Standing, ends: dict[str, datetime | None], now: datetime, *, alone: bool
) -> arena.Player:
    ended = ends.get(standing.meetings[-1].game_id or "") if standing.meetings else None
    waited = now - ended if ended else PATIENCE
    played = [meeting for meeting in standing.meetings if meeting.result != R.VOID]
    return arena.Player(
        id=standing.entrant.pk,
        points=standing.points,
        opponents=[meeting.opponent for meeting in played],
        seat_balance=sum(1 if meeting.sits_first else -1 for meeting in played),
        seconds_waited=int(waited.total_seconds()),
        takes_a_rematch=alone or waited >= PATIENCE,
    )
