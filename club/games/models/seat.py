from __future__ import annotations

from typing import ClassVar

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from club.accounts.avatars import ROBOTS

MOST_SEATS = 6
# Level 101 is step 1 of the computer that matches its player.
BEFORE_THE_STEPS = 100


def name_computers(seats: list[Seat], *, always: bool) -> list[Seat]:
    """Tells each computer its name, which it would otherwise need a query for.

    In a game that does not `always` name them, they go by their levels unless those are the same.
    """
    computers = [seat for seat in seats if seat.is_computer]
    needs_names = always or len({seat.level for seat in computers}) < len(computers)
    for seat in computers:
        seat.nickname = ROBOTS[seat.index].title() if needs_names else ""
    return seats


def seat_label(name: str | None, kind: str | None, display_name: str | None = None) -> str:
    """What people read for a seat's `name`, `kind` and `display_name` in the API."""
    if display_name or not (name and kind == "computer"):
        return display_name or name or _("Anyone")
    if (level := int(name.partition(":")[2])) > BEFORE_THE_STEPS:
        return _("Computer (step %(step)s)") % {"step": level - BEFORE_THE_STEPS}
    return _("Computer (level %(level)s)") % {"level": level}


class SeatManager(models.Manager["Seat"]):
    def get_queryset(self) -> models.QuerySet[Seat]:
        return super().get_queryset().select_related("user")


class Seat(models.Model):
    """A place at a game: an account's, a computer's, or open to anyone."""

    game = models.ForeignKey("Game", models.CASCADE, "seats", db_index=False)
    index = models.PositiveSmallIntegerField("seat")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "seats", null=True)
    level = models.PositiveSmallIntegerField("computer level", null=True)
    # The name in an imported game. It stands for no account, whoever else may bear it.
    guest = models.CharField(max_length=255, blank=True)
    joined = models.BooleanField(default=False)
    # The host named its account, so it stays theirs if they get up.
    reserved = models.BooleanField(default=False)
    # Why its invitee said no, at a table that waits on. Blank for no reason; null if they did not.
    declined = models.CharField(max_length=200, null=True)  # noqa: DJ001
    # Resigned or ran out of time, while the others played on.
    departed = models.BooleanField(default=False)
    # The person in whose place this computer plays, and whether they may take the seat back.
    stands_in_for = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+", null=True)
    is_kept = models.BooleanField(default=False)
    # With time odds: the seconds that its clock starts with, in place of the game's.
    initial = models.PositiveIntegerField(null=True)
    won = models.BooleanField(default=False)
    # In a rated game, for show: the player's rating before it, and what it did to that.
    rating = models.SmallIntegerField(null=True)
    rating_change = models.SmallIntegerField(null=True)
    provisional = models.BooleanField(default=False)

    objects: ClassVar[SeatManager] = SeatManager()

    class Meta:
        ordering = ["index"]
        constraints = [
            models.UniqueConstraint(fields=["game", "index"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["game", "user"], name="one_seat_a_player"),
            models.CheckConstraint(
                name="only_invitees_decline",
                condition=Q(declined=None) | Q(reserved=True, joined=False),
            ),
            models.CheckConstraint(
                name="only_computers_stand_in",
                condition=Q(stands_in_for=None) | Q(level__isnull=False),
            ),
            models.CheckConstraint(condition=Q(index__lt=MOST_SEATS), name="at_most_six_seats"),
            models.CheckConstraint(
                name="account_computer_open_or_guest",
                condition=Q(user__isnull=False, level=None)
                | Q(user=None, level__isnull=False, joined=True)
                | Q(user=None, level=None, joined=False)
                | (Q(user=None, level=None) & ~Q(guest="")),
            ),
        ]

    def __str__(self) -> str:
        """The name that people read."""
        return seat_label(self.name, self.kind, self.display_name)

    @cached_property
    def nickname(self) -> str:
        seats = name_computers(self.game.seating, always=self.game.names_computers)
        return seats[self.index].nickname

    @property
    def display_name(self) -> str | None:
        if self.user:
            return self.user.shown_name
        return (self.is_computer and self.nickname) or None

    @property
    def face(self) -> str | None:
        if self.user:
            return self.user.face
        return ROBOTS[self.index] if self.is_computer else None

    @property
    def is_guest(self) -> bool:
        """Of an account that came by the link. `guest` is a name in an imported game."""
        return self.user is not None and self.user.is_guest

    @property
    def is_computer(self) -> bool:
        return self.level is not None

    @property
    def is_open(self) -> bool:
        return self.user_id is None and self.level is None and not self.guest

    @property
    def is_out(self) -> bool:
        return self.departed or self.declined is not None

    @property
    def name(self) -> str | None:
        """The name in the API."""
        if self.user:
            return self.user.username
        return f"computer:{self.level}" if self.is_computer else self.guest or None

    @property
    def kind(self) -> str | None:
        if self.user:
            return self.user.kind
        return "computer" if self.is_computer else "human" if self.guest else None
