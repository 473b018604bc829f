"""What organisers and players do to a tournament."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil, comb, log2
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from club.accounts import audit, permissions
from club.accounts.models import User
from club.accounts.names import fold
from club.base.refusals import Forbidden, Invalid, NotFound
from club.base.transactions import writing
from club.games.models import Status
from club.games.playable import Json
from club.games.services import rulings, tables
from club.games.wording import stock_note

from . import progress, results
from .models import Entrant, Pairing, Tournament
from .standings import POINTS

USUAL_CLOCK = {"initial": 600, "increment": 5}
MOST_GAMES = 100_000
ENDED = stock_note(gettext_noop("The tournament ended."))


def find(tournament_id: str, *, lock: bool = False) -> Tournament:
    tournaments = Tournament.objects.select_for_update() if lock else Tournament.objects.all()
    found = tournaments.filter(pk=tournament_id).first() if tournament_id.isalnum() else None
    if found is None:
        raise NotFound(_("There is no tournament with this id."))
    return found


@contextmanager
def _changing(tournament_id: str, organiser: User | None = None) -> Iterator[Tournament]:
    """With `organiser`, it is a change that only someone who runs the tournament may make."""
    with writing():
        tournament = find(tournament_id, lock=True)
        if organiser is not None:
            permissions.require(permissions.may_run_tournament(organiser, tournament))
        if tournament.status == Status.FINISHED:
            raise Forbidden(_("This tournament is over."))
        yield tournament
        tournament.save()
        results.wake(tournament.id)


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
        results.wake(tournament.id)
    return tournament


def enter(tournament_id: str, user: User, players: Sequence[str]) -> Tournament:
    """People enter themselves and their bots, and organisers anyone. Entering twice is once."""
    with _changing(tournament_id) as tournament:
        if not tournament.takes_entries:
            raise Forbidden(_("A round robin takes no entries once it has started."))
        for name in players or [user.username]:
            _enter(tournament, user, name)
    return tournament


def withdraw(tournament_id: str, user: User, players: Sequence[str]) -> Tournament:
    """A game in play goes on. Games that were paired but have not begun are forfeited."""
    with _changing(tournament_id) as tournament:
        for name in players or [user.username]:
            entrant = _entrant(tournament, name)
            _require_say(user, tournament, entrant.user)
            _withdraw(tournament, entrant, user)
    return tournament


def _withdraw(tournament: Tournament, entrant: Entrant, user: User) -> None:
    """An organiser's withdrawal stands, whatever the player does afterwards."""
    bars = not permissions.is_own(user, entrant.user)
    if bars and not entrant.barred and tournament.status == Status.PLAYING:
        audit.log(user, tournament, gettext_noop("Withdrew %(name)s."), name=entrant)
    entrant.withdrawn, entrant.barred = True, entrant.barred or bars
    entrant.struck_off |= tournament.status == Status.WAITING
    if entrant.struck_off and not entrant.barred:
        entrant.delete()
    else:
        entrant.save()


def start(tournament_id: str, organiser: User) -> Tournament:
    """Its job then pairs it, and starts its games."""
    with _changing(tournament_id, organiser) as tournament:
        if tournament.status == Status.PLAYING:
            return tournament
        progress.disabled(tournament).update(withdrawn=True, struck_off=True)
        if (size := tournament.field.count()) < 2:
            raise Invalid.field("players", _("A tournament needs at least two players."))
        if tournament.is_swiss:
            tournament.rounds = tournament.rounds or ceil(log2(size))
        elif (games := comb(size, 2) * tournament.games_per_pairing) > MOST_GAMES:
            detail = _("That is %(games)d games, and the most is %(most)d. Try a Swiss.")
            raise Invalid(detail % {"games": games, "most": MOST_GAMES})
        tournament.status = Status.PLAYING
    return tournament


def pair_by_hand(tournament_id: str, organiser: User, pairs: Sequence[Sequence[str]]) -> Tournament:
    """For a Swiss round that cannot be paired by the rules. A name alone gets a bye."""
    with _changing(tournament_id, organiser) as tournament:
        if not tournament.stuck:
            raise Forbidden(_("Rounds are paired by hand only when no automatic pairing exists."))
        chosen = [[_entrant(tournament, name) for name in pair] for pair in pairs]
        named = [entrant for pair in chosen for entrant in pair]
        for entrant in named:
            if named.count(entrant) > 1 or entrant.withdrawn:
                detail = _("%(name)s is named twice, or has withdrawn.")
                raise Invalid.field("pairs", detail % {"name": entrant})
        ids = [(first.pk, rest[0].pk if rest else None) for first, *rest in chosen]
        progress.add_round(tournament, ids)
        deed = gettext_noop("Paired round %(round)d by hand.")
        audit.log(organiser, tournament, deed, round=tournament.round)
    return tournament


def finish_now(tournament_id: str, organiser: User) -> Tournament:
    """Games in play are drawn. Those in which someone has yet to move do not count."""
    with _changing(tournament_id, organiser) as tournament:
        pending = tournament.pairings.filter(result=Pairing.Result.PENDING)
        pending.filter(game=None).update(result=Pairing.Result.VOID)
        for game in tournament.games.filter(status=Status.PLAYING):
            winners = None if game.yet_to_move else ()
            rulings.rule(game.id, organiser, winners, ENDED, if_playing=True)
        # A bye must not be the only point of a round that was cut short.
        last_round = tournament.pairings.filter(round=tournament.round)
        if not last_round.filter(result__in=POINTS).exists():
            last_round.filter(result=Pairing.Result.BYE).delete()
        audit.log(organiser, tournament, gettext_noop("Finished it early."))
        progress.close(tournament)
    return tournament


def _enter(tournament: Tournament, user: User, name: str) -> None:
    try:
        seat = tables.seat_for(tournament.terms, tournament.organiser, name)
    except Invalid as refusal:
        raise Invalid.field("players", refusal.detail) from None
    _require_say(user, tournament, seat.user)
    entrants = tournament.entrants
    entrant = entrants.filter(user=seat.user, level=seat.level).first()
    welcome = not entrant.barred if entrant else tournament.open
    if not (welcome or permissions.may_run_tournament(user, tournament)):
        raise Forbidden(_("The organiser chooses who plays in this tournament."))
    owner = seat.user and seat.user.owner
    if owner and tournament.one_bot_per_owner:
        rival = tournament.field.filter(user__owner=owner).exclude(user=seat.user).first()
        if rival:
            detail = _("One bot for each owner: %(owner)s has entered %(bot)s.")
            raise Invalid.field("players", detail % {"owner": owner, "bot": rival})
    entrant = entrant or Entrant(tournament=tournament, user=seat.user, level=seat.level)
    entrant.withdrawn = entrant.barred = entrant.struck_off = False
    entrant.save()


def _entrant(tournament: Tournament, name: str) -> Entrant:
    for entrant in tournament.entrants.select_related("user"):
        if fold(str(entrant)) == fold(name):
            return entrant
    raise Invalid.field("players", _("%(name)s is not in this tournament.") % {"name": name})


def _require_say(user: User, tournament: Tournament, player: User | None) -> None:
    detail = _("You can speak only for yourself and your bots.")
    permissions.require(permissions.speaks_for(user, tournament, player), detail)
