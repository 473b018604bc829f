"""Who may see or manage what. Views, services and the admin all ask here.

Each question names the thing that it is asked about, even where today's answer is the same for all
of them, so that a role with a narrower reach changes only this file.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from club.base.refusals import Forbidden

from .models import User

if TYPE_CHECKING:
    from club.classes.models import SchoolClass
    from club.games.models import Game
    from club.tournaments.models import Tournament


def require(allowed: bool, detail: str = "") -> None:
    if not allowed:
        raise Forbidden(detail or _("Only an organiser can do that."))


# Accounts


def enabled(path: str = "") -> Q:
    """The accounts that may log in, play and be paired. A bot is disabled with its owner.

    `path` leads from another model to the account, as in `enabled("user__")`.
    """
    owner_is_enabled = Q(**{f"{path}owner": None}) | Q(**{f"{path}owner__is_active": True})
    return Q(**{f"{path}is_active": True}) & owner_is_enabled


def enabled_accounts() -> QuerySet[User]:
    """Without guests, who are nowhere listed, invited or entered."""
    return User.objects.filter(enabled(), is_guest=False)


def people() -> QuerySet[User]:
    """The club's own, enabled or not."""
    return User.objects.filter(kind=User.Kind.HUMAN, is_removed=False, is_guest=False)


def is_enabled(user: User) -> bool:
    return user.is_active and (user.owner is None or user.owner.is_active)


def is_own(user: User, account: User | None) -> bool:
    """Whether the account is the user's, or one of their bots."""
    return account is not None and user.pk in (account.pk, account.owner_id)


def own_accounts(user: User) -> QuerySet[User]:
    return enabled_accounts().filter(Q(pk=user.pk) | Q(owner=user))


def may_run_club(user: User) -> bool:
    """The desk, the club's settings and every clock."""
    return user.is_active and user.is_organiser


def managed_accounts(user: User) -> QuerySet[User]:
    """Those that the user may disable, remove or give a new password. Never their own."""
    others = User.objects.filter(is_removed=False).exclude(pk=user.pk)
    return others if may_run_club(user) else others.none()


def may_manage(user: User, account: User) -> bool:
    return managed_accounts(user).filter(pk=account.pk).exists()


def may_challenge(user: User, other: User) -> bool:
    same_household = (user.owner_id or user.pk) == other.owner_id
    if same_household or user == other or may_run_club(user):
        return True
    if other.challengers == User.Challengers.PEOPLE:
        return not user.is_bot
    return other.challengers == User.Challengers.ANYONE


# Classes


def may_teach(user: User) -> bool:
    """To have a Classes page, make classes and enrol pupils into them."""
    if may_run_club(user):
        return True
    return user.is_active and user.may_have_classes and user.classes_taught.exists()


def may_run_class(user: User, school_class: SchoolClass) -> bool:
    return may_run_club(user) or school_class.teachers.filter(pk=user.pk, is_active=True).exists()


def may_staff_class(user: User, school_class: SchoolClass) -> bool:
    """To name or remove its teachers, and to restore it, which gives them their powers back."""
    return may_run_club(user)


def accounts_in_charge(user: User) -> QuerySet[User]:
    """The people whom the user may take into a class, or give a new password.

    The two go together, as taking someone in leads to their password. So a teacher has only the
    pupils of their own present classes, and among those nobody with powers of their own.
    """
    others = people().exclude(pk=user.pk)
    if may_run_club(user):
        return others
    taught = User.objects.filter(classes__teachers=user, classes__archived_at=None)
    teachers = User.objects.filter(classes_taught__isnull=False)
    pupils = others.filter(pk__in=taught, is_organiser=False).exclude(pk__in=teachers)
    return pupils if user.is_active else others.none()


def may_use_slip_code(user: User) -> bool:
    """A code that anyone could photograph must not open a class's or the club's powers."""
    is_plain = not (user.is_organiser or user.is_bot or user.is_guest)
    return is_plain and user.is_active and not user.classes_taught.exists()


def switched_off(accounts: Collection[int] | None = None) -> dict[int, frozenset[str]]:
    """What their teachers have switched off just now, for each of these pupils, or of all."""
    pupils = User.objects.filter(classes__switched_off_until__gt=timezone.now()).order_by()
    if accounts is not None:
        pupils = pupils.filter(pk__in=accounts)
    found: dict[int, frozenset[str]] = {}
    for pupil, things in pupils.values_list("pk", "classes__switched_off"):
        found[pupil] = found.get(pupil, frozenset()).union(things)
    return found


