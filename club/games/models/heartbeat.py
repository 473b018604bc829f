from django.db import models
from django.db.models import Q


class Heartbeat(models.Model):
    """When any referee last ran, in a single row. A gap in it is time that nobody is charged."""

    at = models.DateTimeField()

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(pk=1), name="one_heartbeat")]

    def __str__(self) -> str:
        return self.at.isoformat()
