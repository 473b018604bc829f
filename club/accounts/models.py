from __future__ import annotations

from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils import timezone

from .names import LONGEST_NAME, fold, validate_name


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> User:
        return self.get(folded_name=fold(username or ""))

    def named(self, name: str) -> User | None:
        return self.filter(folded_name=fold(name)).first()


class User(AbstractBaseUser):
    """A person or a bot. An organiser may do everything in the admin; nobody else may enter."""

    class Kind(models.TextChoices):
        HUMAN = "human"
        BOT = "bot"

    username = models.CharField(
        "name",
        max_length=LONGEST_NAME,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": "That name is taken."},
    )
    folded_name = models.CharField(max_length=4 * LONGEST_NAME, unique=True, editable=False)
    kind = models.CharField(max_length=5, choices=Kind, default=Kind.HUMAN)
    is_organiser = models.BooleanField("organiser", default=False)
    is_active = models.BooleanField("enabled", default=True)
    joined_at = models.DateTimeField("joined", default=timezone.now, editable=False)
    seen_at = models.DateTimeField("last online", null=True, editable=False, db_index=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        ordering = ["folded_name"]
        constraints = [
            models.CheckConstraint(
                condition=Q(kind="human") | Q(kind="bot", is_organiser=False),
                name="only_people_organise",
                violation_error_message="A bot cannot be an organiser.",
            )
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = fold(self.username)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        others = User.objects.exclude(pk=self.pk)
        if self.username and others.filter(folded_name=fold(self.username)).exists():
            raise ValidationError({"username": "That name is taken."})

    @property
    def is_bot(self) -> bool:
        return self.kind == self.Kind.BOT

    @property
    def is_staff(self) -> bool:
        return self.is_organiser

    def has_perm(self, perm: str, obj: object = None) -> bool:
        return self.is_active and self.is_organiser

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_active and self.is_organiser


class Club(models.Model):
    """The organiser's choices for the whole server, in a single row."""

    chat_enabled = models.BooleanField("table chat", default=True)
    # The digest of the code in the link that creates the first organiser.
    organiser_code = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = "club settings"
        constraints = [models.CheckConstraint(condition=Q(pk=1), name="one_club")]

    def __str__(self) -> str:
        return "Club settings"

    @classmethod
    def get(cls) -> Club:
        return cls.objects.filter(pk=1).first() or cls(pk=1)

    @classmethod
    def lock(cls) -> Club:
        """The row, locked: it also orders the use cases that have no row of their own to lock."""
        return cls.objects.select_for_update().get_or_create(pk=1)[0]
