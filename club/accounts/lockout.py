from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest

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
