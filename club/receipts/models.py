from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """A request that has been taken on. Only a repeat of that request can read its answer."""

    digest = models.CharField(primary_key=True, max_length=64)
    taken_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(db_index=True)
    # Empty until the request is answered.
    answer = models.BinaryField(default=b"")
    # Set if the next form from this browser ends the receipt.
    browser = models.CharField(max_length=64, blank=True, db_index=True)

    def __str__(self) -> str:
        return self.digest
