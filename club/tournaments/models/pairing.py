from django.db import models
from django.db.models import F, Q

from club.games.models import Game

from .entrant import Entrant
from .tournament import Tournament


class Pairing(models.Model):
    """One game to be played, or a round without one. On a screen, `result` is its game's."""

    class Result(models.TextChoices):
        PENDING = ""
        FIRST_WON = "first"
        SECOND_WON = "second"
        DRAWN = "drawn"
        FIRST_FORFEITED = "first-forfeited"
        SECOND_FORFEITED = "second-forfeited"
        BOTH_FORFEITED = "both-forfeited"
        VOID = "void"
        BYE = "bye"
        HALF_BYE = "half-bye"
        ABSENT = "absent"

    tournament = models.ForeignKey(Tournament, models.CASCADE, "pairings", db_index=False)
    # In an arena: one more than the later of its players' last.
    round = models.PositiveIntegerField()
    first = models.ForeignKey(Entrant, models.CASCADE, "+")
    second = models.ForeignKey(Entrant, models.CASCADE, "+", null=True)
    # Which of the pair's games in this round it is.
    leg = models.PositiveSmallIntegerField(default=0)
    on_wood = models.BooleanField(default=False)
    # On wood, it is only the record of a result between two accounts.
    game = models.OneToOneField(Game, models.PROTECT, related_name="pairing", null=True)
    result = models.CharField(max_length=16, choices=Result, blank=True)

    class Meta:
        # Within a round, this is the order of the boards.
        ordering = ["id"]
        indexes = [models.Index(fields=["tournament", "result"], name="pairings_by_result")]
        constraints = [
            models.UniqueConstraint(fields=["first", "round", "leg"], name="paired_once"),
            models.UniqueConstraint(fields=["second", "round", "leg"], name="second_paired_once"),
            models.CheckConstraint(condition=~Q(first=F("second")), name="not_against_oneself"),
            models.CheckConstraint(
                condition=Q(second=None) ^ ~Q(result__in=["bye", "half-bye", "absent"]),
                name="a_bye_has_no_opponent",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.first} – {self.second or 'bye'}"


R = Pairing.Result
PLAYED = (R.FIRST_WON, R.SECOND_WON, R.DRAWN)
FORFEITS = (R.FIRST_FORFEITED, R.SECOND_FORFEITED, R.BOTH_FORFEITED)
# For the first seat and the second. A result that is not here does not count.
POINTS: dict[str, tuple[float, float]] = {
    R.FIRST_WON: (1, 0),
    R.SECOND_WON: (0, 1),
    R.DRAWN: (0.5, 0.5),
    R.FIRST_FORFEITED: (0, 1),
    R.SECOND_FORFEITED: (1, 0),
    R.BOTH_FORFEITED: (0, 0),
    R.BYE: (1, 0),
    R.HALF_BYE: (0.5, 0),
    R.ABSENT: (0, 0),
}
# As a score sheet has them.
SCORES: dict[str, str] = {
    R.FIRST_WON: "1–0",
    R.DRAWN: "½–½",
    R.SECOND_WON: "0–1",
    R.SECOND_FORFEITED: "+ −",
    R.BOTH_FORFEITED: "− −",
    R.FIRST_FORFEITED: "− +",
}
