from django.db import models
from django.db.models import Q


class Heartbeat(models.Model):
    """When any referee last ran, in a single row. A gap in it is time that nobody is charged."""

    at = models.DateTimeField()

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(pk=1), name="one_heartbeat")]

    def __str__(self) -> str:
        return self.at.isoformat()


class Backlog(models.Model):
    """With several server processes: how far one of them has come with the moves sent to it."""

    process = models.CharField(primary_key=True, max_length=16)
    at = models.DateTimeField()
    # Every move that had reached it by then has been answered.
    clear_until = models.DateTimeField()

    def __str__(self) -> str:
        return self.process
