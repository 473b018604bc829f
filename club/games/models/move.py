from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


class Channel(models.TextChoices):
    """The way by which something reached the server."""

    PAGE = "page", _("Page")
    API = "api", _("API")
    COMPUTER = "computer", _("Computer")
    REFEREE = "referee", _("Referee")
    IMPORT = "import", pgettext_lazy("an entry in a log", "Import")
    DESK = "desk", _("Organiser")


class Move(models.Model):
    """An entry in a game's log. With the options and the seed, the log reproduces the game.

    Entries are only ever added: a takeback is one more entry.
    """

    class Type(models.TextChoices):
        MOVE = "move", _("Move")
        # A player resigned or ran out of time (the action says which), and the others played on.
        DEPARTURE = "departure", _("Departure")
        # A seat that had departed is in play again, for a computer.
        RETURN = "return", pgettext_lazy("an entry in a log", "Return")
        # A seat went to a "computer" or back to its "player", as the action says.
        HANDOVER = "handover", pgettext_lazy("an entry in a log", "Handover")
        TAKEBACK = "takeback", _("Takeback")
        OFFER = "offer", _("Offer")
        HINT = "hint", _("Hint")
        DECLINE = "decline", pgettext_lazy("an entry in a log", "Decline")
        RESIGNATION = "resignation", _("Resignation")
        TIMEOUT = "timeout", _("Timeout")
        AGREEMENT = "agreement", _("Agreement")
        ABORT = "abort", pgettext_lazy("an entry in a log", "Abort")
        RULING = "ruling", _("Ruling")
        # The result that an imported game's file gave.
        IMPORT = "import", pgettext_lazy("an entry in a log", "Import")

    # The types that take the game one ply further.
    STEPS = (Type.MOVE, Type.DEPARTURE, Type.RETURN)

    game = models.ForeignKey("Game", models.CASCADE, "log", db_index=False)
    number = models.PositiveIntegerField(_("number"))
    type = models.CharField(_("type"), max_length=12, choices=Type)
    # The game's version and number of standing moves after this entry.
    version = models.PositiveIntegerField()
    ply = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    action = models.CharField(max_length=30, blank=True)
    detail = models.JSONField(default=dict)
    # Drawn cards: this leaves the server only through `club.games.gate`.
    secret = models.JSONField(default=dict, editable=False)
    # On some steps: the game's snapshot after it, so that no replay need start at the first move.
    snapshot = models.JSONField(null=True, editable=False)
    # The seat's milliseconds after its move.
    clock = models.PositiveBigIntegerField(null=True)
    channel = models.CharField(_("channel"), max_length=10, choices=Channel)
    made_at = models.DateTimeField(_("made"), default=timezone.now)

    class Meta:
        verbose_name, verbose_name_plural = _("move"), _("moves")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_entry_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.game_id} #{self.number}"
