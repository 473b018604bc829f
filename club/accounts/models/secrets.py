"""What lets an account in without its password. Only digests are kept."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from knox.models import AbstractAuthToken

from .user import User


class Token(AbstractAuthToken):  # type: ignore[misc]
    """An API token, of which only the digest and the first characters are kept."""

    label = models.CharField(_("label"), max_length=40, blank=True)
    last_used_at = models.DateTimeField(_("last used"), null=True, editable=False)

    class Meta:
        verbose_name, verbose_name_plural = _("token"), _("tokens")
        ordering = ["created"]

    def __str__(self) -> str:
        return f"{self.token_key[:6]}…"


class SlipCode(models.Model):
    """What the QR code on a pupil's slip holds."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    # A digest of the password's hash when it was printed. It works only while that stands.
    password_stamp = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"Slip of {self.user_id}"
