"""People who come by a table's link and give only a name."""

import secrets
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from club.accounts import display_names
from club.accounts import services as accounts
from club.accounts.models import Club, User
from club.accounts.names import look_of, on_one_line
from club.base.refusals import Forbidden, Invalid, Throttled

from .. import policy
from ..models import Game, Seat, Status
from . import seats
from .locking import locked

MOST_GUESTS, MOST_AT_A_TABLE = 200, 10
# A guest is forgotten after a week away with no game in play, and after a month at the latest.
AWAY, LIFETIME = timedelta(days=7), timedelta(days=30)


def are_welcome_at(game: Game) -> bool:
    return policy.may_seat_guests(game) and not game.host.is_guest and Club.get().allows_guests


def seat(game_id: str, name: str, guest: User | None = None) -> User:
    """Give an open seat to a new guest, or to one who has come by another link before."""
    with locked(game_id) as (game, _now):
        if not are_welcome_at(game):
            raise Forbidden(_("This table has no seat for a guest."))
        if game.admissions.count() >= MOST_AT_A_TABLE:
            raise Throttled(_("Too many guests have come to this table. Ask for a new link."))
        guest = guest or _register(game, on_one_line(name))
        game.admissions.get_or_create(guest=guest)
        seats.join(game.id, guest)
    return guest


def _register(game: Game, name: str) -> User:
    if User.objects.filter(is_guest=True, is_removed=False).count() >= MOST_GUESTS:
        raise Throttled(_("There are too many guests just now. Create an account, or try later."))
    guest = accounts.new_user(f"guest-{secrets.token_hex(4)}")
    guest.is_guest, guest.display_name = True, name
    display_names.require_fit(guest, name, "name")
    if any(seat.user and seat.user.display_look == look_of(name) for seat in game.seating):
        raise Invalid.field("name", _("Someone at this table has that name. Add an initial."))
    return accounts.register(guest)


def latest_table(guest: User) -> Game | None:
    games = Game.objects.filter(admissions__guest=guest)
    return games.exclude(status=Status.ABORTED).first() or games.first()


def lapsed() -> QuerySet[User]:
    now = timezone.now()
    playing = Exists(Seat.objects.filter(user=OuterRef("pk"), game__status=Status.PLAYING))
    away = Q(joined_at__lt=now - AWAY) & (Q(seen_at=None) | Q(seen_at__lt=now - AWAY)) & ~playing
    present = User.objects.filter(is_guest=True, is_removed=False)
    return present.filter(away | Q(joined_at__lt=now - LIFETIME))
