from django.conf import settings
from django.db import models

START = 1500
START_SIGMA = 300.0
PROVISIONAL_GAMES = 8


class Ladder(models.Model):
    """The ratings for one kind of game. Its row is the lock under which they change."""

    kind = models.CharField(primary_key=True, max_length=30)
    # While ratings are being worked out again: the ending time and the id of the last game done.
    redone_at = models.DateTimeField(null=True)
    redone_game = models.CharField(max_length=8, blank=True)

    def __str__(self) -> str:
        return self.kind


class Skill(models.Model):
    """An estimate, `mu`, and its uncertainty, after a number of games."""

    ladder = models.ForeignKey(Ladder, models.CASCADE, "+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")
    mu = models.FloatField(default=START)
    sigma = models.FloatField(default=START_SIGMA)
    games = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.shown}{'?' * self.provisional}"

    @property
    def shown(self) -> int:
        return round(self.mu)

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Rating(Skill):
    """A player's rating now: a copy of their last step."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ladder", "user"], name="one_rating")]


class RatingStep(Skill):
    """A player's rating after one game."""

    game = models.ForeignKey("games.Game", models.CASCADE, "+")
    at = models.DateTimeField()

    class Meta:
        ordering = ["at", "game_id"]
        indexes = [models.Index(fields=["ladder", "user", "at", "game"], name="steps_in_order")]
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="rated_once")]
