from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

MOST_SEATS = 6


def computer_letters(seats: Sequence[tuple[str | None, str | None]]) -> list[str]:
    """For each of a table's seats, given as `name` and `kind`, its letter or "".

    Several computers go by letters, as a crowded table has no room for levels. Two that play each
    other go by their levels if those differ, as in a tournament. `plate.js` does the same.
    """
    computers = [name for name, kind in seats if kind == "computer"]
    if len(computers) < 2 or len(seats) == len(set(computers)) == 2:
        return [""] * len(seats)
    letters = iter(ascii_uppercase)
    return [next(letters) if kind == "computer" else "" for _name, kind in seats]


def lettered(seats: list[Seat]) -> list[Seat]:
    """Tells each of a table's seats its letter, which it would otherwise need a query for."""
    if any(seat.is_computer for seat in seats):
        letters = computer_letters([(seat.name, seat.kind) for seat in seats])
        for seat, letter in zip(seats, letters, strict=True):
            seat.letter = letter
    return seats


def seat_label(name: str | None, kind: str | None, letter: str = "") -> str:
    """What people read for a seat's `name` and `kind` in the API."""
    if letter:
        return _("Computer %(letter)s") % {"letter": letter}
    if name and kind == "computer":
        return _("Computer (level %(level)s)") % {"level": name.partition(":")[2]}
    return name or _("Anyone")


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
        return seat_label(self.name, self.kind, self.letter if self.is_computer else "")

    @cached_property
    def letter(self) -> str:
        return computer_letters([(seat.name, seat.kind) for seat in self.game.seating])[self.index]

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
