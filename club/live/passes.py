"""What lets a long-lived connection in, in a form that can be checked again later."""

from collections.abc import Collection
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sessions.models import Session
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils import timezone
from rest_framework.exceptions import AuthenticationFailed

from club.accounts import permissions
from club.accounts.authentication import BearerAuthentication, session_user
from club.accounts.models import Token, User
from club.accounts.sessions import SessionStore
from club.server.language import language_of


@dataclass(frozen=True)
class Pass:
    user: User
    token_digest: str = field(default="", repr=False)
    session_key: str = field(default="", repr=False)
    language: str = settings.LANGUAGE_CODE


def read_pass(headers: dict[bytes, bytes]) -> Pass | None:
    """A token needs no Origin. A cookie does, as any site can make a browser send it."""
    if headers.get(b"authorization", b"").lower().startswith(b"bearer"):
        return read_token(headers)
    text = {name: value.decode("latin-1") for name, value in headers.items()}
    if not _is_own_origin(text.get(b"origin", ""), text.get(b"host", "")):
        return None
    request = HttpRequest()
    request.COOKIES = parse_cookie(text.get(b"cookie", ""))
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    request.session = SessionStore(key)
    user = session_user(request)
    if not isinstance(user, User):
        return None
    request.user = user
    request.META["HTTP_ACCEPT_LANGUAGE"] = text.get(b"accept-language", "")
    return Pass(user, session_key=key, language=language_of(request))


def still_valid(passes: Collection[Pass]) -> set[Pass]:
    """Those not ended since by a logout, a new password, a revocation or a disabled account."""
    users = User.objects.filter(permissions.enabled(), pk__in={each.user.pk for each in passes})
    passwords = dict(users.values_list("pk", "password"))
    tokens = Token.objects.filter(pk__in={each.token_digest for each in passes} - {""})
    digests = set(tokens.exclude(expiry__lt=timezone.now()).values_list("pk", flat=True))
    sessions = Session.objects.filter(pk__in={each.session_key for each in passes} - {""})
    keys = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))
    return {
        each
        for each in passes
        if (each.token_digest in digests and each.user.pk in passwords)
        or (each.session_key in keys and passwords.get(each.user.pk) == each.user.password)
    }


def read_token(headers: dict[bytes, bytes]) -> Pass | None:
    _, _, token = headers.get(b"authorization", b"").partition(b" ")
    try:
        user, record = BearerAuthentication().authenticate_credentials(token.strip())
    except AuthenticationFailed:
        return None
    return Pass(user, token_digest=record.digest)


def _is_own_origin(origin: str, host: str) -> bool:
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    try:
        same = urlsplit(origin).netloc == host
    except ValueError:
        return False
    return same and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
