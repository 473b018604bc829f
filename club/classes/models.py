from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from club.accounts.names import fold
from club.games.models.game import new_id

LONGEST_CLASS_NAME = 60


class SchoolClass(models.Model):
    """Pupils and their teachers. To be among a class's teachers is what makes someone a teacher."""

    id = models.CharField(primary_key=True, max_length=8, default=new_id, editable=False)
    name = models.CharField(_("name"), max_length=LONGEST_CLASS_NAME)
    folded_name = models.CharField(max_length=4 * LONGEST_CLASS_NAME, editable=False)
    teachers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="classes_taught")
    pupils = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="classes")
    # Those who were taken out. Its teachers may still know their passwords.
    former_pupils = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="former_classes")
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    archived_at = models.DateTimeField(null=True, editable=False)
    paused_at = models.DateTimeField(null=True, editable=False)
    # The keys of `switches.titles`. They come back on by themselves, as a teacher may forget.
    switched_off = models.JSONField(default=list, editable=False)
    switched_off_until = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name, verbose_name_plural = _("class"), _("classes")
        ordering = ["folded_name", "-created_at"]
        constraints = [
            # Next year's 7B may take the name of an archived one.
            models.UniqueConstraint(
                fields=["folded_name"], condition=Q(archived_at=None), name="one_class_a_name"
            ),
            models.CheckConstraint(
                condition=Q(archived_at=None) | Q(paused_at=None, switched_off_until=None),
                name="no_lesson_once_archived",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = fold(self.name)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return f"/classes/{self.id}"

    @property
    def is_archived(self) -> bool:
        return self.archived_at is not None

    @property
    def off_now(self) -> list[str]:
        lasts = self.switched_off_until is not None and self.switched_off_until > timezone.now()
        return self.switched_off if lasts else []
