from django.conf import settings
from django.db import models
from django.db.models import Q

MOST_STARS = 3


class DoneStep(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+", db_index=False)
    # Its id in `path`, which is therefore never changed.
    step = models.CharField(max_length=20)
    # The best so far.
    stars = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "step"], name="a_step_is_done_once"),
            models.CheckConstraint(condition=Q(stars__range=(1, 3)), name="one_to_three_stars"),
        ]

    def __str__(self) -> str:
        return self.step
