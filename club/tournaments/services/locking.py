"""The start and the end of every change to a tournament."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.base.refusals import Forbidden
from club.base.transactions import writing
from club.games.models import Status

from .. import pushes
from ..models import Tournament
from ..selectors import find


@contextmanager
def changing(
    tournament_id: str, user: User, *, for_players: bool = False, even_if_over: bool = False
) -> Iterator[Tournament]:
    """Only someone who runs the tournament may make the change, unless it is `for_players`."""
    with writing():
        tournament = find(tournament_id, lock=True)
        if not for_players:
            require_running(user, tournament)
        if tournament.status == Status.FINISHED and not even_if_over:
            raise Forbidden(_("This tournament is over."))
        yield tournament
        tournament.save()
        runs_it = permissions.may_run_tournament(user, tournament)
        # A round that is to be paired has nothing to show yet.
        pushes.wake(tournament, hurry=runs_it and not tournament.is_being_paired)


def require_running(user: User, tournament: Tournament) -> None:
    detail = _("Only an organiser, or a teacher of the tournament’s class, can do that.")
    permissions.require(permissions.may_run_tournament(user, tournament), detail)
