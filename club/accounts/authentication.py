"""Who is calling the API."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.middleware import AuthenticationMiddleware, LoginRequiredMiddleware
from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.functional import SimpleLazyObject
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from club.base.prepared import Lookup

from . import guests, permissions, token_use
from .models import Token, User
from .sessions import find_account


@Lookup
def _tokens(digest: str) -> QuerySet[Token]:
    usable = Token.objects.filter(permissions.enabled("user__"), pk=digest)
    return usable.select_related("user").order_by()  # type: ignore[no-any-return]


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    def authenticate_credentials(self, token: bytes) -> tuple[User, Any]:
        """Knox's own would also look through the account's other tokens, on every request."""
        for record in _tokens(hash_token(token.decode())) if token.isalnum() else ():
            if record.expiry is None or record.expiry > timezone.now():
                token_use.note(record)
                return record.user, record
        raise AuthenticationFailed


class BrowserAuthentication(SessionAuthentication):
    def enforce_csrf(self, request: Request) -> None:
        # The check looks for form fields. Let Django do that, on a body that is kept for later.
        _ = request._request.body
        super().enforce_csrf(request._request)  # type: ignore[arg-type]


def session_user(request: HttpRequest) -> User | AnonymousUser:
    """Django's own check knows of a disabled account, but not of a disabled owner."""
    user = _plainly_logged_in(request) or auth.get_user(request)
    return user if isinstance(user, User) and permissions.is_enabled(user) else AnonymousUser()


def _plainly_logged_in(request: HttpRequest) -> User | None:
    """A changed password or secret key, and all else that is unusual, is left to Django."""
    session = request.session
    if session.get(auth.BACKEND_SESSION_KEY) not in settings.AUTHENTICATION_BACKENDS:
        return None
    user = find_account(int(session[auth.SESSION_KEY]))
    proof = session.get(auth.HASH_SESSION_KEY, "")
    return user if user and constant_time_compare(proof, user.get_session_auth_hash()) else None


class SessionUser(AuthenticationMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.user = SimpleLazyObject(lambda: session_user(request))  # type: ignore[assignment]


class LoginRequired(LoginRequiredMiddleware):
    def process_view(self, request: HttpRequest, view_func: Any, *args: Any) -> Any:
        """Django's own looks for a session first, even where a token is about to be shown."""
        if settings.SESSION_COOKIE_NAME in request.COOKIES and (
            refusal := guests.turn_away(request, view_func, args[-1])
        ):
            return refusal
        if getattr(view_func, "login_required", True):
            return super().process_view(request, view_func, *args)
        return None


def log_in(request: HttpRequest, user: User, lasting: timedelta | None = None) -> None:
    """For someone who has shown who they are by other means than a password."""
    auth.login(request, user, "django.contrib.auth.backends.ModelBackend")
    request.session.set_expiry(lasting)


def caller(request: Any) -> User:
    """The account behind a request that has passed the login check."""
    user = request.user
    assert isinstance(user, User)
    return user
