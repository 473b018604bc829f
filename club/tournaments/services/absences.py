"""Staying out of a tournament: for good, for a round of a Swiss, or for a while in an arena."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from club.accounts import audit, permissions
from club.accounts.models import User
from club.base.refusals import Invalid
from club.games import policy
from club.games.conflicts import GameOver
from club.games.damage import Damaged
from club.games.models import Channel, Game, Status
from club.games.services import play
from club.games.services.locking import lock_all
from club.games.wording import stock_note

from .. import pushes
from ..models import Entrant, Tournament
from ..refusals import NotNow
from ..running import ending, rounds
from ..selectors import entrants_named, for_update
from .entries import require_say
from .locking import changing

BOTH_WITHDREW = stock_note(gettext_noop("Both players withdrew."))
PAUSED = stock_note(gettext_noop("A player paused before their first turn."))


def withdraw(tournament_id: str, user: User, players: Sequence[str]) -> Tournament:
    """They lose every game for which they are paired, even one in play."""
    with changing(tournament_id, user, for_players=True) as tournament:
        entrants = _spoken_for(tournament, user, players)
        if not all(entrant.withdrawn for entrant in entrants):
            rounds.pair_afresh(tournament)
        # Games before entrants, as a flag that falls locks them in that order.
        for game, seats in _games_of(tournament, entrants):
            _give_up(game, seats, user)
        for entrant in entrants:
            _withdraw(tournament, entrant, user)
        if tournament.goes_by_rounds:
            rounds.forfeit(tournament, rounds.deserted(tournament))
    return tournament


def pause(tournament_id: str, user: User, players: Sequence[str]) -> Tournament:
    """A game that they have begun goes on. Joining again ends the pause."""
    with changing(tournament_id, user, for_players=True) as tournament:
        entrants = _spoken_for(tournament, user, players)
        if not tournament.is_arena:
            raise Invalid(_("Only an arena can be paused in. Withdraw instead."))
        for game, seats in _games_of(tournament, entrants):
            # The next game starts within seconds of the last, too soon for anyone to stop it.
            if any(policy.has_not_come(game, seat) for seat in seats):
                ending.stop_game(game.id, user, PAUSED)
        tournament.entrants.filter(pk__in=[each.pk for each in entrants]).update(paused=True)
        tournament.pending.filter(
            Q(first__in=entrants) | Q(second__in=entrants), game=None
        ).delete()
    return tournament


def sit_out(tournament_id: str, organiser: User, players: Sequence[str], mark: str) -> Tournament:
    """For the next round to be published. A blank mark has them play after all."""
    with changing(tournament_id, organiser) as tournament:
        if not tournament.is_swiss:
            raise Invalid(_("Only a Swiss can be paired round those who are away. Give a forfeit."))
        if not tournament.has_rounds_to_come:
            raise NotNow(_("The last round has been published."))
        ids = [entrant.pk for entrant in entrants_named(tournament, players)]
        if tournament.entrants.filter(pk__in=ids).exclude(sits_out=mark).update(sits_out=mark):
            rounds.pair_afresh(tournament)
    return tournament


def drop_account(account: User) -> None:
    """For an account that is being deleted, in that transaction. Its job resigns its games."""
    entries = Entrant.objects.filter(user=account)
    entries.filter(tournament__status=Status.WAITING).delete()
    running = for_update().filter(pk__in=entries.values("tournament"), status=Status.PLAYING)
    for tournament in running.order_by("pk"):
        entries.filter(tournament=tournament).update(withdrawn=True)
        rounds.pair_afresh(tournament)
        tournament.save()
        pushes.wake(tournament)


def _spoken_for(tournament: Tournament, user: User, players: Sequence[str]) -> list[Entrant]:
    entrants = list(dict.fromkeys(entrants_named(tournament, players or [user.username])))
    for entrant in entrants:
        require_say(user, tournament, entrant.user)
    return entrants


def _withdraw(tournament: Tournament, entrant: Entrant, user: User) -> None:
    """An organiser's withdrawal stands, whatever the player does afterwards."""
    bars = not permissions.is_own(user, entrant.user)
    if bars and not entrant.barred and tournament.status == Status.PLAYING:
        audit.log(user, tournament, gettext_noop("Withdrew %(name)s."), name=entrant)
    entrant.withdrawn, entrant.barred = True, entrant.barred or bars
    entrant.struck_off |= tournament.status == Status.WAITING
    entrant.sits_out = Entrant.SitsOut.PLAYS
    if entrant.struck_off and (entrant.guest or not entrant.barred):
        entrant.delete()
    else:
        entrant.save()


def _games_of(tournament: Tournament, entrants: list[Entrant]) -> Iterator[tuple[Game, list[int]]]:
    """Each of their games in play, locked, with their seats in it."""
    ids = {entrant.pk for entrant in entrants}
    theirs = tournament.pending.filter(Q(first__in=ids) | Q(second__in=ids))
    locked = lock_all(tournament.games.filter(status=Status.PLAYING, pk__in=theirs.values("game")))
    for pairing in theirs.filter(game__in=locked).select_related("game"):
        assert pairing.game is not None
        pair = pairing.first_id, pairing.second_id
        yield pairing.game, [seat for seat, entrant in enumerate(pair) if entrant in ids]


def _give_up(game: Game, seats: list[int], user: User) -> None:
    if len(seats) > 1:
        ending.stop_game(game.id, user, BOTH_WITHDREW)
        return
    # Its flag may just have fallen. A damaged one waits for a ruling in any case.
    with suppress(GameOver, Damaged):
        play.resign(game.id, game.seating[seats[0]], Channel.DESK, in_absence=True)
