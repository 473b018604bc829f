from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from .puzzle import Puzzle

# Low, as most who begin here are children, and a first puzzle should be solved.
START, START_DEVIATION = 800, 250


class Solver(models.Model):
    """An account's puzzle rating. Its lock orders all that the account does with puzzles."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    rating = models.FloatField(default=START)
    deviation = models.FloatField(default=START_DEVIATION)

    def __str__(self) -> str:
        return str(round(self.rating))


class Result(models.TextChoices):
    FIRST = "first", _("Solved first time")
    LATER = "later", _("Solved later")
    HINTED = "hinted", _("Solved with a hint")
    UNSOLVED = "unsolved", _("Not solved")
    UNTRIED = "untried", _("Not tried")


class Attempt(models.Model):
    """One sitting at a puzzle, with all its wrong moves. Another day brings another."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, "attempts")
    number = models.PositiveIntegerField()
    # The solver's right moves so far.
    progress = models.JSONField(default=list)
    # Each line that ended in a wrong move, once, with both sides' moves.
    wrong = models.JSONField(default=list)
    hinted = models.BooleanField(default=False)
    gave_up = models.BooleanField(default=False)
    solved_at = models.DateTimeField(null=True)

    # When it was decided, by a solve, a wrong move, a hint or giving up; and if by any but a solve.
    decided_at = models.DateTimeField(null=True)
    missed = models.BooleanField(default=False)
    # The solver's after it, and the change, if it was rated.
    rating = models.SmallIntegerField(null=True)
    rating_change = models.SmallIntegerField(null=True)

    class Meta:
        ordering = ["number"]
        indexes = [models.Index(fields=["user", "decided_at"], name="attempts_by_time")]
        constraints = [
            models.UniqueConstraint(fields=["user", "puzzle", "number"], name="attempts_in_order"),
            models.CheckConstraint(
                condition=Q(rating=None) | Q(number=1), name="only_first_attempts_are_rated"
            ),
            models.CheckConstraint(
                condition=Q(decided_at__isnull=False) | Q(missed=False, solved_at=None),
                name="results_are_decided",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user_id} at {self.puzzle_id}"

    @property
    def result(self) -> Result:
        if self.solved_at is None:
            return Result.UNSOLVED if self.decided_at else Result.UNTRIED
        if self.hinted or self.gave_up:
            return Result.HINTED
        return Result.LATER if self.missed else Result.FIRST


class Card(models.Model):
    """A puzzle that is to come back, with what FSRS knows of it. Days are the club's."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, "cards")
    due = models.DateField()
    # All null for a mistake from a game, until it is first tried.
    reviewed = models.DateField(null=True)
    stability = models.FloatField(null=True)
    difficulty = models.FloatField(null=True)
    # The last day on which it was tried because it was due.
    practised = models.DateField(null=True)

    class Meta:
        indexes = [models.Index(fields=["user", "due"], name="cards_by_due_day")]
        constraints = [models.UniqueConstraint(fields=["user", "puzzle"], name="one_card_a_puzzle")]

    def __str__(self) -> str:
        return f"{self.puzzle_id} on {self.due}"
