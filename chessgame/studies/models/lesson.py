from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from .study import Study


class Asking(models.TextChoices):
    NOT = ""
    OPEN = "open"
    REVEALED = "revealed"


class Lesson(models.Model):
    """What a class is being shown. The row outlasts each lesson, so its version only ever rises."""

    school_class = models.OneToOneField(
        "classes.SchoolClass", models.CASCADE, primary_key=True, related_name="+"
    )
    study = models.ForeignKey(Study, models.SET_NULL, "lessons", null=True)
    # It ends by itself then, as a teacher may forget.
    until = models.DateTimeField(default=timezone.now)
    version = models.PositiveIntegerField(default=0)
    # Where in the study the teacher is: a chapter's id, and moves that it need not have.
    chapter = models.CharField(max_length=8, blank=True)
    path = models.JSONField(default=list)
    # All that the class may see of that.
    board = models.JSONField(default=dict)
    # The number of the latest question.
    question = models.PositiveIntegerField(default=0)
    asking = models.CharField(max_length=8, choices=Asking, blank=True)

    def __str__(self) -> str:
        return self.school_class_id

    def get_absolute_url(self) -> str:
        return reverse("lesson", args=[self.pk])

    @property
    def is_live(self) -> bool:
        is_on = self.study_id is not None and self.until > timezone.now()
        return is_on and not self.school_class.is_archived


class Answer(models.Model):
    """To the latest question."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, "answers", db_index=False)
    pupil = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")
    uci = models.CharField(max_length=5)
    san = models.CharField(max_length=8)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["lesson", "pupil"], name="one_answer_each")]

    def __str__(self) -> str:
        return self.san
