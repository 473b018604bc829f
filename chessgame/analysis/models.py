from django.conf import settings
from django.db import models

# The seconds of each look at a position. None is long, as nothing interrupts one.
STAGES = (0.05, 0.2, 0.5, 0.8, 0.8, 0.8)


class Evaluation(models.Model):
    """What an engine has made of a position so far. It is a cache, which everyone shares."""

    rules = models.CharField(max_length=10)
    # With its counts at their start, as the way to a position plays no part.
    fen = models.CharField(max_length=100)
    by_uci = models.BooleanField()
    # How many looks it has had.
    stage = models.PositiveSmallIntegerField(default=0)
    engine = models.CharField(max_length=60, blank=True)
    depth = models.PositiveSmallIntegerField(default=0)
    # Best first: White's `score` and `mate`, and `moves` with their `uci` and `san`.
    lines = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["fen", "rules", "by_uci"], name="one_evaluation")
        ]

    def __str__(self) -> str:
        return self.fen

    @property
    def is_done(self) -> bool:
        return self.stage >= len(STAGES)


class Interest(models.Model):
    """The one position that an account is waiting for."""

    account = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    evaluation = models.ForeignKey(Evaluation, models.CASCADE, "interests")
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.account_id}: {self.evaluation_id}"
