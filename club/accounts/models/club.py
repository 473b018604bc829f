from __future__ import annotations

from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from club.base.prepared import Lookup

from ..names import easy_secret

_club = Lookup(lambda key: Club.objects.filter(pk=key))


@cache
def time_zones() -> list[tuple[str, str]]:
    places = (name for name in available_timezones() if "/" in name and "Etc/" not in name)
    return [(name, name.replace("_", " ")) for name in ("UTC", *sorted(places))]


class Club(models.Model):
    """The organiser's choices for the whole server, in a single row."""

    class SignUp(models.TextChoices):
        OPEN = "open", _("Anyone who can reach the server")
        CODE = "code", _("Only with the invitation code")
        CLOSED = "closed", _("Nobody: the organiser makes the accounts")

    class Crest(models.TextChoices):
        PAWN = "pawn", pgettext_lazy("a club’s icon", "Pawn")
        KNIGHT = "knight", pgettext_lazy("a club’s icon", "Knight")
        CROWN = "crown", pgettext_lazy("a club’s icon", "Crown")
        SPADE = "spade", pgettext_lazy("a club’s icon", "Spade")
        HEART = "heart", pgettext_lazy("a club’s icon", "Heart")

    name = models.CharField(
        _("name of the club"),
        max_length=40,
        blank=True,
        help_text=_("It heads every page, and names the app on a phone’s home screen."),
    )
    crest = models.CharField(_("icon"), max_length=10, choices=Crest, default=Crest.PAWN)
    sign_up = models.CharField(
        _("who may sign up"), max_length=6, choices=SignUp, default=SignUp.OPEN
    )
    invitation_code = models.CharField(_("invitation code"), max_length=30, default=easy_secret)
    allows_guests = models.BooleanField(
        _("let guests join by a table’s link"),
        default=False,
        help_text=_("A guest gives only a name, and sees nothing but that casual table."),
    )
    chat_enabled = models.BooleanField(_("table chat"), default=True)
    time_zone = models.CharField(
        _("time zone"),
        max_length=60,
        choices=time_zones,
        default="UTC",
        help_text=_("The club’s days begin and end in it, as when homework is due."),
    )
    reviews_games = models.BooleanField(
        _("review games in idle time"),
        default=True,
        help_text=_("People’s mistakes in their finished games then become puzzles for them."),
    )
    paused_at = models.DateTimeField(null=True, editable=False)
    # The organisers have put away the list of first steps.
    is_set_up = models.BooleanField(default=False, editable=False)
    # The digest of the code in the link that creates the first organiser.
    organiser_code = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = _("club settings")
        constraints = [models.CheckConstraint(condition=Q(pk=1), name="one_club")]

    def __str__(self) -> str:
        return gettext("Club settings")

    @property
    def title(self) -> str:
        return self.name or "Parlour"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def day_of(self, moment: datetime) -> date:
        return timezone.localdate(moment, self.zone)

    def today(self) -> date:
        return self.day_of(timezone.now())

    def start_of(self, day: date) -> datetime:
        return datetime.combine(day, datetime.min.time(), self.zone)

    @classmethod
    def get(cls) -> Club:
        return next(iter(_club(1)), None) or cls(pk=1)

    @classmethod
    def lock(cls) -> Club:
        """The row, locked: it also orders the use cases that have no row of their own to lock."""
        return cls.objects.select_for_update().get_or_create(pk=1)[0]