class Roll(NamedTuple):
    """The accounts of one class."""

    pupils: set[int]
    teachers: set[int]


def paused_classes() -> dict[str, Roll]:
    """By their ids."""
    rolls: dict[str, Roll] = defaultdict(lambda: Roll(set(), set()))
    pupils = User.objects.filter(classes__paused_at__isnull=False).order_by()
    for class_id, pupil in pupils.values_list("classes", "pk"):
        rolls[class_id].pupils.add(pupil)
    if rolls:
        teachers = User.objects.filter(classes_taught__in=list(rolls)).order_by()
        for class_id, teacher in teachers.values_list("classes_taught", "pk"):
            rolls[class_id].teachers.add(teacher)
    return dict(rolls)


# Games


def may_open_game(user: User, game_id: str) -> bool:
    """A guest opens only the tables that they came to by a link, and their rematches."""
    return not user.is_guest or (
        game_id.isalnum() and user.admissions.filter(game=game_id).exists()
    )


def may_seat_others(user: User) -> bool:
    """To set tables at which the user does not sit, and as many as they need."""
    return may_run_club(user)


def may_manage_table(user: User, game: Game) -> bool:
    return game.host_id == user.pk


def listed_games(user: User, games: QuerySet[Game]) -> QuerySet[Game]:
    """Anyone may open a game by its id, but the id of an unlisted table is the key to its seats."""
    seated = Exists(user.seats.filter(game=OuterRef("pk")))
    for_anyone = user.seats.model.objects.filter(game=OuterRef("pk"), reserved=False, level=None)
    public = Q(listed=True) & Exists(for_anyone)
    return games.exclude(Q(status="waiting") & ~public & ~Q(host=user) & ~seated)


def may_rule(user: User, game: Game) -> bool:
    """To end a game or correct its result. A teacher may, for a class that is not archived."""
    if may_run_club(user):
        return True
    if game.school_class_id is None or not (user.is_active and user.may_have_classes):
        return False
    return user.classes_taught.filter(pk=game.school_class_id, archived_at=None).exists()


def may_inspect(user: User, game: Game) -> bool:
    """To read its log and chat at the desk, and to rebuild it."""
    return may_run_club(user)


def may_reveal(user: User, game: Game) -> bool:
    """To see every seat's cards: not if the user, or a bot of theirs, plays."""
    players = (seat.user or seat.stands_in_for for seat in game.seating)
    return may_inspect(user, game) and not any(is_own(user, player) for player in players)


def chat_room(user: User | None, game: Game) -> str:
    """Where the user speaks and listens. The rooms are apart, so that no player is prompted."""
    return "players" if game.seat_of(user) else "spectators"


def inspected_rooms(user: User, game: Game) -> list[str]:
    """Whose chat the desk shows. Someone with a stake reads the spectators' after the game."""
    if not may_inspect(user, game):
        return []
    return ["players", "spectators"] if game.is_over or may_reveal(user, game) else ["players"]


# Tournaments


def may_create_tournament(user: User, school_class: SchoolClass | None) -> bool:
    return may_run_class(user, school_class) if school_class else may_run_club(user)


def may_run_tournament(user: User, tournament: Tournament) -> bool:
    return may_run_club(user) or (user.is_active and user.pk in tournament.teacher_ids)


def eligible_accounts(tournament: Tournament) -> QuerySet[User]:
    """A class's tournament is for its pupils and teachers, and their bots."""
    if (of_class := tournament.school_class) is None:
        return enabled_accounts()
    within = Q()
    for group in (of_class.pupils, of_class.teachers):
        within |= Q(pk__in=group.values("pk")) | Q(owner__in=group.values("pk"))
    return enabled_accounts().filter(within)


def may_enter(user: User, tournament: Tournament, player: User) -> bool:
    """Its teachers can rule on an entrant's games, so they bring in only their pupils."""
    if may_run_club(user):
        return True
    is_colleague = (player.owner_id or player.pk) in tournament.teacher_ids
    is_eligible = eligible_accounts(tournament).filter(pk=player.pk).exists()
    return is_eligible and (is_own(user, player) or not is_colleague)


def speaks_for(user: User, tournament: Tournament, player: User | None) -> bool:
    """To enter or withdraw a player. None is a computer or a guest."""
    return may_run_tournament(user, tournament) or is_own(user, player)
