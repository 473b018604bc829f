import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone


def new_ticket() -> str:
    return secrets.token_hex(8)


class Job(models.Model):
    """Work that is wanted. The row is all that there is of it, so a crash loses none."""

    class Outcome(models.TextChoices):
        PENDING = ""
        DONE = "done"
        FAILED = "failed"

    kind = models.CharField(max_length=20)
    # What it is about, such as a game's id.
    key = models.CharField(max_length=40, blank=True)
    # Whose turns it uses. Null is the club itself.
    account = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+", null=True)
    # For what it writes down for a person to read.
    language = models.CharField(max_length=15, blank=True)

    # Null while its input is being stored, and once it has ended.
    due_at = models.DateTimeField(null=True)
    urgent_at = models.DateTimeField(null=True)
    # New each time that it is asked for, so that a request which comes during a step is not lost.
    ticket = models.CharField(max_length=16, default=new_ticket)
    lease = models.CharField(max_length=16, blank=True)
    leased_until = models.DateTimeField(null=True)
    # In a row.
    failures = models.PositiveIntegerField(default=0)

    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    # Whatever else its steps need to remember. It is written after each, so keep it small.
    state = models.JSONField(default=dict)
    outcome = models.CharField(max_length=6, choices=Outcome, blank=True)
    touched_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["kind", "account", "due_at"], name="jobs_in_line")]
        constraints = [
            models.UniqueConstraint(fields=["kind", "key"], name="one_job_a_subject"),
            models.CheckConstraint(
                name="ended_jobs_are_not_due", condition=Q(outcome="") | Q(due_at=None)
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}".strip()

    @property
    def group(self) -> str:
        """Where word is pushed when it has ended, or has nothing to do just now."""
        return f"job.{self.pk}"


class Attachment(models.Model):
    """A part of a job's large input or output. The parts of one name, in order, are the whole."""

    job = models.ForeignKey(Job, models.CASCADE, "attachments")
    name = models.CharField(max_length=20)
    data = models.BinaryField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
