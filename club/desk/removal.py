"""Forgetting who someone was, and their bots. The rows stay, so opponents' games stay whole."""

from contextlib import suppress
from datetime import timedelta

from django.contrib.admin.models import LogEntry
from django.db.models import F
from django.utils.translation import gettext_noop

from club.accounts import audit, lockout, permissions, signals
from club.accounts.models import Token, User
from club.base.refusals import Refusal
from club.base.transactions import writing
from club.classes.services.pupils import leave_every_class
from club.games.models import Channel, ChatLine, Game, Seat, Status
from club.games.services import guests, play, seats
from club.jobs import clearing
from club.jobs.pieces import delete_some
from club.jobs.turns import AT_ONCE, Turn
from club.server.lanes import wait_for_lull
from club.tournaments.services import absences

from .jobs import REMOVE


def remove(organiser: User, user: User) -> list[str]:
    """The name and the logins go at once. A job ends their games, and deletes what they stored.

    Returns the names that are gone.
    """
    with writing():
        # A bot may have gone with its owner a moment ago.
        if not permissions.may_manage(organiser, user):
            return []
        accounts = [user, *user.bots.filter(is_removed=False)]
        names = [account.username for account in accounts]
        for account in accounts:
            _forget(account)
            audit.log(organiser, account, gettext_noop("Deleted the account."))
    return names


def remove_lapsed_guest() -> bool:
    """One, if there is one."""
    with writing():
        if guest := guests.lapsed().select_for_update(of=["self"]).first():
            _forget(guest)
    return guest is not None


def _forget(user: User) -> None:
    Token.objects.filter(user=user).delete()
    absences.drop_account(user)
    leave_every_class(user)
    user.admissions.all().delete()
    lockout.forget(user.folded_name)
    clearing.cancel_results_for(user.pk)
    user.username = f"removed-{user.pk}"
    user.full_name = user.display_name = user.avatar = user.language = ""
    user.is_removed, user.is_active, user.is_organiser = True, False, False
    about = LogEntry.objects.filter(content_type__model="user", object_id=str(user.pk))
    about.update(object_repr=user.username)
    user.set_unusable_password()
    user.save()
    signals.removed.send(User, user=user)
    REMOVE.schedule(str(user.pk))


def resume_at(game: Game) -> None:
    """Nobody can leave a damaged game, so those who were removed leave once it is rebuilt."""
    for seat in game.seating:
        if seat.user and seat.user.is_removed and not game.is_over:
            REMOVE.schedule(str(seat.user_id))


def remove_some(turn: Turn) -> timedelta | None:
    job, user = turn.job, User.objects.get(pk=turn.job.key)
    imports = Game.objects.exclude(fingerprint="").filter(host=user)
    if not job.state:
        _leave_every_table(user)
        with turn.piece():
            _forget_reasons(user)
        job.state, job.total = {"has_left": True}, imports.count()
    if delete_some(ChatLine.objects.filter(author=user), at_a_time=100):
        return AT_ONCE
    if deleted := delete_some(imports, at_a_time=1, pieces=200):
        job.done += deleted
        return AT_ONCE
    return AT_ONCE if clearing.delete_some_results_of(user.pk) else None


def _forget_reasons(user: User) -> None:
    """What they wrote when they declined an invitation."""
    Seat.objects.filter(user=user, declined__gt="").update(declined="")
    declined = Game.objects.filter(reason="declined", seats__user=user, seats__index=F("ended_by"))
    declined.exclude(note="").update(note="")


def _leave_every_table(user: User) -> None:
    live = Seat.objects.filter(user=user, game__status__in=[Status.WAITING, Status.PLAYING])
    for game_id, status, reserved in list(live.values_list("game", "game__status", "reserved")):
        wait_for_lull()
        # It may have ended in the meantime, or be damaged.
        with suppress(Refusal):
            if status == Status.PLAYING:
                play.resign(game_id, user, Channel.DESK, in_absence=True)
            elif seats.decline(game_id, user, Channel.DESK).is_waiting and reserved:
                # If they had sat down, that was only getting up.
                seats.decline(game_id, user, Channel.DESK)
