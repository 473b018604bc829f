from django.conf import settings
from django.db import models

START = 1500
START_SIGMA = 300.0
PROVISIONAL_GAMES = 8


class Ladder(models.Model):
    """The ratings for one kind of game. Its row is the lock under which they change."""

    kind = models.CharField(primary_key=True, max_length=30)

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
        ordering = ["games"]
        indexes = [
            models.Index(fields=["ladder", "at"], name="steps_by_time"),
            models.Index(fields=["ladder", "user", "games"], name="steps_of_player"),
        ]
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="rated_once")]
