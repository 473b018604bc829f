from django.conf import settings
from django.db import models


class Admission(models.Model):
    """A table that a guest may see, whether or not they sit at it just now."""

    guest = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "admissions")
    game = models.ForeignKey("Game", models.CASCADE, "admissions")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["guest", "game"], name="admitted_once")]

    def __str__(self) -> str:
        return f"{self.guest_id} at {self.game_id}"
