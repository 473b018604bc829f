from django.db import models
from django.utils import timezone


class Channel(models.TextChoices):
    """The way by which something reached the server."""

    PAGE = "page"
    API = "api", "API"
    COMPUTER = "computer"
    REFEREE = "referee"
    IMPORT = "import"
    DESK = "desk", "Organiser"


class Move(models.Model):
    """An entry in a game's log. With the options and the seed, the log reproduces the game.

    Entries are only ever added: a takeback is one more entry.
    """

    class Type(models.TextChoices):
        MOVE = "move"
        # A player resigned or ran out of time (the action says which), and the others played on.
        DEPARTURE = "departure"
        TAKEBACK = "takeback"
        OFFER = "offer"
        HINT = "hint"
        DECLINE = "decline"
        RESIGNATION = "resignation"
        TIMEOUT = "timeout"
        AGREEMENT = "agreement"
        ABORT = "abort"
        RULING = "ruling"
        # The result that an imported game's file gave.
        IMPORT = "import"

    # The types that take the game one ply further.
    STEPS = (Type.MOVE, Type.DEPARTURE)

    game = models.ForeignKey("Game", models.CASCADE, "log", db_index=False)
    number = models.PositiveIntegerField()
    type = models.CharField(max_length=12, choices=Type)
    # The game's version and number of standing moves after this entry.
    version = models.PositiveIntegerField()
    ply = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    action = models.CharField(max_length=30, blank=True)
    detail = models.JSONField(default=dict)
    # Drawn cards: this leaves the server only through `club.games.gate`.
    secret = models.JSONField(default=dict, editable=False)
    # The seat's milliseconds after its move.
    clock = models.PositiveBigIntegerField(null=True)
    channel = models.CharField(max_length=10, choices=Channel)
    made_at = models.DateTimeField("made", default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_entry_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.game_id} #{self.number}"
