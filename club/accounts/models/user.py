from __future__ import annotations

from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from ..avatars import ANIMALS, ROBOTS, animals
from ..names import LONGEST_NAME, fold, look_of, validate_name


def languages() -> list[tuple[str, str]]:
    return list(settings.LANGUAGES)


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> User:
        return self.get(folded_name=fold(username or ""))

    def named(self, name: str) -> User | None:
        return self.filter(folded_name=fold(name)).first()

    def shown_as(self, name: str) -> User | None:
        """No login looks like another's display name, so either can stand for an account."""
        look = look_of(name)
        return self.filter(display_look=look, is_guest=False).first() if look else None


class User(AbstractBaseUser):  # type: ignore[django-manager-missing]
    """A person or a bot. An organiser may do everything in the admin; nobody else may enter."""

    class Kind(models.TextChoices):
        HUMAN = "human", _("Human")
        BOT = "bot", _("Bot")

    class Challengers(models.TextChoices):
        ANYONE = "anyone", _("Anyone")
        PEOPLE = "people", _("People, but not other owners’ bots")
        OWNER = "owner", _("Only its owner and their bots")

    username = models.CharField(
        _("name"),
        max_length=LONGEST_NAME,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": _("That name is taken.")},
    )
    folded_name = models.CharField(max_length=4 * LONGEST_NAME, unique=True, editable=False)
    # What other people read in place of the login, and how that looks.
    display_name = models.CharField(_("display name"), max_length=LONGEST_NAME, blank=True)
    display_look = models.TextField(blank=True, editable=False)
    avatar = models.CharField(_("face"), max_length=12, choices=animals, blank=True)
    # Blank is the browser's.
    language = models.CharField(_("language"), max_length=10, choices=languages, blank=True)
    # From a class list, for the eyes of organisers and its teachers.
    full_name = models.CharField(_("full name"), max_length=100, blank=True)
    kind = models.CharField(_("kind"), max_length=5, choices=Kind, default=Kind.HUMAN)
    is_organiser = models.BooleanField(_("organiser"), default=False)
    # They came by a table's link, have no password, and reach only their `admissions`.
    is_guest = models.BooleanField(_("guest"), default=False, editable=False)
    is_active = models.BooleanField(_("enabled"), default=True)
    # A removed account stays as a nameless row, so that its opponents' games stay whole.
    is_removed = models.BooleanField(default=False, editable=False)
    joined_at = models.DateTimeField(_("joined"), default=timezone.now, editable=False)
    seen_at = models.DateTimeField(_("last online"), null=True, editable=False, db_index=True)
    # The one game that its client can play, if it cannot play all.
    online_for = models.CharField(max_length=30, blank=True, editable=False)
    owner = models.ForeignKey(
        "self", models.PROTECT, "bots", null=True, blank=True, verbose_name=_("owner")
    )
    challengers = models.CharField(
        _("who may challenge it"), max_length=6, choices=Challengers, default=Challengers.ANYONE
    )

    # Not stored. `sessions.find_account` rules them out for most people, which saves their pages
    # the queries about classes.
    may_have_classes = may_be_pupil = may_be_in_lesson = True

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        verbose_name, verbose_name_plural = _("user"), _("users")
        ordering = ["folded_name"]
        constraints = [
            models.CheckConstraint(
                condition=Q(kind="human") | Q(kind="bot", is_organiser=False),
                name="only_people_organise",
                violation_error_message=_("A bot cannot be an organiser."),
            ),
            models.CheckConstraint(
                condition=Q(kind="bot") | Q(owner=None, challengers="anyone"),
                name="only_bots_are_owned",
                violation_error_message=_("Only a bot has an owner, or a choice of challengers."),
            ),
            models.CheckConstraint(
                condition=Q(is_guest=False) | Q(kind="human", is_organiser=False),
                name="guests_only_play",
                violation_error_message=_("A guest must first make an account."),
            ),
            models.UniqueConstraint(
                fields=["display_look"],
                condition=Q(is_guest=False) & ~Q(display_look=""),
                name="display_names_differ",
            ),
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name, self.display_look = fold(self.username), look_of(self.display_name)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        if not self.username:
            return
        taken = Q(folded_name=fold(self.username))
        if self.folded_name != fold(self.username) and (look := look_of(self.username)):
            taken |= Q(display_look=look, is_guest=False)
        if User.objects.exclude(pk=self.pk).filter(taken).exists():
            raise ValidationError({"username": _("That name is taken.")})

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.username])

    @property
    def shown_name(self) -> str:
        """What anyone may read. The API's `name`, and `str`, are the login."""
        if self.is_guest and self.is_removed:
            return gettext("A former guest")
        return self.display_name or self.username

    @property
    def face(self) -> str:
        """Those who have not chosen get one by their number, so that neighbours differ."""
        if self.is_bot:
            return ROBOTS[(self.pk or 0) % len(ROBOTS)]
        return self.avatar or list(ANIMALS)[(self.pk or 0) % len(ANIMALS)]

    @property
    def is_bot(self) -> bool:
        return self.kind == self.Kind.BOT

    @property
    def is_staff(self) -> bool:
        """This and the next two are how Django's admin asks."""
        from ..permissions import may_run_club

        return may_run_club(self)

    def has_perm(self, perm: str, obj: object = None) -> bool:
        return self.is_staff

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_staff
