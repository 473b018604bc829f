"""Ending a tournament. The caller locks and saves it."""

from django.utils import timezone
from django.utils.translation import gettext_noop

from club.accounts.models import User
from club.games.models import Status
from club.games.services import rulings
from club.games.services.locking import lock_all, locked
from club.games.wording import stock_note

from ..models import Tournament
from ..models.pairing import R

ENDED = stock_note(gettext_noop("The tournament ended."))


def close(tournament: Tournament) -> None:
    tournament.draft.delete()
    tournament.status, tournament.stuck = Status.FINISHED, False
    tournament.next_round = Tournament.Next.NOT_YET
    tournament.ends_at = min(filter(None, (tournament.ends_at, timezone.now())))


def cut_short(tournament: Tournament, by: User) -> None:
    """Games in play are drawn. Unbegun ones, and boards with no result, do not count."""
    for game_id in lock_all(tournament.games.filter(status=Status.PLAYING)):
        stop_game(game_id, by, ENDED, draw=True)
    tournament.pending.update(result=R.VOID)
    close(tournament)


def stop_game(game_id: str, by: User, note: str, *, draw: bool = False) -> None:
    """Call it off, if it is still in play. With `draw`, one in which both have moved is drawn."""
    with locked(game_id, even_if_damaged=True) as (game, now):
        if game.is_playing:
            rulings.adjudicate(game, now, by, () if draw and not game.yet_to_move else None, note)
