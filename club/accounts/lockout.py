from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from ipaddress import ip_address

from axes.models import AccessAttempt
from django.conf import settings
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from club.server.addresses import is_loopback

from .names import fold


def attempted_name(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """Folded, or every way of capitalising a name would get its own five tries."""
    return fold((credentials or request.POST).get("username", ""))[:255]


def client_address(request: HttpRequest) -> str:
    """Only a proxy on this machine is believed about whom it speaks for."""
    peer = str(request.META.get("REMOTE_ADDR", ""))
    if settings.PUBLIC_URL and is_loopback(peer):
        with suppress(ValueError):
            return str(
                ip_address(request.headers.get("X-Forwarded-For", "").split(",")[-1].strip())
            )
    return peer


def set_back(by: timedelta) -> None:
    """The system clock was set back, which must not prolong a lock-out."""
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - by)


def forget(folded_name: str) -> None:
    AccessAttempt.objects.filter(username=folded_name).delete()


def lapsed() -> QuerySet[AccessAttempt]:
    """Axes clears these only at the next login, and they hold whatever was typed as a name."""
    since = timezone.now() - settings.AXES_COOLOFF_TIME
    return AccessAttempt.objects.filter(attempt_time__lt=since)
