"""Who may see or manage what. Views, services and the admin all ask here.

Each question names the thing that it is asked about, even where today's answer is the same for all
of them, so that a role with a narrower reach changes only this file.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.db.models import Exists, OuterRef, Q, QuerySet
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
    return User.objects.filter(enabled())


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
    return may_run_club(user) or (user.is_active and user.classes_taught.exists())


def may_run_class(user: User, school_class: SchoolClass) -> bool:
    return may_run_club(user) or school_class.teachers.filter(pk=user.pk, is_active=True).exists()


# Games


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
    """To end a game, correct its result or rebuild it."""
    return may_run_club(user)


def may_reveal(user: User, game: Game) -> bool:
    """To see every seat's cards: not if the user, or a bot of theirs, plays."""
    return may_rule(user, game) and not any(is_own(user, seat.user) for seat in game.seating)


def chat_room(user: User | None, game: Game) -> str:
    """Where the user speaks and listens. The rooms are apart, so that no player is prompted."""
    return "players" if game.seat_of(user) else "spectators"


def inspected_rooms(user: User, game: Game) -> list[str]:
    """Whose chat the desk shows. Someone with a stake reads the spectators' after the game."""
    if not may_rule(user, game):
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
    for people in (of_class.pupils, of_class.teachers):
        within |= Q(pk__in=people.values("pk")) | Q(owner__in=people.values("pk"))
    return enabled_accounts().filter(within)


def may_enter(user: User, tournament: Tournament, player: User) -> bool:
    """Only an organiser brings in an outsider, on whose games its teachers could then rule."""
    return may_run_club(user) or eligible_accounts(tournament).filter(pk=player.pk).exists()


def speaks_for(user: User, tournament: Tournament, player: User | None) -> bool:
    """To enter or withdraw a player. None is a computer or a guest."""
    return may_run_tournament(user, tournament) or is_own(user, player)
