from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from club.games.models import Game, Status
from club.games.models.game import new_id
from club.games.models.seat import seat_label
from club.games.registry import GAME_TYPES


class Tournament(models.Model):
    class Format(models.TextChoices):
        ROUND_ROBIN = "round-robin", _("Round robin")
        SWISS = "swiss", _("Swiss")

    id = models.CharField(primary_key=True, max_length=8, default=new_id, editable=False)
    name = models.CharField(max_length=80)
    organiser = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+")
    kind = models.CharField("game", max_length=30)
    options = models.JSONField(default=dict)
    clock = models.JSONField()
    rated = models.BooleanField(default=False)

    format = models.CharField(max_length=11, choices=Format)
    games_per_pairing = models.PositiveSmallIntegerField(default=1)
    # Of a Swiss: how many there will be, and the one being played.
    rounds = models.PositiveSmallIntegerField(null=True)
    round = models.PositiveSmallIntegerField(default=0)
    open = models.BooleanField("anyone may join", default=False)
    one_bot_per_owner = models.BooleanField(default=False)
    games_at_once = models.PositiveSmallIntegerField(default=1)

    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    # The next Swiss round cannot be paired, and waits for the organiser.
    stuck = models.BooleanField(default=False)
    created_at = models.DateTimeField("created", default=timezone.now)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.id])

    @property
    def is_swiss(self) -> bool:
        return self.format == self.Format.SWISS

    @property
    def takes_entries(self) -> bool:
        return self.status == Status.WAITING or (self.status == Status.PLAYING and self.is_swiss)

    @property
    def field(self) -> models.QuerySet["Entrant"]:
        return self.entrants.filter(struck_off=False)

    @property
    def terms(self) -> Game:
        """An unsaved game on this tournament's terms, for describing them."""
        return GAME_TYPES[self.kind](
            kind=self.kind,
            options=self.options,
            clock_initial=self.clock.get("initial"),
            clock_increment=self.clock.get("increment", 0),
            clock_days=self.clock.get("days"),
        )


class Entrant(models.Model):
    """An account or a computer."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, "entrants")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+", null=True)
    level = models.PositiveSmallIntegerField(null=True)
    withdrawn = models.BooleanField(default=False)
    # Withdrawn by an organiser, so that only an organiser can enter them again.
    barred = models.BooleanField(default=False)
    # Withdrawn before the start, so it is in no list or table. The row keeps the bar.
    struck_off = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "user"], name="entered_once"),
            models.CheckConstraint(
                condition=Q(struck_off=False) | Q(withdrawn=True), name="struck_off_is_withdrawn"
            ),
            models.UniqueConstraint(fields=["tournament", "level"], name="each_computer_once"),
            models.CheckConstraint(
                condition=Q(user=None) ^ Q(level=None), name="an_account_or_a_computer"
            ),
        ]

    def __str__(self) -> str:
        return self.user.username if self.user else f"computer:{self.level}"

    @property
    def kind(self) -> str:
        return self.user.kind if self.user else "computer"

    @property
    def label(self) -> str:
        """What people read. The API's name is `str`."""
        return seat_label(str(self), self.kind)


class Pairing(models.Model):
    """One game to be played, or a bye. Its `result` is a copy of its game's, where it has one."""

    class Result(models.TextChoices):
        PENDING = ""
        FIRST_WON = "first"
        SECOND_WON = "second"
        DRAWN = "drawn"
        FIRST_FORFEITED = "first-forfeited"
        SECOND_FORFEITED = "second-forfeited"
        BYE = "bye"
        VOID = "void"

    tournament = models.ForeignKey(Tournament, models.CASCADE, "pairings", db_index=False)
    round = models.PositiveIntegerField()
    first = models.ForeignKey(Entrant, models.CASCADE, "+")
    second = models.ForeignKey(Entrant, models.CASCADE, "+", null=True)
    # Which of the pair's games in this round it is.
    leg = models.PositiveSmallIntegerField(default=0)
    game = models.OneToOneField(Game, models.PROTECT, related_name="pairing", null=True)
    result = models.CharField(max_length=16, choices=Result, blank=True)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["tournament", "result"], name="pairings_by_result")]
        constraints = [
            models.UniqueConstraint(fields=["first", "round", "leg"], name="paired_once"),
            models.CheckConstraint(condition=~Q(first=F("second")), name="not_against_oneself"),
        ]

    def __str__(self) -> str:
        return f"{self.first} – {self.second or 'bye'}"
