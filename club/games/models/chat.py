from django.conf import settings
from django.db import models
from django.utils import timezone

LONGEST_LINE = 280


class ChatLine(models.Model):
    class Room(models.TextChoices):
        PLAYERS = "players"
        SPECTATORS = "spectators"

    game = models.ForeignKey("Game", models.CASCADE, "chat")
    room = models.CharField(max_length=10, choices=Room)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")
    text = models.CharField(max_length=LONGEST_LINE)
    said_at = models.DateTimeField("said", default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text
