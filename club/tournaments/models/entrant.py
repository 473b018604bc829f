from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from club.games.models.seat import seat_label

from .tournament import Tournament

GUEST = "guest:"
LONGEST_GUEST = 100


class Entrant(models.Model):
    """An account, a computer, or a guest, who has no account and plays on wood."""

    class SitsOut(models.TextChoices):
        PLAYS = "", _("Plays")
        ABSENT = "absent", _("Absent")
        HALF_BYE = "half-bye", _("Half-point bye")

    tournament = models.ForeignKey(Tournament, models.CASCADE, "entrants")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+", null=True)
    level = models.PositiveSmallIntegerField(null=True)
    guest = models.CharField(max_length=LONGEST_GUEST, blank=True)
    # As it was at the start, or when they came late. It orders the field, and 0 is none.
    rating = models.PositiveSmallIntegerField(default=0)
    withdrawn = models.BooleanField(default=False)
    # Withdrawn by an organiser, so that only an organiser can enter them again.
    barred = models.BooleanField(default=False)
    # Withdrawn before the start, so it is in no list or table. The row keeps the bar.
    struck_off = models.BooleanField(default=False)
    # Of a Swiss's next round.
    sits_out = models.CharField(max_length=8, choices=SitsOut, blank=True)
    # An arena does not pair them just now.
    paused = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "user"], name="entered_once"),
            models.CheckConstraint(
                condition=Q(struck_off=False) | Q(withdrawn=True), name="struck_off_is_withdrawn"
            ),
            models.UniqueConstraint(fields=["tournament", "level"], name="each_computer_once"),
            models.UniqueConstraint(
                fields=["tournament", "guest"], condition=~Q(guest=""), name="each_guest_once"
            ),
            models.CheckConstraint(
                condition=(Q(guest="") & (Q(user=None) ^ Q(level=None)))
                | (~Q(guest="") & Q(user=None, level=None)),
                name="an_account_a_computer_or_a_guest",
            ),
        ]

    def __str__(self) -> str:
        if self.guest:
            return GUEST + self.guest
        return self.user.username if self.user else f"computer:{self.level}"

    @property
    def kind(self) -> str:
        return self.user.kind if self.user else "human" if self.guest else "computer"

    @property
    def label(self) -> str:
        """What people read. The API's name is `str`."""
        return self.user.shown_name if self.user else self.guest or seat_label(str(self), self.kind)

    @property
    def seeding(self) -> tuple[int, int]:
        """By rating, and then in the order of entry."""
        return -self.rating, self.pk
