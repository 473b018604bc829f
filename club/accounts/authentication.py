"""Who is calling the API."""

from typing import Any

from django.utils import timezone
from knox.auth import TokenAuthentication
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from . import presence
from .models import Token, User


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    def authenticate_credentials(self, token: bytes) -> tuple[User, Any]:
        # Knox would fail on bytes that are not text.
        if not token.isalnum():
            raise AuthenticationFailed
        user, record = super().authenticate_credentials(token)
        presence.use(record)
        return user, record

    def _cleanup_token(self, auth_token: Token) -> bool:
        """Knox would also look through the account's other tokens, on every request."""
        return auth_token.expiry is not None and auth_token.expiry < timezone.now()


class BrowserAuthentication(SessionAuthentication):
    def enforce_csrf(self, request: Request) -> None:
        # The check looks for form fields. Let Django do that, on a body that is kept for later.
        _ = request._request.body
        super().enforce_csrf(request._request)  # type: ignore[arg-type]


def caller(request: Any) -> User:
    """The account behind a request that has passed the login check."""
    user = request.user
    assert isinstance(user, User)
    return user
