"""Coming into a tournament."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.accounts.names import fold
from club.base.refusals import Forbidden, Invalid
from club.games.models import Seat, Status
from club.games.services import tables
from club.ratings.models import Rating

from ..models import Entrant, Tournament
from ..running import rounds
from . import guests
from .locking import changing, require_running

HIGHEST_RATING = 9999


def enter(tournament_id: str, user: User, players: Sequence[str]) -> Tournament:
    """People enter themselves and their bots, and organisers anyone. Entering twice is once."""
    with changing(tournament_id, user, for_players=True) as tournament:
        if not tournament.takes_entries:
            raise Forbidden(_("A round robin takes no entries once it has started."))
        if admit(tournament, user, players or [user.username]):
            rounds.pair_afresh(tournament)
    return tournament


def admit(tournament: Tournament, user: User, names: Sequence[str]) -> bool:
    """Says whether anyone came in who was not in already."""
    changed = False
    for entrant in _entrants_for(tournament, user, names):
        check_fit(tournament, entrant)
        is_new = entrant.pk is None or entrant.struck_off
        changed |= is_new or entrant.withdrawn
        entrant.withdrawn = entrant.barred = entrant.struck_off = entrant.paused = False
        entrant.save()
        if is_new and tournament.status == Status.PLAYING:
            note_ratings(tournament, tournament.entrants.filter(pk=entrant.pk))
    return changed


def check_fit(tournament: Tournament, entrant: Entrant) -> None:
    named = {"name": entrant.label}
    if entrant.guest and not tournament.uses_wood:
        detail = _("%(name)s has no account, and so needs wooden or mixed boards.")
        raise Invalid.field("players", detail % named)
    if entrant.kind != User.Kind.HUMAN and tournament.uses_wood:
        detail = _("%(name)s can play only in a tournament that is all on screens.")
        raise Invalid.field("players", detail % named)
    if entrant.level is not None:
        _computer(tournament, str(entrant))
    owner = entrant.user and entrant.user.owner
    if owner and tournament.one_bot_per_owner:
        rival = tournament.field.filter(user__owner=owner).exclude(user=entrant.user).first()
        if rival:
            detail = _("One bot for each owner: %(owner)s has entered %(bot)s.")
            raise Invalid.field("players", detail % {"owner": owner, "bot": rival})


def note_ratings(tournament: Tournament, entrants: QuerySet[Entrant]) -> None:
    ratings = Rating.objects.filter(ladder=tournament.kind, user__in=entrants.values("user"))
    for rating in ratings.filter(games__gt=0):
        entrants.filter(user=rating.user_id).update(
            rating=min(max(rating.shown, 1), HIGHEST_RATING)
        )


def require_say(user: User, tournament: Tournament, player: User | None) -> None:
    detail = _("You can speak only for yourself and your bots.")
    permissions.require(permissions.speaks_for(user, tournament, player), detail)


def _entrants_for(tournament: Tournament, user: User, names: Sequence[str]) -> Iterator[Entrant]:
    """The row of each, or an unsaved one."""
    known, listed = guests.by_folded_name(tournament), set()
    for name in names:
        if not guests.is_guest(name):
            yield _account_or_computer(tournament, user, name)
            continue
        require_running(user, tournament)
        name = guests.checked_name(name)
        if fold(name) in listed:
            raise guests.given_twice(name)
        listed.add(fold(name))
        yield known.get(fold(name)) or Entrant(tournament=tournament, guest=name)


def _account_or_computer(tournament: Tournament, user: User, name: str) -> Entrant:
    account = permissions.enabled_accounts().filter(folded_name=fold(name)).first()
    level = None if account else _computer(tournament, name).level
    require_say(user, tournament, account)
    entrant = tournament.entrants.filter(user=account, level=level, guest="").first()
    welcome = not entrant.barred if entrant else tournament.open
    if not (welcome or permissions.may_run_tournament(user, tournament)):
        raise Forbidden(_("The organiser chooses who plays in this tournament."))
    if account and not entrant and not permissions.may_enter(user, tournament, account):
        detail = _("This tournament is for %(class)s, and %(name)s is no pupil of it.")
        raise Forbidden(detail % {"class": tournament.school_class, "name": account})
    return entrant or Entrant(tournament=tournament, user=account, level=level)


def _computer(tournament: Tournament, name: str) -> Seat:
    """Refuses any other name, as nobody's."""
    try:
        return tables.seat_for(tournament.terms, tournament.organiser, name)
    except Invalid as refusal:
        raise Invalid.field("players", refusal.detail) from None
