"""Who is calling the API."""

from typing import Any

from django.contrib import auth
from django.contrib.auth.middleware import AuthenticationMiddleware, LoginRequiredMiddleware
from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.functional import SimpleLazyObject
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from club.base.prepared import Lookup

from . import permissions, token_use
from .models import Token, User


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
    user = auth.get_user(request)
    return user if isinstance(user, User) and permissions.is_enabled(user) else AnonymousUser()


class SessionUser(AuthenticationMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.user = SimpleLazyObject(lambda: session_user(request))  # type: ignore[assignment]


class LoginRequired(LoginRequiredMiddleware):
    def process_view(self, request: HttpRequest, view_func: Any, *args: Any) -> Any:
        """Django's own looks for a session first, even where a token is about to be shown."""
        if getattr(view_func, "login_required", True):
            return super().process_view(request, view_func, *args)
        return None


def caller(request: Any) -> User:
    """The account behind a request that has passed the login check."""
    user = request.user
    assert isinstance(user, User)
    return user
