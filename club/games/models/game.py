from __future__ import annotations

import secrets
import string
from collections.abc import Collection
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from club.base.prepared import Lookup

from ..playable import Json, Playable
from ..registry import GAME_TYPES
from .seat import Seat, name_computers

if TYPE_CHECKING:
    from club.accounts.models import User

    from .chat import ChatLine
    from .move import Move

USUAL_FIRST_TURN = 60

_seats_at = Lookup(lambda key: Seat.objects.filter(game_id=key))


class Status(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    PLAYING = "playing", _("Playing")
    FINISHED = "finished", _("Finished")
    ABORTED = "aborted", _("Aborted")


def new_id() -> str:
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(8))


def new_seed() -> str:
    return secrets.token_hex(32)


class Game(Playable, models.Model):
    """An invitation, a game in play or its record. Rows load as their own app's model."""

    id = models.CharField(_("id"), primary_key=True, max_length=8, default=new_id, editable=False)
    kind = models.CharField(pgettext_lazy("chess or cards", "game"), max_length=30)
    options = models.JSONField(default=dict)
    rated = models.BooleanField(default=False)
    # Whether the lobby shows the open seats that it has or gets. If not, only its link does.
    listed = models.BooleanField(default=True)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    tournament = models.ForeignKey("tournaments.Tournament", models.PROTECT, "games", null=True)
    # It was played on a wooden board, so this holds only its result.
    on_wood = models.BooleanField(default=False)
    # The class whose teacher or tournament paired it, and whose teachers rule on it.
    school_class = models.ForeignKey("classes.SchoolClass", models.PROTECT, "games", null=True)
    rematch_of = models.ForeignKey("self", models.SET_NULL, "rematches", null=True)
    # Of a game that its host imported: the digest that tells a duplicate, and what its file said.
    fingerprint = models.CharField(max_length=64, blank=True, editable=False)
    tags = models.JSONField(default=dict)

    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.WAITING)
    # Why it finished or was aborted. The winners are marked on their seats.
    reason = models.CharField(max_length=30, blank=True)
    # A person's own words on that: why they declined, or why they ruled so.
    note = models.CharField(max_length=200, blank=True)
    # The seat that called it off or declined it.
    ended_by = models.PositiveSmallIntegerField(null=True)
    # The seat that never came to play. No later ruling changes this.
    no_show = models.PositiveSmallIntegerField(null=True)
    # Its host has seen that it was declined.
    dismissed = models.BooleanField(default=False)
    # It could not be read, and waits for an organiser.
    damaged = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0)
    # The version at which a move was last made or taken back.
    moved_version = models.PositiveIntegerField(default=0)
    turn = models.PositiveSmallIntegerField(null=True)
    # The number of moves that stand, and the number of entries in the log.
    ply = models.PositiveIntegerField(_("moves"), default=0)
    log_length = models.PositiveIntegerField(default=0)
    # The seats that have not had a turn yet.
    yet_to_move = models.JSONField(default=list)
    offers = models.JSONField(default=list)
    # A hint for the seat to act: null, or `{"action": …}`, with a null action while it is sought.
    hint = models.JSONField(null=True, editable=False)
    chat_lines = models.PositiveIntegerField(default=0)

    # Both hold hidden cards: they leave the server only through `club.games.gate`.
    seed = models.CharField(max_length=64, default=new_seed, editable=False)
    snapshot = models.JSONField(default=dict, editable=False)

    # The digest of the seed, as it was published.
    commitment = models.CharField(max_length=64, editable=False)

    clock_initial = models.PositiveIntegerField(null=True)
    clock_increment = models.PositiveIntegerField(default=0)
    clock_days = models.PositiveSmallIntegerField(null=True)
    # Seconds for each seat's first turn, while a clock of minutes has yet to start.
    first_turn = models.PositiveSmallIntegerField(default=USUAL_FIRST_TURN)
    # The seats that a tournament found in another game. Their first turn waits for its end.
    busy_seats = models.JSONField(default=list)
    # Each seat's milliseconds when the turn began. The running clock is read off the deadline.
    clocks = models.JSONField(default=list)

    # When time is up.
    deadline = models.DateTimeField(null=True)
    # While the club's or its class's clocks are paused, it stays this time for the game.
    paused_at = models.DateTimeField(null=True)
    # Since when a computer has been called on.
    think_at = models.DateTimeField(null=True)

    created_at = models.DateTimeField(_("created"), default=timezone.now)
    started_at = models.DateTimeField(_("started"), null=True)
    ended_at = models.DateTimeField(_("ended"), null=True)

    # Not stored: what a change to this copy has added, and the message that was pushed after it.
    new_steps: tuple[Move, ...] = ()
    new_lines: tuple[ChatLine, ...] = ()
    just_ended = False
    pushed: Json | None = None
    # For a page that has asked `selectors.captioned`.
    caption = ""

    class Meta:
        verbose_name, verbose_name_plural = _("game"), _("games")
        ordering = ["-created_at", "-id"]
        indexes = [
            models.Index(fields=["created_at", "id"], name="games_by_age"),
            models.Index(fields=["status", "created_at"], name="games_by_status"),
            models.Index(fields=["kind", "ended_at"], condition=Q(rated=True), name="rated_games"),
            models.Index(fields=["created_at"], condition=Q(damaged=True), name="damaged_games"),
            models.Index(fields=["deadline"], condition=Q(deadline__isnull=False), name="due"),
        ]
        constraints = [
            models.CheckConstraint(
                name="turn_only_while_playing",
                condition=Q(status="playing", turn__isnull=False, started_at__isnull=False)
                | (~Q(status="playing") & Q(turn=None, think_at=None)),
            ),
            models.CheckConstraint(
                name="live_with_deadline_or_over_with_reason",
                condition=Q(
                    status__in=["waiting", "playing"],
                    deadline__isnull=False,
                    ended_at=None,
                    reason="",
                )
                | (
                    Q(status__in=["finished", "aborted"], deadline=None, ended_at__isnull=False)
                    & ~Q(reason="")
                ),
            ),
            models.CheckConstraint(
                name="one_kind_of_clock", condition=Q(clock_initial=None) | Q(clock_days=None)
            ),
            models.UniqueConstraint(
                name="imported_once", fields=["host", "fingerprint"], condition=~Q(fingerprint="")
            ),
            models.CheckConstraint(
                name="imports_are_over_and_unrated",
                condition=Q(fingerprint="") | Q(rated=False, ended_at__isnull=False),
            ),
            models.UniqueConstraint(
                name="one_rematch", fields=["rematch_of"], condition=~Q(status="aborted")
            ),
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.id])

    @classmethod
    def from_db(
        cls, db: str | None, field_names: Collection[str], values: Collection[Any], **kwargs: Any
    ) -> Game:
        kind = next((v for name, v in zip(field_names, values, strict=True) if name == "kind"), "")
        return super(Game, GAME_TYPES.get(kind, cls)).from_db(db, field_names, values, **kwargs)

    @cached_property
    def seating(self) -> list[Seat]:
        if "seats" in getattr(self, "_prefetched_objects_cache", ()):
            return list(self.seats.all())
        return name_computers(_seats_at(self.id), always=self.names_computers)

    @cached_property
    def rematch(self) -> Game | None:
        return next((game for game in self.rematches.all() if game.status != Status.ABORTED), None)

    @property
    def seed_digest(self) -> str:
        return sha256(self.seed.encode()).hexdigest()

    @property
    def is_playing(self) -> bool:
        return self.status == Status.PLAYING

    @property
    def is_waiting(self) -> bool:
        return self.status == Status.WAITING

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABORTED)

    @property
    def is_paired(self) -> bool:
        """By a tournament or a teacher, so its players are taken to it."""
        return bool(self.tournament_id or self.school_class_id)

    @property
    def is_imported(self) -> bool:
        return bool(self.fingerprint)

    @property
    def occasion(self) -> list[str]:
        """Of an imported game: its result and event, as far as its file knew them."""
        first, second = (seat.won for seat in self.seating)
        score = "½–½" if first == second else "1–0" if first else "0–1"
        result = score if self.status == Status.FINISHED else str(_("Unfinished"))
        event = self.tags.get("Event", "")
        return [result, event] if event.strip("?") else [result]

    @property
    def is_timed(self) -> bool:
        return self.clock_initial is not None or self.clock_days is not None

    @property
    def time_odds(self) -> list[int] | None:
        """The seconds that each seat starts with, if they differ."""
        odds = [seat.initial for seat in self.seating if seat.initial]
        return odds or None

    @property
    def is_public(self) -> bool:
        """Listed, and with a seat that was offered to anyone."""
        return self.listed and any(not (seat.reserved or seat.is_computer) for seat in self.seating)

    @property
    def active_seat(self) -> Seat | None:
        return None if self.turn is None else self.seating[self.turn]

    @property
    def awaits_step(self) -> bool:
        """A computer is to act, but no person has let it."""
        return bool(self.active_seat and self.active_seat.is_computer and not self.think_at)

    def waits_for(self, seat: Seat) -> bool:
        """Whether it is that seat's turn: to act, or to press Play for a computer."""
        return seat.index == self.turn or (self.awaits_step and not seat.departed)

    def seat_of(self, user: User | None) -> Seat | None:
        return next((seat for seat in self.seating if user and seat.user_id == user.pk), None)

    def restore(self, snapshot: Json) -> None:
        """Go back to an earlier snapshot."""
        self.snapshot = snapshot
        self.__dict__.pop("engine", None)

    @classmethod
    def template(cls, name: str) -> str:
        """The path of one of the templates that each game's app provides."""
        return f"{cls._meta.app_label}/{name}.html"
