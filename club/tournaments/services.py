"""What organisers and players do to a tournament."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil, comb, log2
from typing import Any

from django.contrib.admin.models import CHANGE, LogEntry
from django.utils import timezone

from club.accounts import permissions
from club.accounts.models import User
from club.accounts.names import fold
from club.base.refusals import Forbidden, Invalid, NotFound
from club.base.transactions import writing
from club.games.models import Status
from club.games.playable import Json
from club.games.services import rulings, tables

from . import progress, round_robin
from .models import Entrant, Pairing, Tournament
from .standings import POINTS

USUAL_CLOCK = {"initial": 600, "increment": 5}
MOST_GAMES = 100_000


def find(tournament_id: str, *, lock: bool = False) -> Tournament:
    tournaments = Tournament.objects.select_for_update() if lock else Tournament.objects.all()
    found = tournaments.filter(pk=tournament_id).first() if tournament_id.isalnum() else None
    if found is None:
        raise NotFound("There is no tournament with this id.")
    return found


@contextmanager
def _changing(tournament_id: str) -> Iterator[Tournament]:
    with writing():
        tournament = find(tournament_id, lock=True)
        if tournament.status == Status.FINISHED:
            raise Forbidden("This tournament is over.")
        yield tournament
        tournament.save()
        progress.wake(tournament.id)


def create(
    organiser: User,
    game: str,
    players: Sequence[str] = (),
    clock: Json | None = None,
    options: Json | None = None,
    **terms: Any,
) -> Tournament:
    permissions.require(permissions.may_create_tournament(organiser))
    with writing():
        tournament = Tournament(organiser=organiser, kind=game, clock=clock or USUAL_CLOCK, **terms)
        draft = tables.draft(game, organiser, options, tournament.clock, tournament.rated, 2)
        tournament.options = draft.options
        tournament.save(force_insert=True)
        for name in players:
            _enter(tournament, organiser, name)
        progress.wake(tournament.id)
    return tournament


def enter(tournament_id: str, user: User, players: Sequence[str]) -> Tournament:
    """People enter themselves and their bots, and organisers anyone. Entering twice is once."""
    with _changing(tournament_id) as tournament:
        if not tournament.takes_entries:
            raise Forbidden("A round robin takes no entries once it has started.")
        for name in players or [user.username]:
            _enter(tournament, user, name)
    return tournament


def withdraw(tournament_id: str, user: User, players: Sequence[str]) -> Tournament:
    """A game in play goes on. Games that were paired but have not begun are forfeited."""
    with _changing(tournament_id) as tournament:
        for name in players or [user.username]:
            entrant = _entrant(tournament, name)
            _require_say(user, entrant.user)
            if tournament.status == Status.WAITING:
                entrant.delete()
            else:
                entrant.withdrawn, entrant.barred = True, not _is_own(user, entrant.user)
                if entrant.barred:
                    _log(user, tournament, f"Withdrew entrant {entrant.pk}.")
                entrant.save()
    return tournament


def start(tournament_id: str, organiser: User) -> Tournament:
    permissions.require(permissions.may_create_tournament(organiser))
    with _changing(tournament_id) as tournament:
        if tournament.status == Status.PLAYING:
            return tournament
        field = list(tournament.entrants.filter(withdrawn=False).values_list("pk", flat=True))
        if len(field) < 2:
            raise Invalid.field("players", "A tournament needs at least two players.")
        if tournament.is_swiss:
            tournament.rounds = tournament.rounds or ceil(log2(len(field)))
        else:
            _schedule(tournament, field)
        tournament.status, tournament.due_at = Status.PLAYING, timezone.now()
        progress.advance(tournament)
    return tournament


def pair_by_hand(tournament_id: str, organiser: User, pairs: Sequence[Sequence[str]]) -> Tournament:
    """For a Swiss round that cannot be paired by the rules. A name alone gets a bye."""
    permissions.require(permissions.may_create_tournament(organiser))
    with _changing(tournament_id) as tournament:
        if not tournament.stuck:
            raise Forbidden("Rounds are paired by hand only when no automatic pairing exists.")
        chosen = [[_entrant(tournament, name) for name in pair] for pair in pairs]
        named = [entrant for pair in chosen for entrant in pair]
        for entrant in named:
            if named.count(entrant) > 1 or entrant.withdrawn:
                raise Invalid.field("pairs", f"{entrant} is named twice, or has withdrawn.")
        ids = [(first.pk, rest[0].pk if rest else None) for first, *rest in chosen]
        _log(organiser, tournament, f"Paired round {tournament.round + 1} by hand.")
        progress.add_round(tournament, ids)
        progress.advance(tournament)
    return tournament


def finish_now(tournament_id: str, organiser: User) -> Tournament:
    """Games in play are drawn. Those in which someone has yet to move do not count."""
    permissions.require(permissions.may_create_tournament(organiser))
    with _changing(tournament_id) as tournament:
        pending = tournament.pairings.filter(result=Pairing.Result.PENDING)
        pending.filter(game=None).update(result=Pairing.Result.VOID)
        for game in tournament.games.filter(status=Status.PLAYING):
            winners = None if game.yet_to_move else ()
            rulings.rule(game.id, organiser, winners, "The tournament ended.", if_playing=True)
        # A bye must not be the only point of a round that was cut short.
        last_round = tournament.pairings.filter(round=tournament.round)
        if not last_round.filter(result__in=POINTS).exists():
            last_round.filter(result=Pairing.Result.BYE).delete()
        _log(organiser, tournament, "Finished it early.")
        progress.close(tournament)
    return tournament


def _schedule(tournament: Tournament, field: list[int]) -> None:
    if (games := comb(len(field), 2) * tournament.games_per_pairing) > MOST_GAMES:
        raise Invalid(f"That is {games} games, and the most is {MOST_GAMES}. Try a Swiss.")
    Pairing.objects.bulk_create(
        Pairing(tournament=tournament, round=number, first_id=first, second_id=second)
        for number, first, second in round_robin.schedule(field, tournament.games_per_pairing)
    )


def _enter(tournament: Tournament, user: User, name: str) -> None:
    try:
        seat = tables.seat_for(tournament.terms, tournament.organiser, name)
    except Invalid as refusal:
        raise Invalid.field("players", refusal.detail) from None
    _require_say(user, seat.user)
    entrants = tournament.entrants
    entrant = entrants.filter(user=seat.user, level=seat.level).first()
    welcome = not entrant.barred if entrant else tournament.open
    if not (welcome or user.is_organiser):
        raise Forbidden("The organiser chooses who plays in this tournament.")
    owner = seat.user and seat.user.owner
    if owner and tournament.one_bot_per_owner:
        rival = entrants.filter(user__owner=owner).exclude(user=seat.user).first()
        if rival:
            raise Invalid.field("players", f"One bot for each owner: {owner} has entered {rival}.")
    entrant = entrant or Entrant(tournament=tournament, user=seat.user, level=seat.level)
    entrant.withdrawn = entrant.barred = False
    entrant.save()


def _entrant(tournament: Tournament, name: str) -> Entrant:
    for entrant in tournament.entrants.select_related("user"):
        if fold(str(entrant)) == fold(name):
            return entrant
    raise Invalid.field("players", f"{name} is not in this tournament.")


def _is_own(user: User, player: User | None) -> bool:
    return player is not None and user.pk in (player.pk, player.owner_id)


def _require_say(user: User, player: User | None) -> None:
    if not (user.is_organiser or _is_own(user, player)):
        raise Forbidden("You can speak only for yourself and your bots.")


def _log(organiser: User, tournament: Tournament, message: str) -> None:
    LogEntry.objects.log_actions(organiser.pk, [tournament], CHANGE, message)
