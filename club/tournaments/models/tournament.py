from __future__ import annotations

from typing import TYPE_CHECKING

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from club.games.models import Game, Status
from club.games.models.game import USUAL_FIRST_TURN, new_id
from club.games.registry import GAME_TYPES

if TYPE_CHECKING:
    from .entrant import Entrant
    from .pairing import Pairing


class Tournament(models.Model):
    class Format(models.TextChoices):
        ROUND_ROBIN = "round-robin", _("Round robin")
        SWISS = "swiss", _("Swiss")
        ARENA = "arena", _("Arena")

    class Boards(models.TextChoices):
        SCREEN = "screen", _("Screens")
        WOODEN = "wooden", _("Wooden boards")
        MIXED = "mixed", _("Screens and boards")

    class Next(models.TextChoices):
        """How far the next round has come."""

        NOT_YET = ""
        # Its job is to pair it, and publish it at once.
        ASKED = "asked"
        # Its job is to pair it, for the organiser to look over.
        DRAFTING = "drafting"
        DRAFT = "draft"

    id = models.CharField(primary_key=True, max_length=8, default=new_id, editable=False)
    name = models.CharField(max_length=80)
    organiser = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+")
    school_class = models.ForeignKey(
        "classes.SchoolClass", models.PROTECT, "tournaments", null=True
    )
    kind = models.CharField("game", max_length=30)
    options = models.JSONField(default=dict)
    clock = models.JSONField()
    first_turn = models.PositiveSmallIntegerField(default=USUAL_FIRST_TURN)
    rated = models.BooleanField(default=False)

    format = models.CharField(max_length=11, choices=Format)
    boards = models.CharField(max_length=6, choices=Boards, default=Boards.SCREEN)
    # False for a Swiss that began under release 0.1's rules. It keeps them, and so its standings.
    by_fide_rules = models.BooleanField(default=True)
    games_per_pairing = models.PositiveSmallIntegerField(default=1)
    # Where it goes by rounds: how many there will be, and the last that was published.
    rounds = models.PositiveSmallIntegerField(null=True)
    round = models.PositiveSmallIntegerField(default=0)
    # An arena's length.
    minutes = models.PositiveSmallIntegerField(null=True)
    open = models.BooleanField("anyone may join", default=False)
    one_bot_per_owner = models.BooleanField(default=False)
    games_at_once = models.PositiveSmallIntegerField(default=1)

    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    next_round = models.CharField(max_length=8, choices=Next, blank=True)
    # Rises with each change to a draft, so that an organiser publishes only what they have seen.
    draft_version = models.PositiveIntegerField(default=0)
    # The next round cannot be paired, and waits for the organiser. If it is not for want of
    # players, the draft is the round of least harm.
    stuck = models.BooleanField(default=False)
    created_at = models.DateTimeField("created", default=timezone.now)
    started_at = models.DateTimeField(null=True)
    # An arena's is set at its start. Release 0.1 kept neither time.
    ends_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-created_at"]
        constraints = [
            models.CheckConstraint(
                name="only_arenas_have_minutes",
                condition=Q(format="arena", minutes__isnull=False, boards="screen")
                | (~Q(format="arena") & Q(minutes=None)),
            ),
            models.CheckConstraint(
                name="next_round_only_while_playing",
                condition=Q(status="playing") | Q(next_round=""),
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.id])

    @property
    def is_swiss(self) -> bool:
        return self.format == self.Format.SWISS

    @property
    def is_arena(self) -> bool:
        return self.format == self.Format.ARENA

    @property
    def uses_wood(self) -> bool:
        """Then the organiser starts each round."""
        return self.boards != self.Boards.SCREEN

    @property
    def goes_by_rounds(self) -> bool:
        """Otherwise each game starts as soon as its players are free."""
        return self.is_swiss or self.uses_wood

    @property
    def fits_a_trf(self) -> bool:
        """FIDE's report file holds rounds of one game each."""
        return self.games_per_pairing == 1 if self.is_swiss else not self.is_arena

    @property
    def is_being_paired(self) -> bool:
        return self.next_round in (self.Next.ASKED, self.Next.DRAFTING)

    @property
    def has_draft(self) -> bool:
        return self.next_round == self.Next.DRAFT

    @property
    def has_rounds_to_come(self) -> bool:
        if self.status == Status.WAITING:
            return self.goes_by_rounds
        return self.status == Status.PLAYING and self.round < (self.rounds or 0)

    @property
    def is_editable(self) -> bool:
        """Until its start, or on wood until its first round is published."""
        is_unpublished = self.status == Status.PLAYING and self.uses_wood and self.round == 0
        return self.status == Status.WAITING or is_unpublished

    @property
    def takes_entries(self) -> bool:
        takes_latecomers = self.format != self.Format.ROUND_ROBIN
        return self.status == Status.WAITING or (self.status == Status.PLAYING and takes_latecomers)

    @property
    def field(self) -> models.QuerySet[Entrant]:
        return self.entrants.filter(struck_off=False)

    @property
    def guests(self) -> models.QuerySet[Entrant]:
        return self.entrants.exclude(guest="")

    @property
    def published(self) -> models.QuerySet[Pairing]:
        pairings = self.pairings.all()
        return pairings.filter(round__lte=self.round) if self.goes_by_rounds else pairings

    @property
    def pending(self) -> models.QuerySet[Pairing]:
        return self.published.filter(result="")

    @property
    def draft(self) -> models.QuerySet[Pairing]:
        unpublished = self.pairings.filter(round__gt=self.round)
        return unpublished if self.goes_by_rounds else unpublished.none()

    @cached_property
    def teacher_ids(self) -> frozenset[int]:
        """Those of its class, until that is archived."""
        if self.school_class is None or self.school_class.is_archived:
            return frozenset()
        return frozenset(self.school_class.teachers.values_list("pk", flat=True))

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
