from __future__ import annotations

from datetime import date, datetime
from functools import cache
from typing import Any, ClassVar
from zoneinfo import ZoneInfo, available_timezones

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from knox.models import AbstractAuthToken

from club.base.prepared import Lookup

from .names import LONGEST_NAME, easy_secret, fold, validate_name


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> User:
        return self.get(folded_name=fold(username or ""))

    def named(self, name: str) -> User | None:
        return self.filter(folded_name=fold(name)).first()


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
    # From a class list, for the eyes of organisers and its teachers.
    full_name = models.CharField(_("full name"), max_length=100, blank=True)
    kind = models.CharField(_("kind"), max_length=5, choices=Kind, default=Kind.HUMAN)
    is_organiser = models.BooleanField(_("organiser"), default=False)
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
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = fold(self.username)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        others = User.objects.exclude(pk=self.pk)
        if self.username and others.filter(folded_name=fold(self.username)).exists():
            raise ValidationError({"username": _("That name is taken.")})

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.username])

    @property
    def is_bot(self) -> bool:
        return self.kind == self.Kind.BOT

    @property
    def is_staff(self) -> bool:
        """This and the next two are how Django's admin asks."""
        from .permissions import may_run_club

        return may_run_club(self)

    def has_perm(self, perm: str, obj: object = None) -> bool:
        return self.is_staff

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_staff


class Token(AbstractAuthToken):  # type: ignore[misc]
    """An API token, of which only the digest and the first characters are kept."""

    label = models.CharField(_("label"), max_length=40, blank=True)
    last_used_at = models.DateTimeField(_("last used"), null=True, editable=False)

    class Meta:
        verbose_name, verbose_name_plural = _("token"), _("tokens")
        ordering = ["created"]

    def __str__(self) -> str:
        return f"{self.token_key[:6]}…"


_club = Lookup(lambda key: Club.objects.filter(pk=key))


@cache
def time_zones() -> list[tuple[str, str]]:
    places = (name for name in available_timezones() if "/" in name and "Etc/" not in name)
    return [(name, name.replace("_", " ")) for name in ("UTC", *sorted(places))]


class Club(models.Model):
    """The organiser's choices for the whole server, in a single row."""

    class SignUp(models.TextChoices):
        OPEN = "open", _("Anyone who can reach the server")
        CODE = "code", _("Only with the invitation code")
        CLOSED = "closed", _("Nobody: the organiser makes the accounts")

    sign_up = models.CharField(
        _("who may sign up"), max_length=6, choices=SignUp, default=SignUp.OPEN
    )
    invitation_code = models.CharField(_("invitation code"), max_length=30, default=easy_secret)
    chat_enabled = models.BooleanField(_("table chat"), default=True)
    time_zone = models.CharField(
        _("time zone"),
        max_length=60,
        choices=time_zones,
        default="UTC",
        help_text=_("The club’s days begin and end in it, as when homework is due."),
    )
    reviews_games = models.BooleanField(
        _("review games in idle time"),
        default=True,
        help_text=_("People’s mistakes in their finished games then become puzzles for them."),
    )
    paused_at = models.DateTimeField(null=True, editable=False)
    # The digest of the code in the link that creates the first organiser.
    organiser_code = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = _("club settings")
        constraints = [models.CheckConstraint(condition=Q(pk=1), name="one_club")]

    def __str__(self) -> str:
        return gettext("Club settings")

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def day_of(self, moment: datetime) -> date:
        return timezone.localdate(moment, self.zone)

    def today(self) -> date:
        return self.day_of(timezone.now())

    def start_of(self, day: date) -> datetime:
        return datetime.combine(day, datetime.min.time(), self.zone)

    @classmethod
    def get(cls) -> Club:
        return next(iter(_club(1)), None) or cls(pk=1)

    @classmethod
    def lock(cls) -> Club:
        """The row, locked: it also orders the use cases that have no row of their own to lock."""
        return cls.objects.select_for_update().get_or_create(pk=1)[0]
