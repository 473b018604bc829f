from django.db import models

from club.games.models import Game

# As `player`, and as its `seat`.
CLUB = 0


class Result(models.TextChoices):
    """Each names its column."""

    WHITE = "white"
    DRAWS = "draws"
    BLACK = "black"


class Continuation(models.Model):
    """How the games ended in which a move was played. Reading these is all that exploring costs."""

    position = models.BigIntegerField()
    # The account whose games in that seat are counted.
    player = models.BigIntegerField()
    seat = models.PositiveSmallIntegerField()
    move = models.CharField(max_length=5)
    white = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)
    black = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["position", "player", "seat", "move"], name="one_count_a_move"
            )
        ]

    def __str__(self) -> str:
        return self.move


class CountedGame(models.Model):
    """The result under which a game was counted, so that it counts once and can be corrected."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    result = models.CharField(max_length=5, choices=Result, blank=True)

    def __str__(self) -> str:
        return self.game_id
