"""Finding a tournament, and the people in it."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.names import fold
from club.base.refusals import Invalid, NotFound

from .models import Entrant, Tournament


def for_update() -> QuerySet[Tournament]:
    """Not their keys: a game that ends shares that lock, while the holder may wait for the game."""
    return Tournament.objects.select_for_update(no_key=True)


def find(tournament_id: str, *, lock: bool = False) -> Tournament:
    tournaments = for_update() if lock else Tournament.objects.all()
    found = tournaments.filter(pk=tournament_id).first() if tournament_id.isalnum() else None
    if found is None:
        raise NotFound(_("There is no tournament with this id."))
    return found


def entrants_named(tournament: Tournament, names: Iterable[str]) -> list[Entrant]:
    """A guest's name will do without its `guest:`, unless it is an entrant's login too."""
    entrants = list(tournament.entrants.select_related("user"))
    known = {fold(each.guest): each for each in entrants if each.guest}
    known |= {fold(str(each)): each for each in entrants}
    found = []
    for name in names:
        if fold(name) not in known:
            detail = _("%(name)s is not in this tournament.")
            raise Invalid.field("players", detail % {"name": name})
        found.append(known[fold(name)])
    return found


def disabled(tournament: Tournament) -> QuerySet[Entrant]:
    """The entrants who are still in, but whose accounts can no longer play."""
    accounts = tournament.entrants.filter(withdrawn=False, user__isnull=False)
    return accounts.exclude(permissions.enabled("user__"))


def to_be_paired(tournament: Tournament) -> QuerySet[Entrant]:
    """In a Swiss's next round."""
    return tournament.entrants.filter(withdrawn=False, sits_out=Entrant.SitsOut.PLAYS)
